"""Where the cells of a square or hexagonal map lie, in pixels. The arithmetic agrees with Tiled's."""

from msgspec import Struct

Cell = tuple[int, int]
Point = tuple[float, float]

STAGGERS = ("", "odd rows", "even rows", "odd columns", "even columns")


class Layout(Struct, frozen=True):
    """`stagger` is empty for squares. For hexagons it names the rows or columns that are shifted by half a cell."""

    width: int
    height: int
    tile_width: int
    tile_height: int
    stagger: str = ""
    hex_side: int = 0

    @property
    def pixel_size(self) -> tuple[int, int]:
        if not self.stagger:
            return self.width * self.tile_width, self.height * self.tile_height
        breadth, tip, pitch = self._hexagon()
        per_line, lines = self._along_lines(self.width, self.height)
        return self._along_lines(per_line * breadth + (breadth // 2 if lines > 1 else 0), lines * pitch + tip)

    @property
    def cell_size(self) -> tuple[int, int]:
        """The box around one cell. A hexagon loses a pixel where that keeps it symmetrical."""
        if not self.stagger:
            return self.tile_width, self.tile_height
        breadth, tip, pitch = self._hexagon()
        return self._along_lines(breadth, pitch + tip)

    def top_left(self, pos: Cell) -> tuple[int, int]:
        """The corner of the box around a cell."""
        if not self.stagger:
            return pos[0] * self.tile_width, pos[1] * self.tile_height
        breadth, _, pitch = self._hexagon()
        index, line = self._along_lines(*pos)
        return self._along_lines(index * breadth + self._shift(line, breadth), line * pitch)

    def centre(self, pos: Cell) -> Point:
        (left, top), (width, height) = self.top_left(pos), self.cell_size
        return left + width / 2, top + height / 2

    def corners(self, pos: Cell) -> list[tuple[int, int]]:
        """The four or six corners of a cell, in order around it."""
        (left, top), (width, height) = self.top_left(pos), self.cell_size
        if self.stagger:
            breadth, tip, pitch = self._hexagon()
            half = breadth // 2
            upright = [(half, 0), (breadth, tip), (breadth, pitch), (half, pitch + tip), (0, pitch), (0, tip)]
            outline = [self._along_lines(*corner) for corner in upright]
        else:
            outline = [(0, 0), (width, 0), (width, height), (0, height)]
        return [(left + x, top + y) for x, y in outline]

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell that holds a point, or None off the map."""
        if self.stagger:
            column, row = self._hexagon_at(x, y)
        else:
            column, row = int(x // self.tile_width), int(y // self.tile_height)
        return (column, row) if 0 <= column < self.width and 0 <= row < self.height else None

    def cells_near(self, left: float, top: float, right: float, bottom: float) -> tuple[range, range]:
        """Columns and rows that include every cell whose box overlaps this one, and perhaps a few more."""
        step_x, step_y, spare = self.tile_width, self.tile_height, 0
        if self.stagger:
            breadth, _, pitch = self._hexagon()
            (step_x, step_y), spare = self._along_lines(breadth, pitch), 1
        return (
            range(max(int(left // step_x) - spare, 0), min(-int(-right // step_x), self.width)),
            range(max(int(top // step_y) - spare, 0), min(-int(-bottom // step_y), self.height)),
        )

    # Staggered columns are staggered rows with x and y swapped, so what follows speaks of lines of cells.

    def _along_lines(self, x: int, y: int) -> tuple[int, int]:
        """Turn (x, y) into (along a line, across the lines), or back."""
        return (x, y) if self.stagger.endswith("rows") else (y, x)

    def _hexagon(self) -> tuple[int, int, int]:
        """A cell's breadth along its line, the depth of its pointed tip, and the distance between lines."""
        breadth, length = self._along_lines(self.tile_width, self.tile_height)
        tip = (length - self.hex_side) // 2
        return breadth // 2 * 2, tip, tip + self.hex_side

    def _shift(self, line: int, breadth: int) -> int:
        return breadth // 2 if line % 2 == self.stagger.startswith("odd") else 0

    def _hexagon_at(self, x: float, y: float) -> Cell:
        breadth, tip, pitch = self._hexagon()
        along, across = (x, y) if self.stagger.endswith("rows") else (y, x)
        line = int(across // pitch)
        from_axis = abs((along - self._shift(line, breadth)) % breadth - breadth / 2)
        if across - line * pitch < tip * from_axis / (breadth / 2):
            line -= 1  # Beside the tip, which is the previous line's ground.
        return self._along_lines(int((along - self._shift(line, breadth)) // breadth), line)
