"""The Replays screen."""

from functools import partial
from pathlib import Path

from PIL import Image

from srpg.core.errors import Fault
from srpg.core.palette import Colour
from srpg.core.wording import counted
from srpg.files.replays import ReplayHeader, read_art, read_replay
from srpg.gui.games import watch
from srpg.gui.replays.exporting import offer_export
from srpg.gui.shelf import Card, Shelf, thumbnail_of, written_date
from srpg.gui.text_field import NamePrompt
from srpg.paint.colours import BAD, GOOD, WHITE
from srpg.paint.ground import Ground

_MOST_PICTURED = (1024, 576)


class Replays(Shelf):
    heading = "Replays"
    hint = "Drop a replay file on the window to watch it."
    when_empty = "Every battle that you play will be here."

    def stock(self) -> tuple[list[Card], list[Fault]]:
        headers, faults = self.app.replays.list()
        return [self._card(header) for header in headers], faults

    def uncovered(self) -> None:
        if self._files != self._files_now():
            self.refresh()

    def refresh(self) -> None:
        self._files = self._files_now()
        super().refresh()

    def _files_now(self) -> set[Path]:
        return set(self.app.replays.path.glob("*.replay"))

    def _card(self, header: ReplayHeader) -> Card:
        app, path = self.app, header.path
        warning = f"“{header.title}” will be gone for good."
        buttons = (
            (
                "Rename",
                lambda: app.push(NamePrompt(app, "Rename", header.title, "Rename", partial(self._rename, path))),
            ),
            ("Export", lambda: offer_export(app, read_replay(path))),
            ("Delete", partial(self.ask, "Delete this replay?", warning, "Delete", lambda: app.replays.delete(path))),
        )
        result, colour = _result(header)
        footnote = f"{counted(header.turns, 'turn')}  ·  {written_date(header.date)}"
        picture = thumbnail_of(partial(_map_of, path))
        return Card(
            header.title, result, footnote, lambda: watch(app, read_replay(path)), picture, buttons, "?", colour
        )

    def _rename(self, path: Path, title: str) -> None:
        self.app.replays.rename(path, title)
        self.refresh()


def _result(header: ReplayHeader) -> tuple[str, Colour]:
    if header.result is None:
        return "Unfinished", WHITE
    winner, reason = header.result.winner, header.result.reason
    word, colour = {"player": ("Victory", GOOD), "enemy": ("Defeat", BAD)}.get(winner, (f"Won by {winner}", WHITE))
    return f"{word}: {reason}", colour


def _map_of(path: Path) -> Image.Image:
    ground = Ground(read_art(path))
    width, height = map(min, ground.size, _MOST_PICTURED)
    return ground.region((0, 0, width, height))
