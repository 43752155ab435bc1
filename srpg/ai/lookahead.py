"""The brief of the `search` agent: try several plans for the phase, and keep the one that stands up best to a reply."""

from msgspec.structs import asdict

from srpg.ai.brief import Brief
from srpg.ai.lookahead_tree import PLANS, USUAL_PLAN, Phases, Prospect, foes_in_reach
from srpg.ai.orders import Sliced
from srpg.ai.pace import Pace
from srpg.ai.survey import Survey
from srpg.ai.temper import Tempered
from srpg.core.dice import below
from srpg.search.minimax import Search
from srpg.tactics.state import Position, State

# Phases played out, times the units on the field. It is counted and not timed, so that a game can be repeated.
_BUDGET = 440
_NODES_WANTED = 3 * len(PLANS)  # each plan, and two replies to it
_MOST_THROWS = 6


class Lookahead:
    """Writes the brief for each phase."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._pace = Pace()
        self._chosen: dict[tuple[int, str], str] = {}

    def __call__(self, survey: Survey) -> Sliced[Brief]:
        position = survey.position
        now = position.turn, position.phase
        # A surprise in mid-phase calls for a new brief but not for a second search. A rewind calls for both.
        if all(piece.unit.stage == "ready" for piece in survey.own):
            self._chosen = {}
        if now not in self._chosen and _is_worth_searching(position):
            self._chosen = {now: (yield from self._best_plan(position))}
        return (yield from Tempered(PLANS[self._chosen.get(now, USUAL_PLAN)], self._pace)(survey))

    def _best_plan(self, position: Position) -> Sliced[str]:
        phases = _BUDGET // len(position.units)
        throws = max(1, min(_MOST_THROWS, phases // _NODES_WANTED))
        seeds = [below(2**62, self._seed, "lookahead", position.turn, position.phase, throw) for throw in range(throws)]
        tree, plan = Phases(position.phase, self._pace), USUAL_PLAN
        start = Prospect(tuple(sample(position, seed) for seed in seeds))
        for answer in Search(tree, groundwork=tree.play_out).think(start, phases // throws, depth=1):
            plan = answer.move
            yield
        return plan


def _is_worth_searching(position: Position) -> bool:
    """Not in a battle too large to try two plans, nor until there is someone to strike, since the plans then agree."""
    return _BUDGET // len(position.units) >= _NODES_WANTED // 2 and bool(foes_in_reach(position))


def sample(known: Position, seed: int) -> State:
    """A battle that fits what a side knows, with new dice, no script and nobody hidden."""
    fields = asdict(known)
    fields["seen_by"] = None
    # Under fog the last foe in sight need not be the last, so its fall is no rout.
    return State(**fields, seed=seed, growth_seed=seed, foes_appeared=not known.terms.fog)
