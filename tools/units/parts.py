"""The drawn parts of a map sprite, and the ways to move, turn and stack them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image

from tools.icons.grids import read_grids
from tools.icons.legend import LEGEND
from tools.pixels import outlined

CELL = 32
GROUND = 28
PIVOT = "@"

Point = tuple[int, int]


@dataclass(frozen=True)
class Part:
    """Characters of the legend, each at a point of the cell."""

    dots: dict[Point, str]

    def __add__(self, cover: "Part") -> "Part":
        return Part(self.dots | cover.dots)

    def moved(self, right: int, down: int) -> "Part":
        return Part({(x + right, y + down): char for (x, y), char in self.dots.items()})

    def mirrored(self) -> "Part":
        return Part({(CELL - 1 - x, y): char for (x, y), char in self.dots.items()})

    def turned(self, quarters: int) -> "Part":
        """Turn clockwise about the origin."""
        dots = self.dots
        for _ in range(quarters):
            dots = {(-y, x): char for (x, y), char in dots.items()}
        return Part(dots)

    def dyed(self, old: str, new: str) -> "Part":
        dyes = str.maketrans(old, new)
        return Part({point: char.translate(dyes) for point, char in self.dots.items()})

    def above(self, row: int) -> "Part":
        return Part({(x, y): char for (x, y), char in self.dots.items() if y < row})

    def right_of(self, column: int) -> "Part":
        return Part({(x, y): char for (x, y), char in self.dots.items() if x > column})

    def stretched(self, column: int, by: int) -> "Part":
        """Repeat a column, pushing what is beyond it to the right."""
        return Part(
            {
                (x + step, y): char
                for (x, y), char in self.dots.items()
                for step in range(by * (x > column), by * (x >= column) + 1)
            }
        )

    def edged(self) -> "Part":
        """Add a dark edge, which sets the part off from whatever it covers."""
        beside = ((1, 0), (-1, 0), (0, 1), (0, -1))
        return Part({(x + dx, y + dy): "#" for x, y in self.dots for dx, dy in beside}) + self

    def image(self) -> Image.Image:
        image = Image.new("RGBA", (CELL, CELL))
        for (x, y), char in self.dots.items():
            if char != "#" or self._enclosed(x, y):
                image.putpixel((x, y), (*LEGEND[char], 255))
        return outlined(image)

    def _enclosed(self, x: int, y: int) -> bool:
        """An edge on the rim is left to the outline, which would otherwise be doubled there."""
        return all(point in self.dots for point in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)))


NOTHING = Part({})


@cache
def drawings(file: str) -> dict[str, list[str]]:
    return {name: grid.split() for name, grid in read_grids(Path(__file__).parent / "art" / f"{file}.txt").items()}


def _part(rows: list[str]) -> Part:
    return Part({(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row) if char != "."})


def hanging(file: str, name: str, top: int) -> Part:
    rows = drawings(file)[name]
    return _part(rows).moved((CELL - len(rows[0])) // 2, top)


def standing(file: str, name: str, bottom: int) -> Part:
    return hanging(file, name, bottom + 1 - len(drawings(file)[name]))


def pivoted(file: str, name: str, fill: str) -> Part:
    """The drawing with its pivot at the origin, painted as `fill`."""
    part = _part(drawings(file)[name])
    x, y = next(point for point, char in part.dots.items() if char == PIVOT)
    return part.moved(-x, -y).dyed(PIVOT, fill)


def centred(file: str, name: str, centre: Point) -> Part:
    part = _part(drawings(file)[name])
    columns, rows = zip(*part.dots, strict=True)
    return part.moved(centre[0] - (min(columns) + max(columns)) // 2, centre[1] - (min(rows) + max(rows)) // 2)
