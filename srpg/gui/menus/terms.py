"""Choosing the difficulty, permanent death and luck."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from srpg.controls.words import title
from srpg.gui.ui import ROW, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, MUTED
from srpg.tactics.level import Setup
from srpg.tactics.tables import Tables

T = TypeVar("T")


def setting_row(
    ui: Ui,
    rect: Rect,
    label: str,
    value: T,
    values: Sequence[T],
    change: Callable[[T], object],
    tip: str = "",
    shown: str = "",
) -> None:
    """A click takes the next value, except on the left arrow. Left and right keys go either way."""

    def step(by: int) -> None:
        change(values[(values.index(value) + by) % len(values)])

    shown = shown or (("On" if value else "Off") if isinstance(value, bool) else title(str(value)))
    ui.row(rect, label, lambda: step(1), tip=tip, adjust=step)
    ui.spot(Rect(rect.right - 96, rect.y, 22, rect.height), lambda: step(-1), focusable=False)
    y = rect.y + 2
    ui.text("◀", rect.right - 88, y, MUTED)
    ui.text(shown, rect.right - 46, y, GOLD, "centre", width=70)
    ui.text("▶", rect.right - 4, y, MUTED, "right")


class TermsChoice:
    def __init__(self, tables: Tables, *, offers_casual: bool) -> None:
        self._tables, self._offers_casual = tables, offers_casual
        self.difficulty, self.casual, self.luck = "normal", False, True

    def setup(self, seed: int) -> Setup:
        return Setup(seed, self.difficulty, self.casual, self.luck)

    def draw(self, ui: Ui, at: Rect) -> None:
        """Two or three rows, from the top of `at`."""
        row, level = at._replace(height=ROW), self._tables.difficulty[self.difficulty]
        about = f"{level.text} {level.rewinds} rewinds a battle."
        setting_row(
            ui,
            row,
            "Difficulty",
            self.difficulty,
            list(self._tables.difficulty),
            partial(setattr, self, "difficulty"),
            about,
        )
        row = row._replace(y=row.bottom)
        about = "With no luck, every strike lands for its share of the damage: the forecast is the result."
        setting_row(
            ui,
            row,
            "Luck",
            self.luck,
            (True, False),
            partial(setattr, self, "luck"),
            about,
            "Dice" if self.luck else "No luck",
        )
        if self._offers_casual:
            about = "Classic: the fallen stay dead. Casual: they return for the next chapter."
            shown = "Casual" if self.casual else "Classic"
            setting_row(
                ui,
                row._replace(y=row.bottom),
                "The fallen",
                self.casual,
                (False, True),
                partial(setattr, self, "casual"),
                about,
                shown,
            )
