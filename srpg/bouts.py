"""How each game is set up for agents to meet on equal terms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from srpg.arena import state as arena
from srpg.arena.game import ARENA
from srpg.conquest import opening as conquest
from srpg.conquest.settings import Settings as ConquestSettings
from srpg.core.map_art import MapArt
from srpg.files.recording import Recording
from srpg.grid.layout import Layout
from srpg.match.history import History
from srpg.tactics.level import Setup, set_up
from srpg.tactics.state import State
from srpg.tactics.unit import SIDES

# A battle between agents is cut off after this turn, unless the level's own limit is later.
LAST_TURN = 60


@dataclass(frozen=True)
class Bout:
    first: Any
    seats: Sequence[str]
    """One for each name, in order."""
    art: Callable[[], MapArt]
    """For a replay."""
    is_overdue: Callable[[Any], bool] = lambda _state: False
    """Whether a game that has got this far is called a draw."""


def last_turn_of(state: State) -> int:
    return max(LAST_TURN, state.terms.turns)


def tactics_bout(seed: int, _names: Sequence[str]) -> Bout:
    from srpg.files.generated import generated_level  # here, since only tournaments need the generator

    loaded = generated_level(seed, mirror=True)
    first = set_up(loaded.level, Setup(seed))
    return Bout(first, SIDES, lambda: loaded.art, lambda state: state.turn > last_turn_of(state))


def arena_bout(seed: int, names: Sequence[str], settings: arena.Settings | None = None) -> Bout:
    """The Arena draws itself, so its art is only a layout."""
    first = arena.set_up(seed, names, settings)
    return Bout(first, arena.SEATS[: len(names)], lambda: MapArt(Layout(first.size, first.size, 16, 16)))


def arena_recording(seed: int, names: Sequence[str], settings: arena.Settings) -> Recording:
    bout = arena_bout(seed, names, settings)
    rivals = " v ".join(names) if len(names) == arena.FEWEST_FIGHTERS else f"{len(names)} fighters"
    return Recording(History(ARENA, bout.first), bout.art(), title=f"Arena: {rivals}")


def conquest_bout(seed: int, names: Sequence[str]) -> Bout:
    from srpg.files.conquests import conquest_art  # here, since it needs the generator

    first = conquest.set_up(seed, ConquestSettings(players=len(names)))
    return Bout(first, first.settings.seats, lambda: conquest_art(first))
