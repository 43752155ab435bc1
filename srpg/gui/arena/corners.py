"""The agents of a match under way. They think a slice a frame, and a bot starts afresh when its file is saved."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from srpg.arena.game import ARENA
from srpg.arena.state import SEATS, Order, State
from srpg.bots.bot import dismiss
from srpg.bots.notes import Note
from srpg.catalog import Entrant, entrant
from srpg.core.errors import SrpgError
from srpg.files.watching import FileWatch

_NOTES_KEPT = 200


@dataclass
class Said:
    seat: str
    note: Note
    times: int = 1


class Corners:
    def __init__(self, entrants: Mapping[str, Entrant], seed: int) -> None:
        self.log: deque[Said] = deque(maxlen=_NOTES_KEPT)
        self._corners = {
            seat: _Corner(seat, each, seed * len(SEATS) + SEATS.index(seat), self.log)
            for seat, each in entrants.items()
        }
        self.thinking: list[str] = []

    def __contains__(self, seat: str) -> bool:
        return seat in self._corners

    def orders(self, state: State) -> dict[str, Order] | None:
        """Let each think for a moment. Once all have answered, their orders for this turn."""
        answers = {seat: self._corners[seat].think(state) for seat in ARENA.to_act(state) if seat in self}
        self.thinking = [seat for seat, order in answers.items() if order is None]
        return None if self.thinking else {seat: order for seat, order in answers.items() if order}

    def watch_files(self, seconds: float) -> None:
        for corner in self._corners.values():
            corner.reload_if_saved(seconds)

    def close(self) -> None:
        for corner in self._corners.values():
            dismiss(corner.agent)


class _Corner:
    def __init__(self, seat: str, who: Entrant, seed: int, log: deque[Said]) -> None:
        self._seat, self._seed, self._log = seat, seed, log
        self._take(who)

    def _take(self, who: Entrant) -> None:
        self.agent, self._source = who.agent(self._seed, self._hear), who.source
        self._watch = FileWatch(who.source.own_files if who.source else ())
        self._thoughts: Iterator[Order | None] = iter(())
        self._answer: Order | None = None
        self._turn = 0, 0

    def think(self, state: State) -> Order | None:
        if self._turn != (state.round, state.turn):
            self._turn, self._answer = (state.round, state.turn), None
            self._thoughts = self.agent.think(ARENA.view(state, self._seat))
        for thought in self._thoughts:
            self._answer = thought
            if thought is None:
                return None
        return self._answer

    def reload_if_saved(self, seconds: float) -> None:
        if self._source and self._watch.saved(seconds):
            name = self._source.path.name
            try:
                fresh = entrant(ARENA.name, self._source.path)
            except SrpgError as error:
                self._hear(Note("remark", name, 0, f"the last version plays on: {error}"))
            else:
                dismiss(self.agent)
                self._take(fresh)
                for said in [said for said in self._log if said.seat == self._seat]:
                    self._log.remove(said)  # Its lines are those of the old version.
                self._hear(Note("remark", name, 0, "reloaded"))

    def _hear(self, note: Note) -> None:
        """A note that repeats is counted, and moves to the end."""
        times = 1
        if known := next((said for said in self._log if (said.seat, said.note) == (self._seat, note)), None):
            self._log.remove(known)
            times += known.times
        self._log.append(Said(self._seat, note, times))
