"""Looking over the map before a battle, and choosing where each unit starts."""

from typing import TYPE_CHECKING

from srpg.campaign import lineup
from srpg.controls.phase import Marks
from srpg.controls.settings import Action
from srpg.grid.shape import Pos
from srpg.gui.battle.lookout import Lookout
from srpg.gui.battle.top_bar import Button, danger_button, draw_top_bar
from srpg.gui.layers import Layer
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD
from srpg.paint.text import text_width

if TYPE_CHECKING:
    from srpg.gui.campaign.preparations import Preparations


class Placing(Screen):
    def __init__(self, camp: "Preparations") -> None:
        super().__init__(camp.app)
        self._camp, self.theatre = camp, camp.theatre
        self._lookout = Lookout(self.app, self.theatre)
        self._held: Pos | None = None

    @property
    def music(self) -> str:
        return self._camp.music

    def scenery(self) -> Layer:
        position, tiles = self._camp.position, self._camp.tiles
        unit = position.by_pos.get(self._lookout.cursor)
        is_placing = self._held is not None or unit is None or unit.team == "player"
        tableau = self._lookout.tableau(position, previews_range=not is_placing)
        if not tableau.faint_marks:
            tableau.marks = Marks(move=tiles)
        if self._held:
            tableau.target, tableau.selected = self._held, position.by_pos[self._held].id
        return self.theatre.scenery(tableau)

    def update(self, seconds: float) -> None:
        if self._lookout.scroll_at_edges(seconds) and self.app.input.mouse:
            self.hover(self.app.input.mouse)
        self.theatre.update(seconds)

    def hover(self, point: WindowPoint) -> None:
        self._lookout.hover(point)

    def click(self, point: WindowPoint) -> None:
        if self._lookout.hover(point):
            self._confirm()

    def right_click(self, point: WindowPoint) -> None:
        if self._held or not (self._lookout.hover(point) and self._lookout.inspect(self._camp.position)):
            self.press("cancel")

    def drag(self, dx: int, dy: int) -> None:
        self.theatre.camera.pan(-dx, -dy)

    def scroll(self, notches: int) -> None:
        self.theatre.camera.zoom_by(notches, self.app.input.mouse)

    def back(self) -> None:
        if self._held:
            self._held = None
        else:
            super().back()

    def press(self, action: Action) -> bool:
        if action == "confirm":
            self._confirm()
            return True
        return self._lookout.press(action, self._camp.position) or super().press(action)

    def _confirm(self) -> None:
        camp, pos = self._camp, self._lookout.cursor
        unit = camp.position.by_pos.get(pos)
        if self._held and pos in camp.tiles:
            self.app.sound.play("confirm")
            camp.change(lineup.swapped(camp.army, self._held, pos))
            self._held = None
        elif self._held:
            self.app.sound.play("refuse")
        elif unit and pos in camp.tiles:
            self.app.sound.play("select")
            self._held = pos
        elif unit and unit.team == "enemy":
            self._lookout.toggle_mark(unit)
        else:
            self._lookout.inspect(camp.position)

    def draw(self, ui: Ui) -> None:
        lookout, position = self._lookout, self._camp.position
        if self.app.top is self:
            lookout.draw_panels(ui, position)
            self._draw_prompt(ui)
        danger = danger_button(lookout)
        draw_top_bar(ui, position, [danger, Button("Back", lambda: self.app.pop(self))])

    def _draw_prompt(self, ui: Ui) -> None:
        held = self._held and self._camp.position.by_pos[self._held]
        prompt = f"Where does {held.name} start?" if held else "Units on the blue tiles can change places"
        width = min(ui.bounds.width, text_width(prompt) + 20)
        rect = Rect((ui.bounds.width - width) // 2, 21, width, 20)
        if not rect.overlap(self._lookout.around(ui, self._lookout.cursor, 1)):
            ui.panel(rect)
            ui.text(prompt, rect.centre[0], rect.y + 3, GOLD, "centre", width=width - 12)
