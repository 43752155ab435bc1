"""Taking the player's army out of a save, to try it on another level."""

from pathlib import Path

from srpg.campaign.army import army_after
from srpg.core.errors import Fault, FileError
from srpg.files.saves import load_save
from srpg.tactics.level import Army


def army_in_save(path: Path) -> Army:
    save = load_save(path)
    if save.battle is None:
        raise FileError(Fault(str(path), "", "this save holds no battle", "Name a save made during one."))
    return army_after(save.battle.history.state)
