"""The danger zone, read closely: who could strike a cell, from how many sides, and to what effect."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from msgspec import Struct

from srpg.ai.duels import Duel, Stance, duel
from srpg.ai.routes import with_doors_open
from srpg.ai.survey import Piece, Survey, within
from srpg.grid.search import IMPASSABLE, flood
from srpg.tactics.movement import sits_out

# A foe, and the distances at which it strikes.
Assailant = tuple[Piece, tuple[int, ...]]
# A foe, how far it can move and strike, and the distances at which it strikes.
Menace = tuple[Piece, int, tuple[int, ...]]
# An attack, and the chance that it is made.
Blow = tuple[Duel, float]


class Exposure(Struct, frozen=True):
    """Who could strike a cell, and at each distance how many have room to. Many cells are exposed alike."""

    assailants: tuple[Assailant, ...]
    room: tuple[tuple[int, int], ...]


class Threats:
    """Only friends who have finished count as being in the foe's way, since the others may yet step aside."""

    def __init__(self, survey: Survey, opened: tuple[int, ...] = ()) -> None:
        self._survey = survey
        self._opened = opened
        self._walls = {piece.cell for piece in survey.friends if not piece.is_ready}
        self._reaches: dict[Piece, dict[int, int]] = {}
        self._detours: dict[tuple[Piece, int], dict[int, int]] = {}
        self._near: dict[Piece, tuple[int, int, list[Menace]]] = {}
        self._marks: dict[Piece, list[Piece]] = {}
        self._exposures: dict[int, Exposure | None] = {}
        self._attacks: dict[tuple[Piece, int, tuple[int, ...], Stance], list[tuple[float, int, Duel]]] = {}

    def settle(self, piece: Piece) -> None:
        """Note that a friend has finished or fallen, and that its victim may be gone."""
        self._exposures.clear()
        self._detours.clear()
        is_wall = self._survey.stands(piece)
        if is_wall:
            self._walls.add(piece.cell)
        for foe, _, _ in self.near(piece):
            self._marks.pop(foe, None)
            if is_wall and piece.cell in self._reaches.get(foe, ()):
                del self._reaches[foe]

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
        if foe not in self._marks:
            carry = _stride(foe) + foe.span
            near = within(self._survey.friends, foe, carry)
            self._marks[foe] = [other for other in near if self._survey.distance(foe.cell, other.cell) <= carry]
        return self._marks[foe]

    def reach(self, foe: Piece) -> dict[int, int]:
        reach = self._reaches.get(foe)
        if reach is None:
            reach = self._reaches[foe] = self._flood(foe, self._walls)
        return reach

    def reach_past(self, foe: Piece, cell: int) -> dict[int, int]:
        """Where the foe could go if someone plugged this gap."""
        if cell not in self.reach(foe):
            return self.reach(foe)
        if (foe, cell) not in self._detours:
            self._detours[foe, cell] = self._flood(foe, self._walls | {cell})
        return self._detours[foe, cell]

    def _flood(self, foe: Piece, walls: set[int]) -> dict[int, int]:
        costs = with_doors_open(foe.costs, self._opened) if self._opened else foe.costs
        return flood(self._survey.grid, costs, foe.cell, _stride(foe), walls)

    def is_gap(self, cell: int) -> bool:
        """Whether the cell is hemmed in enough that standing on it might close a way."""
        costs, walls = self._survey.board.costs["foot"], self._walls
        steps = self._survey.grid.adjacent[cell]
        return len([step for step in steps if costs[step] < IMPASSABLE and step not in walls]) <= max(2, len(steps) - 2)

    def posts(self, foe: Piece, cell: int) -> list[int]:
        """The cells from which the foe could strike this one."""
        reach = self.reach(foe)
        return [post for distance in foe.distances for post in self._survey.rings[cell, distance] if post in reach]

    def exposure(self, piece: Piece, cell: int) -> Exposure | None:
        """For a cell within the piece's reach. None if it is safe."""
        if cell in self._exposures:
            return self._exposures[cell]
        (x, y), reaches = self._survey.grid.cells[cell], self._reaches
        found = self._expose(
            cell,
            [
                (foe, distances, reaches.get(foe) or self.reach(foe))
                for foe, carry, distances in self.near(piece)
                if -carry <= foe.x - x <= carry and -carry <= foe.y - y <= carry
            ],
        )
        if found and len(found.assailants) > 1 and self.is_gap(cell):
            found = self._expose(cell, [(foe, at, self.reach_past(foe, cell)) for foe, at in found.assailants])
        self._exposures[cell] = found
        return found

    def _expose(self, cell: int, foes: Iterable[tuple[Piece, tuple[int, ...], dict[int, int]]]) -> Exposure | None:
        rings, assailants = self._survey.rings, []
        posts: dict[int, set[int]] = {}
        for foe, distances, reach in foes:
            possible: tuple[int, ...] = ()
            for distance in distances:
                if cells := reach.keys() & rings[cell, distance]:
                    possible += (distance,)
                    posts[distance] = cells | posts[distance] if distance in posts else cells
            if possible:
                assailants.append((foe, possible))
        if not assailants:
            return None
        most = len(assailants)
        return Exposure(tuple(assailants), tuple([(at, min(most, len(cells))) for at, cells in posts.items()]))

    def blows(
        self, exposure: Exposure, guard: Stance, doom: Mapping[Piece, float], shares: Mapping[Piece, float]
    ) -> dict[Piece, Blow]:
        """The worst attacks that there is room for, the heaviest first.

        `doom` has the chance that a foe is killed first, and `shares` that it picks this mark among those in its reach.
        Shares count in full only from the third attack on, since foes that can kill between them will.
        """
        choices = [
            (rank, number, distance, foe, attack)
            for number, (foe, distances) in enumerate(exposure.assailants)
            for rank, distance, attack in self._attacks.get((foe, foe.unit.hp, distances, guard))
            or self._find_attacks(foe, distances, guard)
        ]
        choices.sort()
        seats: dict[int, float] = dict(exposure.room)
        made: dict[Piece, Blow] = {}
        expected = 0.0
        for _, _, distance, foe, attack in choices:
            if foe not in made and (room := seats[distance]) > 0.1 and (alive := 1 - doom.get(foe, 0)) > 0.03:
                presence = alive * shares.get(foe, 1) ** min(1, expected / 2)
                expected += presence
                made[foe] = attack, round(presence * min(1, room) * 20) / 20
                # One who falls to the counterattack makes room for the next.
                seats[distance] = room - presence * (1 - attack.death)
        return made

    def _find_attacks(self, foe: Piece, distances: tuple[int, ...], guard: Stance) -> list[tuple[float, int, Duel]]:
        """At each distance the foe's best attack, with a rank that is lowest for the one it would like most."""
        survey, full = self._survey, guard.fighter.unit.stats.hp
        found = self._attacks[foe, foe.unit.hp, distances, guard] = []
        for distance in distances:
            slots = [slot for slot, kind in foe.kit.weapons.items() if kind.range[0] <= distance <= kind.range[1]]
            stances = [survey.stance(foe, foe.cell, slot, True) for slot in slots]
            attacks = [
                duel(stance, guard, distance, foe.unit.hp, full, survey.position.terms.luck) for stance in stances
            ]
            found += [(_rank(best := min(attacks, key=_rank)), distance, best)] if attacks else []
        return found


def _rank(attack: Duel) -> float:
    return attack.taken / 8 - attack.dealt


def _stride(foe: Piece) -> int:
    return 0 if foe.unit.ai == "hold" and foe.unit.team != "player" else foe.move
