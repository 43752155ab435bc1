"""A list of files as cards with pictures: what the lists of saves and of replays share."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from srpg.controls.words import sentence
from srpg.core import palette
from srpg.core.errors import Fault, SrpgError
from srpg.core.palette import Colour
from srpg.gui.app import App
from srpg.gui.dialogs import Question, do_nothing
from srpg.gui.screen import Screen
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect, mix, team_tones
from srpg.paint.colours import BAD, FAINT, GOLD, MUTED, PANEL, WHITE
from srpg.paint.recolour import enlarged
from srpg.paint.text import text_image

THUMBNAIL = (96, 54)
_CRISP = ImageFilter.UnsharpMask(1, 110, 0)
_CARD_HEIGHT, _BUTTON_WIDTH, _FRAME_HEIGHT = 60, 50, 52


class Card(NamedTuple):
    heading: str
    line: str
    footnote: str
    action: Callable[[], object]
    picture: Callable[[], Image.Image | None] = lambda: None
    buttons: Sequence[tuple[str, Callable[[], object]]] = ()
    sign: str = "?"  # stands for a missing picture
    colour: Colour = WHITE  # of the line
    is_faulty: bool = False


def written_date(date: datetime) -> str:
    local = date.astimezone()
    return f"{local.day} {local:%b %Y, %H:%M}"


def thumbnail_of(load: Callable[[], Image.Image | None]) -> Callable[[], Image.Image | None]:
    """Made when it is first shown. A picture that cannot be read is no reason to hide its file."""

    @cache
    def thumbnail() -> Image.Image | None:
        try:
            picture = load()
        except SrpgError:
            return None
        if picture is None:
            return None
        return ImageOps.fit(picture.convert("RGBA"), THUMBNAIL, Image.Resampling.BOX).filter(_CRISP)

    return thumbnail


class Shelf(Screen):
    overlay = True
    heading = ""
    hint = ""
    when_empty = ""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroller = Scroller()
        self.refresh()

    def stock(self) -> tuple[list[Card], list[Fault]]:
        raise NotImplementedError

    def refresh(self) -> None:
        cards, faults = self.stock()
        self.cards = [*cards, *map(self._card_of_fault, faults)]

    def ask(self, heading: str, text: str, verb: str, deed: Callable[[], object]) -> None:
        """Before what cannot be undone."""

        def act() -> None:
            deed()
            self.refresh()

        self.app.push(Question(self.app, heading, text, [("Keep it", do_nothing), (verb, act)]))

    def draw(self, ui: Ui) -> None:
        rows = min(max(1, len(self.cards)), 5, (ui.bounds.height - 4 - _FRAME_HEIGHT) // _CARD_HEIGHT)
        area = ui.dialog(420, rows * _CARD_HEIGHT + _FRAME_HEIGHT, self.heading, self.back)
        ui.text(self.hint, area.centre[0], area.bottom - 11, MUTED, "centre", width=area.width)
        area = area._replace(height=rows * _CARD_HEIGHT)
        if not self.cards:
            ui.well(area.inset(0, 1))
            ui.text(self.when_empty, area.centre[0], area.centre[1] - 6, align="centre")
        for index, rect in ui.rows(area, len(self.cards), self._scroller, _CARD_HEIGHT):
            _draw_card(ui, self.cards[index], rect._replace(height=_CARD_HEIGHT - 2))

    def _card_of_fault(self, fault: Fault) -> Card:
        explain = partial(self.app.push, Question(self.app, "Left alone", str(fault), [("Close", do_nothing)]))
        cause = sentence(fault.cause.partition(": ")[0])
        return Card(
            Path(fault.file).name, cause, "Left alone. Choose it to read why.", explain, sign="!", colour=BAD,
            is_faulty=True,
        )  # fmt: skip


def _draw_card(ui: Ui, card: Card, rect: Rect) -> None:
    body = rect._replace(width=rect.width - (_BUTTON_WIDTH + 2 if card.buttons else 0))
    is_hot = ui.spot(body, card.action, label=card.heading)
    tones = team_tones(palette.RED) if card.is_faulty else PANEL
    ui.well(body, palette.GOLD[2] if is_hot else tones[3])
    ui.fill(body.inset(2), mix(tones[2], tones[3], 0.6) if is_hot else tones[1])
    window = Rect(body.x + 2, body.y + 2, *THUMBNAIL)
    ui.fill(window, tones[0])
    if picture := card.picture():
        ui.blend(picture, window.x, window.y)
    else:
        sign = enlarged(text_image(card.sign, GOLD if is_hot else FAINT, "heading"), 2)
        ui.blit(sign, *window.centred(*sign.size)[:2])
    x, width = window.right + 8, body.right - window.right - 14
    ui.text(card.heading, x, body.y + 7, GOLD, width=width)
    ui.fill(Rect(x, body.y + 21, width, 1), palette.GOLD[1] if is_hot else tones[2])
    ui.text(card.line, x, body.y + 25, card.colour, width=width)
    ui.text(card.footnote, x, body.y + 39, MUTED, width=width)
    for place, (label, action) in enumerate(card.buttons):
        top, bottom = (rect.height * edge // len(card.buttons) for edge in (place, place + 1))
        ui.button(Rect(body.right + 2, rect.y + top, _BUTTON_WIDTH, bottom - top), label, action)
