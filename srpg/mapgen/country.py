"""Turns relief into country: water, woods and hills, and then what people build there."""

from collections.abc import Callable, Iterable

import numpy as np

from srpg.grid.search import cheapest_path
from srpg.grid.shape import Pos
from srpg.mapgen.frame import Frame
from srpg.mapgen.relief import Landform, Relief
from srpg.mapgen.sketch import Climate

_OPEN = ".,"
_WET = "~W"
# What it costs to lay a road through each kind of cell. Any costs something, so a road is always found.
_ROAD_COSTS = {"=": 2, "B": 2, ".": 4, ",": 4, ":": 5, "w": 7, "F": 7, "%": 9, "m": 14, "~": 18, "M": 30, "W": 40}
_BUILT_ON = 90
_CELLS_PER_HOLDING = 300


class Country:
    """In a mirrored frame, whatever is put on a cell is put on its twin too."""

    def __init__(self, frame: Frame, relief: Relief, dice: np.random.RandomState) -> None:
        self._frame, self._grid, self._relief, self._dice = frame, frame.grid, relief, dice
        self.cells = dict.fromkeys(self._grid.cells, ".")
        reach = min(frame.width // 2 - 3, 6 + frame.width // 8)
        west = frame.width // 2 - reach - 1, frame.height // 2 + int(dice.randint(-2, 2))
        self.camps = west, frame.opposite(west)
        self._holdings = max(1, len(self.cells) // _CELLS_PER_HOLDING)

    @property
    def drawing(self) -> str:
        return "\n".join("".join(self.cells[x, y] for x in range(self._grid.width)) for y in range(self._grid.height))

    def grow(self, landform: Landform, climate: Climate | None) -> None:
        tree_line = 0.76 if landform == "pass" else 0.87
        for x, y in self._grid.cells:
            height, moisture = self._relief.height[y, x], self._relief.moisture[y, x]
            if height <= self._relief.sea_level:
                self.cells[x, y] = "W"
            elif height > tree_line:
                self.cells[x, y] = "M" if height > (1 + tree_line) / 2 else "m"
            elif moisture > (0.85 if climate == "desert" else 0.71):
                self.cells[x, y] = "%" if height < 0.12 and not climate else "F"
            elif moisture < 0.25 and climate == "desert":
                self.cells[x, y] = ":"
        # Copses in the open give the middle of the field something to fight for.
        for pos in self._choose(len(self.cells) // 45, self._is_meadow):
            self._put([pos], "F")
        self._put(self._choose(len(self.cells) // 60, self._is_meadow), ",")
        if landform != "pass":
            self._water()

    def settle(self) -> None:
        for camp in self.camps:
            self._put(self._grid.ring(camp, 0, 2), ".")
        self._build_roads()
        for camp in self.camps[: 1 if self._frame.mirror else 2]:
            for _ in range(self._holdings):
                self._build_fort(camp)
                self._build_village(camp, "V")
                self._build_village(camp, "H")

    def _water(self) -> None:
        """Springs rise on high ground between the camps."""
        relief, middle = self._relief, (self._grid.width - 1) / 2
        band = [pos for pos in self._grid.cells if abs(pos[0] - middle) <= self._grid.width / 9 * self._holdings]
        for _ in range(-(-self._holdings // 3)):
            some = [band[index] for index in self._dice.randint(len(band), size=60)]
            spring = max(some, key=lambda pos: len(relief.river_from(pos)) + 4 * relief.water_level(pos))
            self._put((pos for pos in relief.river_from(spring) if self.cells[pos] != "W"), "~")
        shallows = [pos for pos, char in self.cells.items() if char == "W" and set(self._beside(pos)) - set(_WET)]
        self._put(shallows, "~")

    def _build_roads(self) -> None:
        """A highway joins the camps. Tracks on the flanks get no surface, but make sure of a second way across."""
        (west, east), grid = self.camps, self._grid
        middle = grid.width // 2, grid.height // 2
        if self._frame.mirror and not set(self._beside(middle)) & set(_WET):
            # Half a road meets its own twin. A whole one would run beside it.
            self._pave(self._route(west, middle) + self._route(middle, self._frame.opposite(middle)))
        else:
            self._pave(self._route(west, east))
        for x, camp in ((0, west), (grid.width - 1, east)):
            self._pave(self._route(camp, (x, camp[1])))
        for y in (grid.height // 4, grid.height - 1 - grid.height // 4)[: 1 if self._frame.mirror else 2]:
            for pos in self._route((west[0] + 2, y), (east[0] - 2, y), shunning="=B"):
                if self.cells[pos] == "~" and self._is_narrows(pos):
                    self._put([pos], "B")

    def _build_fort(self, camp: Pos) -> None:
        """Beside the road, on the camp's side of the field but well forward."""

        def suits(pos: Pos) -> bool:
            return self._is_plot(pos, camp) and "=" in self._beside(pos) and self._grid.distance(pos, camp) > 3

        self._put(self._choose(1, suits), "O")

    def _build_village(self, camp: Pos, char: str) -> None:
        """Its door faces south, and a lane runs from there to the nearest road."""

        def suits(pos: Pos) -> bool:
            door = pos[0], pos[1] + 1
            is_apart = not set(self._beside(pos, 2)) & set("VHO=")
            return self._is_plot(pos, camp) and self.cells.get(door, "W") in _OPEN and is_apart

        for x, y in self._choose(1, suits):
            self._put([(x, y)], char)
            roads = (pos for pos, found in self.cells.items() if found == "=")
            lane = self._route((x, y + 1), min(roads, key=lambda pos: self._grid.distance(pos, (x, y))))
            if char == "V" and all(self.cells[pos] in "=F:" + _OPEN for pos in lane):
                self._pave(lane)
            for side in (1, -2) if char == "V" else ():
                field = [(x + side + across, y + down) for across in (0, 1) for down in (0, 1)]
                if all(self.cells.get(pos, "W") in _OPEN for pos in field):
                    self._put(field, "w")
                    break

    def _route(self, start: Pos, goal: Pos, shunning: str = "") -> list[Pos]:
        grid = self._grid
        costs = bytes(_ROAD_COSTS.get("" if char in shunning else char, _BUILT_ON) for char in self.cells.values())
        return [grid.cells[index] for index in cheapest_path(grid, costs, grid.index(start), grid.index(goal)) or ()]

    def _pave(self, route: list[Pos]) -> None:
        for pos in route:
            self._put([pos], "B" if self.cells[pos] in _WET + "B" else "=")

    def _is_narrows(self, pos: Pos) -> bool:
        """Whether a bridge here would have a bank at each end, and no other bridge near."""
        banks = (self.cells.get((pos[0] + step, pos[1]), "W") for step in (-1, 1))
        return all(bank not in "~WmM" for bank in banks) and "B" not in self._beside(pos, 2)

    def _is_meadow(self, pos: Pos) -> bool:
        return self.cells[pos] == "." and set(self._beside(pos)) <= set(_OPEN + ":")

    def _is_plot(self, pos: Pos, camp: Pos) -> bool:
        near, far = (self._grid.distance(pos, each) for each in (camp, self._frame.opposite(camp)))
        return self.cells[pos] in _OPEN and 2 < near < far - 2 and not self._grid.on_edge(pos)

    def _beside(self, pos: Pos, reach: int = 1) -> str:
        return "".join(self.cells[near] for near in self._grid.ring(pos, 1, reach))

    def _choose(self, count: int, suits: Callable[[Pos], bool]) -> Iterable[Pos]:
        """Up to `count` cells at random, each of which suits at the moment when it is yielded."""
        wanted = count if count < 2 or not self._frame.mirror else count // 2
        for index in self._dice.permutation(len(self.cells)):
            if wanted and suits(pos := self._grid.cells[index]):
                wanted -= 1
                yield pos
                if not wanted:
                    return

    def _put(self, cells: Iterable[Pos], char: str) -> None:
        for pos in cells:
            for twin in self._frame.twins(pos):
                self.cells[twin] = char
