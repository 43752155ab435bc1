"""What every battle that a person plays shares, here or over a network.

It passes input to the phase machine, orders to the director, and what happens to the theatre.
"""

import time
from abc import ABC, abstractmethod

from srpg.console.dialect import Verb
from srpg.controls.director import Direction
from srpg.controls.menu import Entry, Menu
from srpg.controls.phase import EnemyTurn, Orders, Phase, Refusal, Reply, Watching
from srpg.controls.selection import ChooseMove, SelectUnit, phase_after, waiting_units
from srpg.controls.settings import Action
from srpg.controls.targeting import SelectTarget
from srpg.core.errors import IllegalCommand
from srpg.gui.app import App
from srpg.gui.battle import field_menu
from srpg.gui.battle.display import Display
from srpg.gui.battle.lookout import Lookout
from srpg.gui.battle.top_bar import Button
from srpg.gui.dialogs import Choice
from srpg.gui.focus import DIRECTIONS
from srpg.gui.layers import Layer
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.theatre.theatre import Theatre
from srpg.gui.ui import Ui
from srpg.tactics.battle import View
from srpg.tactics.commands import Command, End
from srpg.tactics.rules import refusal
from srpg.tactics.state import Position

_THINKING_SECONDS = 0.008
_DOUBLE_CLICK_SECONDS = 0.3


class FieldScreen(Screen, ABC):
    def __init__(self, app: App, director: Direction, theatre: Theatre) -> None:
        super().__init__(app)
        self.director, self.theatre = director, theatre
        self.lookout = Lookout(app, self.theatre, "enemy" if self.director.viewer == "enemy" else "player")
        self.display = Display(self)
        self._phase: Phase | None = None  # None while the player has nothing to decide
        self._orders: Orders | None = None
        self._chosen_at: tuple[WindowPoint | None, float] = None, 0.0
        self.is_paused = False  # an agent waits for the player's go-ahead

    @abstractmethod
    def own_buttons(self) -> list[Button]:
        """For the top bar."""

    @abstractmethod
    def own_choices(self) -> tuple[list[Choice], list[Choice]]:
        """For the menu: those that go near its top, and the ways to leave."""

    @abstractmethod
    def verbs(self) -> list[Verb[View]]:
        """For the command line."""

    @abstractmethod
    def _proceed(self) -> None:
        """Nothing is being shown, and the player has nothing to decide."""

    @abstractmethod
    def _carry_out(self, command: Command, orders: Orders | None = None) -> None:
        """With no `orders`, the command is an agent's."""

    def shortcut(self, action: Action) -> None:
        field_menu.shortcut(self, action)

    def note_typing(self) -> None:
        """A key was pressed on the command line."""

    @property
    def is_changing_hands(self) -> bool:
        """Whether something else is about to take the screen."""
        return self.director.position.outcome is not None

    @property
    def can_skip(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        if not isinstance(self.phase, Menu) and self.lookout.scroll_at_edges(seconds) and self.app.input.mouse:
            self.hover(self.app.input.mouse)
        self.run_beneath(seconds)

    def run_beneath(self, seconds: float) -> None:
        """All but the mouse's part of a frame. An overlay that does not stop the battle calls this."""
        self.theatre.update(seconds)
        if not (self.theatre.is_busy or self._phase):
            self._proceed()

    def order(self, command: Command) -> None:
        """A typed command, which sets aside any that is half chosen. Raises IllegalCommand."""
        position = self.director.position
        is_ours = self.director.is_persons_turn and position.phase == self.director.viewer
        if reason := refusal(position, command) if is_ours else "it is not your turn":
            raise IllegalCommand(f"{command}: {reason}")
        self._phase, self._orders = None, Orders((command,))
        self._carry_out(command, self._orders)

    @property
    def phase(self) -> Phase:
        if self._phase and not self.theatre.is_busy:
            return self._phase
        return self.theatre.performance.phase or (Watching() if self.director.is_persons_turn else EnemyTurn())

    @property
    def position(self) -> Position:
        """What the map shows: a move that is not yet confirmed, or the animations' progress."""
        phase = self.phase
        return (
            phase.stance.supposed if phase.stance and not isinstance(phase, ChooseMove) else self.theatre.stage.position
        )

    @property
    def is_at_rest(self) -> bool:
        return isinstance(self.phase, SelectUnit | ChooseMove)

    @property
    def music(self) -> str:
        if self.theatre.performance.is_duel:
            return "battle"
        if self.theatre.conversation and self.theatre.conversation.scenery():
            return "story"
        shown = self.theatre.stage.position
        return "" if shown.outcome else "enemy_phase" if shown.phase == "enemy" else "player_phase"

    def scenery(self) -> Layer:
        return self.theatre.scenery(self.display.tableau())

    def draw(self, ui: Ui) -> None:
        self.display.draw(ui)

    def restyle(self) -> None:
        self.theatre.restyle()

    def idle(self, seconds: float) -> None:
        self.theatre.idle(seconds)

    def go_on(self) -> None:
        self.is_paused = False

    def hover(self, point: WindowPoint) -> None:
        if not isinstance(self.phase, Menu) and self.lookout.hover(point):
            self._follow_cursor()

    def click(self, point: WindowPoint) -> None:
        if self.theatre.is_busy:
            self.theatre.nudge()
        elif self._chosen_at[0] == point and self.app.now - self._chosen_at[1] < _DOUBLE_CLICK_SECONDS:
            pass  # The second half of a double click on a menu, which has just closed.
        elif isinstance(menu := self.phase, Menu):
            pos = self.theatre.camera.tile_at(point)
            reply = menu.confirm(pos) if pos else menu
            self.step_back() if reply is menu else self._take(reply, "confirm")
        elif self.lookout.hover(point):
            self._confirm()

    def right_click(self, point: WindowPoint) -> None:
        is_free = isinstance(self.phase, SelectUnit)
        if not (is_free and self.lookout.hover(point) and self.lookout.inspect(self.position)):
            self.step_back()

    def drag(self, dx: int, dy: int) -> None:
        self.theatre.camera.pan(-dx, -dy)

    def scroll(self, notches: int) -> None:
        if self.display.aim:
            self.cycle(-notches)
        else:
            self.theatre.camera.zoom_by(notches, self.app.input.mouse)

    def press(self, action: Action) -> bool:
        phase, conversation = self.phase, self.theatre.conversation
        if conversation and action in ("cancel", "menu", "info", "up"):
            conversation.skip() if action in ("cancel", "menu") else conversation.open_backlog()
        elif action in (*DIRECTIONS, "confirm") and self.display.has_focus:
            return False
        elif action in ("confirm", "end") and self.is_paused:
            self.go_on()
        elif action == "confirm":
            self.theatre.nudge() if self.theatre.is_busy else self._confirm()
        elif action == "cancel":
            if isinstance(phase, SelectUnit):
                field_menu.open_menu(self)
            self.step_back()
        elif isinstance(phase, SelectTarget) and action in DIRECTIONS and len(phase.options) <= 12:
            self._take(phase.next_target(sum(DIRECTIONS[action])), "cursor")
        elif action == "info" and self.display.aim:
            self.display.is_inspecting = not self.display.is_inspecting
        elif action in ("next", "previous"):
            self.cycle(1 if action == "next" else -1)
        elif not self.theatre.hides_map and self.lookout.press(action, self.position):
            self._follow_cursor()
        else:
            self.shortcut(action)
        return True

    def cycle(self, step: int) -> None:
        """The next weapon or target, or else the next unit that has yet to act."""
        if self.display.aim or isinstance(self.phase, SelectTarget):
            self._take(self.phase.cycle(step), "page")
        elif self.is_at_rest and (tiles := [unit.tile for unit in waiting_units(self.position)]):
            here = self.phase.stance.path[0] if self.phase.stance else self.lookout.cursor
            self.lookout.go_to(tiles[(tiles.index(here) + step) % len(tiles) if here in tiles else 0])
            self._take(SelectUnit(self.position).confirm(self.lookout.cursor), "select")

    def choose(self, entry: Entry) -> None:
        if isinstance(self.phase, Menu):
            self._chosen_at = self.app.input.mouse, self.app.now
            self._take(self.phase.choose(entry))

    def end_phase(self) -> None:
        if self.is_at_rest:
            self._take(Orders((End(),)))

    def hand_to_autopilot(self) -> None:
        self.director.set_autopilot(True)
        self._phase = None

    def skip_phase(self) -> None:
        self.theatre.stage.skipping = True

    def _follow_cursor(self) -> None:
        if self._phase and not self.theatre.is_busy:
            self._phase = self._phase.point(self.lookout.cursor)

    def _confirm(self) -> None:
        phase, pos = self.phase, self.lookout.cursor
        reply, unit = phase.confirm(pos), self.position.by_pos.get(pos)
        if reply is not phase or not isinstance(phase, SelectUnit):
            self._take(reply, "" if reply is phase else "select" if isinstance(reply, ChooseMove) else "confirm")
        elif unit is None:
            self.app.sound.play("confirm")
            field_menu.open_menu(self)
        elif (unit.team == "enemy") != (self.lookout.team == "enemy"):
            self.lookout.toggle_mark(unit)
        else:
            self.lookout.inspect(self.position)

    def step_back(self) -> None:
        phase = self.phase
        if self.display.is_inspecting:
            self.display.is_inspecting = False
        elif self.director.on_autopilot:
            self.director.set_autopilot(False)
        elif phase is not self._phase:
            self.theatre.nudge()
        elif (earlier := phase.cancel()) is not phase:
            if phase.stance and self.app.input.mouse is None:
                self.lookout.go_to(phase.stance.at if earlier.stance else phase.stance.path[0])
            self._take(earlier, "cancel")

    def _take(self, reply: Reply, sound: str = "") -> None:
        before = self.phase
        if isinstance(reply, Refusal):
            self.app.sound.play("refuse")
            self.app.inform(reply.reason)
            return
        self.app.sound.play(sound)
        if isinstance(reply, Orders):
            shown = self.position
            self._phase, self._orders = None, reply
            self.theatre.stage.position = shown
            for command in reply.commands:
                self._carry_out(command, reply)
        elif before is self._phase:
            self._phase = reply
            if isinstance(before, ChooseMove) and isinstance(reply, Menu) and reply.actor.unit_id == before.mover.id:
                self.theatre.rehearse_walk(before.mover, reply.actor.path)
            if isinstance(reply, SelectTarget):
                self.lookout.go_to(reply.target)

    def _resume(self) -> None:
        position, orders = self.director.position, self._orders
        self.theatre.stage.position, self.theatre.stage.skipping = position, False
        self._phase, self._orders = phase_after(position, orders), None
        if orders and orders.unit_id and self.app.settings.auto_end and not waiting_units(position):
            self.end_phase()
        elif self.app.input.mouse:
            self.hover(self.app.input.mouse)
        elif orders and (unit := position.by_id.get(orders.unit_id)) and unit.pos:
            self.lookout.go_to(unit.pos)
        else:
            self.lookout.go_to(self.lookout.cursor)

    def _let_agent_think(self) -> None:
        """A few milliseconds a frame, so that the window never freezes."""
        self._orders = None
        deadline, command = time.perf_counter() + _THINKING_SECONDS, None
        while command is None and time.perf_counter() < deadline:
            command = self.director.think()
        if command:
            self._carry_out(command)
            if self.director.is_persons_turn:
                self.theatre.stage.skipping = False
        for dropped in self.director.take_refusals():
            self.app.complain(f"An order was dropped: {dropped}")
