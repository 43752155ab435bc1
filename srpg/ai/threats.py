"""The danger zone, read closely: who could strike a cell, from how many sides, and to what effect."""

from collections.abc import Iterable, Mapping

from srpg.ai.duels import Duel, duel
from srpg.ai.routes import with_doors_open
from srpg.ai.survey import Piece, Survey
from srpg.grid.search import IMPASSABLE, flood
from srpg.tactics.movement import sleeps_through

# For each distance at which a foe could strike, the cells from which it could.
Posts = dict[int, list[int]]
Assailant = tuple[Piece, Posts]


class Threats:
    """Only friends who have finished count as being in the foe's way, since the others may yet step aside."""

    def __init__(self, survey: Survey, opened: tuple[int, ...] = ()) -> None:
        self._survey = survey
        self._opened = opened
        self.walls = {piece.cell for piece in survey.friends if not piece.is_ready}
        self._reaches: dict[Piece, dict[int, int]] = {}
        self._detours: dict[tuple[Piece, int], dict[int, int]] = {}
        self._near: dict[Piece, list[tuple[Piece, int, tuple[int, ...]]]] = {}
        self._assailants: dict[int, list[Assailant]] = {}
        self._awake: list[tuple[Piece, int, tuple[int, ...]]] | None = None

    def settle(self, piece: Piece) -> None:
        """Note that a friend has finished or fallen, and that its victim may be gone."""
        self._near.clear()
        self._assailants.clear()
        if self._awake and len(self._awake) > self._sleepless:
            self._awake = None
        if self._survey.stands(piece):
            self.walls.add(piece.cell)
            self._detours.clear()
            self._reaches = {foe: reach for foe, reach in self._reaches.items() if piece.cell not in reach}

    @property
    def _sleepless(self) -> int:
        return len(self._survey.foes) - self._dormant

    def near(self, piece: Piece) -> list[tuple[Piece, int, tuple[int, ...]]]:
        """The foes that might strike somewhere that the piece can go, with how far they carry and their distances."""
        if piece not in self._near:
            if self._awake is None:
                self._awake = [self._describe(foe) for foe in self._survey.foes if self._is_awake(foe)]
                self._dormant = len(self._survey.foes) - len(self._awake)
            x, y, slack = piece.x, piece.y, piece.move + 1
            self._near[piece] = [
                entry
                for entry in self._awake
                if abs(entry[0].x - x) <= entry[1] + slack and abs(entry[0].y - y) <= entry[1] + slack
            ]
        return self._near[piece]

    def _is_awake(self, foe: Piece) -> bool:
        position = self._survey.position
        sits_out = foe.unit.winded and position.phase == "player"
        return not (sits_out or sleeps_through(position, foe.unit))

    def _describe(self, foe: Piece) -> tuple[Piece, int, tuple[int, ...]]:
        distances = {distance for nearest, farthest in foe.kit.ranges for distance in range(nearest, farthest + 1)}
        return foe, _stride(foe) + foe.span, tuple(sorted(distances))

    def reach(self, foe: Piece) -> dict[int, int]:
        reach = self._reaches.get(foe)
        if reach is None:
            reach = self._reaches[foe] = self._flood(foe, self.walls)
        return reach

    def reach_past(self, foe: Piece, cell: int) -> dict[int, int]:
        """Where the foe could go if someone plugged this gap."""
        if cell not in self.reach(foe):
            return self.reach(foe)
        if (foe, cell) not in self._detours:
            self._detours[foe, cell] = self._flood(foe, self.walls | {cell})
        return self._detours[foe, cell]

    def _flood(self, foe: Piece, walls: set[int]) -> dict[int, int]:
        costs = with_doors_open(foe.costs, self._opened)
        return flood(self._survey.grid, costs, foe.cell, _stride(foe), walls)

    def is_gap(self, cell: int) -> bool:
        """Whether the cell is hemmed in enough that standing on it might close a way."""
        costs, walls = self._survey.board.costs["foot"], self.walls
        steps = self._survey.grid.adjacent[cell]
        return len([step for step in steps if costs[step] < IMPASSABLE and step not in walls]) <= max(2, len(steps) - 2)

    def assailants(self, piece: Piece, cell: int) -> list[Assailant]:
        """The foes that could strike the piece on a cell within its reach."""
        found = self._assailants.get(cell)
        if found is None:
            x, y = self._survey.grid.cells[cell]
            close = [e for e in self.near(piece) if abs(e[0].x - x) <= e[1] and abs(e[0].y - y) <= e[1]]
            found = self._posts(cell, [(foe, distances, self.reach(foe)) for foe, _, distances in close])
            if len(found) > 1 and self.is_gap(cell):
                found = self._posts(cell, [(foe, posts, self.reach_past(foe, cell)) for foe, posts in found])
            self._assailants[cell] = found
        return found

    def _posts(self, cell: int, foes: list[tuple[Piece, Iterable[int], dict[int, int]]]) -> list[Assailant]:
        rings, found = self._survey.rings, []
        for foe, distances, reach in foes:
            posts = {}
            for distance in distances:
                if cells := [post for post in rings[cell, distance] if post in reach]:
                    posts[distance] = cells
            if posts:
                found.append((foe, posts))
        return found

    def blows(
        self, piece: Piece, cell: int, slot: int | None, doom: Mapping[Piece, float]
    ) -> list[tuple[Piece, Duel, float]]:
        """The worst attacks that there is room for, each with the chance that its maker is still there to make it."""
        assailants = self.assailants(piece, cell)
        if not assailants:
            return []
        survey = self._survey
        guard, full, luck = survey.stance(piece, cell, slot, False), piece.unit.stats.hp, survey.position.terms.luck
        choices: list[tuple[float, int, Piece, int, Duel, float]] = []
        room: dict[int, set[int]] = {}
        for foe, posts in assailants:
            presence = round(1 - doom[foe], 1) if foe in doom else 1
            if not presence:
                continue
            for distance, cells in posts.items():
                room.setdefault(distance, set()).update(cells)
                for weapon, kind in foe.kit.weapons.items():
                    if kind.range[0] <= distance <= kind.range[1]:
                        stance = survey.stance(foe, foe.cell, weapon, True)
                        attack = duel(stance, guard, distance, foe.unit.hp, full, luck)
                        rank = attack.taken / 8 - attack.dealt
                        choices.append((rank, len(choices), foe, distance, attack, presence))
        choices.sort()
        seats = {distance: float(len(cells)) for distance, cells in room.items()}
        made: dict[Piece, tuple[Piece, Duel, float]] = {}
        for _, _, foe, distance, attack, presence in choices:
            if foe not in made and seats[distance] > 0.1:
                made[foe] = foe, attack, presence * min(1, round(seats[distance], 1))
                # One who falls to the counterattack makes room for the next.
                seats[distance] -= presence * (1 - attack.death)
        return list(made.values())


def _stride(foe: Piece) -> int:
    return 0 if foe.unit.ai == "hold" and foe.unit.team != "player" else foe.move
