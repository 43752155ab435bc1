"""Those whom the rest of the side must cover: friends who have finished in danger, allies, and tiles to defend."""

from collections import defaultdict
from collections.abc import Callable

from msgspec import Struct

from srpg.ai.orders import Sliced
from srpg.ai.survey import Piece, Survey, within
from srpg.ai.threats import Threats
from srpg.tactics.objectives import aim_of

_BREACH = 400
_LEAST_STAKE = 6
_PARTIAL_CREDIT = 0.33


class Ward(Struct, frozen=True):
    """What each foe's death would save, and what standing on each cell would."""

    bounties: dict[Piece, float]
    shields: dict[int, float]


class Wards:
    def __init__(self, survey: Survey, threats: Threats, stake_of: Callable[[Piece], float]) -> None:
        self._survey, self._threats, self._stake_of = survey, threats, stake_of
        self._unassessed = [friend for friend in survey.friends if not friend.is_ready]
        self._imperilled: dict[Piece, Ward] = {}
        self._total: Ward | None = None

    def settle(self, piece: Piece) -> None:
        # Nothing that the side does adds to the danger, so whoever was safe need not be looked at again.
        self._unassessed += [piece, *within(self._imperilled, piece, self._survey.budget.ward_range)]
        self._total = None

    def bounty(self, foe: Piece) -> float:
        return (self._total or self._assess()).bounties.get(foe, 0)

    def shields(self) -> dict[int, float]:
        return (self._total or self._assess()).shields

    def friends(self) -> list[Piece]:
        """Those who are in danger of their lives."""
        return list(self._imperilled) if (self._total or self._assess()).bounties else []

    def review(self) -> Sliced[None]:
        """Look at the friends who have not been looked at, of whom a plan begun in mid-phase finds many."""
        threats = self._threats
        for friend in dict.fromkeys(self._unassessed):
            self._imperilled.pop(friend, None)
            stake = self._stake_of(friend) if self._survey.stands(friend) else 0
            if stake >= _LEAST_STAKE and (exposure := threats.exposure(friend, friend.cell)):
                posts = {foe: threats.posts(foe, friend.cell) for foe, _ in exposure.assailants}
                self._imperilled[friend] = self._ward(stake, posts)
            yield
        self._unassessed.clear()

    def _assess(self) -> Ward:
        for _ in self.review():
            pass
        self._total = total = Ward(defaultdict(float), defaultdict(float))
        for ward in (*self._imperilled.values(), *self._ground()):
            for foe, bounty in ward.bounties.items():
                total.bounties[foe] += bounty
            for cell, saving in ward.shields.items():
                total.shields[cell] += saving
        return total

    def _ward(self, stake: float, posts: dict[Piece, list[int]]) -> Ward:
        """`posts` has the cells from which each foe could bring about the loss of the stake."""
        threats, adjacent = self._threats, self._survey.grid.adjacent
        every = {post for cells in posts.values() for post in cells}
        shields = {}
        for cell in every.union(*(adjacent[post] for post in every)):
            left = every
            if any(cell in threats.reach(foe) for foe in posts) and threats.is_gap(cell):
                left = {
                    post for foe, cells in posts.items() for post in threats.reach_past(foe, cell).intersection(cells)
                }
            count = len(left) - (cell in left)
            if count < len(every):
                shields[cell] = stake * (_PARTIAL_CREDIT * (1 - count / len(every)) if count else 1)
        return Ward(dict.fromkeys(posts, stake / len(posts)), shields)

    def _ground(self) -> list[Ward]:
        survey = self._survey
        guarded = survey.place_cells(aim_of(survey.position).guarded)
        if not guarded or survey.position.phase != "player":
            return []
        posts = {}
        for foe in survey.foes:
            close = [cell for cell in guarded if survey.distance(foe.cell, cell) <= foe.move]
            if cells := [cell for cell in close if cell in self._threats.reach(foe)]:
                posts[foe] = cells
        return [self._ward(_BREACH, posts)] if posts else []
