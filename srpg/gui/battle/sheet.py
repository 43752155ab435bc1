"""A unit's stat sheet."""

from collections.abc import Sequence
from functools import partial

from srpg.controls.settings import Action
from srpg.controls.words import ORDERS, span, title, uses_left
from srpg.core import palette
from srpg.gui import tips
from srpg.gui.app import App
from srpg.gui.battle.panels import condition_of
from srpg.gui.screen import Screen
from srpg.gui.theatre.cards import STAT_LABELS
from srpg.gui.theatre.conversation import blink
from srpg.gui.ui import Tip, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import FAINT, GOLD, GOOD, MUTED, PANEL, SKY, WHITE
from srpg.tactics import combat
from srpg.tactics.actions.neighbours import carrying_limit
from srpg.tactics.movement import full_move
from srpg.tactics.state import Position
from srpg.tactics.stats import STAT_NAMES
from srpg.tactics.tables import RANK_POINTS, rank_at
from srpg.tactics.unit import BOND_POINTS, Unit, bond_level


class StatSheet(Screen):
    """Shows one of `units`, which need not be on the map, and pages through the others."""

    overlay = True

    def __init__(self, app: App, position: Position, unit: Unit, units: Sequence[Unit] = ()) -> None:
        super().__init__(app)
        self._position = position
        self._units = list(units) or [other for other in position.units if other.team == unit.team]
        self.unit = unit

    def press(self, action: Action) -> bool:
        if action in ("next", "previous"):
            self._turn(1 if action == "next" else -1)
            return True
        return super().press("cancel" if action == "info" else action)

    def scroll(self, notches: int) -> None:
        self._turn(-notches)

    def _turn(self, step: int) -> None:
        ids = [unit.id for unit in self._units]
        self.unit = self._units[(ids.index(self.unit.id) + step) % len(ids)]
        self.app.sound.play("page")

    def draw(self, ui: Ui) -> None:
        unit = self.unit
        area = ui.dialog(420, 236, unit.name, self.back)
        for label, x, step in (("◀", 82, -1), ("▶", 62, 1)) if len(self._units) > 1 else ():
            ui.button(
                Rect(area.right - x, area.y - 23, 18, 15), label, partial(self._turn, step), focusable=False, sound=""
            )
        self._draw_who(ui, area._replace(width=98))
        self._draw_stats(ui, area._replace(x=area.x + 104, width=140))
        self._draw_belongings(ui, area._replace(x=area.x + 250, width=area.width - 250))

    def _line(self, ui: Ui, rect: Rect, label: str, value: object, tip: Tip | str) -> None:
        if ui.spot(rect, tip=tip):
            ui.highlight(rect)
        taken = ui.text(str(value), rect.right - 2, rect.y, align="right")
        ui.text(label, rect.x + 2, rect.y, MUTED, width=rect.width - taken - 6)

    def _draw_who(self, ui: Ui, area: Rect) -> None:
        unit, position = self.unit, self._position
        job = position.tables.jobs[unit.job]
        ui.well(area._replace(height=98), self.app.assets.colours.team(unit.team)[1])
        ui.blit(self.app.assets.portrait_of(unit, job, blink(ui.now, unit.id)), area.x + 1, area.y + 1)
        line = Rect(area.x, area.y + 100, area.width, 12)
        self._line(ui, line, title(unit.job), "", Tip(job.text, f"{title(unit.job)}, moves as {job.movement}"))
        self._line(
            ui, line._replace(y=line.y + 12), "Level", unit.level, "Each 100 experience gives a level, up to 20."
        )
        y = line.y + 24
        is_army = position.terms.is_army(unit.team)
        if is_army:
            self._line(
                ui, line._replace(y=y), "Experience", unit.exp, "Earned by fighting, healing, stealing and refreshing."
            )
            y += 12
        notes = [condition_of(position, unit), "" if is_army else ORDERS[unit.ai]]
        notes += [f"Carries {unit.gold} gold" if unit.gold else ""]
        for note in filter(None, notes):
            y += ui.paragraph(note, area.x + 2, y, area.width - 2, SKY) if y < area.bottom - 12 else 0
        names = {other.id: other.name for other in (*position.units, *self._units)}
        bonds = sorted((bond for bond in unit.bonds if bond[0] in names), key=lambda bond: -bond[1])
        for (other, points), top in zip(bonds, range(y, area.bottom - 11, 12), strict=False):
            tip = f"{points} turns side by side. The bond grows at {', '.join(map(str, BOND_POINTS))}."
            self._line(ui, line._replace(y=top), names[other], "♥" * bond_level(points) or "·", tip)

    def _draw_stats(self, ui: Ui, area: Rect) -> None:
        unit, position = self.unit, self._position
        caps = position.tables.jobs[unit.job].caps
        more = {
            "build": f" It can carry a friend of build {carrying_limit(position, unit)}.",
            "move": f" It sees {position.sight_of(unit)} tiles through the fog." if position.terms.fog else "",
        }
        for row, name in enumerate(STAT_NAMES):
            line, value = Rect(area.x, area.y + row * 12, area.width, 12), getattr(unit.stats, name)
            shown = {"hp": f"{unit.hp}/{value}", "move": str(full_move(position, unit))}.get(name, value)
            tip = tips.stat_tip(
                position.tables, unit, name, more.get(name, ""), grows=position.terms.is_army(unit.team)
            )
            self._line(ui, line, STAT_LABELS[name], shown, tip)
            share = value / max(1, getattr(caps, name))
            ui.bar(Rect(line.x + 58, line.y + 4, 48, 5), share, palette.GREEN if share >= 1 else palette.GOLD)
        ui.fill(Rect(area.x, area.y + 122, area.width, 1), PANEL[3])
        for row, (label, value, tip) in enumerate(self._fighting_figures()):
            self._line(ui, Rect(area.x, area.y + 125 + row * 12, area.width, 12), label, value, tip)

    def _fighting_figures(self) -> list[tuple[str, object, Tip]]:
        """With the equipped weapon, where it stands, before any foe is counted."""
        unit, kit = self.unit, self._position.kit(self.unit)
        own = combat.fighter(self._position, unit, unit.pos or (0, 0), kit.equipped, attacking=True)
        rows: list[tuple[str, object, Tip]] = []
        if weapon := own.weapon:
            rows += tips.unopposed_figures(own, weapon)
            rows += [("Range", span(weapon), tips.item_tip(weapon))]
        return [
            *rows,
            ("Attack speed", own.speed, tips.speed_tip(own)),
            ("Avoid", combat.avoid(own), tips.avoid_tip(own)),
        ]

    def _draw_belongings(self, ui: Ui, area: Rect) -> None:
        unit, tables, assets = self.unit, self._position.tables, self.app.assets
        kit = self._position.kit(unit)
        ui.well(area._replace(height=87))
        for slot, item in enumerate(unit.items):
            kind, line = tables.items[item.name], Rect(area.x + 1, area.y + 1 + slot * 17, area.width - 2, 17)
            tip = tips.item_tip(kind)
            if ui.spot(line, tip=Tip(tip.text + (" Dropped on defeat." if item.drops else ""), tip.heading)):
                ui.highlight(line)
            is_useless = kind.arm and slot not in kit.weapons | kit.staves
            colour = GOOD if item.drops else GOLD if slot == kit.equipped else FAINT if is_useless else WHITE
            ui.blit(assets.item_icon(kind), line.x + 2, line.y)
            ui.text(title(item.name), line.x + 21, line.y + 2, colour, width=line.width - 56)
            ui.text(uses_left(item, kind), line.right - 3, line.y + 2, MUTED, "right")
        y = area.y + 90
        for arm, points in unit.ranks[:3]:
            line = Rect(area.x, y, area.width, 12)
            steps = ", ".join(f"{rank.upper()} at {needed}" for rank, needed in RANK_POINTS.items() if needed)
            self._line(
                ui, line, f"{title(arm)} rank", rank_at(points).upper(), f"{points} points, earned by use. {steps}."
            )
            ui.bar(Rect(line.x + 66, y + 4, 66, 5), points / RANK_POINTS["a"], palette.BLUE)
            y += 12
        # Names go where there is room for them; otherwise the icons stand in a line.
        named = len(unit.skills) * 17 <= area.bottom - y
        for index, name in enumerate(unit.skills[:24]):
            cell = Rect(area.x, y + 3 + index * 17, area.width, 17)
            cell = cell if named else Rect(area.x + index % 8 * 18, y + 3 + index // 8 * 17, 18, 17)
            if ui.spot(cell, tip=Tip(tables.skills[name].text, title(name))):
                ui.highlight(cell)
            ui.blit(assets.skill_icon(name), cell.x + 1, cell.y)
            ui.text(title(name) if named else "", cell.x + 21, cell.y + 2, width=area.width - 22)
