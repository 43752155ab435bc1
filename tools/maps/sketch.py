"""Reading a sketch from TOML."""

from pathlib import Path

import msgspec

from srpg.core.errors import Fault, FileError
from srpg.core.limits import MAP_SIDE
from srpg.mapgen.legend import LEGEND
from srpg.mapgen.sketch import Sketch


def read(path: Path) -> Sketch:
    try:
        sketch = msgspec.toml.decode(path.read_bytes(), type=Sketch)
    except OSError as error:
        raise FileError(Fault(str(path), "", f"It cannot be read ({error.strerror})", "Check the path.")) from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise FileError(Fault(str(path), "", str(error), "See the example in --help.")) from error
    if faults := [Fault(str(path), *fault) for fault in _faults(sketch)]:
        raise FileError(*faults)
    return sketch


def _faults(sketch: Sketch) -> list[tuple[str, str, str]]:
    rows = sketch.rows
    if not rows or max(len(rows), len(rows[0])) > MAP_SIDE:
        return [("rows", "The map is empty or too large", f"Give it 1 to {MAP_SIDE} cells each way.")]
    width, faults = len(rows[0]), []
    if (sketch.tileset == "highlands") != (sketch.climate is not None):
        faults.append(("climate", "Highlands need a climate, and other tilesets take none", "Use 'desert' or 'snow'."))
    if sketch.stagger and sketch.tileset != "countryside":
        faults.append(("stagger", "Only the countryside has hex tiles", "Use tileset = 'countryside'."))
    for y, row in enumerate(rows):
        if len(row) != width:
            faults.append((f"row {y}", f"It has {len(row)} cells but the first has {width}", "Make them alike."))
        faults += [
            (f"cell {x},{y}", f"'{char}' is not in the legend", "See the legend in --help.")
            for x, char in enumerate(row)
            if char not in LEGEND
        ]
    for number, thing in enumerate(sketch.objects, 1):
        far_corner = (thing.cell[0] + thing.size[0] - 1, thing.cell[1] + thing.size[1] - 1)
        if not all(0 <= x < width and 0 <= y < len(rows) for x, y in (thing.cell, far_corner, *thing.polyline)):
            faults.append((f"object {number}", "It lies off the map", f"Keep it within {width} x {len(rows)} cells."))
    return faults
