"""The two panels that show names, figures and draining health during a fight."""

from dataclasses import dataclass

from srpg.controls.words import blows, title
from srpg.gui.theatre.stage import Stage
from srpg.gui.tips import strike_tips
from srpg.gui.ui import Tip, Ui
from srpg.paint.canvas import Rect, health_tones, team_tones
from srpg.paint.colours import GOLD, INK, MUTED
from srpg.tactics.forecast import Odds, face_off, forecast
from srpg.tactics.state import Position
from srpg.tactics.tables import ItemKind
from srpg.tactics.unit import Unit

_DRAIN_SECONDS = 0.45


@dataclass
class _Plate:
    unit: Unit
    held: ItemKind | None
    odds: Odds | None
    shown_hp: float
    hp: int
    tips: tuple[Tip, Tip, Tip]
    rate: float = 0.0


def is_on_the_left(unit: Unit, other: Unit) -> bool:
    """The player's side stands on the left. Between friends, it is `unit`."""
    return unit.team != "enemy" or other.team == "enemy"


class Plates:
    def __init__(self, stage: Stage, first: Unit, second: Unit, staff: ItemKind | None) -> None:
        self._stage = stage
        self.caption = ""
        fighters, odds = face_off(stage.position, first, second), forecast(stage.position, first, second)
        tips = [
            strike_tips(fighters[0], fighters[1], odds.attacker, stage.position.terms.luck),
            strike_tips(fighters[1], fighters[0], odds.defender, stage.position.terms.luck),
        ]
        self._plates = [
            _Plate(first, staff or fighters[0].weapon, None if staff else odds.attacker, first.hp, first.hp, tips[0]),
            _Plate(second, fighters[1].weapon, None if staff else odds.defender, second.hp, second.hp, tips[1]),
        ]
        if not is_on_the_left(first, second):
            self._plates.reverse()

    @property
    def are_still(self) -> bool:
        return all(plate.shown_hp == plate.hp for plate in self._plates)

    def held_by(self, unit: Unit) -> ItemKind | None:
        return next(plate.held for plate in self._plates if plate.unit.id == unit.id)

    def follow(self, position: Position) -> None:
        for plate in self._plates:
            plate.hp = position.by_id[plate.unit.id].hp if plate.unit.id in position.by_id else plate.hp
            plate.rate = max(20, abs(plate.hp - plate.shown_hp) / _DRAIN_SECONDS)

    def update(self, seconds: float) -> None:
        for plate in self._plates:
            step = plate.rate * seconds
            plate.shown_hp = max(plate.shown_hp - step, min(plate.shown_hp + step, plate.hp))

    def draw(self, ui: Ui, *, compact: bool, at_top: bool = False) -> None:
        middle, slide = ui.bounds.width // 2, ui.slide(self, 16)
        width, height = (136, 36) if compact else (min(300, middle - 4), 68 if ui.bounds.height >= 300 else 54)
        y = 24 - slide if at_top else ui.bounds.height - height - (8 if compact else 4) + slide
        for x, plate in zip((middle - width - 2, middle + 2), self._plates, strict=True):
            rect = Rect(x, y, width, height)
            ui.panel(rect, team_tones(self._stage.app.assets.colours.team(plate.unit.team)))
            if compact:
                ui.text(plate.unit.name, x + 8, y + 4, width=width - 16)
                self._draw_health(ui, Rect(x + 8, y + 14, width - 16, 18), plate)
            else:
                self._draw_whole(ui, rect.inset(9, 6), plate)
        if self.caption and not compact:
            ui.text(self.caption, middle, 22 - ui.slide(self.caption), GOLD, "centre", face="heading", outlined=True)

    def _draw_whole(self, ui: Ui, area: Rect, plate: _Plate) -> None:
        assets, odds, unit = self._stage.app.assets, plate.odds, plate.unit
        figures = ("--", "--", "--")
        if odds and odds.strikes:
            figures = blows(odds), str(odds.hit), str(odds.crit)
        for row, (label, figure) in enumerate(zip(("Damage", "Hit", "Critical"), figures, strict=True) if odds else ()):
            y = area.y - 1 + row * (area.height - 10) // 2
            ui.spot(Rect(area.right - 72, y, 72, 12), tip=plate.tips[row], focusable=False)
            ui.text(label, area.right - 72, y, MUTED)
            ui.text(figure, area.right, y, align="right")
        area = area._replace(width=area.width - 84)
        ui.text(unit.name, area.x, area.y - 3, GOLD, face="heading", width=area.width)
        if plate.held:
            y = area.y + (area.height - 16) // 2
            ui.blit(assets.item_icon(plate.held), area.x, y)
            ui.text(title(plate.held.name), area.x + 20, y + 2, width=area.width - 20)
        self._draw_health(ui, Rect(area.x, area.bottom - 16, area.width, 18), plate)

    def _draw_health(self, ui: Ui, area: Rect, plate: _Plate) -> None:
        most = plate.unit.stats.hp
        ui.text(str(round(plate.shown_hp)), area.x + 20, area.y, align="right", face="heading")
        bar = Rect(area.x + 24, area.y + 6, area.width - 24, 8)
        share = plate.shown_hp / most
        ui.bar(bar, share, health_tones(share), after=min(plate.hp, plate.shown_hp) / most)
        for point in range(1, most) if bar.width >= 3 * most else ():
            ui.fill(Rect(bar.x + 1 + round((bar.width - 2) * point / most), bar.y + 1, 1, 6), INK)
