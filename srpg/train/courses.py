"""For each game that can be trained: what the genes mean, and the games in which they are scored."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from srpg import catalog
from srpg.ai.lookahead_tree import material
from srpg.ai.temper import Temper
from srpg.arena import state as arena
from srpg.arena.game import ARENA
from srpg.arena.senses import SENSES, URGES, Wiring
from srpg.core.errors import SrpgError
from srpg.files.generated import generated_level
from srpg.files.trained import Trained, TrainedNetwork, TrainedPlanner
from srpg.tactics.game import TACTICS
from srpg.tactics.level import Setup, set_up
from srpg.tactics.state import State
from srpg.tactics.unit import SIDES
from srpg.train.genetics import Genes

_MAP_SIZE = (16, 12)
_LAST_TURN = 30
_UNIT_WORTH = 0.1  # beside 1 for a win

_NEURONS = 6
_SPARRING_PARTNERS = ("random", "pursuer")
_ROUNDS = 4
_AMMUNITION_WORTH = 0.1  # for each turn spent armed, so that networks too poor to score can be told apart


@dataclass(frozen=True)
class Course:
    length: int
    spread: float
    """The standard deviation of a founder's gene, and of a mutation."""
    express: Callable[[Genes], Trained]
    score: Callable[[Trained, int], float]
    """One game, by its number. Each even number and the next are a pair, for the same ground or the same dice."""
    scale: str
    population: int
    games: int
    generations: int


def _planner(genes: Genes) -> Trained:
    """Genes are logarithms, so that halving a weight is as near as doubling it."""
    return TrainedPlanner(Temper(*(round(math.exp(gene), 3) for gene in genes)))


@lru_cache(maxsize=16)
def _battlefield(seed: int) -> State:
    return TACTICS.start(set_up(generated_level(seed, _MAP_SIZE, mirror=True).level, Setup(seed)))[-1][1]


def _battle(trained: Trained, number: int) -> float:
    seed, place = divmod(number, 2)
    state, side = _battlefield(seed), SIDES[place]
    pupil, rival = catalog.Entrant(TACTICS.name, "pupil", trained=trained), catalog.Entrant(TACTICS.name, "veteran")
    with pupil.seated(seed) as ours, rival.seated(seed) as theirs:
        while not state.outcome and state.turn <= _LAST_TURN:
            command = (ours if state.phase == side else theirs).choose(TACTICS.view(state, state.phase))
            state = TACTICS.apply(state, state.phase, command)[-1][1]
    has_won = state.outcome is not None and state.outcome.winner == side
    return has_won + _UNIT_WORTH * material(state, side)


def _network(genes: Genes) -> Trained:
    width = SENSES + URGES
    return TrainedNetwork(Wiring(tuple(genes[start : start + width] for start in range(0, len(genes), width))))


def _match(trained: Trained, number: int) -> float:
    seed, partner = divmod(number, 2)
    entrants = (
        catalog.Entrant(ARENA.name, "pupil", trained=trained),
        catalog.Entrant(ARENA.name, _SPARRING_PARTNERS[partner]),
    )
    state = ARENA.start(arena.set_up(seed, [each.name for each in entrants], arena.Settings(rounds=_ROUNDS)))[-1][1]
    agents = {score.seat: entrant.agent(seed) for score, entrant in zip(state.scores, entrants, strict=True)}
    armed = 0
    while seats := ARENA.to_act(state):
        view = ARENA.view(state, seats[0])
        armed += view.seat == arena.SEATS[0] and view.me.ammo > 0
        state = ARENA.apply(state, view.seat, agents[view.seat].choose(view))[-1][1]
    return (state.scores[0].points - state.scores[1].points + _AMMUNITION_WORTH * armed) / _ROUNDS


COURSES = {
    TACTICS.name: Course(
        len(Temper.__struct_fields__), 0.6, _planner, _battle, "1 for beating veteran, 0.1 for each unit ahead",
        population=12, games=4, generations=12,
    ),
    ARENA.name: Course(
        _NEURONS * (SENSES + URGES), 0.4, _network, _match, "points ahead in a round, and 0.1 for each turn armed",
        population=30, games=6, generations=50,
    ),
}  # fmt: skip


def course_for(game: str) -> Course:
    if game not in COURSES:
        raise SrpgError(f"There is nothing to train for {game}. Choose {' or '.join(COURSES)}.")
    return COURSES[game]
