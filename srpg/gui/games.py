"""Which screens resume a game's saves and show its replays. A new game adds one row."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from srpg.core.errors import SrpgError
from srpg.files.recording import Recording
from srpg.files.replays import read_replay
from srpg.files.saves import Save
from srpg.gui.app import App
from srpg.gui.replays.viewer import Viewer


class GameScreens(NamedTuple):
    resume: Callable[[App, Save, Path], None]
    viewer: Callable[[App, Recording], Viewer]


def screens_for(recording: Recording) -> GameScreens:
    # Imported late, since each game's screens lead back here.
    from srpg.gui.arena import viewer as arena
    from srpg.gui.conquest import local as conquest
    from srpg.gui.conquest.viewer import ConquestViewer
    from srpg.gui.menus.opening import sit_down
    from srpg.gui.replays.battle_viewer import BattleViewer

    table = {
        "tactics": GameScreens(lambda app, save, path: sit_down(app, save, resuming=path), BattleViewer),
        "conquest": GameScreens(conquest.resume, ConquestViewer),
        "arena": GameScreens(arena.resume, arena.ArenaViewer),
    }
    name = recording.history.game.name
    if name not in table:
        raise SrpgError(f"The window cannot show a game of {name}. Update srpg to open it.")
    return table[name]


def resume(app: App, save: Save, path: Path) -> None:
    if save.battle is None:
        raise SrpgError(f"{path.name} holds no battle, so there is nothing to resume.")
    screens_for(save.battle).resume(app, save, path)


def watch(app: App, recording: Recording) -> None:
    app.push(screens_for(recording).viewer(app, recording))
    app.inform(recording.notice)


def watch_dropped(app: App, path: Path) -> bool:
    """Keep a copy of a dropped replay, and watch it. False for any other kind of file."""
    if path.suffix.lower() != ".replay":
        return False
    with app.reporting():
        recording = read_replay(path)
        with app.reporting():
            app.replays.import_file(path)
        watch(app, recording)
    return True
