"""When the game itself is at fault: keep what was played, write a report, and say where it is."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from srpg.core.errors import SrpgError
from srpg.files.recording import Recording
from srpg.files.replays import write_replay
from srpg.gui.app import App


def report_crash(app: App, error: Exception) -> SrpgError:
    """Closes the app. Every step may fail in its turn, since nothing can be trusted after a crash."""
    recordings: list[Recording] = [screen.recording for screen in app.screens if screen.recording]
    screens = ", ".join(type(screen).__name__ for screen in app.screens)
    for screen in reversed(app.screens):
        with suppress(Exception):
            screen.close()
    app.screens.clear()
    folder = _new_folder(app.home / "crashes")
    facts = f"srpg {version('srpg')}, Python {platform.python_version()}, {platform.platform()}\nScreens: {screens}\n\n"
    with suppress(OSError):
        report = facts + "".join(traceback.format_exception(error))
        (folder / "report.txt").write_text(report, encoding="utf-8", errors="backslashreplace")
    if recordings:
        with suppress(Exception):
            write_replay(folder / "battle.replay", recordings[-1])
    return SrpgError(
        f"srpg has crashed ({type(error).__name__}). Your autosave is kept: Continue brings you back.\n"
        f"A report{', with the replay so far,' if recordings else ''} is in {folder}. Please send it to the developers."
    )


def _new_folder(parent: Path) -> Path:
    prefix = datetime.now().strftime("%Y-%m-%d-%H%M-")
    try:
        parent.mkdir(parents=True, exist_ok=True)
        return Path(tempfile.mkdtemp(prefix=prefix, dir=parent))
    except OSError:
        return Path(tempfile.mkdtemp(prefix=f"srpg-crash-{prefix}"))
