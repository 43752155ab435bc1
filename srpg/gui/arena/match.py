"""A match as it is fought."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from srpg.arena.game import ARENA
from srpg.arena.state import Direction, Fighter, Order
from srpg.catalog import Entrant
from srpg.controls.settings import Action
from srpg.files.recording import Recording
from srpg.files.replays import write_replay
from srpg.gui.app import App
from srpg.gui.arena.corners import Corners
from srpg.gui.arena.floor import Floor
from srpg.gui.arena.help_pages import PAGES
from srpg.gui.arena.log import LogScreen, draw_log
from srpg.gui.arena.scoreboard import draw_captions, draw_scoreboard, draw_tidings, side_width
from srpg.gui.arena.show import ArenaHistory, Show
from srpg.gui.dialogs import Question, do_nothing
from srpg.gui.games import watch
from srpg.gui.layers import Layer
from srpg.gui.menus.help import Help
from srpg.gui.replays.transport import SPEEDS
from srpg.gui.screen import Screen, WindowPoint
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import INK
from srpg.paint.text import text_width

_Button = tuple[str, Callable[[], object] | None, str]  # its label, action and tip

_WAYS: dict[Action, Direction] = {"up": "north", "right": "east", "down": "south", "left": "west"}
_PERSON_PACE = 1.5
_BUTTON = 18
_PATIENCE_SECONDS = 0.5


class Match(Screen):
    """The seat that has no entrant is the person's. `again` starts another match, and `record` is a further replay."""

    recording: Recording

    def __init__(
        self,
        app: App,
        recording: Recording,
        entrants: Mapping[str, Entrant],
        again: Callable[[], object] | None = None,
        record: Path | None = None,
    ) -> None:
        super().__init__(app)
        self.recording, self._again, self._record = recording, again, record
        self.history: ArenaHistory = recording.history
        self.corners = Corners(entrants, self.history.first.seed)
        self.show = Show(app, self.history)
        self.is_paused = False
        self._person = next((score.seat for score in self.history.state.scores if score.seat not in entrants), "")
        self.floor = Floor(app, self.show, self._person)
        self._speed = SPEEDS[0]
        self._is_stepping = False  # one turn is to be played, although it is paused
        self._wish: Order | None = None  # the person's next order
        self._kept_waiting = 0.0
        self._held: set[Action] = set()
        if not self.history.actions:
            self.show.perform_opening()

    @property
    def music(self) -> str:
        return "battle"

    @property
    def _me(self) -> Fighter | None:
        """The person's fighter, while it is in the fight."""
        state = self.history.state
        living = (each for each in state.fighters if each.seat == self._person and each.alive and not state.outcome)
        return next(living, None)

    def update(self, seconds: float) -> None:
        self._held &= self.app.input.held.keys()
        self.corners.watch_files(seconds)
        pace = self._speed * self.app.input.hurry * (_PERSON_PACE if self._me else 1)
        self.show.advance(seconds * pace)
        state = self.history.state
        if state.outcome or (self.is_paused and not self._is_stepping):
            return
        # The bots think about the next turn while this one is shown.
        orders = self.corners.orders(state)
        self._kept_waiting = self._kept_waiting + seconds if orders is None and not self.show.is_busy else 0
        if orders is None or self.show.is_busy:
            return
        if self._person in ARENA.to_act(state):
            if not (wish := self._wish or (Order.WAIT if self._is_stepping else None)):
                return
            orders[self._person] = wish
        for seat, order in orders.items():
            self.history.play(seat, order)
        self._wish, self._is_stepping = None, False
        self.show.perform(len(self.history.actions) - 1)

    def press(self, action: Action) -> bool:
        is_repeat = action in self._held
        self._held.add(action)
        orders: dict[Action, Order] = {"confirm": Order.SHOOT, "end": Order.WAIT}
        others: dict[Action, Callable[[], object]] = {
            "menu": self._toggle_pause, "next": self._step, "info": self._open_log, "help": self._open_help
        }  # fmt: skip
        if (me := self._me) and not self.is_paused and (action in _WAYS or action in orders):
            # A held key must not queue a step, or the fighter would overshoot.
            if not (is_repeat and self.show.is_busy):
                self._order(orders.get(action) or _heading(me, _WAYS[action]))
        elif action in others:
            others[action]()
        else:
            return super().press(action)
        return True

    def click(self, point: WindowPoint) -> None:
        if (me := self._me) and (tile := self.floor.tile_at(point)):
            self._order(Order.WAIT if tile == me.pos else _heading(me, me.direction_to(tile)))

    def back(self) -> None:
        if self._person and not self.history.state.outcome:
            answers = ("Stay", do_nothing), ("Leave", partial(self.app.pop, self))
            self.app.push(Question(self.app, "Leave the match?", "Its replay is kept.", answers))
        else:
            self.app.pop(self)

    def close(self) -> None:
        self.corners.close()
        with self.app.reporting():
            if self._record:
                write_replay(self._record, self.recording)
            if self.history.actions:
                self.app.replays.store(self.recording)

    def scenery(self) -> Layer:
        (width, height), scale = self.app.size, self.app.scale
        return self.floor.scenery(Rect(0, 0, width - side_width(width // scale) * scale, height))

    def draw(self, ui: Ui) -> None:
        width, is_over = side_width(ui.bounds.width), self.show.state.outcome is not None
        stage, side = ui.bounds._replace(width=ui.bounds.width - width), Rect(ui.bounds.width - width, 2, width - 2, 0)
        ui.scope = id(self), is_over
        draw_captions(ui, stage, self.show, self.floor, names=self.is_paused)
        ui.fill(Rect(stage.right - 1, 0, width + 1, stage.height), INK)
        top = draw_scoreboard(ui, side, self.show.state, self.floor.looks).bottom + 1
        rows = [self._final_buttons() if is_over else self._buttons()]
        if self._person and not is_over:
            rows.insert(0, self._person_buttons())
        bottom = ui.bounds.height - 1 - len(rows) * (_BUTTON + 1)
        for index, row in enumerate(rows):
            self._draw_buttons(ui, side._replace(y=bottom + index * (_BUTTON + 1), height=_BUTTON), row)
        below = side._replace(y=top, height=bottom - top - 1)
        if self.corners.log:
            draw_log(ui, below, self.corners.log, self._open_log)
        else:
            draw_tidings(ui, below, self.show)
        if status := "" if is_over else self._status():
            plate = stage.centred(min(stage.width, text_width(status) + 14), 16)._replace(y=2)
            ui.well(plate)
            ui.text(status, plate.centre[0], plate.y + 2, align="centre", width=plate.width - 6)

    def _status(self) -> str:
        if self.is_paused:
            return "Paused"
        if self._kept_waiting > _PATIENCE_SECONDS:
            return f"Waiting for {', '.join(map(self.show.state.name_of, self.corners.thinking))}…"
        return self._hint() if self._person and self.app.settings.hints else ""

    def _hint(self) -> str:
        state, key = self.show.state, self.app.settings.key_name
        me = next((fighter for fighter in state.fighters if fighter.seat == self._person), None)
        if me is None:  # The first round has not begun.
            return ""
        if not me.alive:
            return f"You have fallen. Hold {key('hurry')} to hurry."
        if me.ammo:
            return f"{key('confirm')}: shoot along the dotted line." * (state.round == 1)
        return "Arrows turn, then step. Step on a quiver for a bolt." * (state.round == 1 or state.turn == 1)

    def _draw_buttons(self, ui: Ui, row: Rect, buttons: list[_Button]) -> None:
        """While the keys steer a fighter they cannot work the buttons, so none is lit for them."""
        pitch = (row.width + 1) / len(buttons)
        for index, (label, action, tip) in enumerate(buttons):
            left, right = round(index * pitch), round((index + 1) * pitch) - 1
            rect = Rect(row.x + left, row.y, right - left, row.height)
            ui.button(rect, label, action, tip, focusable=self.is_paused or not self._me)
            ui.default = rect if index == 0 else ui.default

    def _buttons(self) -> list[_Button]:
        return [
            ("Play" if self.is_paused else "Pause", self._toggle_pause, ""),
            ("Step", self._step, f"Play one turn ({self.app.settings.key_name('next')})"),
            (f"{self._speed:g}×", self._change_speed, "Speed"),
            ("Help", self._open_help, ""),
            ("Leave", self.back, ""),
        ]

    def _person_buttons(self) -> list[_Button]:
        me, key = self._me, self.app.settings.key_name
        return [
            (
                f"Shoot ({me.ammo if me else 0})",
                partial(self._order, Order.SHOOT) if me and me.ammo else None,
                key("confirm"),
            ),
            ("Wait", partial(self._order, Order.WAIT) if me else None, key("end")),
        ]

    def _final_buttons(self) -> list[_Button]:
        again, replay = self._fight_again if self._again else None, partial(watch, self.app, self.recording)
        return [("Rematch", again, ""), ("Replay", replay, ""), ("Leave", self.back, "")]

    def _order(self, order: Order) -> None:
        if order == Order.SHOOT and self._me and not self._me.ammo:
            self.app.sound.play("refuse")
        # An order given as a round ends was not meant for the next.
        elif self.show.state.round == self.history.state.round:
            self._wish, self._is_stepping = order, self.is_paused

    def _toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def _step(self) -> None:
        self.is_paused = self._is_stepping = True

    def _change_speed(self) -> None:
        self._speed = SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]

    def _open_log(self) -> None:
        self.app.push(LogScreen(self.app, self.corners.log))

    def _open_help(self) -> None:
        self.app.push(Help(self.app, PAGES))

    def _fight_again(self) -> None:
        self.app.pop(self)
        if self._again:
            self._again()


def _heading(me: Fighter, direction: Direction) -> Order:
    return Order.MOVE if direction == me.direction else Order(direction)
