"""Remakes the docs' screenshots by playing the game: `python -m tools.showcase`. It needs no display."""

import tempfile
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from srpg.catalog import agent
from srpg.controls.selection import ChooseMove, waiting_units
from srpg.files.levels import load_level
from srpg.gui.app import App
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.menus.opening import begin, sit_down
from srpg.gui.menus.title import Title
from srpg.gui.swarm.lobby import Lobby
from srpg.paint.movies import write_gif
from srpg.tactics.game import TACTICS
from srpg.tactics.level import Setup
from srpg.tactics.unit import Unit
from tools import ROOT

IMAGES = ROOT / "docs" / "images"
FPS = 20


def frames(app: App, seconds: float) -> Iterator[Image.Image]:
    for _ in range(round(seconds * FPS)):
        app.update(1 / FPS)
        yield app.frame().flattened(app.size)


def still(app: App, name: str, seconds: float = 0.5) -> None:
    [picture] = deque(frames(app, seconds), maxlen=1)
    picture.save(IMAGES / f"{name}.png", optimize=True)


def click(app: App, *labels: str) -> None:
    for label in labels:
        app.update(0.1)
        x, y = next(spot for spot in app.layout.spots if spot.label == label).rect.centre
        app.input.mouse_press((x * app.scale, y * app.scale))
    app.input.mouse_move((0, 0))


def battle_at(app: App, level: str, turn: int) -> BattleScreen:
    """The level as the agents leave it at the start of this turn."""
    save = begin(app, load_level(level), Setup(1))
    assert save.battle is not None
    history, agents = save.battle.history, {"player": agent("veteran"), "enemy": agent("enemy")}
    while history.state.turn < turn:
        team = history.state.phase
        history.play(team, agents.get(team, agents["enemy"]).choose(TACTICS.view(history.state, team)))
    sit_down(app, save)
    screen = app.top
    assert isinstance(screen, BattleScreen)
    screen.resume_from_history()  # which drops the opening scene
    app.update(0.1)
    return screen


def pick_a_fight(screen: BattleScreen) -> tuple[Unit, Unit]:
    """The attack with the longest approach, which shows the arrow best."""
    fights = [
        (len(phase.point(foe.tile).plan.path), unit, foe)
        for unit in waiting_units(screen.position)
        if isinstance(phase := screen.phase.confirm(unit.tile), ChooseMove)
        for foe in screen.position.team("enemy")
        if phase.point(foe.tile).aim
    ]
    return max(fights, key=lambda fight: fight[0])[1:]


def attack(app: App, screen: BattleScreen) -> Iterator[Image.Image]:
    unit, foe = pick_a_fight(screen)
    point_of = screen.theatre.camera.point_of
    app.input.mouse_move(point_of(unit.tile))
    yield from frames(app, 0.6)
    app.input.mouse_press(point_of(unit.tile))
    yield from frames(app, 0.5)
    app.input.mouse_move(point_of(foe.tile))
    yield from frames(app, 1.6)
    still(app, "battle")
    app.input.mouse_press(point_of(foe.tile))
    while screen.theatre.is_busy:
        yield from frames(app, 1 / FPS)
    yield from frames(app, 0.5)


def main(home: Path) -> None:
    app = App(home)
    app.push(Title(app))
    still(app, "title")
    click(app, "Skirmish", "▶", "▶", "▶", "Fog")
    still(app, "skirmish")
    app.push(Lobby(app, seed=7))
    click(app, "Watch", "Mind")
    still(app, "swarm", 14)
    app.go_home()
    film = (
        frame.resize((640, 360), Image.Resampling.NEAREST) for frame in attack(app, battle_at(app, "02-granary", 1))
    )
    write_gif(IMAGES / "fight.gif", film, fps=FPS)
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
