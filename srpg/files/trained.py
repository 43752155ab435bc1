"""A trained agent's file: which game it plays, and its weights."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from srpg.ai.temper import Temper
from srpg.arena.senses import Wiring
from srpg.files.atomic import write_atomically
from srpg.files.envelope import seal, unseal
from srpg.files.shipped import data_folder

SUFFIX = ".agent"


class TrainedPlanner(Struct, frozen=True, tag_field="game", tag="tactics"):
    weights: Temper


class TrainedNetwork(Struct, frozen=True, tag_field="game", tag="arena"):
    weights: Wiring


Trained = TrainedPlanner | TrainedNetwork


def game_of(trained: Trained) -> str:
    return str(trained.__struct_config__.tag)


def read_trained(path: Path) -> Trained:
    """Raises FileError."""
    return unseal(path, "agent", Trained)  # type: ignore[arg-type]


def write_trained(path: Path, trained: Trained) -> None:
    write_atomically(path, seal("agent", {"game": game_of(trained), "weights": trained.weights}))


@cache
def shipped_agent(name: str) -> Trained:
    return read_trained(data_folder() / "levels" / "agents" / f"{name}{SUFFIX}")
