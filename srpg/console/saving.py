"""`undo`, `save` and `load`, as far as the terminal and the window share them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from srpg.console.answer import Answer
from srpg.console.dialect import V, Verb
from srpg.controls.director import PERSON
from srpg.core.errors import SrpgError
from srpg.core.names import suggestion
from srpg.files.saves import SaveFolder
from srpg.match.history import History

USUAL_SLOT = "console"

_Run = Callable[[V, str], Answer]


def count_before_undo(history: History[Any, Any, Any], seats: dict[str, str]) -> int:
    """How many actions are left once a person's last command, and all that followed it, is taken back."""
    for index in reversed(range(len(history.actions))):
        if seats.get(history.actions[index].seat) == PERSON:
            return index
    raise SrpgError("There is nothing to undo.")


def find_save(saves: SaveFolder, name: str) -> Path:
    name, slots = name or USUAL_SLOT, _slots(saves)
    if name not in slots and not name.endswith(".save"):
        raise SrpgError(f"There is no save called '{name}'. {suggestion(name, slots) if slots else ''}".strip())
    return slots.get(name, Path(name))


def saving_verbs(saves: SaveFolder, undo: _Run[V], save: _Run[V], load: _Run[V]) -> list[Verb[V]]:
    return [
        Verb("undo", "Take back your last command.", undo),
        Verb("save [NAME]", "Save the game.", save),
        Verb("load [NAME]", "Go on from a save, by name or path.", load, lambda _view: _slots(saves)),
    ]


def _slots(saves: SaveFolder) -> dict[str, Path]:
    return {header.name: header.path for header in saves.list()[0] if header.name}
