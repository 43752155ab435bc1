"""The command line of the map maker."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from srpg.core.errors import FileError
from srpg.files.atomic import write_atomically
from srpg.files.shipped import data_folder
from srpg.files.tmx_writer import painted_map
from srpg.mapgen.legend import LEGEND
from tools.maps import sketch

SKETCHES = Path(__file__).parent / "sketches"
GUIDE = """a sketch:
  tileset = "highlands"     # countryside, castle or highlands
  climate = "snow"          # for highlands only: desert or snow
  seed = 1                  # optional: other variants and decoration
  # stagger = "odd rows"    # hexes, in the countryside: odd or even, rows or columns
  rows = '''
  FF..~.mM
  ====B==O
  .V..~.FF
  '''
  objects = [               # cells are [x, y], from [0, 0] at the top left
    { class = "unit", name = "Rook", cell = [7, 1], properties = { job = "knight", level = 3, boss = true } },
    { class = "deploy", cell = [0, 1], size = [3, 1] },
    { class = "", name = "beat", cell = [5, 1], polyline = [[5, 0], [5, 2]] },   # starts at its cell
  ]
  [properties]
  title = "The Crossing"

  # Cells that touch only at a corner do not join, so draw rivers, roads and cliffs as steps.

legend (character, terrain, look). Each works with every tileset, which borrows what it lacks:
""" + "\n".join(f"  {char}  {meaning.terrain:9} {meaning.look}" for char, meaning in LEGEND.items())


def build(source: Path, level: Path) -> None:
    write_atomically(level, painted_map(sketch.read(source), level.resolve().parent))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.maps",
        description="Turn a sketch into a Tiled map.\nWith no arguments, rebuild levels/ from tools/maps/sketches/.",
        epilog=GUIDE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("sketch", nargs="?", type=Path, metavar="SKETCH.toml")
    parser.add_argument("-o", "--output", type=Path, metavar="LEVEL.tmx")
    options = parser.parse_args(arguments)
    if (options.sketch is None) != (options.output is None):
        parser.error("give both a sketch and -o, or neither")
    shipped = {
        source: data_folder() / "levels" / source.relative_to(SKETCHES).with_suffix(".tmx")
        for source in sorted(SKETCHES.rglob("*.toml"))
    }
    status = 0
    for source, level in ({options.sketch: options.output} if options.sketch else shipped).items():
        try:
            build(source, level)
        except FileError as error:
            print(error, file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
