"""The record of one command being carried out."""

from collections.abc import Callable

from srpg.tactics.events import Event
from srpg.tactics.evolve import evolve
from srpg.tactics.state import State
from srpg.tactics.unit import Unit

Step = tuple[Event, State]


class Ledger:
    def __init__(self, state: State) -> None:
        self.state = state
        self.steps: list[Step] = []
        self.heard = 0  # how many of the steps the script has been told of

    def emit(self, event: Event) -> None:
        self.state = evolve(self.state, event)
        self.steps.append((event, self.state))

    def find(self, unit_id: str) -> Unit | None:
        """The unit as it is now. Most of these states are looked at once, so a scan beats building `by_id`."""
        for unit in self.state.units:
            if unit.id == unit_id:
                return unit
        return None

    def __getitem__(self, unit_id: str) -> Unit:
        unit = self.find(unit_id)
        if unit is None:
            raise KeyError(unit_id)
        return unit


# A command that has passed its checks, ready to be carried out.
Deed = Callable[[Ledger], None]
