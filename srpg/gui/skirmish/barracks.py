"""Buying an army: the roster, and the job, level and arms of each recruit."""

from collections.abc import Callable
from functools import partial
from statistics import median_low

from msgspec.structs import replace

from srpg.controls.words import about_item, army_name, title
from srpg.core import palette
from srpg.files.first_save import fresh_seed
from srpg.gui.app import App
from srpg.gui.menus.terms import setting_row
from srpg.gui.screen import Screen
from srpg.gui.skirmish.pickers import JobPicker, WarePicker
from srpg.gui.skirmish.recruit_card import SPRITE, draw_figures, draw_gold, draw_likeness
from srpg.gui.ui import ROW, Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, GOLD, MUTED, PANEL, SKY, WHITE
from srpg.skirmish.buyer import buy_army
from srpg.skirmish.market import Purse, Recruit, jobs_for_hire, price, total, wage
from srpg.tactics.belongings import without
from srpg.tactics.growth import TOP_LEVEL
from srpg.tactics.unit import BAG_SIZE, Team


class Barracks(Screen):
    """Anything may be tried, but an army that costs too much cannot march. `army` is changed in place."""

    def __init__(
        self, app: App, purse: Purse, team: Team, army: list[Recruit], march: Callable[[list[Recruit]], object]
    ) -> None:
        super().__init__(app)
        self._purse, self._tables, self.team = purse, purse.tables, team
        self.army, self._chosen, self._march = army, 0, march
        self._scroller = Scroller()

    @property
    def music(self) -> str:
        return "preparations"

    @property
    def gold_left(self) -> int:
        return self._purse.budget - total(self._tables, self.army)

    def draw(self, ui: Ui) -> None:
        if self.app.top is not self:
            return
        area = ui.dialog(590, 330, f"{army_name(self.team)}'s army", self.back)
        draw_gold(ui, self.app.assets, area, self.gold_left)
        body = area._replace(height=area.height - 21)
        width = 150 if area.width < 500 else 190
        self._draw_roster(ui, body._replace(width=width))
        self._draw_recruit(ui, body._replace(x=body.x + width + 6, width=body.width - width - 6))
        self._draw_buttons(ui, Rect(area.x, area.bottom - 18, area.width, 18), width)

    def _draw_buttons(self, ui: Ui, row: Rect, roster_width: int) -> None:
        half, is_paid_for = row._replace(width=roster_width // 2 - 1), self.gold_left >= 0
        ui.button(half, "Suggest", self._suggest, "Replace this army with another that an agent would buy.")
        dismiss, tip = (
            (self._dismiss, "Its whole price returns.") if self._chosen else (None, "An army needs its lord.")
        )
        ui.button(half._replace(x=half.right + 2), "Dismiss", dismiss, tip)
        march = Rect(row.right - 60, row.y, 60, row.height)
        ui.button(march, "March", self._leave if is_paid_for else None, lit=is_paid_for)
        ui.default = march
        if not is_paid_for:
            ui.text("Lower a level, sell or dismiss.", march.x - 6, row.y + 3, BAD, "right")

    def _draw_roster(self, ui: Ui, area: Rect) -> None:
        ui.well(area)
        count = min(self._purse.room, len(self.army) + 1)
        for index, rect in ui.rows(area.inset(1), count, self._scroller, 21 if area.height > 220 else 19):
            if index == len(self.army):
                ui.row(rect, "Hire…", self._hire, f"{len(self.army)}/{self._purse.room}")
                continue
            recruit, y = self.army[index], rect.y + (rect.height - 12) // 2
            is_hot = ui.spot(rect, partial(setattr, self, "_chosen", index), label=f"Recruit {index + 1}")
            if is_hot:
                ui.highlight(rect)
            elif index == self._chosen:
                ui.fill(rect, PANEL[2])
            if index == self._chosen:
                ui.fill(rect._replace(width=2), palette.GOLD[2])
            sprite = self.app.assets.map_sprite(recruit.unit(self._tables, self.team), self._tables.jobs[recruit.job])
            ui.blit(sprite.crop(SPRITE), rect.x + 2, rect.bottom - 22)
            colour = GOLD if index == self._chosen else WHITE
            level = f"Lv {recruit.level}" if rect.width > 160 else str(recruit.level)
            taken = ui.text(level, rect.right - 37, y, SKY, "right")
            ui.text(title(recruit.job), rect.x + 29, y, colour, width=rect.width - 68 - taken)
            ui.text(str(price(self._tables, recruit)), rect.right - 3, y, MUTED, "right")

    def _draw_recruit(self, ui: Ui, area: Rect) -> None:
        recruit, tables, assets = self.army[self._chosen], self._tables, self.app.assets
        unit, is_roomy = recruit.unit(tables, self.team), area.height > 220
        top = area.y
        if is_roomy:
            draw_likeness(ui, assets, tables, unit, area._replace(height=100))
            top += 104
        figures = Rect(area.x, top, 104 + 60 * is_roomy, area.bottom - top)
        draw_figures(ui, unit, tables.jobs[unit.job], figures)
        row = Rect(figures.right + 3, top, area.right - figures.right - 3, ROW + 2 * is_roomy)
        ui.well(Rect(row.x, top, row.width, figures.height))
        row = row._replace(x=row.x + 1, y=top + 2, width=row.width - 2)
        ui.row(row, "Job", self._change_job, title(recruit.job), tables.jobs[recruit.job].text)
        row = row._replace(y=row.bottom)
        levels = range(1, TOP_LEVEL + 1)
        setting_row(ui, row, "Level", recruit.level, levels, lambda level: self._set(replace(recruit, level=level)))
        row = row._replace(y=row.bottom)
        ui.text("Wage", row.x + 10, row.y + 2, MUTED)
        ui.text(str(wage(tables, recruit)), row.right - 4, row.y + 2, GOLD, "right")
        ui.spot(row, tip="It rises steeply with the recruit's figures. Items are paid for on top.", focusable=False)
        ui.fill(Rect(row.x, row.bottom + 2, row.width, 1), PANEL[3])
        row = Rect(row.x, row.bottom + 5, row.width, 19 + 2 * is_roomy)
        for slot, kind in enumerate(tables.items[name] for name in recruit.items):
            change = partial(self._change_item, slot)
            ui.row(
                row,
                title(kind.name),
                change,
                str(kind.price) * is_roomy,
                about_item(kind, needs_rank=False),
                icon=assets.item_icon(kind),
            )
            row = row._replace(y=row.bottom)
        if len(recruit.items) < BAG_SIZE:
            ui.row(row, "Buy…", partial(self._change_item, len(recruit.items)))

    def _leave(self) -> None:
        self.back()  # A second buyer cannot step back to the first one's army.
        self._march(self.army)

    def _suggest(self) -> None:
        self.army[:], self._chosen = buy_army(self._purse, fresh_seed()), 0

    def _set(self, recruit: Recruit) -> None:
        self.army[self._chosen] = recruit

    def _dismiss(self) -> None:
        del self.army[self._chosen]
        self._chosen = min(self._chosen, len(self.army) - 1)

    def _hire(self) -> None:
        def enlist(recruit: Recruit) -> None:
            self.army.append(recruit)
            self._chosen = self._scroller.first = len(self.army) - 1

        jobs, level = jobs_for_hire(self._tables, lords=False), median_low(each.level for each in self.army)
        self.app.push(JobPicker(self.app, self._tables, self.team, jobs, level, self.gold_left, enlist))

    def _change_job(self) -> None:
        recruit = self.army[self._chosen]
        gold = self.gold_left + price(self._tables, recruit)
        jobs = jobs_for_hire(self._tables, lords=self._tables.jobs[recruit.job].lord)
        self.app.push(JobPicker(self.app, self._tables, self.team, jobs, recruit.level, gold, self._set))

    def _change_item(self, slot: int) -> None:
        recruit = self.army[self._chosen]
        others = without(recruit.items, slot)

        def carry(*names: str) -> None:
            self._set(replace(recruit, items=(*others[:slot], *names, *others[slot:])))

        held = "".join(recruit.items[slot : slot + 1])
        self.app.push(WarePicker(self.app, self._tables, recruit, held, self.gold_left, carry))
