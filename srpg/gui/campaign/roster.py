"""The whole army at a glance, for choosing a unit: to fight, to outfit or to promote."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from srpg.campaign import lineup, supplies
from srpg.campaign.supplies import CONVOY
from srpg.controls.settings import Action
from srpg.controls.words import sentence, title, uses_left
from srpg.core.errors import IllegalCommand
from srpg.gui import tips
from srpg.gui.app import App
from srpg.gui.battle.sheet import StatSheet
from srpg.gui.campaign.promotion import Promotion
from srpg.gui.campaign.unit_card import FACE_SIDE, ITEM_ROW, draw_figures, draw_identity, draw_item, is_useful_to, page
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import FAINT, GOLD, GOOD, MUTED, PANEL, WHITE
from srpg.paint.text import text_width
from srpg.tactics import growth
from srpg.tactics.unit import BAG_SIZE, Unit

if TYPE_CHECKING:
    from srpg.gui.campaign.preparations import Preparations

_BUST = 4, 10, 28, 30  # the part of a map sprite that fits a low row


def refuse(app: App, reason: object) -> None:
    app.sound.play("refuse")
    app.inform(sentence(str(reason)))


class Roster(Screen):
    overlay = True

    def __init__(self, camp: "Preparations", heading: str, choose: Callable[[Unit], object]) -> None:
        super().__init__(camp.app)
        self._camp, self._heading, self._choose = camp, heading, choose
        self._shown = 0
        self._scroller = Scroller()

    @property
    def note(self) -> str:
        return f"Fighting: {self._camp.headcount}"

    def is_lit(self, unit: Unit) -> bool:
        return self._camp.is_going(unit)

    def remark(self, unit: Unit) -> str:
        if unit.id in self._camp.required:
            return f"{unit.name} must fight in this chapter."
        return f"{unit.name} {'will fight' if unit.pos else 'stays behind'}."

    def press(self, action: Action) -> bool:
        if action == "info":
            self._inspect()
        return action == "info" or super().press(action)

    def right_click(self, point: WindowPoint) -> None:
        spot = self.app.layout.spot_at(self.app.layout.pointer)
        self.press("info" if spot and spot.label == self._camp.army.units[self._shown].name else "cancel")

    def _inspect(self) -> None:
        units = self._camp.army.units
        self.app.sound.play("page")
        self.app.push(StatSheet(self.app, self._camp.position, units[self._shown], units))

    def draw(self, ui: Ui) -> None:
        if self.app.top is not self:
            return
        units = self._camp.army.units
        area = page(ui, self.back, self._heading, self.note)
        is_roomy = area.height >= 260
        card = area._replace(width=200 if is_roomy else 172)
        grid = Rect(card.right + 6, area.y, area.width - card.width - 6, area.height - 22)
        ui.well(grid)
        columns, height = (3, 36) if is_roomy else (2, 21)
        for line, row in ui.rows(grid.inset(1), -(-len(units) // columns), self._scroller, height):
            width = row.width // columns
            for column, index in enumerate(range(line * columns, min(len(units), (line + 1) * columns))):
                self._draw_cell(ui, index, Rect(row.x + column * width, row.y, width, height))
        unit = units[self._shown]
        self._draw_card(ui, unit, card)
        key = "Right-click" if self.app.input.mouse else self.app.settings.key_name("info")
        ui.text(self.remark(unit), grid.x + 1, grid.bottom + 1, width=grid.width)
        ui.text(f"{key} opens a unit's sheet.", grid.x + 1, grid.bottom + 12, MUTED, width=grid.width)

    def _draw_cell(self, ui: Ui, index: int, cell: Rect) -> None:
        unit = self._camp.army.units[index]
        is_lit, is_tall = self.is_lit(unit), cell.height > 30
        if is_hot := ui.spot(cell, partial(self._choose, unit), label=unit.name):
            self._shown = index
            ui.highlight(cell.inset(1))
        elif is_lit:
            ui.fill(cell.inset(1), PANEL[2])
        frame = int(ui.now * 3) % 4 if is_lit else 0
        sprite = self.app.assets.map_sprite(
            unit, self._camp.tables.jobs[unit.job], int(is_hot), frame, spent=not is_lit
        )
        ui.blit(sprite if is_tall else sprite.crop(_BUST), cell.x + (0 if is_tall else 2), cell.y)
        colour = FAINT if not is_lit else GOOD if unit.id in self._camp.required else WHITE
        x, y = cell.x + (33 if is_tall else 28), cell.y + 5
        room, level = cell.right - x - 7, f"Lv {unit.level}"
        level = level if text_width(unit.name + level) <= room else str(unit.level)
        taken = ui.text(level, cell.right - 5, y, GOLD if is_lit else FAINT, "right")
        ui.text(unit.name, x, y, WHITE if is_hot and not is_lit else colour, width=room - taken)
        if is_tall:
            ui.text(title(unit.job), x, y + 13, MUTED if is_lit or is_hot else FAINT, width=cell.right - x - 2)

    def _draw_card(self, ui: Ui, unit: Unit, area: Rect) -> None:
        assets, tables = self.app.assets, self._camp.tables
        draw_identity(ui, assets, tables, unit, area)
        bag = Rect(area.x, area.bottom - BAG_SIZE * ITEM_ROW - 2, area.width, BAG_SIZE * ITEM_ROW + 2)
        draw_figures(ui, tables, unit, Rect(area.x, area.y + FACE_SIDE + 2, area.width, bag.y - area.y - FACE_SIDE - 3))
        ui.well(bag)
        for slot, item in enumerate(unit.items):
            kind, row = tables.items[item.name], Rect(bag.x + 1, bag.y + 1 + slot * ITEM_ROW, bag.width - 2, ITEM_ROW)
            ui.spot(row, tip=tips.item_tip(kind), focusable=False)
            draw_item(ui, assets, kind, row, uses_left(item, kind), is_useful=is_useful_to(tables, unit, kind))


class PickUnits(Roster):
    def __init__(self, camp: "Preparations") -> None:
        super().__init__(camp, "Pick units", self._toggle)

    def _toggle(self, unit: Unit) -> None:
        camp = self._camp
        try:
            camp.change(lineup.toggled(camp.army, camp.level, camp.difficulty, unit))
        except IllegalCommand as error:
            refuse(self.app, error)


class Promotions(Roster):
    def __init__(self, camp: "Preparations") -> None:
        super().__init__(camp, "Promote", self._offer)

    @property
    def note(self) -> str:
        return f"Seals: {len(supplies.seals(self._camp.tables, self._camp.army, CONVOY))}"

    @staticmethod
    def obstacle(camp: "Preparations", unit: Unit) -> str:
        lacks_seal = not supplies.seals(camp.tables, camp.army, unit.id)
        return growth.why_not_promote(camp.tables, unit) or ("the army has no seal" if lacks_seal else "")

    def is_lit(self, unit: Unit) -> bool:
        return not growth.why_not_promote(self._camp.tables, unit)

    def remark(self, unit: Unit) -> str:
        return sentence(self.obstacle(self._camp, unit) or f"next job: {self._camp.tables.jobs[unit.job].promotion}")

    def _offer(self, unit: Unit) -> None:
        camp = self._camp
        if (seals := supplies.seals(camp.tables, camp.army, unit.id)) and self.is_lit(unit):
            self.app.push(Promotion(camp, unit, *seals[0]))
        else:
            refuse(self.app, self.obstacle(camp, unit))
