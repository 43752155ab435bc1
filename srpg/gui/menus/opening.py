"""Starting a battle from a level or a save."""

from pathlib import Path

from srpg.files.first_save import fresh_seed
from srpg.files.levels import LoadedLevel, load_level
from srpg.files.saves import Save
from srpg.gui.app import App
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.battle.sitting import Sitting, new_save
from srpg.gui.campaign.journey import resume_campaign
from srpg.gui.games import resume
from srpg.tactics.level import Army, Setup, set_up


def begin(app: App, loaded: LoadedLevel, setup: Setup, army: Army | None = None) -> Save:
    """Raises LevelError if the level cannot be played."""
    return new_save(app, loaded, set_up(loaded.level, setup, army))


def sit_down(app: App, save: Save, *, resuming: Path | None = None, record: Path | None = None) -> None:
    """Leave whatever is open, and play this."""
    app.go_home()
    app.push(BattleScreen(app, Sitting(app, save, app.saves.autosaver(resuming), record=record)))


def open_level(app: App, path: Path) -> None:
    sit_down(app, begin(app, load_level(path), Setup(fresh_seed())))


def open_save(app: App, path: Path) -> None:
    save = app.saves.load(path)
    (resume if save.campaign is None else resume_campaign)(app, save, path)
    if save.notice:
        app.complain(save.notice)
