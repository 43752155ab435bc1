"""A game that is kept on this machine, and so can be saved and undone."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from time import perf_counter

from msgspec.structs import replace

from srpg import catalog
from srpg.conquest.agents import AGENTS
from srpg.conquest.commands import Command
from srpg.conquest.events import Event
from srpg.conquest.game import CONQUEST
from srpg.conquest.state import State
from srpg.controls.director import PERSON
from srpg.core.game import Outcome
from srpg.files.conquests import conquest_save
from srpg.files.first_save import fresh_seed
from srpg.files.recording import Recording
from srpg.files.saves import Save
from srpg.grid.shape import Pos
from srpg.gui.app import App
from srpg.gui.battle.sitting import keep_replay, thumbnail
from srpg.gui.conquest.board_screen import BoardScreen
from srpg.gui.conquest.result import Result
from srpg.gui.conquest.stage import Stage
from srpg.gui.dialogs import Choice
from srpg.gui.games import watch
from srpg.gui.menus.slots import LoadSlots, SaveSlots
from srpg.match.history import History

ConquestHistory = History[State, Command, Event]

STAND_IN = "veteran"
_THINKING_SECONDS = 0.008  # of each frame


class LocalGame(BoardScreen):
    """`save.seats` names a person, a built-in agent or a bot file for each seat. Raises SrpgError."""

    recording: Recording

    def __init__(self, app: App, save: Save, resuming: Path | None = None, record: Path | None = None) -> None:
        assert save.battle is not None
        self.recording, self._save, self._record = save.battle, save, record
        self.history: ConquestHistory = save.battle.history
        self._entrants = {
            seat: catalog.entrant(CONQUEST.name, name) for seat, name in save.seats.items() if name != PERSON
        }
        people = [seat for seat in save.seats if seat not in self._entrants]
        super().__init__(app, Stage(app, save.battle.art, self.history.state), people)
        self._seated, seed = ExitStack(), self.history.first.seed
        self._agents = {
            seat: self._seated.enter_context(entrant.seated(seed + place, app.complain))
            for place, (seat, entrant) in enumerate(self._entrants.items())
        }
        self._thought: Iterator[Command | None] | None = None
        self._goals_before: dict[int, dict[Pos, Pos]] = {}  # the standing orders after so many actions
        self._seconds = save.seconds
        self._autosaver = app.saves.autosaver(resuming)

    @property
    def may_order(self) -> bool:
        state = self.history.state
        return not self.stage.is_busy and not state.outcome and state.mover in self.people

    def names(self) -> Mapping[str, str]:
        return {seat: entrant.name for seat, entrant in self._entrants.items()} | dict.fromkeys(
            self.people, "you" if len(self.people) == 1 else PERSON
        )

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self.may_order:
            self._goals_before[len(self.history.actions)] = self.orders.goals.copy()
        super().update(seconds)

    def carry_out(self, command: Command) -> None:
        seat = self.history.state.mover
        self.stage.play(self.history.play(seat, command))
        if seat in self.people or self.history.state.mover in self.people:
            self._autosave()

    def proceed(self) -> None:
        if outcome := self.history.state.outcome:
            self._show_result(outcome)
            return
        deadline = perf_counter() + _THINKING_SECONDS
        while (state := self.history.state).mover in self._agents and not state.outcome:
            self._thought = self._thought or self._agents[state.mover].think(CONQUEST.view(state, state.mover))
            if command := next(self._thought):
                self._thought = None
                self.carry_out(command)
            if perf_counter() > deadline or (command and not self.stage.is_skipping):
                break

    def undo_action(self) -> Callable[[], object] | None:
        last = self.history.actions[-1:]
        is_this_turn = last and last[0].seat == self.history.state.mover and last[0].command != "end"
        return self._undo if is_this_turn and self.may_order else None

    def own_choices(self) -> list[Choice]:
        app = self.app
        return [
            Choice("Save", lambda: app.push(SaveSlots(app, self._pictured_save()))),
            Choice("Load", lambda: app.push(LoadSlots(app))),
            Choice(app.home_name, app.go_home, "The game is saved: Continue brings you back."),
        ]

    def close(self) -> None:
        self._seated.close()
        keep_replay(self.app, self.recording, self._record)
        with self.app.reporting():
            self._autosaver.write(self._pictured_save())
            self._autosaver.flush()
            if self.history.state.outcome:
                self.app.saves.delete(self._autosaver.path)  # Nothing is left to continue.

    def _undo(self) -> None:
        self.history.rewind(len(self.history.actions) - 1)
        news = list(self.stage.news)[:-1]
        self.stage.cut_to(self.history.state)
        self.stage.news += news
        self.orders.selected, self.orders.goals = None, self._goals_before.get(len(self.history.actions), {})
        self.app.sound.play("rewind")
        self._autosave()

    def _autosave(self) -> None:
        with self.app.reporting():
            self._autosaver.write(self._present_save())

    def _present_save(self) -> Save:
        return replace(self._save, turn=self.history.state.turn, seconds=self._seconds)

    def _pictured_save(self) -> Save:
        self._save = replace(self._save, thumbnail=thumbnail(self.stage.scenery(self.stage.scene()).image))
        return self._present_save()

    def _play_again(self) -> None:
        settings = self.history.first.settings
        sit_down(self.app, conquest_save(fresh_seed(), settings, [self._save.seats[seat] for seat in settings.seats]))

    def _show_result(self, outcome: Outcome) -> None:
        app = self.app
        choices = [
            ("Watch replay", lambda: watch(app, self.recording)),
            ("Play again", self._play_again),
            (app.home_name, app.go_home),
        ]
        app.push(Result(app, self.history, outcome, self.people, choices))


def sit_down(app: App, save: Save, resuming: Path | None = None, record: Path | None = None) -> None:
    """Leave whatever is open, and play this."""
    app.go_home()
    app.push(LocalGame(app, save, resuming, record))


def resume(app: App, save: Save, path: Path) -> None:
    """A file never gets to name code to run, so a built-in agent stands in for each bot file."""
    assert save.battle is not None
    named = {seat: save.seats.get(seat, "") for seat in save.battle.history.state.settings.seats}
    seats = {seat: name if name in (PERSON, *AGENTS) else STAND_IN for seat, name in named.items()}
    sit_down(app, replace(save, seats=seats), path)
    app.inform(f"The {STAND_IN} stands in for whoever is not a built-in agent." * (seats != named))
