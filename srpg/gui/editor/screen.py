"""The editor's screen."""

import sys
from collections.abc import Callable
from functools import partial

from srpg.controls.settings import Action
from srpg.controls.words import title
from srpg.core.errors import Fault, printable
from srpg.core.names import canonical
from srpg.editor.desk import Desk
from srpg.editor.revision import is_unit
from srpg.files.levels.sheet import tile_label
from srpg.grid.shape import Pos
from srpg.gui.app import App
from srpg.gui.battle.top_bar import Button, draw_bar
from srpg.gui.dialogs import Choice, ChoiceMenu
from srpg.gui.editor.commands import Commands
from srpg.gui.editor.easel import Easel
from srpg.gui.editor.findings import advice, sentence, verdict
from srpg.gui.editor.palette import WIDTH, Note, Palette
from srpg.gui.editor.tools import PlaceTool, TerrainTool, UnitTool, figures_of
from srpg.gui.focus import DIRECTIONS
from srpg.gui.layers import Layer, Size
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.theatre.theatre import BAR_HEIGHT
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, INK, MUTED
from srpg.tactics.unit import TEAMS


class Editor(Screen):
    home_name = "Editor"

    def __init__(self, app: App, desk: Desk) -> None:
        super().__init__(app)
        self.desk, self._draft = desk, desk.draft
        self._assets = assets = app.use_assets(self._draft.now.loaded.asset_folders)
        self._commands = commands = Commands(app, desk, self._show)
        self._brush = TerrainTool(self._draft, assets)
        things = (tool(self._draft, assets, commands.describe) for tool in (UnitTool, PlaceTool))
        self._palette = Palette([self._brush, *things])
        self.easel = Easel(self._draft.now, assets, *self._room())
        self._cursor: Pos | None = None
        self._gesture: list[Pos] = []
        self._grid = app.settings.grid
        if not self._draft.style:
            app.inform("This map has tiles of its own, so the brush paints rules over them.")

    @property
    def music(self) -> str:
        return "preparations"

    def scenery(self) -> Layer:
        now, tool = self._draft.now, self._palette.tool
        self.easel.show(now)
        if self._cursor and self._cursor not in now.board.grid:
            self._cursor = None
        gesture = self._gesture or ([self._cursor] if self._cursor and self.app.top is self else [])
        cells, ghost = (tool.covered(gesture), tool.ghost(gesture)) if gesture else ((), None)
        if tool is self._brush and not self._gesture:
            ghost = None
        return self.easel.picture(int(self.app.now * 1000), self._cursor, cells, ghost, grid=self._grid)

    def draw(self, ui: Ui) -> None:
        now = self._draft.now
        if (
            ui.pointer
            and self.app.input.mouse
            and (ui.pointer[0] >= ui.bounds.width - WIDTH or ui.pointer[1] < BAR_HEIGHT)
        ):
            self._cursor = None
        side = Rect(ui.bounds.width - WIDTH, BAR_HEIGHT, WIDTH, ui.bounds.height - BAR_HEIGHT)
        self._palette.draw(ui, side, self._notes())
        right = draw_bar(ui, self._buttons())
        name = printable(now.loaded.level.terms.title) + "*" * self.desk.has_unsaved_work
        x = 5 + ui.text(name, 5, 2, GOLD, width=max(1, right - 8)) + 9
        if right - x > 90:
            ui.text(f"{now.board.width} x {now.board.height}, {now.loaded.level.terms.objective}", x, 2, MUTED)
        if now.findings:
            here = [fault for fault in now.findings if self._cursor and now.tile_of(fault) == self._cursor]
            fault, strip = (here or now.findings)[0], Rect(0, ui.bounds.height - 15, side.x, 15)
            ui.fill(strip, INK, 215)
            taken = ui.text(sentence(fault), 5, strip.y + 1, verdict([fault])[1], width=strip.width - 8) + 10
            if strip.width - taken > 60:
                ui.text(advice(fault), taken, strip.y + 1, MUTED, width=strip.width - taken - 3)

    def update(self, seconds: float) -> None:
        self.easel.camera.update(seconds)
        # A key paints for as long as it is held, as the button does.
        if self._gesture and self.app.input.mouse is None and "confirm" not in self.app.input.held:
            self.release()

    def hover(self, point: WindowPoint) -> None:
        self._point_at(self.easel.camera.tile_at(point))

    def click(self, point: WindowPoint) -> None:
        self._gesture = [self._cursor] if self._cursor else []

    def release(self) -> None:
        gesture, self._gesture = self._gesture, []
        if gesture:
            self.app.sound.play("confirm")
            self._run(partial(self._palette.tool.finish, gesture))

    def right_click(self, point: WindowPoint) -> None:
        if self._gesture:
            self._gesture = []
        elif not self.app.layout.spot_at(self.app.layout.pointer):
            self._inspect()

    def drag(self, dx: int, dy: int) -> None:
        self.easel.camera.pan(-dx, -dy)

    def scroll(self, notches: int) -> None:
        self.easel.camera.zoom_by(notches, self.app.input.mouse)

    def key(self, name: str) -> bool:
        draft, palette = self._draft, self._palette
        keys: dict[str, Callable[[], object]] = {
            **{str(number): partial(palette.take, tool) for number, tool in enumerate(palette.tools, 1)},
            **dict.fromkeys(("CTRL+Y", "CTRL+SHIFT+Z"), draft.redo),
            **dict.fromkeys(("DELETE", "BACKSPACE"), self._remove),
            **{"CTRL+Z": draft.undo, "CTRL+S": self._commands.save, "F5": self._commands.play, "G": self._toggle_grid},
        }
        if name in keys:
            self._run(keys[name])
        return name in keys

    def press(self, action: Action) -> bool:
        actions: dict[Action, Callable[[], object]] = {
            "next": partial(self._palette.step_choice, 1),
            "previous": partial(self._palette.step_choice, -1),
            "danger": self._palette.step_mode,
            "info": self._inspect,
            "rewind": self._draft.undo,
            "menu": self._open_menu,
            "zoom in": partial(self.scroll, 1),
            "zoom out": partial(self.scroll, -1),
        }
        if action in DIRECTIONS:
            self._step(*DIRECTIONS[action])
        elif action == "confirm":
            self.click((0, 0))
        elif action == "cancel" and self._gesture:
            self._gesture = []
        elif action in actions:
            self._run(actions[action])
        else:
            return super().press(action)
        return True

    def back(self) -> None:
        self._commands.leave(partial(self.app.pop, self))

    def ask_to_close(self, close: Callable[[], object]) -> None:
        self._commands.leave(close)

    def restyle(self) -> None:
        self.easel.frame(*self._room())

    def uncovered(self) -> None:
        if self.app.assets is not self._assets:
            self.app.use_assets(self._draft.now.loaded.asset_folders)

    def close(self) -> None:
        if self.desk.has_unsaved_work and not self._commands.is_leaving:
            with self.app.reporting():
                print(f"The editor's unsaved work is in {self.desk.rescue()}.", file=sys.stderr)
        self.app.use_assets()

    def _room(self) -> tuple[Size, int]:
        (width, height), scale = self.app.size, self.app.scale
        return (max(1, (-(-width // scale) - WIDTH) * scale), height), BAR_HEIGHT * scale

    def _buttons(self) -> list[Button]:
        commands, draft, desk = self._commands, self._draft, self.desk
        where = "Saves a copy among your own maps." if desk.is_shipped else printable(str(draft.now.path))
        return [
            Button(verdict(draft.now.findings)[0], commands.list_findings, "What srpg check finds."),
            Button("Map", commands.describe, "The title, the objective and fog."),
            Button("Size", commands.resize),
            Button("Undo", draft.undo if draft.can_undo else None, "Ctrl+Z"),
            Button("Redo", draft.redo if draft.can_redo else None, "Ctrl+Y"),
            Button("Save", commands.save, f"Ctrl+S. {where}", lit=desk.has_unsaved_work),
            Button("Play", commands.play, "F5. Try the map as it stands."),
            Button("Leave", self.back),
        ]

    def _open_menu(self) -> None:
        """Everything that the mouse can reach, for keys and gamepads."""
        tools = [Choice(tool.name, partial(self._palette.take, tool)) for tool in self._palette.tools]
        buttons = [Choice(button.label, button.action, button.tip) for button in self._buttons()]
        self.app.push(ChoiceMenu(self.app, "Editor", [*tools, Choice("Grid", self._toggle_grid), *buttons]))

    def _notes(self) -> list[Note]:
        """What is under the cursor, or else the size of each side."""
        now, pos = self._draft.now, self._cursor
        units = now.loaded.level.units
        if pos is None or pos not in now.board.grid:
            return [(f"{title(team)} units", sum(spec.team == team for spec in units)) for team in TEAMS]
        terrain, where = now.board.terrain_at(pos), tile_label(pos, now.tiled.origin).removeprefix("tile ")
        return [
            (f"{title(terrain.name)} at {where}", ""),
            *((printable(spec.name), f"Lv {spec.level}") for spec in units if spec.pos == pos),
            *((title(canonical(each.kind)), "") for each in now.things if pos in each.cells and not is_unit(each)),
            *figures_of(terrain),
        ]

    def _run(self, command: Callable[[], object]) -> None:
        self._gesture = []
        with self.app.reporting():
            command()
        self.easel.show(self._draft.now)

    def _point_at(self, pos: Pos | None) -> None:
        grid = self._draft.now.board.grid
        self._cursor = pos = pos if pos and pos in grid else None
        if pos and self._gesture:
            # A quick hand skips cells.
            self._gesture += grid.line(self._gesture[-1], pos)[1:]

    def _step(self, dx: int, dy: int) -> None:
        grid = self._draft.now.board.grid
        x, y = self._cursor or (grid.width // 2, grid.height // 2)
        pos = (x + dx, y + dy) if (x + dx, y + dy) in grid else (x, y)
        self._point_at(pos)
        self.easel.camera.reveal([pos])

    def _inspect(self) -> None:
        if self._cursor and (thing := self._draft.now.thing_at(self._cursor)):
            self._commands.describe(thing)
        elif self._cursor:
            self._brush.take_up(self._cursor)
            self._palette.take(self._brush)

    def _remove(self) -> None:
        if self._cursor and (thing := self._draft.now.thing_at(self._cursor)):
            self._draft.remove(thing)

    def _toggle_grid(self) -> None:
        self._grid = not self._grid

    def _show(self, fault: Fault) -> None:
        if pos := self._draft.now.tile_of(fault):
            self._cursor = pos
            self.easel.camera.reveal([pos])
        elif fault.place == "map properties":
            self._commands.describe()
