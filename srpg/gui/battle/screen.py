"""A battle that is played on this machine, and so can be saved, rewound and begun again."""

from srpg.catalog import agent
from srpg.console.dialect import Verb
from srpg.controls.director import Director, seen
from srpg.controls.phase import Orders
from srpg.controls.settings import Action
from srpg.core.errors import LevelError
from srpg.gui.app import App
from srpg.gui.battle import sitting_menu
from srpg.gui.battle.curtain import Curtain
from srpg.gui.battle.field_screen import FieldScreen
from srpg.gui.battle.result import Result
from srpg.gui.battle.sitting import Sitting
from srpg.gui.battle.timeline import open_timeline, rewind_button
from srpg.gui.battle.top_bar import Button
from srpg.gui.dialogs import Choice, Question
from srpg.gui.theatre.theatre import Theatre
from srpg.tactics.battle import View
from srpg.tactics.commands import Command
from srpg.tactics.rules import refusal


class BattleScreen(FieldScreen):
    director: Director

    def __init__(self, app: App, sitting: Sitting) -> None:
        self.sitting, self.recording = sitting, sitting.recording
        app.use_assets(sitting.asset_folders, sitting.recording.assets)
        history = sitting.history
        director = Director(history, sitting.seats, agent)
        is_new = not history.actions
        shown = seen(history.first, director.viewer) if is_new else director.position
        super().__init__(app, director, Theatre(app, sitting.recording.art, history.first.board, shown))
        self._pictured_turn = -1
        self._fallen_seen = len(director.position.fallen)
        self._is_halted = False
        self._needs_curtain = self._hides_views  # whoever opens the battle may not be the one to act
        self.theatre.play(self.director.opening() if is_new else ())
        self._autosave()
        app.inform(sitting.autosaver.notice if sitting.autosaver else "")

    @property
    def is_changing_hands(self) -> bool:
        return super().is_changing_hands or self.director.next_viewer is not None

    @property
    def _hides_views(self) -> bool:
        return self.director.is_shared and self.director.position.is_foggy

    def own_buttons(self) -> list[Button]:
        return [rewind_button(self)]

    def own_choices(self) -> tuple[list[Choice], list[Choice]]:
        return sitting_menu.choices(self)

    def verbs(self) -> list[Verb[View]]:
        return sitting_menu.verbs(self)

    def shortcut(self, action: Action) -> None:
        open_timeline(self) if action == "rewind" else super().shortcut(action)

    def close(self) -> None:
        self.sitting.close()
        self.app.use_assets()

    def update(self, seconds: float) -> None:
        self.sitting.seconds += seconds
        if self._needs_curtain:
            self._draw_curtain()
            return
        super().update(seconds)

    def resume_from_history(self) -> None:
        """After a rewind: drop all thinking and animation, and go on from the history's state."""
        self.director = Director(self.sitting.history, self.sitting.seats, agent)
        self.theatre.cut_to(self.director.position)
        self.lookout.team = "enemy" if self.director.viewer == "enemy" else "player"
        self._phase, self._orders, self._is_halted = None, None, False
        self._fallen_seen = len(self.director.position.fallen)
        self.is_paused = not self.director.is_persons_turn

    def _proceed(self) -> None:
        if self._is_halted:
            return
        if self.director.position.outcome:
            self.theatre.stage.skipping = False
            self.sitting.keep_replay()
            self.app.push(Result(self))
        elif self.director.next_viewer:
            self._draw_curtain() if self._hides_views else self._change_places()
        elif self.director.is_persons_turn:
            self._mourn()
            self._resume()
        elif not self.is_paused:
            self._let_agent_think()

    def _mourn(self) -> None:
        """Someone new to the genre may not know that a death lasts, or that it can be taken back."""
        position, settings = self.director.position, self.app.settings
        lost = [unit.name for unit in position.fallen[self._fallen_seen :] if unit.hero and unit.team == "player"]
        self._fallen_seen = len(position.fallen)
        if lost and settings.hints and not position.terms.casual and self.sitting.rewinds != 0:
            self.app.inform(f"{lost[0]} is lost for good, unless you use Rewind ({settings.key_name('rewind')}).")

    def _draw_curtain(self) -> None:
        self._needs_curtain, position = False, self.director.position
        self.app.push(Curtain(self.app, position.phase, position.turn, self._change_places))

    def _change_places(self) -> None:
        """Give the screen to the person whose phase it is. Under fog, they first see what they missed."""
        director = self.director
        if not director.next_viewer:
            return
        director.hand_over()
        self._orders = None
        self.theatre.cut_to(director.position)
        self.lookout.look_for(director.position.phase)
        if self._hides_views and (missed := director.missed()):
            self.theatre.stage.position = missed[0].before
            self.theatre.play(missed)

    def _carry_out(self, command: Command, orders: Orders | None = None) -> None:
        """An order that an earlier one has made illegal, through the script, is dropped."""
        if self._is_halted or (orders and refusal(self.director.position, command)):
            return
        try:
            beats = self.director.carry_out(command)
        except LevelError as error:
            self._is_halted = True
            self.app.push(Question(self.app, "The script is faulty", str(error), [("Leave", self.app.go_home)]))
            return
        self.theatre.play(beats, ordered_here=orders is not None, walk_shown=bool(orders and orders.walk_shown))
        self._autosave()

    def _autosave(self) -> None:
        position = self.director.position
        if position.turn != self._pictured_turn:
            self._pictured_turn = position.turn
            self.sitting.picture(self.theatre.snapshot(position))
        self.sitting.autosave()
