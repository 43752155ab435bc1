"""What a tournament comes to. The fields of `Report` are the keys of `srpg tournament --json`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from msgspec import Struct
from openskill.models import PlackettLuce

from srpg.bots.notes import Digest
from srpg.tournament.fixture import Result
from srpg.tournament.round_robin import Pair


class Standing(Struct, frozen=True):
    """`rating` and `uncertainty` are openskill's mu and sigma, which start at 25 and 8.33."""

    name: str
    games: int
    wins: int
    draws: int
    losses: int
    faults: int
    rating: float
    uncertainty: float
    notes: list[str]


class Pairing(Struct, frozen=True):
    names: tuple[str, str]
    wins: tuple[int, int]
    draws: int


class Report(Struct, frozen=True):
    game: str
    games: int
    standings: list[Standing]
    pairings: list[Pairing]


def report_on(game: str, names: Sequence[str], results: Iterable[tuple[Pair, Result]]) -> Report:
    """Results are added up as they come, and none is kept."""
    model = PlackettLuce(tau=0)  # An agent's skill does not drift.
    ratings, notes = [model.rating() for _ in names], [Digest() for _ in names]
    won, drawn = Counter[Pair](), Counter[Pair]()
    for (one, other), result in results:
        ranks = [float(result.winner == 1), float(result.winner == 0)]
        [ratings[one]], [ratings[other]] = model.rate([[ratings[one]], [ratings[other]]], ranks=ranks)
        if result.winner is None:
            drawn.update([(one, other), (other, one)])
        else:
            won[(other, one) if result.winner else (one, other)] += 1
        for index, digest in zip((one, other), result.notes, strict=True):
            notes[index].merge(digest)

    def standing(me: int) -> Standing:
        wins, draws = (sum(count[me, other] for other in everyone) for count in (won, drawn))
        losses = sum(won[other, me] for other in everyone)
        rating = round(ratings[me].mu, 2), round(ratings[me].sigma, 2)
        games = wins + draws + losses
        return Standing(names[me], games, wins, draws, losses, notes[me].faults, *rating, notes[me].lines())

    everyone = range(len(names))
    return Report(
        game,
        won.total() + drawn.total() // 2,
        sorted(map(standing, everyone), key=lambda each: -each.rating),
        [Pairing((names[a], names[b]), (won[a, b], won[b, a]), drawn[a, b]) for a, b in combinations(everyone, 2)],
    )
