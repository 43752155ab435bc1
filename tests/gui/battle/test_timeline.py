import pytest

from srpg.controls.director import seen
from srpg.files.replays import read_replay, verify
from srpg.files.saves import Save
from srpg.gui.battle.result import Result
from srpg.gui.battle.timeline import Timeline
from srpg.gui.menus.opening import sit_down
from srpg.tactics import script as sc
from tests.player import Player
from tests.recordings import played, recording_of
from tests.scenario import trigger

FIELD = "L . . . . . . . . b"
STRONG = {"power": 99, "skill": 99}


@pytest.fixture
def player(tmp_path):
    return Player(tmp_path, animations="off", auto_end=False, warn_before_ending=False)


def order(player, *commands):
    for command in commands:
        player.battle.sitting.history.play("player", command)
    player.battle.resume_from_history()
    return player.settle()


def rewind_to(player, label, answer="Rewind"):
    player.press("R", settle=False).wait(0.2).app.input.mouse_press(player.point_of(label))
    if player.battle.sitting.rewinds is not None:
        player.wait(0.2).app.input.mouse_press(player.point_of(answer))
    return player


def test_a_move_and_its_action_are_one_entry_and_pointing_previews_the_board(player):
    first = player.start("L . b b", b={"hp": 60, "power": 0}).state
    order(player, "move 0,0 1,0", "attack 1,0 2,0").press("T").choose("Rewind 3")
    assert [label for label in player.labels if label.startswith("lord")] == ["lord 1 attacks brigand 1"]
    latest = player.state
    player.app.input.mouse_move(player.point_of("lord 1 attacks brigand 1"))
    player.screenshot()
    assert player.app.top.previewed.before.units == first.units
    assert player.press("ESCAPE").state is latest
    assert player.battle.sitting.rewinds == 3


def test_the_same_orders_give_the_same_dice(player):
    player.start("L b", b={"hp": 60})
    once = order(player, "attack 0,0 1,0").state
    rewind_to(player, "lord 1 attacks brigand 1").settle()
    assert (player.commands, player.battle.sitting.rewinds) == ([], 2)
    assert order(player, "attack 0,0 1,0").state == once


def test_rewinding_during_an_enemy_animation_cancels_it(tmp_path):
    player = Player(tmp_path, warn_before_ending=False)
    first = player.start("L . b b").state
    player.press("T", settle=False)
    while not player.battle.theatre.performance.fight:
        player.wait(0.1)
    rewind_to(player, "The player phase ends").wait(2)
    assert (player.state, player.battle.theatre.is_busy, player.battle.is_at_rest) == (first, False, True)


def test_going_back_into_the_enemy_phase_waits_for_the_go_ahead(player):
    player.start(FIELD).press("T")
    rewind_to(player, "The enemy phase ends", "Just here").wait(2)
    assert player.state.phase == "enemy"
    assert player.choose("Go on").state.phase == "player"


def test_every_earlier_state_returns_exactly_past_deaths_levels_recruits_and_chests(player):
    history = played()
    states = [history.state_after(count) for count in range(len(history.actions))]
    player.app.change_settings(free_rewinds=True)
    sit_down(player.app, Save(battle=recording_of(history)))
    while history.actions:
        player.press("R", "ENTER", settle=False)
        expected = states[len(history.actions)]
        assert (player.state, player.battle.position) == (expected, seen(expected, "player"))


def test_rewinding_from_defeat_leaves_play_paused(player):
    player.start("L b", b=STRONG).press("T")
    assert isinstance(player.app.top, Result)
    player.choose("Rewind 3").press("ENTER", "RIGHT", "RIGHT", "ENTER", settle=False).wait(2)
    assert (player.app.top, player.state.outcome, player.battle.is_paused) == (player.battle, None, True)


def test_a_replay_verifies_after_two_rewinds_and_a_victory_scene(player):
    scene = sc.Trigger("victory", (sc.Say((sc.Line("Done.", "Lord", "lord", "lord 1"),)),))
    player.start("L . b", L=STRONG, triggers=[scene])
    for _ in range(2):
        rewind_to(order(player, "move 0,0 1,0"), "lord 1 moves to 1,0").settle()
    order(player, "move 0,0 1,0", "attack 1,0 2,0")
    recording = read_replay(player.battle.sitting.replay)
    assert (verify(recording), len(recording.history.actions)) == (None, 2)


def test_free_rewinds_apply_at_once_and_spare_the_charges(player):
    order(player.start(FIELD, rewinds=0), "move 0,0 1,0").press("R")
    assert not isinstance(player.app.top, Timeline)
    player.app.change_settings(free_rewinds=True)
    assert rewind_to(player, "lord 1 moves to 1,0").commands == []
    player.app.change_settings(free_rewinds=False)
    assert "Rewind 0" in player.labels


def test_under_fog_the_timeline_tells_nothing_of_hidden_foes_and_a_reveal_is_undone(player):
    player.start("L . . . . . . . . . . . b b", fog=True)
    before = player.battle.position
    player.press("T", "R").wait(0.2)
    assert player.labels == ["Back", "The player phase ends"]
    player.press("ESCAPE", "T")
    assert player.battle.position.team("enemy")
    assert rewind_to(player, "The player phase ends").battle.position == before


def test_a_death_in_the_enemy_phase_is_pointed_out_and_leads_back_to_the_players_own_orders(player):
    player.start("L . . . . . . . . K . . . . . . . b", K={"hero": True}, b=STRONG).press("T")
    second_turn = player.state
    order(player, "move 0,0 1,0", "wait 1,0").press("T")
    assert player.app.notices.texts == ["knight 1 is lost for good, unless you use Rewind (R)."]
    rewind_to(player, "brigand 1 attacks knight 1; knight 1 falls", "Start of turn 2").settle()
    assert (player.state, player.battle.is_at_rest, player.battle.sitting.rewinds) == (second_turn, True, 2)
    assert player.app.notices.texts == []


@pytest.mark.parametrize("details", [{"fog": True}, {"triggers": [trigger("fight", sc.SetFlag("met", True))]}])
def test_a_move_and_its_attack_stay_one_entry_when_something_precedes_the_blows(player, details):
    player.start("L . b b", b={"hp": 60, "power": 0}, **details)
    order(player, "move 0,0 1,0", "attack 1,0 2,0").choose("Rewind 3")
    assert [label for label in player.labels if label.startswith("lord")] == ["lord 1 attacks brigand 1"]
