"""A match in the terminal against agents, or between people who share it."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from srpg.console.answer import Answer, plainly
from srpg.console.dialects import DIALECTS
from srpg.console.prompt import Prompt
from srpg.console.saving import USUAL_SLOT, count_before_undo, find_save, saving_verbs
from srpg.console.terminal import Terminal
from srpg.controls.director import PERSON
from srpg.core.errors import IllegalCommand, SrpgError
from srpg.core.game import Agent
from srpg.files.recording import Recording
from srpg.files.replays import ReplayFolder, write_replay
from srpg.files.saves import Save, SaveFolder
from srpg.files.stored_games import GAMES
from srpg.match.history import History
from srpg.match.witness import witnessed


class LocalPrompt(Prompt):
    """`save.seats` says who plays each seat. `record` is a further replay file."""

    def __init__(self, terminal: Terminal, save: Save, home: Path, seed: int, record: Path | None = None) -> None:
        self._saves, self._replays = SaveFolder(home), ReplayFolder(home)
        self._save, self._seed, self._record = save, seed, record
        self._agents: dict[str, Agent[Any, Any]] = {}
        self._seat = ""
        extras = saving_verbs(self._saves, self._undo, self._store, self._load)
        super().__init__(terminal, DIALECTS[self._history.game.name], extras)

    def run(self) -> None:
        try:
            self._take_seats()
            if not self._history.actions:
                self._tell(self._history.first, self._history.opening)
            self._let_agents_play()
            self.converse()
        finally:
            self._keep_replay()
            if self._record:
                write_replay(self._record, self._recording)

    def view(self) -> object:
        return self._history.game.view(self._history.state, self._seat)

    def play(self, command: object) -> None:
        if not self._to_act:
            raise IllegalCommand("the game is over: `undo`, `load` or `quit`")
        turn = self._turn
        self._tell(self._history.state, self._history.play(self._seat, command))
        if self._turn != turn or any(seat in self._agents for seat in self._to_act):
            self._let_agents_play()
        elif self.terminal.is_interactive:
            self.show_board({})

    @property
    def _recording(self) -> Recording:
        assert self._save.battle is not None
        return self._save.battle

    @property
    def _history(self) -> History[Any, Any, Any]:
        return self._recording.history

    @property
    def _to_act(self) -> tuple[str, ...]:
        return self._history.game.to_act(self._history.state)

    @property
    def _turn(self) -> tuple[int, tuple[str, ...]]:
        return GAMES[self._history.game.name].turn(self._history.state), self._to_act

    def _take_seats(self) -> None:
        """Afresh, since an agent's plans are for the game as it was."""
        seats = self._save.seats
        self._agents = {seat: self.dialect.agent(name, self._seed) for seat, name in seats.items() if name != PERSON}
        self._seat = next((seat for seat in seats if seat not in self._agents), next(iter(seats), ""))

    def _let_agents_play(self) -> None:
        history = self._history
        while seat := next((seat for seat in self._to_act if seat in self._agents), None):
            command = self._agents[seat].choose(history.game.view(history.state, seat))
            self._tell(history.state, history.play(seat, command))
        self._seat = next(iter(self._to_act), self._seat)
        self.show_board()
        if outcome := history.game.outcome(history.state):
            self.announce(outcome)

    def _tell(self, before: object, steps: list[tuple[Any, Any]]) -> None:
        game = self._history.game
        shown = game.view(before, self._seat)
        for event, view in witnessed(game, before, steps, self._seat):
            self.narrate(event, shown)
            shown = view

    def _undo(self, _view: object, _rest: str) -> Answer:
        count = count_before_undo(self._history, self._save.seats)
        command = self._history.actions[count].command
        self._history.rewind(count)
        self._take_seats()
        self._let_agents_play()
        return plainly(f"Took back: {command}")

    def _store(self, _view: object, name: str) -> Answer:
        path = self._saves.write(replace(self._save, turn=self._turn[0]), name or USUAL_SLOT)
        return plainly(f"Saved as '{name or USUAL_SLOT}' in {path}")

    def _load(self, _view: object, name: str) -> Answer:
        save, name = self._saves.load(find_save(self._saves, name)), name or USUAL_SLOT
        if save.battle is None or save.battle.history.game is not self._history.game:
            raise SrpgError(f"'{name}' holds no game of {self._history.game.name} that is under way.")
        seats = self._save.seats | save.seats
        for agent in set(seats.values()) - {PERSON, *self.dialect.agents}:  # A save never gets to name code to run.
            raise SrpgError(f"'{name}' cannot be played: '{agent[:80]}' is not a built-in agent.")
        if unknown := seats.keys() - self._save.seats.keys():
            raise SrpgError(f"'{name}' cannot be played: '{min(unknown)}' is not a side.")
        self._keep_replay()
        self._save = replace(save, seats=seats)
        self._take_seats()
        self._let_agents_play()
        return plainly(f"Loaded '{name}'. {save.notice}")

    def _keep_replay(self) -> None:
        if self._history.actions:
            try:
                self._replays.store(self._recording)
            except SrpgError as error:
                self.terminal.complain(error)
