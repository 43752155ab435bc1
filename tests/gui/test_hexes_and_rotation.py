from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from srpg.files.generated import generated_level
from srpg.files.replays import read_replay, verify
from srpg.grid.layout import STAGGERS
from srpg.gui.gamepad import Gamepad
from srpg.gui.games import watch
from srpg.gui.menus.opening import begin, sit_down
from srpg.paint.canvas import Rect
from srpg.paint.landscape import Landscape
from srpg.tactics.battle import Battle
from srpg.tactics.level import Setup
from srpg.tactics.movement import reachable

FIELD = """
    . . . . . . .
    . L . * . . .
    . . . . . . .
    . . . . . . b
"""
CASES = [(stagger, turns) for stagger in STAGGERS for turns in (0, 1 + STAGGERS.index(stagger) % 3)]


@pytest.fixture(params=CASES, ids=str)
def turned(request, player):
    stagger, turns = request.param
    player.app.change_settings(animations="off")
    return player.start(FIELD, stagger=stagger, b={"move": 2}).press(*["PERIOD"] * turns)


def test_the_mouse_finds_every_tile_and_the_keys_go_their_way(turned):
    lookout, point_of = turned.battle.lookout, turned.battle.theatre.camera.point_of
    assert all(turned.hover(pos).battle.lookout.cursor == pos for pos in turned.state.board.grid.cells)
    for key, (dx, dy) in {"RIGHT": (1, 0), "DOWN": (0, 1), "LEFT": (-1, 0), "UP": (0, -1)}.items():
        turned.hover((3, 2)).press(key)
        (x, y), (new_x, new_y) = point_of((3, 2)), point_of(lookout.cursor)
        assert (new_x - x) * dx + (new_y - y) * dy > abs((new_x - x) * dy - (new_y - y) * dx)


def test_the_range_the_arrow_and_the_danger_zone_are_drawn_on_their_tiles(turned):
    battle, state = turned.battle, turned.state
    field, empty = battle.theatre.field, [pos for pos in state.board.grid.cells if pos not in state.by_pos]

    def colours():
        tableau = battle.display.tableau()
        tableau.cursor, tableau.position = None, replace(tableau.position, units=())
        picture = field.paint(Rect(0, 0, *field.size), tableau)
        centres = {pos: tuple(map(int, field.layout.centre(pos))) for pos in empty}
        return {pos: picture.crop((x - 2, y - 2, x + 2, y + 2)).tobytes() for pos, (x, y) in centres.items()}

    def changed(before):
        return {pos for pos, colour in colours().items() if colour != before[pos]}

    turned.hover((0, 0))
    bare = colours()
    turned.press("V")
    assert changed(bare) == Battle(state).danger("enemy") & set(empty)
    marks = turned.press("V").click((1, 1)).battle.phase.marks
    assert marks.move == reachable(state, state.by_id["lord 1"])
    assert changed(bare) == {*marks.move, *marks.strike} & set(empty)
    ranged = colours()
    path = turned.hover((3, 2)).battle.phase.plan.path
    assert (path[-1], changed(ranged)) == ((3, 2), set(path[1:]))


def test_the_planner_fights_and_the_battle_saves_and_replays(turned):
    turned.click((1, 1), (4, 2)).choose("Wait")
    assert any(command.startswith("attack") for command in turned.commands)
    app, state, sitting = turned.app, turned.state, turned.battle.sitting
    app.go_home()
    assert turned.choose("Continue").state == state
    replay = read_replay(sitting.replay)
    assert (verify(replay), replay.art.layout.stagger) == (None, state.board.stagger)
    watch(app, replay)
    app.top.transport.seek(len(replay.history.actions))
    assert turned.press("COMMA").wait(0.1, drawing=True).app.top.position == state


def test_the_compass_and_the_right_stick_rotate_and_the_ground_turns_pixel_for_pixel(player):
    loaded = generated_level(1, (10, 8), hexes=True)
    sit_down(player.app, begin(player.app, loaded, Setup()))
    field, board = player.settle().battle.theatre.field, loaded.level.board
    ground = Landscape(loaded.art, board, player.app.assets).ground(board, 1).whole()
    player.choose("Rotate")
    assert field.ground(Rect(0, 0, *field.size)).tobytes() == ground.rotate(-90, expand=True).tobytes()
    Gamepad(player.app).on_stick_motion(None, "rightstick", SimpleNamespace(x=-1, y=0))
    assert field.turned.turns == 0
