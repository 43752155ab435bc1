"""Playing on the board, wherever the game is kept: the cursor, the forecast, and giving orders."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from srpg.conquest import rules
from srpg.conquest.commands import Buy, Command, End, Found, Move
from srpg.conquest.forecast import Forecast
from srpg.conquest.routes import Routes
from srpg.conquest.state import Board, Piece
from srpg.controls.settings import Action
from srpg.controls.words import sentence
from srpg.core.wording import counted
from srpg.grid.shape import Pos
from srpg.gui.app import App
from srpg.gui.battle.top_bar import Button
from srpg.gui.conquest import looks, panels
from srpg.gui.conquest.help_pages import PAGES
from srpg.gui.conquest.orders import Intent, Orders, intent_of
from srpg.gui.conquest.realm import Scene
from srpg.gui.conquest.stage import Stage
from srpg.gui.dialogs import Choice, ChoiceMenu
from srpg.gui.focus import DIRECTIONS
from srpg.gui.layers import Layer
from srpg.gui.menus.help import Help
from srpg.gui.menus.options import Options
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.ui import Spot, Tip, Ui
from srpg.paint.canvas import Rect
from srpg.paint.text import LINE

_BUTTON, _FORECAST = 19, 92
_COMPLAINT_SECONDS = 2.5


class Complaint(NamedTuple):
    """Why an order was refused, shown beside its tile."""

    words: str
    tile: Pos
    until: float


class BoardScreen(Screen, ABC):
    def __init__(self, app: App, stage: Stage, people: Collection[str]) -> None:
        super().__init__(app)
        self.stage, self.people, self.orders = stage, people, Orders()
        board = stage.board
        self.cursor = next(iter(board.cities(next(iter(people), board.mover))), (0, 0))
        stage.camera.reveal([self.cursor], at_once=True)
        self._hovered = ""  # the button under the mouse
        self.complaint: Complaint | None = None
        self._is_warned = False  # that ending the turn would leave units idle
        self._is_marching = False  # standing orders are being carried out, and then the turn ends
        self._intent_at = lru_cache(maxsize=4)(self._work_out_intent)

    @property
    @abstractmethod
    def may_order(self) -> bool:
        """Whether the board on show is the present one, and a person here is to move."""

    @abstractmethod
    def carry_out(self, command: Command) -> None: ...

    @abstractmethod
    def proceed(self) -> None:
        """Called each frame in which nothing is being shown, and no order can be given."""

    @abstractmethod
    def names(self) -> Mapping[str, str]: ...

    @abstractmethod
    def own_choices(self) -> list[Choice]: ...

    def undo_action(self) -> Callable[[], object] | None:
        return None

    @property
    def music(self) -> str:
        return "preparations"

    @property
    def _is_own_turn(self) -> bool:
        return self.stage.board.mover in self.people and not self.stage.board.outcome

    def restyle(self) -> None:
        self.stage.restyle()

    def idle(self, seconds: float) -> None:
        self.stage.update(seconds)

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)
        if (mouse := self.app.input.mouse) and self.stage.camera.scroll_at_edges(mouse, seconds):
            self.hover(mouse)
        board = self.stage.board
        if not self.may_order:
            self.orders.selected = None
            self._is_marching &= board.mover in self.people
            if not self.stage.is_busy:
                self.proceed()
            return
        self.orders.tidy(board, self.people)
        if self.app.settings.auto_end and _is_quiet(board):
            self._obey(intent_of(board, End()))
            return
        self.stage.is_skipping = False
        if self._is_marching:
            self._obey(self.orders.next_step(board) or intent_of(board, End()))

    def hover(self, point: WindowPoint) -> None:
        self.cursor, self._is_warned = self.stage.camera.tile_at(point) or self.cursor, False

    def click(self, point: WindowPoint) -> None:
        if self.stage.camera.tile_at(point):
            self._confirm()

    def right_click(self, point: WindowPoint) -> None:
        self.orders.selected = None

    def drag(self, dx: int, dy: int) -> None:
        self.stage.camera.pan(-dx, -dy)

    def scroll(self, notches: int) -> None:
        self.stage.camera.zoom_by(notches, self.app.input.mouse)

    def press(self, action: Action) -> bool:
        shortcuts: dict[Action, Callable[[], object] | None] = {
            "confirm": self._confirm,
            "cancel": partial(self.right_click, (0, 0)) if self.orders.selected else self._open_menu,
            "menu": self._open_menu,
            "help": self._open_help,
            "end": self._end_or_skip,
            "rewind": self.undo_action(),
            "next": partial(self._cycle, 1),
            "previous": partial(self._cycle, -1),
            "zoom in": partial(self.stage.camera.zoom_by, 1),
            "zoom out": partial(self.stage.camera.zoom_by, -1),
        }
        if action in DIRECTIONS:
            (x, y), (across, down), size = self.cursor, DIRECTIONS[action], self.stage.board.settings.size
            self._go_to(((x + across) % size, (y + down) % size))
        elif shortcut := shortcuts.get(action):
            shortcut()
        return True

    def scenery(self) -> Layer:
        scene = self.stage.scene()
        if self.may_order and self.app.top is self:
            self._mark(scene, self.intent())
        return self.stage.scenery(scene)

    def draw(self, ui: Ui) -> None:
        stage, assets, key = self.stage, self.app.assets, self.app.settings.key_name
        top = [Button("Help", self._open_help, key("help")), Button("Menu", self._open_menu, key("menu"))]
        panels.draw_heading(ui, assets, stage.board, top)
        rest = panels.draw_players(ui, assets, panels.side_of(ui, stage.footer), stage.board, self.names())
        hovered: list[str] = []
        panels.draw_buttons(ui, rest._replace(y=rest.bottom - _BUTTON, height=_BUTTON), self._buttons(), hovered.append)
        self._hovered = "".join(hovered)
        rest = rest._replace(height=rest.height - _BUTTON)
        if not self._is_own_turn:
            panels.draw_news(ui, assets, rest, stage.news)
            return
        told = self.intent().told
        needed = _FORECAST + 2 * LINE * len(told.shifts[1:])
        brief = rest._replace(height=needed if rest.height >= needed + 3 * LINE else rest.height)
        panels.draw_forecast(ui, assets, brief, told, stage.board, self._subject)
        if brief != rest:
            below = rest._replace(y=brief.bottom, height=rest.height - brief.height)
            panels.draw_news(ui, assets, below, stage.news, self.orders.hint(stage.board) * self.app.settings.hints)
        if self.complaint and ui.now < self.complaint.until:
            (x, y), half = stage.camera.point_of(self.complaint.tile), 8 * stage.camera.zoom // ui.scale
            tile = Rect(x // ui.scale - 3 * half, y // ui.scale - half, 2 * half, 2 * half)
            ui.tooltip(Spot(tile), Tip(looks.reworded(assets, self.complaint.words)))

    def _buttons(self) -> list[Button]:
        key, board, chosen = self.app.settings.key_name, self.stage.board, self.orders.selected
        if not self._is_own_turn:
            skip = None if board.outcome else self._end_or_skip
            return [
                Button(
                    "Skip", skip, f"Skip to your turn ({key('end')}). {key('hurry')} hurries.", self.stage.is_skipping
                )
            ]
        undo = Button("Undo", self.undo_action(), f"Take back an order of this turn ({key('rewind')})")
        if chosen:
            own = Button("Found" if board.is_ready(chosen) else "Raze", partial(self._confirm, chosen))
        else:
            own = Button("Next", partial(self._cycle, 1) if self._idle_units() else None, f"Next unit ({key('next')})")
        is_done = not self._idle_units() and board.player(board.mover).money < board.settings.unit_cost
        return [undo, own, Button("End turn", self._end_or_skip, "", is_done or self._is_warned)]

    def intent(self) -> Intent:
        board, chosen = self.stage.board, self.orders.selected
        if self._is_warned:
            idle = counted(len(self._idle_units()), "unit")
            return Intent(Forecast(f"{idle} can still act. Choose End turn again to go on"))
        return self._intent_at(board, self._subject, chosen)

    @property
    def _subject(self) -> Pos | None:
        """The tile that the forecast is about, or None if it is about ending the turn."""
        if self._is_warned or self._hovered == "End turn":
            return None
        return self.orders.selected if self._hovered in ("Found", "Raze") else self.cursor

    def _work_out_intent(self, board: Board, tile: Pos | None, _selected: Pos | None) -> Intent:
        return self.orders.intent(board, tile) if tile else intent_of(board, End())

    def _mark(self, scene: Scene, intent: Intent) -> None:
        board, chosen, colours, told = scene.board, self.orders.selected, self.app.assets.colours, intent.told
        scene.cursor, scene.selected, scene.claims, scene.paths = self.cursor, chosen, told.claims, [told.path]
        scene.goals = [goal for unit, goal in self.orders.goals.items() if board.is_ready(unit) or unit == self.cursor]
        if chosen and board.is_ready(chosen) and not told.claims:
            landings = Routes(board, board.mover).landings(chosen)
            steps = (tile for way, tile in landings.items() if not rules.refusal(board, Move(chosen, way)))
            scene.cells = {tile: colours.strike if board.at(tile) else colours.move for tile in steps}
        elif not chosen and board.player(board.mover).money >= board.settings.unit_cost:
            scene.offers = [command.tile for command in rules.legal_commands(board) if isinstance(command, Buy)]
        if isinstance(intent.command, Buy | Found) and told.after and (piece := told.after.at(intent.command.tile)):
            # A founder and its city take turns on the tile.
            scene.ghosts = {} if chosen and scene.ms // 700 % 2 else {intent.command.tile: piece}

    def _confirm(self, tile: Pos | None = None) -> None:
        self._catch_up()
        if not self.may_order or self._is_marching:
            return
        tile = tile or self.cursor
        intent, self._is_warned, self.complaint = self.orders.intent(self.stage.board, tile), False, None
        if intent.command:
            self._obey(intent)
        elif intent.choice:
            self.orders.selected = intent.choice
            self.app.sound.play("select")
        else:
            self.complaint = Complaint(sentence(intent.told.summary), tile, self.app.now + _COMPLAINT_SECONDS)
            self.app.sound.play("refuse")

    def _catch_up(self) -> None:
        """A quick player does not wait for their own last order to be shown."""
        if self._is_own_turn and not self._is_marching:
            self.stage.finish()

    def _obey(self, intent: Intent) -> None:
        assert intent.command is not None
        self.orders.note(self.stage.board, intent)
        self._is_marching &= not isinstance(intent.command, End)
        self._is_warned = False
        self.carry_out(intent.command)

    def _end_or_skip(self) -> None:
        self._catch_up()
        if not self.may_order:
            self.stage.is_skipping = not (self.stage.is_skipping or self._is_own_turn)
        elif self._idle_units() and self.app.settings.warn_before_ending and not self._is_warned:
            self._is_warned = True
            self.app.sound.play("refuse")
        else:
            self._is_marching = True

    def _idle_units(self) -> list[Pos]:
        return [unit for unit in self.stage.board.ready_units() if unit not in self.orders.goals]

    def _cycle(self, step: int) -> None:
        self._catch_up()
        if self.may_order and (units := self._idle_units()):
            place = units.index(self.orders.selected) + step if self.orders.selected in units else 0
            self.orders.selected = units[place % len(units)]
            self._go_to(units[place % len(units)])

    def _go_to(self, tile: Pos) -> None:
        self.cursor, self._is_warned = tile, False
        self.stage.camera.reveal([tile])
        self.app.sound.play("cursor")

    def _open_help(self) -> None:
        self.app.push(Help(self.app, PAGES))

    def _open_menu(self) -> None:
        app = self.app
        shared = [
            Choice("End turn", self._end_or_skip if self.may_order else None),
            Choice("Options", lambda: app.push(Options(app))),
            Choice("Help", self._open_help),
        ]
        app.push(ChoiceMenu(app, "Conquest", [*shared, *self.own_choices()]))


def _is_quiet(board: Board) -> bool:
    """The first turns, in which nobody has a unit and the mover can only collect its income."""
    is_poor = board.player(board.mover).money < board.settings.unit_cost
    return (
        is_poor
        and all(piece == Piece(piece.seat, "city", 1) for piece in board.pieces if piece)
        and (len(board.cities(board.mover)) == 1)
    )
