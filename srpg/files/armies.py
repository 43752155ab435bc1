"""Taking the player's army out of a save, to try it on another level."""

from pathlib import Path

from msgspec.structs import replace

from srpg.campaign.army import army_after, names_lacking, rested
from srpg.campaign.progress import after_victory
from srpg.core.errors import Fault, FileError
from srpg.files.campaign_saves import read_progress
from srpg.files.saves import load_save
from srpg.tactics.level import Army
from srpg.tactics.tables import Tables


def army_in_save(path: Path, tables: Tables) -> Army:
    """`tables` are those of the level that it is to fight on."""
    army = _whole_army(path)
    if lacking := names_lacking(tables, army):
        cause = f"its army needs {', '.join(lacking)}, which the level's tables lack"
        raise FileError(Fault(str(path), "", cause, "Add what is missing to the tables, or name another save."))
    return army


def _whole_army(path: Path) -> Army:
    save = load_save(path)
    history = save.battle.history if save.battle else None
    if save.campaign is None:
        if history is None:
            raise FileError(Fault(str(path), "", "this save holds no army", "Name another."))
        return army_after(history.state)
    progress = read_progress(path, save.campaign).progress
    if history:
        after = after_victory(progress, "", history.first, history.state)
        # Whoever is still to be recruited in that battle has not been missed yet.
        absent = tuple(key for key in after.army.absent if key in (*progress.army.absent, *after.dead))
        return replace(after.army, absent=absent)
    picked_first = sorted(progress.army.units, key=lambda unit: unit.pos is None)
    return replace(progress.army, units=tuple(map(rested, picked_first)))
