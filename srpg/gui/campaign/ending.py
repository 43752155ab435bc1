"""After the last scene: what became of each hero, the record of each chapter, and the credits."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PIL import Image, ImageOps

from srpg.campaign.story import Epilogue
from srpg.controls.words import title
from srpg.core import palette
from srpg.gui.campaign.ornaments import draw_flourish, draw_letterbox, draw_ribbon
from srpg.gui.campaign.scenes import CampaignScreen, Pageant, backdrop
from srpg.gui.clock import eased
from srpg.gui.layers import Layer
from srpg.gui.menus.slots import play_time
from srpg.gui.theatre.conversation import blink
from srpg.gui.ui import Scroller, Ui
from srpg.paint.assets import UNIT_CELL
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, GOLD, INK, MUTED, PANEL, SKY, WHITE
from srpg.paint.field import IDLE, RIGHT
from srpg.paint.recolour import enlarged, faded, greyed, washed
from srpg.paint.text import LINE, Face, text_image, text_width, wrapped

if TYPE_CHECKING:
    from srpg.gui.campaign.journey import Journey

_PAGE_LINES, _TEXT_WIDTH = 8, 280
_ROLL_SPEED = 26  # pixels a second
_DUSK = (36, 16, 44)
_CREDIT_LINE = 18
_FADING_MARGIN = 30  # pixels, at each end of the roll


def _last_backdrop(journey: "Journey") -> Layer:
    return backdrop(journey.app, *(scene.say.scene for scene in reversed(journey.campaign.ending)))


class Epilogues(Pageant):
    def __init__(self, journey: "Journey", epilogues: Sequence[Epilogue], then: Callable[[], object]) -> None:
        super().__init__(journey.app, then)
        self._journey = journey
        self._pages = [
            (epilogue, rows[start : start + _PAGE_LINES])
            for epilogue in epilogues
            for rows in [wrapped(epilogue.text, _TEXT_WIDTH)]
            for start in range(0, len(rows), _PAGE_LINES)
        ]
        self._page = 0

    def scenery(self) -> Layer:
        return _last_backdrop(self._journey)

    def advance(self) -> None:
        self.app.sound.play("page")
        if self._page + 1 == len(self._pages):
            self.back()
        else:
            self._page, self.seconds = self._page + 1, 0

    def draw(self, ui: Ui) -> None:
        (hero, _, died_in), rows = self._pages[self._page]
        job, zoom = self._journey.campaign.tables.jobs[hero.job], 2 if ui.bounds.width >= 560 else 1
        assets = self.app.assets
        cell = 2 if died_in else blink(ui.now, hero.id)
        portrait = self._before_the_scene(assets.portrait_of(hero, job, cell, "sad" if died_in else "neutral"))
        portrait = enlarged(greyed(portrait) if died_in else portrait, zoom)
        ui.fill(ui.bounds, INK, 70)
        height = max(portrait.height + 20, 74 + LINE * len(rows))
        panel = ui.bounds.centred(portrait.width + _TEXT_WIDTH + 38, height)
        panel = panel._replace(x=panel.x + ui.slide((self, self._page), 14))
        ui.panel(panel)
        frame = Rect(panel.x + 9, panel.centre[1] - portrait.height // 2 - 1, portrait.width + 2, portrait.height + 2)
        ui.well(frame.inset(-2), MUTED if died_in else palette.GOLD[1])
        ui.fill(frame, INK)
        ui.blit(portrait, frame.x + 1, frame.y + 1)
        x, y = frame.right + 12, panel.centre[1] - (58 + LINE * len(rows)) // 2
        middle = x + _TEXT_WIDTH // 2
        if zoom > 1:
            y += UNIT_CELL - 10
            sprite = assets.map_sprite(hero, job, IDLE, 0 if died_in else int(ui.now * 3) % 4, spent=bool(died_in))
            ui.blit(enlarged(sprite, 2), middle - UNIT_CELL, y - 2 * UNIT_CELL - 2)
        ui.text(hero.name, middle, y, GOLD, "centre", face="heading", width=_TEXT_WIDTH)
        standing = f"Fell in “{died_in}”" if died_in else f"{title(hero.job)}, level {hero.level}"
        ui.text(standing, middle, y + 20, MUTED, "centre", width=_TEXT_WIDTH)
        draw_flourish(ui, assets, middle, y + 34, eased(self.seconds / 0.6))
        for number, row in enumerate(rows):
            ui.text(row, middle, y + 58 + number * LINE, WHITE, "centre")
        ui.text("▼", panel.right - 14, panel.bottom - 17 + int(ui.now * 3) % 2, GOLD)
        ui.button(Rect(ui.bounds.width - 44, 6, 40, 15), "Skip", self.back, focusable=False)

    def _before_the_scene(self, portrait: Image.Image) -> Image.Image:
        picture = washed(ImageOps.fit(self.scenery().image, portrait.size, Image.Resampling.NEAREST), PANEL[2], 0.45)
        picture.alpha_composite(portrait)
        return picture


class Records(CampaignScreen):
    def __init__(self, journey: "Journey", then: Callable[[], object]) -> None:
        super().__init__(journey.app)
        self._journey, self._then = journey, then
        self._scroller = Scroller()

    @property
    def music(self) -> str:
        return "story"

    def scenery(self) -> Layer:
        return _last_backdrop(self._journey)

    def back(self) -> None:
        self._then()

    def draw(self, ui: Ui) -> None:
        progress, heroes = self._journey.progress, self._journey.campaign.heroes
        records, setup, step = progress.records, progress.setup, 16 if ui.bounds.height >= 300 else 12
        area = ui.dialog(480, len(records) * step + 76, "The record")
        terms = title(setup.difficulty), "casual" if setup.casual else "classic", *(() if setup.luck else ["no luck"])
        ui.text(", ".join(terms), area.right, area.y - 20, MUTED, "right", width=200)
        turns, time, fallen = (area.x + area.width * share // 100 for share in (50, 64, 68))
        ui.text("Turns", turns, area.y - 2, MUTED, "right")
        ui.text("Time", time, area.y - 2, MUTED, "right")
        ui.text("Fallen", fallen, area.y - 2, MUTED)
        table = Rect(area.x, area.y + 11, area.width, area.height - 33)
        for index, row in ui.rows(table, len(records), self._scroller, step):
            record, y = records[index], row.y + (step - LINE) // 2
            names = ", ".join(heroes[key].name if key in heroes else title(key) for key in record.died)
            ui.fill(row, PANEL[0], 0 if index % 2 else 120)
            ui.spot(
                row,
                tip=names if text_width(names) > row.right - fallen - 2 else "",
                focusable=bool(self._scroller.most),
            )
            ui.text(str(index + 1), row.x + 16, y, MUTED, "right")
            ui.text(record.title, row.x + 22, y, width=turns - row.x - 48)
            ui.text(str(record.turns), turns, y, GOLD, "right")
            ui.text(play_time(record.seconds), time, y, SKY, "right")
            ui.text(names or "-", fallen, y, BAD if names else MUTED, width=row.right - fallen - 2)
        y = area.bottom - 15
        ui.fill(Rect(area.x, y - 6, area.width, 1), PANEL[3])
        ui.text("In all", area.x + 22, y, GOLD)
        ui.text(str(sum(record.turns for record in records)), turns, y, GOLD, "right")
        ui.text(play_time(sum(record.seconds for record in records)), time, y, SKY, "right")
        ui.text(str(len(progress.dead)), fallen, y, BAD if progress.dead else MUTED)
        ui.default = Rect(area.right - 64, area.bottom - 18, 64, 18)
        ui.button(ui.default, "Continue", self._then)


class Credits(Pageant):
    """They roll by, and give way to the last words. A click goes straight there, and another leaves."""

    def __init__(self, journey: "Journey") -> None:
        super().__init__(journey.app, journey.app.go_home)
        lines = journey.campaign.credits or (journey.campaign.title,)
        self._journey = journey
        self._rows = [row for line in lines for row in wrapped(line, 380) or [""]]
        self._stopped_at: float | None = None

    @property
    def music(self) -> str:
        return "title"

    def scenery(self) -> Layer:
        return _last_backdrop(self._journey)

    def advance(self) -> None:
        if self._stopped_at is None:
            self._stopped_at = self.seconds
        else:
            self.back()

    def draw(self, ui: Ui) -> None:
        since = 0 if self._stopped_at is None else self.seconds - self._stopped_at
        ui.fill(ui.bounds, _DUSK, round(195 * eased(self.seconds / 2) - 150 * eased(since / 3)))
        view = draw_letterbox(ui)
        zoom = 2 if ui.bounds.height >= 300 else 1
        roll = view._replace(height=view.height - (UNIT_CELL - 8) * zoom)
        x, middle = roll.centre
        length = len(self._rows) * _CREDIT_LINE + roll.height
        if self._stopped_at is None and self.seconds * _ROLL_SPEED >= length - _FADING_MARGIN:
            self.advance()
        if self._stopped_at is None:
            top = roll.bottom - round(self.seconds * _ROLL_SPEED)
            for number, row in enumerate(self._rows):
                _draw_credit(ui, row, roll, top + number * _CREDIT_LINE, is_heading=not number)
        else:
            band = draw_ribbon(ui, self.app.assets, "The End", middle, since)
            draw_flourish(ui, self.app.assets, x, band.bottom + 4, eased(since - 0.5))
        self._draw_parade(ui, view.bottom, zoom)

    def _draw_parade(self, ui: Ui, ground: int, zoom: int) -> None:
        """The survivors march along the bottom."""
        units, jobs = self._journey.army.units, self._journey.campaign.tables.jobs
        cell = UNIT_CELL * zoom
        gap = cell * 3 // 4
        lap = max(ui.bounds.width + cell, (len(units) + 1) * gap)
        for place, unit in enumerate(units):
            sprite = self.app.assets.map_sprite(unit, jobs[unit.job], RIGHT, int(self.seconds * 7 + place) % 4)
            x = (ui.bounds.width * 3 // 4 + self.seconds * _ROLL_SPEED - place * gap) % lap - cell
            ui.blit(enlarged(sprite, zoom), x, ground - cell + zoom)


def _draw_credit(ui: Ui, text: str, roll: Rect, y: int, *, is_heading: bool) -> None:
    if (room := min(y - roll.y, roll.bottom - LINE - y)) > 0:
        face: Face = "heading" if is_heading else "text"
        words = text_image(text, GOLD if is_heading else WHITE, face, outlined=True)
        ui.blend(faded(words, room / _FADING_MARGIN), roll.centre[0] - words.width // 2, y)
