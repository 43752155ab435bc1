"""The danger zone, read closely: who could strike a cell, from how many sides, and to what effect."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from srpg.ai.duels import Duel, Stance, duel
from srpg.ai.routes import with_doors_open
from srpg.ai.survey import Piece, Survey, within
from srpg.grid.search import IMPASSABLE, flood_rings
from srpg.tactics.movement import sits_out

# A foe, and the distances at which it strikes.
Assailant = tuple[Piece, tuple[int, ...]]
# A foe, how far it can move and strike, and the distances at which it strikes.
Menace = tuple[Piece, int, tuple[int, ...]]
# An attack, and the chance that it is made.
Blow = tuple[Duel, float]
# An attack that a foe could make. They sort by rank, then the foe's number, then distance.
Choice = tuple[float, int, int, Piece, Duel]


class Exposure(Struct, frozen=True, gc=False, cache_hash=True):
    """Who could strike a cell, and at each distance how many have room to. Many cells are exposed alike."""

    assailants: tuple[Assailant, ...]
    room: tuple[tuple[int, int], ...]


class Threats:
    """Only friends who have finished count as being in the foe's way, since the others may yet step aside."""

    def __init__(self, survey: Survey, opened: tuple[int, ...] = ()) -> None:
        self._survey = survey
        self._opened = opened
        self._walls = {piece.cell for piece in survey.friends if not piece.is_ready}
        self._reaches: dict[Piece, set[int]] = {}
        self._detours: dict[Piece, dict[int, set[int]]] = {}
        self._near: dict[Piece, tuple[int, int, list[Menace]]] = {}
        self._marks: dict[tuple[Piece, int], list[Piece]] = {}
        self._exposures: dict[int, Exposure | None] = {}
        self._attacks: dict[tuple[Piece, int, tuple[int, ...], Stance], list[Choice]] = {}
        self._numbers = {foe: number for number, foe in enumerate(survey.foes)}
        self._footing = survey.board.costs["foot"]

    def settle(self, piece: Piece) -> None:
        """Note that a friend has finished or fallen, and that its victim may be gone."""
        self._exposures.clear()
        is_wall = self._survey.stands(piece)
        if is_wall:
            self._walls.add(piece.cell)
        for foe, _, _ in self.near(piece):
            marks = self._marks.get((foe, foe.span))
            if marks is not None and (piece in marks) != (is_wall and self._is_mark(foe, piece)):
                del self._marks[foe, foe.span]
            if is_wall and piece.cell in self._reaches.get(foe, ()):
                self._forget_reach(foe)

    def lift(self, piece: Piece) -> None:
        """Note that a friend has been picked up, and so bars the way no more."""
        self._walls.discard(piece.cell)
        self.settle(piece)
        for foe, _, _ in self.near(piece):
            self._forget_reach(foe)

    def _forget_reach(self, foe: Piece) -> None:
        self._reaches.pop(foe, None)
        self._detours.pop(foe, None)

    @cached_property
    def _armed(self) -> list[Menace]:
        awake = [foe for foe in self._survey.foes if not sits_out(self._survey.position, foe.unit)]
        return [(foe, _stride(foe) + foe.span, foe.distances) for foe in awake if foe.span]

    def near(self, piece: Piece) -> list[Menace]:
        """The foes that might strike somewhere that the piece can go."""
        foes = len(self._survey.foes)
        origin, counted, near = self._near.get(piece) or (-1, 0, self._armed)
        if (origin, counted) != (piece.cell, foes):
            x, y, slack, stands = piece.x, piece.y, piece.move + 1, self._survey.stands
            near = [
                (foe, carry, distances)
                for foe, carry, distances in (near if origin == piece.cell else self._armed)
                if abs(foe.y - y) <= carry + slack and abs(foe.x - x) <= carry + slack and stands(foe)
            ]
            self._near[piece] = piece.cell, foes, near
        return near

    def marks(self, foe: Piece) -> list[Piece]:
        """Roughly whom the foe could strike."""
        marks = self._marks.get((foe, foe.span))
        if marks is None:
            near = within(self._survey.friends, foe, _stride(foe) + foe.span)
            marks = self._marks[foe, foe.span] = [other for other in near if self._is_mark(foe, other)]
        return marks

    def _is_mark(self, foe: Piece, piece: Piece) -> bool:
        return self._survey.grid.distance((foe.x, foe.y), (piece.x, piece.y)) <= _stride(foe) + foe.span

    def reach(self, foe: Piece) -> set[int]:
        reach = self._reaches.get(foe)
        if reach is None:
            reach = self._reaches[foe] = self._flood(foe, self._walls)
        return reach

    def reach_past(self, foe: Piece, cell: int) -> set[int]:
        """Where the foe could go if someone plugged this gap."""
        reach = self.reach(foe)
        if cell not in reach:
            return reach
        detours = self._detours.setdefault(foe, {})
        if cell not in detours:
            detours[cell] = self._flood(foe, self._walls | {cell})
        return detours[cell]

    def _flood(self, foe: Piece, walls: set[int]) -> set[int]:
        costs = with_doors_open(foe.costs, self._opened) if self._opened else foe.costs
        return set().union(*flood_rings(self._survey.grid, costs, foe.cell, _stride(foe), walls))

    def is_gap(self, cell: int) -> bool:
        """Whether the cell is hemmed in enough that standing on it might close a way."""
        steps = self._survey.grid.adjacent[cell]
        closed = 0
        for step in steps:
            if self._footing[step] >= IMPASSABLE or step in self._walls:
                closed += 1
        return closed >= 2 or len(steps) - closed <= 2

    def posts(self, foe: Piece, cell: int) -> list[int]:
        """The cells from which the foe could strike this one."""
        reach = self.reach(foe)
        return [post for distance in foe.distances for post in self._survey.rings[cell, distance] if post in reach]

    def headcount(self, piece: Piece, cell: int) -> int:
        """How many foes could strike a cell within the piece's reach, if there were room for all."""
        (x, y), rings, reaches, count = self._survey.grid.cells[cell], self._survey.rings, self._reaches, 0
        for foe, carry, distances in self.near(piece):
            if -carry <= foe.x - x <= carry and -carry <= foe.y - y <= carry:
                reach = reaches.get(foe) or self.reach(foe)
                for distance in distances:
                    if not reach.isdisjoint(rings[cell, distance]):
                        count += 1
                        break
        return count

    def exposure(self, piece: Piece, cell: int) -> Exposure | None:
        """For a cell within the piece's reach. None if it is safe."""
        if cell in self._exposures:
            return self._exposures[cell]
        found = self._expose(cell, self.near(piece))
        if found and len(found.assailants) > 1 and self.is_gap(cell):
            found = self._expose(
                cell, [(foe, _stride(foe) + foe.span, at) for foe, at in found.assailants], plugged=True
            )
        self._exposures[cell] = found
        return found

    def _expose(self, cell: int, menaces: list[Menace], *, plugged: bool = False) -> Exposure | None:
        (x, y), rings, reaches = self._survey.grid.cells[cell], self._survey.rings, self._reaches
        assailants = []
        posts: dict[int, set[int]] = {}
        for foe, carry, distances in menaces:
            if not (-carry <= foe.x - x <= carry and -carry <= foe.y - y <= carry):
                continue
            reach = self.reach_past(foe, cell) if plugged else reaches.get(foe) or self.reach(foe)
            possible: tuple[int, ...] = ()
            for distance in distances:
                if not reach.isdisjoint(ring := rings[cell, distance]):
                    possible += (distance,)
                    if distance not in posts:
                        posts[distance] = reach.intersection(ring)
                    elif len(posts[distance]) < len(ring):
                        posts[distance] |= reach.intersection(ring)
            if possible:
                assailants.append((foe, possible))
        if not assailants:
            return None
        most, room = len(assailants), []
        for distance, cells in posts.items():
            room.append((distance, len(cells) if len(cells) < most else most))
        return Exposure(tuple(assailants), tuple(room))

    def blows(
        self, exposure: Exposure, guard: Stance, doom: Mapping[Piece, float], shares: Mapping[Piece, float]
    ) -> dict[Piece, Blow]:
        """The worst attacks that there is room for, the heaviest first.

        `doom` has the chance that a foe is killed first, and `shares` that it picks this mark among those in its reach.
        Shares count in full only from the third attack on, since foes that can kill between them will.
        """
        choices: list[Choice] = []
        for foe, distances in exposure.assailants:
            choices += self._attacks.get((foe, foe.unit.hp, distances, guard)) or self._choices(foe, distances, guard)
        choices.sort()
        seats: dict[int, float] = dict(exposure.room)
        made: dict[Piece, Blow] = {}
        expected = 0.0
        for _, _, distance, foe, attack in choices:
            if foe not in made and (room := seats[distance]) > 0.1 and (alive := 1 - doom.get(foe, 0.0)) > 0.03:
                share = shares.get(foe, 1.0)
                presence = alive * (share ** (expected / 2) if expected < 2 else share)
                expected += presence
                made[foe] = attack, round((presence * room if room < 1 else presence) * 20) / 20
                # One who falls to the counterattack makes room for the next.
                seats[distance] = room - presence * (1 - attack.death)
        return made

    def _choices(self, foe: Piece, distances: tuple[int, ...], guard: Stance) -> list[Choice]:
        """At each distance the foe's best attack, with a rank that is lowest for the one it would like most."""
        survey, hp, full = self._survey, foe.unit.hp, guard.fighter.unit.stats.hp
        choices = self._attacks[foe, hp, distances, guard] = []
        for distance in distances:
            best: Choice | None = None
            for slot, kind in foe.kit.weapons.items():
                if kind.range[0] <= distance <= kind.range[1]:
                    stance = survey.stance(foe, foe.cell, slot, True)
                    attack = duel(stance, guard, distance, hp, full, survey.position.terms.luck)
                    rank = attack.taken / 8 - attack.dealt
                    if best is None or rank < best[0]:
                        best = rank, self._numbers[foe], distance, foe, attack
            if best:
                choices.append(best)
        return choices


def _stride(foe: Piece) -> int:
    return 0 if foe.unit.ai == "hold" and foe.unit.team != "player" else foe.move
