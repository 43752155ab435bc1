"""Those whom the rest of the side must cover: friends who have finished in danger, allies, and tiles to defend."""

from collections.abc import Callable

from msgspec import Struct

from srpg.ai.survey import Piece, Survey
from srpg.ai.threats import Threats

_BREACH = 400
_LEAST_STAKE = 6
_PARTIAL_CREDIT = 0.5


class Ward(Struct, frozen=True):
    """`stake` is what stands to be lost, and `posts` the cells from which each foe could bring that about."""

    stake: float
    posts: dict[Piece, list[int]]


class Wards:
    def __init__(self, survey: Survey, threats: Threats, stake_of: Callable[[Piece], float]) -> None:
        self._survey, self._threats, self._stake_of = survey, threats, stake_of
        self._watched = [friend for friend in survey.friends if not friend.is_ready]
        self._wards: list[Ward] | None = None
        self._shields: dict[int, float] = {}

    def settle(self, piece: Piece) -> None:
        self._watched.append(piece)
        self._wards = None
        self._shields.clear()

    def bounty(self, foe: Piece) -> float:
        """What the foe's death would save."""
        return sum([ward.stake / len(ward.posts) for ward in self.all() if foe in ward.posts])

    def shield(self, cell: int) -> float:
        """What it would save to stand on the cell."""
        if cell not in self._shields:
            self._shields[cell] = sum([self._shield(ward, cell) for ward in self.all()])
        return self._shields[cell]

    def _shield(self, ward: Ward, cell: int) -> float:
        threats = self._threats
        if not any(cell in threats.reach(foe) for foe in ward.posts):
            return 0
        before = after = {post for posts in ward.posts.values() for post in posts}
        if threats.is_gap(cell):
            reaches = ((threats.reach_past(foe, cell), posts) for foe, posts in ward.posts.items())
            after = {post for reach, posts in reaches for post in posts if post in reach}
        left = len(after - {cell})
        return ward.stake * (_PARTIAL_CREDIT * (1 - left / len(before)) if left else 1)

    def friends(self) -> list[Piece]:
        return self._watched if self.all() else []

    def all(self) -> list[Ward]:
        if self._wards is None:
            self._wards = self._ground()
            # Nothing that the side does adds to the danger, so whoever is safe now need not be looked at again.
            watched, self._watched = self._watched, []
            for friend in watched:
                if self._survey.stands(friend) and (stake := self._stake_of(friend)) >= _LEAST_STAKE:
                    self._watched.append(friend)
                    assailants = self._threats.assailants(friend, friend.cell)
                    posts = {foe: [cell for cells in by.values() for cell in cells] for foe, by in assailants}
                    self._wards.append(Ward(stake, posts))
        return self._wards

    def _ground(self) -> list[Ward]:
        survey = self._survey
        if survey.position.terms.objective != "defend" or survey.position.phase != "player":
            return []
        posts = {}
        for foe in survey.foes:
            close = [cell for cell in survey.place_cells("defend") if survey.distance(foe.cell, cell) <= foe.move]
            if cells := [cell for cell in close if cell in self._threats.reach(foe)]:
                posts[foe] = cells
        return [Ward(_BREACH, posts)] if posts else []
