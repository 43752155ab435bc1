"""What an order is worth, once where it leaves the unit is counted."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from srpg.ai.brief import Brief
from srpg.ai.duels import Spread, after_blow, exactly
from srpg.ai.personality import Personality
from srpg.ai.scouting import gloom
from srpg.ai.survey import Piece, Survey, within
from srpg.ai.threats import Blow, Exposure, Threats
from srpg.ai.wards import Wards
from srpg.tactics.commands import Command

# Danger is never worth more than this, however good the counterattacks. That bounds the search for the best tile.
MOST_BAIT = 2
_IN_THE_WAY = 5
_STEPS_ASIDE = 5
_MOST_LURE = 2  # how many times as tempting a mark one unit can be as another
_CLOSE_ENOUGH = 3
_MOST_STRAYING = 6
_ARRIVALS_NEAR = 4
_GLOOM = 0.25  # of a health bar, for each step into the dark
_LURKING = 0.02  # the chance of death, likewise
_HUDDLING = 3  # under fog, company counts as if so many foes were in reach
_NO_DOOM: Mapping[Piece, float] = {}


class Order(Struct, gc=False):
    """Go to `cell` and do `action`. `value` counts everything but the foe's next phase."""

    value: float
    cell: int
    action: Command | None = None
    healths: Spread | None = None  # the unit's own afterwards, if that changes
    exposure: float = 1  # how much of the cell's danger it stays for
    removes: Piece | None = None  # a foe that will then be no threat
    opens: tuple[int, ...] = ()


class Judge:
    def __init__(self, survey: Survey, brief: Brief) -> None:
        self.survey = survey
        self.brief = brief
        self.threats = Threats(survey)
        self.wards = Wards(survey, self.threats, self.stake)
        self._onslaughts: dict[Hashable, tuple[float, float]] = {}
        self._shares: dict[Piece, dict[Piece, float]] = {}
        self._refuges: dict[Piece, float] = {}
        self._company: dict[Piece, list[Piece]] = {}
        self._covers = [kind.defence + kind.avoid / 10 for kind in survey.board.kinds]
        self._arrivals = survey.position.expected if survey.position.phase != "enemy" else ()
        self._gloom = gloom(survey.position)

    def settle(self, piece: Piece) -> None:
        piece.is_ready = False
        self._onslaughts.clear()
        self._shares.clear()
        self.threats.settle(piece)
        self.wards.settle(piece)

    def stops(self, piece: Piece) -> list[int]:
        """The free cells on which the piece may end its move."""
        if not self.brief.personality(piece).moves:
            return [piece.cell]
        at = self.survey.at
        return [cell for cell in self.survey.reach(piece) if cell not in at or cell == piece.cell]

    def grounds(self, piece: Piece, weights: Personality, cells: list[int]) -> list[float]:
        """What each cell is worth in itself: its cover, its healing, and whom standing there shields or hinders."""
        board, unit = self.survey.board, piece.unit
        cover = 0 if piece.kit.job.movement == "flier" else weights.cover
        covers, kinds = self._covers, board.cells
        values = [cover * covers[kinds[cell]] for cell in cells]
        if missing := unit.stats.hp - unit.hp:
            cures = [weights.care / 2 * min(missing, kind.heal * unit.stats.hp // 100) for kind in board.kinds]
            values = [value + cures[kinds[cell]] for value, cell in zip(values, cells, strict=True)]
        if self.survey.position.places:
            hinders = self.brief.is_in_the_way
            # However hard the careful are drawn to the goal, they leave it free for whoever must take it.
            toll = max(_IN_THE_WAY, _STEPS_ASIDE * weights.pull * weights.fear)
            values = [value - toll * hinders(piece, cell) for value, cell in zip(values, cells, strict=True)]
        if weights.loyalty and (shields := self.wards.shields()):
            values = [value + weights.loyalty * shields.get(cell, 0) for value, cell in zip(values, cells, strict=True)]
        return values

    def cover(self, cell: int) -> float:
        return self._covers[self.survey.board.cells[cell]]

    def danger_of(self, piece: Piece, weights: Personality, order: Order) -> float:
        if not (weights.fear and order.exposure):
            return 0
        doom = {order.removes: 1.0} if order.removes else _NO_DOOM
        threats = Threats(self.survey, order.opens) if order.opens else self.threats
        cost = self.danger(piece, weights, order.cell, piece.kit.equipped, order.healths, doom, threats)
        return cost * order.exposure

    def danger(
        self,
        piece: Piece,
        weights: Personality,
        cell: int,
        slot: int | None,
        healths: Spread | None = None,
        doom: Mapping[Piece, float] = _NO_DOOM,
        threats: Threats | None = None,
    ) -> float:
        """What the foe's next phase would cost the piece on this cell, with this weapon in hand."""
        exposure = (threats or self.threats).exposure(piece, cell)
        cost = self._dread(piece, weights, cell) if self._arrivals else 0
        if self._gloom:
            cost += weights.fear * (weights.harm * _GLOOM + weights.death * _LURKING) * self._gloom[cell]
            cost += weights.company * _HUDDLING * self._straying(piece, cell)
        if exposure is None:
            return cost
        guard = self.survey.stance(piece, cell, slot, False)
        key = piece, exposure, guard, healths, tuple(doom.items())
        if (known := self._onslaughts.get(key)) is None:
            blows = self.threats.blows(exposure, guard, doom, self._shares_of(piece, weights, exposure))
            known = self._onslaughts[key] = self._onslaught(piece, weights, blows, healths)
        cost += known[0]
        if weights.company:
            cost += weights.company * self._straying(piece, cell) * known[1]
        return cost if cost > -MOST_BAIT else -MOST_BAIT

    def _shares_of(self, piece: Piece, weights: Personality, exposure: Exposure) -> dict[Piece, float]:
        """The chance that each foe picks this piece among those that it has to choose from."""
        shares, toughness = self._shares.setdefault(piece, {}), piece.toughness
        for foe, _ in exposure.assailants:
            if foe not in shares:
                lures = 0.0
                for other in self.threats.marks(foe):
                    if other is not piece:
                        # Foes go for the frail.
                        lure = (toughness / other.toughness) ** 2
                        lures += lure if lure < _MOST_LURE else _MOST_LURE
                shares[foe] = 1 / (1 + weights.herding * lures)
        return shares

    def _onslaught(
        self, piece: Piece, weights: Personality, blows: dict[Piece, Blow], healths: Spread | None
    ) -> tuple[float, float]:
        """What the blows cost, less what the counterattacks gain, and how many there are, up to two."""
        death, strain = _toll(healths or exactly(piece.unit.hp), blows.values(), piece.unit.stats.hp)
        gain = count = 0.0
        for foe, (attack, presence) in blows.items():
            count += presence
            if attack.taken:
                prize = self.brief.prize(foe)
                # A foe who is to be spared may be hurt, so long as it lives.
                hurt = weights.damage * attack.taken / foe.unit.stats.hp * (prize > 0)
                hurt += weights.kill * attack.death
                gain += presence * prize * hurt
        cost = weights.fear * (weights.death * death + weights.harm * strain)
        return cost - weights.bait * gain * (1 - death), count if count < 2 else 2

    def least_danger(self, piece: Piece) -> float:
        """Roughly what it would face even if it did nothing but run."""
        if piece not in self._refuges:
            weights, cells = self.brief.personality(piece), self.stops(piece)[:: -self.survey.budget.refuge_stride]
            is_cornered = all(self.threats.exposure(piece, cell) for cell in cells)
            dangers = (self.danger(piece, weights, cell, piece.kit.equipped) for cell in cells)
            self._refuges[piece] = max(0, min(dangers)) if is_cornered else 0
        return self._refuges[piece]

    def stake(self, friend: Piece, hp: int | None = None) -> float:
        """What the side stands to lose with a friend where it is, at its present health or another."""
        worth = self.brief.worth(friend)
        exposure = self.threats.exposure(friend, friend.cell) if worth else None
        if exposure is None:
            return 0
        blows = self.threats.blows(
            exposure, self.survey.stance(friend, friend.cell, friend.kit.equipped, False), {}, {}
        )
        return worth * _toll(exactly(hp or friend.unit.hp), blows.values(), friend.unit.stats.hp)[0]

    def _straying(self, piece: Piece, cell: int) -> int:
        """How much too far the cell is from the second nearest friend."""
        if piece not in self._company:
            near = within(self.survey.friends, piece, piece.move + _CLOSE_ENOUGH + _MOST_STRAYING)
            self._company[piece] = [friend for friend in near if friend is not piece]
        x, y = self.survey.grid.cells[cell]
        nearest = second = _CLOSE_ENOUGH + _MOST_STRAYING
        for friend in self._company[piece]:
            if (gap := abs(friend.y - y)) < second and (gap := gap + abs(friend.x - x)) < second:
                nearest, second = (gap, nearest) if gap < nearest else (nearest, gap)
                if second <= _CLOSE_ENOUGH:
                    return 0
        return second - _CLOSE_ENOUGH if len(self.survey.friends) > 2 else 0

    def _dread(self, piece: Piece, weights: Personality, cell: int) -> float:
        """Announced foes do not strike as they arrive, but the frail should not be found among them."""
        grid = self.survey.grid
        crowding = sum([max(0, _ARRIVALS_NEAR - grid.distance(grid.cells[cell], pos)) for pos in self._arrivals])
        return crowding * weights.fear * weights.death / piece.unit.hp / 25


def _toll(healths: Spread, blows: Iterable[Blow], full: int) -> tuple[float, float]:
    """The chance of dying to these blows, and the strain, which is the vigour lost."""
    after = healths
    for attack, presence in blows:
        after = after_blow(after, attack, presence)
    death = healths.survival - after.survival
    return death if death > 0 else 0, _vigour(healths, full) - _vigour(after, full)


@lru_cache(maxsize=1_000)
def _vigour(healths: Spread, full: int) -> float:
    """From 0 to 1. A point of health counts for more the less is left."""
    vigour = 0.0
    for hp, chance in healths.chances.items():
        vigour += chance * hp / full * (1.5 - hp / full / 2)
    return vigour
