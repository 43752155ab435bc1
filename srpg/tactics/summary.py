"""What a battle came to: each unit's deeds, how lucky each side was, and the moments worth marking on a timeline."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np
from msgspec import Struct

from srpg.tactics import events as ev
from srpg.tactics.combat import TRUE_HIT
from srpg.tactics.ledger import Step
from srpg.tactics.state import State
from srpg.tactics.unit import Team, Unit

_WORTH_OF_A_KILL = 10  # in points of damage or healing


class Deeds(Struct, frozen=True):
    """`unit` is as it was last seen. Damage counts only the health that a strike took; healing is by staff."""

    unit: Unit
    dealt: int = 0
    taken: int = 0
    kills: int = 0
    healed: int = 0
    exp: int = 0

    @property
    def merit(self) -> int:
        return self.dealt + self.healed + _WORTH_OF_A_KILL * self.kills


class Luck(Struct, frozen=True):
    """`percentile` is the share of all ways the dice could fall that land fewer hits, and half of those that tie."""

    strikes: int
    hits: int
    expected: float
    percentile: float


class Moment(Struct, frozen=True):
    """`action` indexes the action during which it happened."""

    action: int
    kind: Literal["death", "level", "promotion"]
    unit: Unit


class Summary(Struct, frozen=True):
    deeds: tuple[Deeds, ...]  # of every unit that took part, the greatest first
    luck: dict[Team, Luck]  # of each team that struck
    moments: tuple[Moment, ...]
    turn_starts: dict[int, int]  # for each turn, how many actions came before it

    def best(self, team: Team = "player") -> Deeds | None:
        """None if nobody on the team did anything of note."""
        return next((deeds for deeds in self.deeds if deeds.unit.team == team and deeds.merit), None)


def summarise(opened: State, actions: Iterable[Sequence[Step]]) -> Summary:
    """`opened` is the state after the opening, and `actions` gives the steps of each action since."""
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    strikes: defaultdict[Team, list[ev.Struck]] = defaultdict(list)
    moments: list[Moment] = []
    turn_starts = {opened.turn: 0}
    state, healer = opened, ""
    for index, steps in enumerate(actions):
        for event, after in steps:
            match event:
                case ev.Struck():
                    damage = state.by_id[event.target].hp - event.target_hp
                    tallies[event.unit]["dealt"] += damage
                    tallies[event.target]["taken"] += damage
                    strikes[state.by_id[event.unit].team].append(event)
                case ev.Fell():
                    tallies[event.killer]["kills"] += 1
                    moments.append(Moment(index, "death", after.fallen[-1]))
                case ev.StaffRaised():
                    healer = event.unit
                case ev.HealthChanged(cause="staff"):
                    tallies[healer]["healed"] += event.hp - state.by_id[event.unit].hp
                case ev.ExpGained():
                    tallies[event.unit]["exp"] += event.amount
                case ev.Grew() if event.cause != "boost":
                    moments.append(Moment(index, event.cause, after.by_id[event.unit]))
                case ev.PhaseBegan():
                    turn_starts.setdefault(event.turn, index + 1)
            state = after
    deeds = [Deeds(unit, **tallies[unit.id]) for unit in (*state.units, *state.departed, *state.fallen)]
    deeds.sort(key=lambda each: (-each.merit, -each.exp, each.unit.id))
    return Summary(tuple(deeds), {team: _luck(own) for team, own in strikes.items()}, tuple(moments), turn_starts)


def _luck(strikes: Sequence[ev.Struck]) -> Luck:
    chances = [strike.chance / TRUE_HIT[100] for strike in strikes]
    hits = sum(strike.result != "miss" for strike in strikes)
    odds_of_each_count = np.ones(1)
    for chance in chances:
        odds_of_each_count = np.convolve(odds_of_each_count, (1 - chance, chance))
    percentile = 100 * (odds_of_each_count[:hits].sum() + odds_of_each_count[hits] / 2)
    return Luck(len(strikes), hits, sum(chances), float(percentile))
