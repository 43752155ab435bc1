"""Generated levels, ready to play with no file."""

from dataclasses import replace
from pathlib import Path

from srpg.files.fields import Report
from srpg.files.levels import LoadedLevel
from srpg.files.levels.loader import read_level
from srpg.files.shipped import data_folder
from srpg.files.tmx_writer import bare_map, painted_map
from srpg.mapgen.frame import USUAL_SIZE, Frame
from srpg.mapgen.generator import generate


def generated_map(seed: int, size: tuple[int, int] = USUAL_SIZE, *, hexes: bool = False, mirror: bool = False) -> bytes:
    """The content of a TMX file. Raises SrpgError if the size is out of range."""
    return painted_map(generate(seed, Frame(*size, hexes, mirror)))


def generated_level(
    seed: int, size: tuple[int, int] = USUAL_SIZE, *, hexes: bool = False, mirror: bool = False
) -> LoadedLevel:
    """The level that `generated_map` would load as. Its tiles are chosen only if its art is asked for."""
    sketch = generate(seed, Frame(*size, hexes, mirror))
    path = data_folder() / "levels" / "skirmish" / f"generated-{seed}.tmx"
    return replace(_read(path, bare_map(sketch)), _gather_art=lambda: _read(path, painted_map(sketch)).art)


def _read(path: Path, data: bytes) -> LoadedLevel:
    report = Report()
    loaded = read_level(path, report, data=data)
    report.stop_if_faulty()
    return loaded
