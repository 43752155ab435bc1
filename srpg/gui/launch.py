"""Opening the window, for each way in from the command line."""

import sys
from collections.abc import Callable
from pathlib import Path

from srpg.core.errors import SrpgError
from srpg.files.first_save import fresh_seed
from srpg.files.home import home_folder
from srpg.files.levels import LoadedLevel, load_level
from srpg.files.levels.loader import find_level
from srpg.files.replays import read_replay
from srpg.gui.app import App
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.battle.sitting import Sitting
from srpg.gui.crash import report_crash
from srpg.gui.games import watch
from srpg.gui.menus.opening import begin, sit_down
from srpg.gui.menus.title import Title
from srpg.gui.watch import Watcher, claim_or_hand_over
from srpg.tactics.level import Army, Setup

_NO_DISPLAY = (
    "There is no display to open a window on. Run srpg from a desktop, or set DISPLAY. "
    "`srpg check`, `render` and `playtest` need none."
)
_OLD_OPENGL = (
    "srpg needs OpenGL 3.3, and this machine does not offer it. Update the graphics driver. "
    "On Linux, install Mesa (libgl1-mesa-dri) and try LIBGL_ALWAYS_SOFTWARE=1."
)
_NO_OPENGL = "A library that the window needs is missing ({}). On Debian or Ubuntu: apt install libgl1 libfontconfig1."


def new_app() -> App:
    app = App(home_folder())
    app.push(Title(app))
    return app


def play_level(level: str, seed: int | None, army: Army | None, record: Path | None) -> None:
    app, loaded = new_app(), load_level(level)
    save = begin(app, loaded, Setup(fresh_seed() if seed is None else seed), army)
    for warning in loaded.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    run(app, lambda: sit_down(app, save, record=record))


def watch_level(level: str, seed: int | None, army: Army | None, record: Path | None) -> None:
    """A designer's trial runs are not autosaved."""
    app, path = new_app(), find_level(level)
    if not path.is_file():
        load_level(path)
    handed_over, _claim = claim_or_hand_over(app.home, path)
    if handed_over:
        print("The window that is already watching will play it.")
        return

    def play(loaded: LoadedLevel) -> None:
        save = begin(app, loaded, Setup(fresh_seed() if seed is None else seed), army)
        app.go_home()
        app.push(BattleScreen(app, Sitting(app, save, None, record=record)))

    run(app, lambda: app.chores.append(Watcher(app, path, play).update))


def watch_replay(path: Path) -> None:
    app, recording = new_app(), read_replay(path)
    run(app, lambda: watch(app, recording))


def run(app: App, once_open: Callable[[], object] = lambda: None) -> None:
    """Show the app until it is closed. Raises SrpgError if no window can be opened."""
    try:
        import arcade

        from srpg.gui.speaker import Speaker
        from srpg.gui.window import Window

        Window(app)
    except Exception as error:
        raise _explained(error) from None
    app.sound = Speaker(app.assets, app.settings)
    once_open()
    try:
        arcade.run()
    except SrpgError:
        raise
    except Exception as error:
        raise report_crash(app, error) from None
    finally:
        app.close()


def _explained(error: Exception) -> Exception:
    """By the names of pyglet's and arcade's exceptions, since importing them can be what fails."""
    kinds = {kind.__name__ for kind in type(error).__mro__}
    if "NoSuchDisplayException" in kinds:
        return SrpgError(_NO_DISPLAY)
    if kinds & {"ContextException", "ConfigException", "NoSuchConfigException", "NoOpenGLException", "GLXInfoException",
                "MissingFunctionException", "ShaderException"}:  # fmt: skip
        return SrpgError(_OLD_OPENGL)
    return SrpgError(_NO_OPENGL.format(error)) if isinstance(error, ImportError | OSError) else error
