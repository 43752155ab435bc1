"""Exporting a replay from the window: as a copy, or as a GIF."""

import re
from functools import partial
from itertools import count
from pathlib import Path

from srpg.core import palette
from srpg.core.errors import SrpgError
from srpg.files.atomic import explained
from srpg.files.recording import Recording
from srpg.files.replays import write_replay
from srpg.gui.app import App
from srpg.gui.dialogs import Choice, ChoiceMenu, Question, do_nothing
from srpg.gui.film import Turns, export_film
from srpg.gui.screen import Screen
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD


def offer_export(app: App, recording: Recording, turn: int | None = None) -> None:
    def film(turns: Turns | None) -> None:
        app.push(Filming(app, recording, _new_path(app, recording, ".gif"), turns))

    def copy() -> None:
        write_replay(path := _new_path(app, recording, ".replay"), recording)
        _say_where(app, path)

    choices = [Choice("Replay file", copy, "One small file that plays on any machine.")]
    if turn is not None:
        choices.append(Choice(f"GIF of turn {turn}", partial(film, (turn, turn))))
    choices.append(Choice("GIF of the battle", partial(film, None), "A long battle takes some minutes."))
    app.push(ChoiceMenu(app, "Export", choices))


def _new_path(app: App, recording: Recording, suffix: str) -> Path:
    stem, folder = "-".join(re.findall(r"\w+", recording.title[:40].lower())) or "battle", app.home / "exports"
    paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    with explained(folder, "written"):
        return next(path for path in paths if not path.exists())


def _say_where(app: App, path: Path) -> None:
    app.push(Question(app, "Exported", f"The file is here:\n{path}", [("Close", do_nothing)]))


class Filming(Screen):
    """Makes one frame of the film for each frame of the window, which therefore stays alive."""

    overlay = True

    def __init__(self, app: App, recording: Recording, path: Path, turns: Turns | None) -> None:
        super().__init__(app)
        self._path, self._share = path, 0.0
        self._work = export_film(recording, path, app.home, turns)

    def update(self, seconds: float) -> None:
        try:
            self._share = next(self._work)
        except StopIteration:
            self.app.pop(self)
            _say_where(self.app, self._path)
        except SrpgError as error:
            self.app.pop(self)
            self.app.complain(error)

    def close(self) -> None:
        self._work.close()

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(260, 96, "Making the GIF")
        taken = ui.text(f"{self._share:.0%}", area.right, area.y, GOLD, "right")
        ui.text(self._path.name, area.x, area.y, width=area.width - taken - 8)
        ui.bar(Rect(area.x, area.y + 17, area.width, 9), self._share, palette.GOLD)
        ui.buttons(area, [("Cancel", self.back)])
