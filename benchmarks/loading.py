"""How long a level takes to load: beside bare pytmx, and as its cells grow tenfold.

Run it with `python -m benchmarks.loading`. The status is 1 if a ratio is past its target.
"""

import logging
import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

import srpg

TERRAINS = ("plain", "plain", "plain", "forest", "fort", "bridge")
TEAMS = ("player", "enemy")
UNITS = 12
ROUNDS = 200
MOST_OVER_PYTMX = 2
MOST_FOR_TEN_TIMES_THE_CELLS = 12


def write_level(folder: Path, width: int, height: int) -> Path:
    """One layer and a tiny tileset: the least work for pytmx, and so the hardest case for the ratio."""
    Image.new("RGBA", (16 * len(TERRAINS), 16), "green").save(folder / "ground.png")
    tiles = "".join(f'<tile id="{index}">{_properties(terrain=name)}</tile>' for index, name in enumerate(TERRAINS))
    image = f'<image source="ground.png" width="{16 * len(TERRAINS)}" height="16"/>'
    (folder / "ground.tsx").write_text(
        f'<tileset tilewidth="16" tileheight="16">{image}{tiles}</tileset>', encoding="utf-8"
    )

    cells = ",".join(map(str, random.Random(1).choices(range(1, len(TERRAINS) + 1), k=width * height)))
    units = "".join(
        f'<object id="{index + 1}" type="unit" x="{32 * index}" y="{16 * index}" width="16" height="16">'
        f"{_properties(team=TEAMS[index % 2], job='soldier' if index else 'lord', level='3')}</object>"
        for index in range(UNITS)
    )
    size = f'width="{width}" height="{height}"'
    path = folder / f"{width}x{height}.tmx"
    path.write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" source="ground.tsx"/>'
        f'<layer name="ground" {size}><data encoding="csv">{cells}</data></layer>'
        f'<objectgroup name="units">{units}</objectgroup></map>',
        encoding="utf-8",
    )
    return path


def _properties(**values: str) -> str:
    entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{entries}</properties>"


def best_milliseconds(*jobs: Callable[[], object]) -> list[float]:
    """The jobs take turns, so that a busy machine slows them alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(ROUNDS):
        for index, job in enumerate(jobs):
            start = time.perf_counter()
            job()
            best[index] = min(best[index], (time.perf_counter() - start) * 1000)
    return best


def main() -> int:
    logging.getLogger("pytmx.util_pygame").disabled = True
    import pytmx

    with tempfile.TemporaryDirectory() as folder:
        small, large = write_level(Path(folder), 30, 20), write_level(Path(folder), 100, 60)
        bare, ours, ours_large = best_milliseconds(
            partial(pytmx.TiledMap, str(small)), partial(srpg.load, small), partial(srpg.load, large)
        )
    over_pytmx, growth = ours / bare, ours_large / ours
    print(f"bare pytmx, 30 x 20  {bare:6.2f} ms")
    print(f"srpg.load, 30 x 20   {ours:6.2f} ms  {over_pytmx:5.2f} times pytmx (target: {MOST_OVER_PYTMX} at most)")
    print(
        f"srpg.load, 100 x 60  {ours_large:6.2f} ms  {growth:5.2f} times 30 x 20"
        f" (target: {MOST_FOR_TEN_TIMES_THE_CELLS} at most)"
    )
    return int(over_pytmx > MOST_OVER_PYTMX or growth > MOST_FOR_TEN_TIMES_THE_CELLS)


if __name__ == "__main__":
    sys.exit(main())
