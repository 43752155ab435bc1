"""The save of a battle that has only just begun."""

import secrets

from srpg.controls.director import USUAL_SEATS
from srpg.core.errors import Fault, LevelError
from srpg.files.carried_assets import collect_assets
from srpg.files.levels import LoadedLevel
from srpg.files.recording import Recording
from srpg.files.saves import Save
from srpg.match.history import History
from srpg.tactics.game import TACTICS
from srpg.tactics.state import State


def fresh_seed() -> int:
    """Short enough to be read out and typed again."""
    return secrets.randbelow(1_000_000)


def first_save(loaded: LoadedLevel, first: State) -> Save:
    """Raises LevelError if the level cannot be played."""
    title, history = first.terms.title, History(TACTICS, first)
    if not history.state.team("player"):
        remedy = "Give a unit the property team = player, or add deploy places and an army."
        raise LevelError(Fault(str(loaded.path), "", "the player has no unit", remedy))
    return Save(
        battle=Recording(history, loaded.art, collect_assets(loaded.asset_folders, first), title),
        chapter=title,
        rewinds=first.tables.difficulty[first.terms.difficulty].rewinds,
        seats=USUAL_SEATS,
        asset_folders=loaded.asset_folders,
    )
