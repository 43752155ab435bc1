"""Looking round a battlefield: the cursor, scrolling, danger zones and the panels that follow the cursor.

Playing, watching a replay and placing an army all share it.
"""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from srpg.controls.selection import next_phase_marks
from srpg.controls.settings import Action
from srpg.grid.shape import Pos
from srpg.gui.app import App
from srpg.gui.battle import panels
from srpg.gui.battle.sheet import StatSheet
from srpg.gui.focus import DIRECTIONS
from srpg.gui.screen import WindowPoint
from srpg.gui.theatre.theatre import Theatre
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.compass import COMPASS, compass
from srpg.paint.field import Tableau
from srpg.tactics.movement import danger
from srpg.tactics.state import Position
from srpg.tactics.unit import Team, Unit

T = TypeVar("T")


class Lookout:
    def __init__(self, app: App, theatre: Theatre, team: Team = "player") -> None:
        self._app, self._theatre = app, theatre
        self.shows_danger = False
        self._remembered: dict[str, tuple[object, Hashable, Any]] = {}
        self.look_for(team)

    def look_for(self, team: Team) -> None:
        """Start afresh at this team's lord, keeping nothing of where another player looked."""
        position = self._theatre.stage.position
        own = sorted(position.team(team), key=lambda unit: not position.is_lord(unit))
        self.team = team
        self.cursor: Pos = own[0].tile if own else (0, 0)
        self.marked: set[str] = set()
        if position.is_foggy or team == "enemy":
            self._theatre.camera.jump_to(self._theatre.field.layout.centre(self.cursor))

    def remember(self, name: str, position: Position, key: Hashable, work: Callable[[], T]) -> T:
        """The result of `work`, done again only for another position or key."""
        known = self._remembered.get(name)
        if known is None or known[0] is not position or known[1] != key:
            known = self._remembered[name] = position, key, work()
        result: T = known[2]
        return result

    def hover(self, point: WindowPoint) -> bool:
        """Returns whether the point is on the map."""
        pos = None if self._theatre.hides_map else self._theatre.camera.tile_at(point)
        if pos and pos != self.cursor:
            self.cursor = pos
            self._app.sound.play("cursor")
        return pos is not None

    def go_to(self, pos: Pos) -> None:
        self.cursor = pos
        self._theatre.camera.reveal([pos])

    def press(self, action: Action, position: Position) -> bool:
        if action in DIRECTIONS:
            dx, dy = self._theatre.camera.step_for(DIRECTIONS[action])
            pos = self.cursor[0] + dx, self.cursor[1] + dy
            if pos in position.board.grid:
                self.go_to(pos)
                self._app.sound.play("cursor")
        elif action in ("zoom in", "zoom out"):
            camera = self._theatre.camera
            camera.zoom_by(1 if action == "zoom in" else -1, camera.point_of(self.cursor))
        elif action in ("rotate left", "rotate right"):
            self.rotate(1 if action == "rotate right" else -1)
        elif action == "danger":
            self.toggle_danger()
        elif action == "info":
            self.inspect(position)
        else:
            return False
        return True

    def rotate(self, steps: int = 1) -> None:
        self._theatre.turn(steps)
        self._app.sound.play("page")
        if self._app.input.mouse is None:
            self._theatre.camera.reveal([self.cursor], at_once=True)

    def draw_compass(self, ui: Ui) -> None:
        """The mouse's way to rotate the map."""
        bounds, key = self.bounds(ui), self._app.settings.key_name
        rect = Rect(bounds.right - COMPASS, bounds.y, COMPASS, COMPASS)
        tip = f"Rotate the map ({key('rotate left')}; {key('rotate right')}). The needle points north."
        is_hot = ui.spot(rect, self.rotate, tip, focusable=False, sound="", label="Rotate")
        ui.blit(compass(self._theatre.field.turned.turns, is_hot), rect.x, rect.y)

    def toggle_danger(self) -> None:
        self.shows_danger = not self.shows_danger

    def toggle_mark(self, unit: Unit) -> None:
        self.marked ^= {unit.id}
        self._app.sound.play("select")

    def inspect(self, position: Position) -> bool:
        """Open the sheet of the unit under the cursor, if there is one."""
        if unit := position.by_pos.get(self.cursor):
            self._app.sound.play("page")
            self._app.push(StatSheet(self._app, position, unit))
        return unit is not None

    def scroll_at_edges(self, seconds: float) -> bool:
        """Returns whether the map moved under the mouse."""
        return not self._theatre.hides_map and self._theatre.camera.scroll_at_edges(self._app.input.mouse, seconds)

    def tableau(self, position: Position, *, previews_range: bool) -> Tableau:
        tableau = self._theatre.tableau()
        tableau.position, tableau.cursor = position, self.cursor
        foes, marked = position.foes_of(self.team), frozenset(self.marked)
        if self.shows_danger:
            tableau.danger = self.remember(
                "danger", position, self.team, lambda: danger(position, foes, obey_hold=True)
            )
        if chosen := [foe for foe in foes if foe.id in marked]:
            tableau.marked_danger = self.remember(
                "marked", position, marked, lambda: danger(position, chosen, obey_hold=True)
            )
            tableau.badges = {foe.id: ["marked"] for foe in chosen}
        unit = position.by_pos.get(self.cursor)
        if previews_range and unit and not (unit.stage == "done" and unit.team == position.phase):
            tableau.marks = self.remember("range", position, unit.id, lambda: next_phase_marks(position, unit))
            tableau.faint_marks = True
        return tableau

    def bounds(self, ui: Ui) -> Rect:
        """The part of the interface that lies over the map."""
        view = self._theatre.camera.view
        return Rect(0, view.y // ui.scale, ui.bounds.width, view.height // ui.scale).inset(3)

    def around(self, ui: Ui, pos: Pos, tiles: float) -> Rect:
        """The interface's area within so many tiles of a tile's centre."""
        camera = self._theatre.camera
        x, y = camera.point_of(pos)
        reach = round(self._theatre.field.tile * camera.zoom * tiles / ui.scale)
        return Rect(x // ui.scale - reach, y // ui.scale - reach, 2 * reach, 2 * reach)

    def corner(
        self, ui: Ui, size: tuple[int, int], *, right: bool, top: bool = False, avoid: Rect | None = None
    ) -> Rect:
        """A place in a corner, which gives way to the cursor by moving to the other end of that side."""
        bounds, avoid = self.bounds(ui), avoid or self.around(ui, self.cursor, 1.5)
        x = bounds.right - size[0] if right else bounds.x
        places = [Rect(x, y, *size) for y in (bounds.bottom - size[1], bounds.y)]
        return min(places[::-1] if top else places, key=avoid.overlap)

    def draw_unit(self, ui: Ui, position: Position, unit: Unit | None) -> None:
        if unit:
            rect = self.corner(ui, panels.UNIT_PANEL, right=False)
            rect = rect._replace(x=rect.x - ui.slide(("unit", rect.y), 24))
            panels.draw_unit_panel(ui, self._app.assets, position, unit, rect)

    def draw_terrain(self, ui: Ui, position: Position, mover: Unit | None = None) -> Rect:
        rows = panels.terrain_rows(position, self.cursor, mover)
        rect = self.corner(ui, (panels.TERRAIN_WIDTH, panels.panel_height(len(rows))), right=True)
        slid = rect._replace(x=rect.x + ui.slide(("terrain", rect.y < ui.bounds.height // 2), 24))
        panels.draw_terrain_panel(ui, position.board.terrain_at(self.cursor).name, rows, slid)
        return rect

    def draw_panels(self, ui: Ui, position: Position) -> None:
        self.draw_unit(ui, position, position.by_pos.get(self.cursor))
        self.draw_terrain(ui, position)
