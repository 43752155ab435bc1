"""A world as it runs in the window: its pace, its recent events and its population over time."""

from collections import deque

from srpg.gui.swarm.warbands import EFFECT_TICKS
from srpg.swarm.events import Event
from srpg.swarm.rules import step
from srpg.swarm.settings import TICKS_A_SECOND
from srpg.swarm.world import World

CENSUS_EVERY, CENSUSES_KEPT = 30, 120
_MOST_TICKS_A_FRAME = 16  # A slow machine shows slow motion, and never falls ever further behind.

Census = dict[int, int]
"""How many members follow each banner."""


class Run:
    def __init__(self, world: World) -> None:
        self.world = world
        self.share = 1.0  # how much of the last tick has been shown
        self.recent: deque[tuple[int, Event]] = deque()
        self.censuses = deque([self._census()], CENSUSES_KEPT)

    def advance(self, seconds: float) -> list[Event]:
        self.share = min(self.share + seconds * TICKS_A_SECOND, _MOST_TICKS_A_FRAME + 1)
        events: list[Event] = []
        while self.share > 1:
            self.share -= 1
            events += self.step()
        return events

    def step(self) -> list[Event]:
        world = self.world
        events = step(world)
        self.recent.extend((world.tick, event) for event in events)
        while self.recent and self.recent[0][0] <= world.tick - EFFECT_TICKS:
            self.recent.popleft()
        if world.tick % CENSUS_EVERY == 0:
            self.censuses.append(self._census())
        return events

    def centre_of(self, row: int) -> complex:
        """Where it is drawn."""
        return complex(self.world.swarms.centre[row] - self.world.swarms.velocity[row] * (1 - self.share))

    @property
    def clock(self) -> str:
        minutes, seconds = divmod(self.world.tick // TICKS_A_SECOND, 60)
        return f"{minutes}:{seconds:02}"

    def _census(self) -> Census:
        return dict(zip(self.world.swarms.banner.tolist(), self.world.swarms.size.tolist(), strict=True))
