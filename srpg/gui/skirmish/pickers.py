"""The barracks' two catalogues: jobs with their attributes, and arms with their figures."""

from collections.abc import Callable
from functools import partial

from srpg.controls.words import about_item, span, title
from srpg.core.palette import Colour
from srpg.gui.app import App
from srpg.gui.screen import Screen
from srpg.gui.skirmish.recruit_card import FIGURE_MEANINGS, SPRITE, draw_gold, kind_of
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, FAINT, GOLD, GOOD, INK, MUTED, SKY, WHITE
from srpg.paint.text import LINE, wrapped
from srpg.skirmish.market import Recruit, price, wares_for
from srpg.tactics.tables import Job, Tables
from srpg.tactics.unit import Team

_STATS = {
    "HP": "hp", "Pow": "power", "Ctr": "counter", "Skl": "skill", "Spd": "speed", "Lck": "luck", "Def": "defence",
    "Res": "resistance", "Mov": "move",
}  # fmt: skip
_WARE_COLUMNS = {
    "Might": "Adds to damage.",
    "Hit": "Adds to the chance to hit.",
    "Crit": "Adds to the chance of a critical blow.",
    "Wt": "Weight. Each point above its bearer's build costs a point of speed.",
    "Range": "How many tiles away it reaches.",
    "Uses": "It is gone after so many.",
}
_NOTE_HEIGHT = 2 * LINE + 6


class _Picker(Screen):
    """A table of things with prices, over a note on the one that is pointed at."""

    overlay = True

    def __init__(self, app: App, heading: str, columns: dict[str, str], purse: int) -> None:
        """`columns` says what each means."""
        super().__init__(app)
        self._heading, self._columns, self._purse = heading, columns, purse
        self._scroller = Scroller()
        self._note = "", ""
        self._pitch = self._right = 0  # of the columns, set as the table is drawn

    def _table(self, ui: Ui, count: int) -> list[tuple[int, Rect]]:
        area = ui.dialog(520, 330, self._heading, self.back)
        draw_gold(ui, self.app.assets, area, self._purse)
        self._pitch, self._right = min(34, (area.width - 160) // len(self._columns)), area.right - 13
        self._cells(ui, area.y - 1, [(label, MUTED) for label in self._columns], "Gold", MUTED)
        for place, meaning in enumerate(reversed(self._columns.values()), 1):
            label = Rect(self._right - 34 - place * self._pitch, area.y - 1, self._pitch, LINE)
            ui.spot(label, tip=meaning, focusable=False)
        note = Rect(area.x, area.bottom - _NOTE_HEIGHT, area.width, _NOTE_HEIGHT)
        ui.well(note)
        lines = [(self._note[0], SKY)] * bool(self._note[0])
        lines += [(line, WHITE) for line in wrapped(self._note[1], note.width - 12)]
        for row, (line, colour) in enumerate(lines[:2]):
            ui.text(line, note.x + 6, note.y + 3 + row * LINE, colour)
        rows = list(ui.rows(Rect(area.x, area.y + 12, area.width, note.y - area.y - 14), count, self._scroller, 21))
        for index, rect in rows:
            ui.fill(rect, INK, 60 * (1 - index % 2))
        return rows

    def _cells(self, ui: Ui, y: int, cells: list[tuple[str, Colour]], cost: str, colour: Colour) -> None:
        ui.text(cost, self._right, y, colour, "right")
        for place, (text, tone) in enumerate(reversed(cells)):
            ui.text(text, self._right - 36 - place * self._pitch, y, tone, "right")

    def _figures(self, ui: Ui, rect: Rect, cells: list[tuple[str, Colour]], cost: int) -> None:
        self._cells(ui, rect.y + 4, cells, str(cost), GOLD if cost <= self._purse else BAD)

    def _pick(self, action: Callable[[], object]) -> None:
        self.back()
        action()


class JobPicker(_Picker):
    """The best of each figure is green."""

    def __init__(
        self,
        app: App,
        tables: Tables,
        team: Team,
        jobs: list[Job],
        level: int,
        purse: int,
        take: Callable[[Recruit], object],
    ) -> None:
        columns = {label: FIGURE_MEANINGS[name] for label, name in (_STATS | {"See": "sight"}).items()}
        super().__init__(app, f"Jobs at level {level}", columns, purse)
        self._tables, self._take = tables, take
        self._recruits = [Recruit.plain(job, level) for job in jobs]
        self._units = [recruit.unit(tables, team) for recruit in self._recruits]
        self._values = [
            [*(getattr(unit.stats, name) for name in _STATS.values()), job.sight]
            for unit, job in zip(self._units, jobs, strict=True)
        ]
        self._best: dict[bool, list[int]] = {}  # among the promoted, and among the rest
        for job, values in zip(jobs, self._values, strict=True):
            self._best[job.promoted] = list(map(max, values, self._best.get(job.promoted, values)))
        self._note = "", "Green marks the best of each figure. The price includes a plain weapon."

    def draw(self, ui: Ui) -> None:
        for index, rect in self._table(ui, len(self._recruits)):
            recruit, unit = self._recruits[index], self._units[index]
            job = self._tables.jobs[recruit.job]
            if ui.spot(rect, partial(self._pick, partial(self._take, recruit)), label=title(job.name)):
                ui.highlight(rect)
                self._note = "  ·  ".join((kind_of(job), *map(title, unit.skills))), job.text
            ui.blit(self.app.assets.map_sprite(unit, job).crop(SPRITE), rect.x + 2, rect.y - 1)
            ui.text(title(job.name), rect.x + 31, rect.y + 4, GOLD if job.promoted else WHITE, width=84)
            pairs = zip(self._values[index], self._best[job.promoted], strict=True)
            cells = [(str(value), GOOD if value == best else WHITE) for value, best in pairs]
            self._figures(ui, rect, cells, price(self._tables, recruit))


class WarePicker(_Picker):
    """`carry` is given the chosen name, or none if the `held` item is to be sold."""

    def __init__(
        self, app: App, tables: Tables, recruit: Recruit, held: str, purse: int, carry: Callable[..., object]
    ) -> None:
        refund = tables.items[held].price if held else 0
        super().__init__(app, "Arms and items", _WARE_COLUMNS, purse + refund)
        self._held, self._carry = held, carry
        self._note = "", "A recruit has the rank for whatever it is given."
        self._wares = [*([None] if held else []), *wares_for(tables, tables.jobs[recruit.job])]

    def draw(self, ui: Ui) -> None:
        for index, rect in self._table(ui, len(self._wares)):
            if (kind := self._wares[index]) is None:
                if ui.row(rect, f"Put back the {title(self._held)}", partial(self._pick, self._carry)):
                    self._note = "", "Its whole price returns to you."
                continue
            take = partial(self._pick, partial(self._carry, kind.name))
            if ui.row(rect, title(kind.name), take, icon=self.app.assets.item_icon(kind)):
                self._note = "", about_item(kind, needs_rank=False)
            figures = (kind.might, kind.hit, kind.crit, kind.weight) if kind.is_weapon else (0, 0, 0, 0)
            texts = [*(str(figure or "–") for figure in figures), span(kind) if kind.arm else "–", str(kind.uses)]
            self._figures(ui, rect, [(text, FAINT if text == "–" else WHITE) for text in texts], kind.price)
