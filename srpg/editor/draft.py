"""A map that is being edited. Each method makes one change, which can be undone."""

from collections.abc import Collection, Mapping
from pathlib import Path

from msgspec.structs import replace

from srpg.core.errors import SrpgError
from srpg.core.limits import MAP_SIDE
from srpg.editor.brush import extend_ground, paint_rules, repaint
from srpg.editor.document import Document, Value, as_xml, set_property
from srpg.editor.revision import Revision
from srpg.editor.style import style_of
from srpg.files.tiled import MapObject
from srpg.files.tiled.flaws import number
from srpg.files.tmx_writer import add_object
from srpg.grid.shape import Pos
from srpg.mapgen.legend import LEGEND
from srpg.mapgen.sketch import Thing

NAME = "name"
"""An object's name is changed as if it were a property."""
_REMEMBERED_BYTES = 128 * 2**20


class Draft:
    """A change that would leave the map unreadable raises SrpgError, and is not made."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.now = Revision(path, as_xml(data, path))
        self.style = style_of(self.now)
        self._past: list[bytes] = []
        self._future: list[bytes] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def move_to(self, path: Path) -> None:
        self.now = Revision(path, self.now.data)

    def paint(self, cells: Collection[Pos], char: str) -> None:
        """Give these cells a character of the legend."""
        document, terrain = self.now.document(), LEGEND[char].terrain
        if self.style:
            repaint(document, self.now, self.style, dict.fromkeys(cells, char))
        paint_rules(document, dict.fromkeys(cells, None if self.style else terrain))
        painted = Revision(self.now.path, document.to_bytes())
        # One of the designer's own layers may lie over ours.
        if overruled := [pos for pos in cells if painted.board.terrain_at(pos).name != terrain]:
            paint_rules(document, dict.fromkeys(overruled, terrain))
            painted = Revision(self.now.path, document.to_bytes())
        self._advance(painted)

    def rub_out(self, cells: Collection[Pos]) -> None:
        """Remove painted rules, so that the art decides again."""
        document = self.now.document()
        paint_rules(document, dict.fromkeys(cells))
        self._commit(document)

    def add(self, thing: Thing) -> None:
        document = self.now.document()
        layout, cell = document.in_tiled(thing.cell)
        add_object(document.object_layer(), document.next_object_id(), replace(thing, cell=cell), layout)
        self._commit(document)

    def move(self, thing: MapObject, start: Pos, goal: Pos) -> None:
        """Shift it as far as from one cell to another."""
        document = self.now.document()
        node, centre = document.thing(thing.id), document.layout.centre
        for axis, before, after in zip("xy", centre(start), centre(goal), strict=True):
            node.set(axis, f"{number(node, axis) + after - before:.10g}")
        moved = Revision(self.now.path, document.to_bytes())
        if not any(each.cell for each in moved.things if each.id == thing.id):
            raise SrpgError("That would put it off the map.")
        self._advance(moved)

    def remove(self, thing: MapObject) -> None:
        document = self.now.document()
        document.remove(document.thing(thing.id))
        self._commit(document)

    def describe(self, thing: MapObject | None, values: Mapping[str, Value]) -> None:
        """Set an object's properties, or with None the map's."""
        document = self.now.document()
        node = document.thing(thing.id) if thing else document.root
        for key, value in values.items():
            if key == NAME:
                node.set(NAME, str(value))
            else:
                set_property(node, key, value)
        self._commit(document)

    def resize(self, width: int, height: int) -> int:
        """Move the right and bottom edges. Returns how many units and places went with what was cut off."""
        document, old = self.now.document(), self.now.board.grid
        if document.is_infinite:
            raise SrpgError("This map is infinite, so it is as large as what is painted. Paint more of it in Tiled.")
        if not (0 < width <= MAP_SIDE and 0 < height <= MAP_SIDE):
            raise SrpgError(f"A map cannot be {width} x {height}. Give it 1 to {MAP_SIDE} cells each way.")
        if (width, height) == (old.width, old.height):
            return 0
        lost = [each for each in self.now.things if not each.cell or each.cell[0] >= width or each.cell[1] >= height]
        for thing in lost:
            document.remove(document.thing(thing.id))
        document.resize(width, height)
        cells = [(x, y) for y in range(height) for x in range(width)]
        fresh = [pos for pos in cells if pos not in old]
        if self.style:
            rim = [(x, y) for x, y in cells if x == width - 1 < old.width - 1 or y == height - 1 < old.height - 1]
            changes = self.style.read(self.now, filter(old.__contains__, rim)) | dict.fromkeys(fresh, self.style.blank)
            repaint(document, self.now, self.style, changes)
        else:
            extend_ground(document, fresh)
        self._commit(document)
        return len(lost)

    def _commit(self, document: Document) -> None:
        self._advance(Revision(self.now.path, document.to_bytes()))

    def _advance(self, revision: Revision) -> None:
        if revision.data != self.now.data:
            self._past.append(self.now.data)
            del self._past[: -max(1, _REMEMBERED_BYTES // len(revision.data))]
            self._future.clear()
            self.now = revision

    def _step(self, source: list[bytes], target: list[bytes]) -> None:
        if source:
            revision = Revision(self.now.path, source[-1])
            source.pop()
            target.append(self.now.data)
            self.now = revision
