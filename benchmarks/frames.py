"""What a frame costs in the real window, how soon the title shows, and how much memory the game takes.

Needs a display: `xvfb-run -s "-screen 0 1280x720x24" python -m benchmarks.frames`.
"""

import gc
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import xml.etree.ElementTree as xml
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measure import verdict
from srpg.files.levels import load_level
from srpg.files.levels.loader import shipped_levels
from srpg.files.shipped import data_folder
from srpg.grid.shape import Pos
from srpg.gui.app import App
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.launch import new_app
from srpg.gui.menus.opening import begin, sit_down
from srpg.gui.window import Window
from srpg.tactics.level import Setup

_BARE = "import arcade; w = arcade.Window(1280, 720); w.clear(); w.flip(); w.ctx.finish()"
_TITLE = """
import arcade, srpg.cli
def first_frame():
    w = arcade.get_window(); w.on_update(0); w.on_draw(); w.flip(); w.ctx.finish()
arcade.run = first_frame
srpg.cli.main()
"""


def write_map(folder: Path, width: int, height: int) -> Path:
    """Heron Ford's layers repeated to this size, with 60 units in the top left 30 x 20."""
    source = data_folder() / "levels" / "quick" / "ford.tmx"
    root = xml.parse(source).getroot()
    for tileset in root.iter("tileset"):
        tileset.set("source", str((source.parent / tileset.attrib["source"]).resolve()))
    for element in (root, *root.iter("layer")):
        if (data := element.find("data")) is not None:
            rows = [row.strip(",").split(",") for row in (data.text or "").split()]
            data.text = ",".join(rows[y % len(rows)][x % len(rows[0])] for y in range(height) for x in range(width))
        element.attrib |= {"width": str(width), "height": str(height)}
    for group in root.findall("objectgroup"):
        root.remove(group)
    group = xml.SubElement(root, "objectgroup")
    jobs = ("cavalier", "knight", "archer", "mage", "brigand", "pegasus rider")
    tiles = [(5, 6), *random.Random(1).sample([(x, y) for x in range(6, 26) for y in range(14)], 59)]
    for number, (x, y) in enumerate(tiles):
        unit = xml.SubElement(group, "object", id=str(number + 1), type="unit", x=str(x * 16 + 8), y=str(y * 16 + 8))
        properties = xml.SubElement(unit, "properties")
        xml.SubElement(properties, "property", name="job", value=jobs[number % len(jobs)])
        xml.SubElement(properties, "property", name="team", value="enemy" if number >= 20 else "player")
    path = folder / f"{width}x{height}.tmx"
    xml.ElementTree(root).write(path)
    return path


def open_battle(app: App, path: Path) -> None:
    """With the danger zone on, and a unit's ranges, arrow and panels showing."""
    sit_down(app, begin(app, load_level(path), Setup(1)))
    screen = app.top
    assert isinstance(screen, BattleScreen)
    for _ in range(60):
        app.update(0.1)
    screen.lookout.toggle_danger()
    screen.theatre.camera.reveal([(5, 6)], at_once=True)
    app.input.mouse_press(screen.theatre.camera.point_of((5, 6)))
    app.input.mouse_move(screen.theatre.camera.point_of((5, 8)))
    assert screen.phase.stance is not None


def frame_ms(window: Window, draw: Callable[[], object]) -> tuple[float, float]:
    """The mean times of an empty frame and of this one, by the wall clock since Mesa draws on other threads.

    The two take turns of 30 frames, so that both meet the machine in the same moods. The first turns only warm up.
    """

    def turn(work: Callable[[], object]) -> float:
        start = time.perf_counter()
        for _ in range(30):
            work()
            window.flip()
            window.ctx.finish()
        return (time.perf_counter() - start) / 30 * 1000

    empty, full = zip(*[(turn(window.clear), turn(draw)) for _ in range(16)][4:], strict=True)
    return statistics.mean(empty), statistics.mean(full)


def textures_after(battles: int, window: Window, app: App) -> int:
    """How many are alive on the graphics card, once so many have been drawn at every zoom and left."""
    for level in islice(cycle(shipped_levels()), battles):
        app.go_home()
        sit_down(app, begin(app, load_level(level), Setup(1)))
        for notches in (0, 1, -1, -1):
            app.input.mouse_scroll(notches)
            window.on_update(0.1)
            window.on_draw()
            window.flip()
    gc.collect()
    window.ctx.gc()
    created, freed = window.ctx.stats.texture
    return created - freed


def start_up_seconds(program: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", program], check=True)
    return time.perf_counter() - start


def main(folder: Path) -> bool:
    os.environ["SRPG_HOME"] = str(folder)
    starts = [(start_up_seconds(_BARE), start_up_seconds(_TITLE)) for _ in range(5)]
    bare, title = map(min, zip(*starts, strict=True))
    app = new_app()
    window = Window(app)
    window.set_vsync(False)

    def play() -> None:
        window.on_update(1 / 60)
        window.on_draw()

    def point_and_play(tiles: Iterator[Pos]) -> None:
        assert isinstance(app.top, BattleScreen)
        app.input.mouse_move(app.top.theatre.camera.point_of(next(tiles)))
        play()

    open_battle(app, write_map(folder, 30, 20))
    empty, small = frame_ms(window, play)
    _, restless = frame_ms(window, partial(point_and_play, cycle([(5, 8), (6, 7)])))
    open_battle(app, write_map(folder, 256, 256))
    _, large = frame_ms(window, play)
    early, late = textures_after(10, window, app), textures_after(40, window, app)
    app.close()
    print(f"Frames: empty {empty:.1f} ms, 30 x 20 {small:.1f} ms, 256 x 256 {large:.1f} ms")
    print(f"With the pointer on another tile in every frame, so that nothing is kept: {restless:.1f} ms")
    print(f"Start-up: bare window {bare:.2f} s, title {title:.2f} s")
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return all(
        [
            verdict("A frame of 30 x 20, with 60 units and overlays", small / empty, "empty frames", most=5),
            verdict("A frame of 256 x 256", large / small, "times that", most=1.5),
            verdict("Until the title shows", title / bare, "bare windows", most=2),
            verdict("Peak memory", memory, "MB", most=350),
            verdict("Textures after fifty battles, against those after ten", late, "alive", most=early),
        ]
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
