from msgspec.structs import replace

from srpg.controls.actions import ChooseAction
from srpg.controls.selection import SelectUnit
from srpg.gui.battle.curtain import Curtain
from srpg.gui.menus.opening import sit_down
from tests.player import FRAME, Player

ROAD = """
    K . . . . . . . .
    . . . . . . . . .
    . . . . . . . . b
"""


def seated(player, /, **seats):
    sit_down(player.app, replace(player.battle.sitting.save, seats=seats))
    return player.settle()


def log_of(player):
    lines = player.press("M").choose("Battle log").app.top.lines
    player.press("ESCAPE")
    return lines


def test_a_move_under_fog_is_final(player):
    player.start(ROAD, fog=True).click((0, 0), (1, 0))
    assert (player.commands, type(player.battle.phase)) == (["move 0,0 1,0"], ChooseAction)
    assert player.press("ESCAPE").battle.position.by_id["knight 1"].pos == (1, 0)


def test_an_ambush_ends_the_units_phase(player):
    player.start("K . . . b . . .\nK . . . . . . .", fog=True, b={"ai": "hold"}).click((0, 0), (4, 0))
    assert (player.state.by_id["knight 1"].pos, type(player.battle.phase)) == ((3, 0), SelectUnit)
    assert "knight 1 is ambushed by brigand 1" in dict(log_of(player))


def test_unseen_tiles_are_darker(player):
    player.start(ROAD, fog=True)
    field = player.battle.theatre.field
    field.ground = lambda box, ms: player.app.assets.image("title/picture").resize(box[2:]).point(lambda _: 255)
    picture, point_of = player.wait(1).screenshot().convert("L"), player.battle.theatre.camera.point_of
    assert picture.getpixel(point_of((1, 0))) > 2 * picture.getpixel(point_of((6, 0)))


def test_what_is_hidden_changes_no_picture_sound_log_line_or_timeline_entry(tmp_path):
    def witness(name, picture):
        player = Player(tmp_path / name).start(picture, fog=True, b={"ai": "hold"}, f={"move": 1})
        player.press("V").click((0, 0)).hover((3, 1)).app.now = 100.0
        aiming = player.screenshot().tobytes()
        player.press("ESCAPE").battle.end_phase()
        player.settle().app.now = 200.0
        log = log_of(player)
        known = aiming, player.screenshot().tobytes(), player.app.sound.heard.copy(), log, player.press("R").labels
        player.app.close()
        return known

    assert witness("one", ROAD) == witness("two", ROAD.replace(". .\n", "f b\n", 2))


def test_a_foe_that_crosses_the_light_is_shown_only_there(player):
    player.start(". . . K . . .\n. . . . . . .\nc . . . . . .", fog=True)
    seated(player, player="person", enemy="idle").battle.end_phase()
    battle, shown = player.battle, set()
    battle.theatre.cut_to(battle.director.position)
    battle.theatre.play(battle.director.carry_out("move 0,2 6,2"))
    while battle.theatre.is_busy:
        player.wait(FRAME, drawing=True)
        shown |= {unit.pos for unit in battle.position.team("enemy")}
    assert shown == {(3, 2)}


def test_two_people_change_places_behind_a_curtain(player):
    seated(player.start(ROAD, fog=True, skirmish=True), player="person", enemy="person")
    assert isinstance(player.app.top, Curtain)
    player.choose("Lift the curtain").battle.end_phase()
    assert isinstance(player.settle().press("ESCAPE").app.top, Curtain)
    player.press("ENTER")
    assert [unit.id for unit in player.battle.position.units] == ["brigand 1"]
    assert player.click((8, 2), (7, 2)).commands == ["end", "move 8,2 7,2"]


def test_with_no_fog_there_is_no_curtain_and_the_result_names_the_winner(player):
    player.start("L l", skirmish=True, luck=False, L={"hp": 1})
    seated(player, player="person", enemy="person").battle.end_phase()
    player.settle().click((1, 0), (0, 0))
    assert (player.app.top.is_victory, player.app.top.heading) == (True, "Player 2 wins")
