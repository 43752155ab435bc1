from typing import NamedTuple

from srpg.controls.settings import ACTIONS, Settings
from srpg.gui.app import App
from srpg.gui.battle.result import Result
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.gamepad import Gamepad

DUEL = "L . . b"
SURE_KILL = {"L": {"power": 30, "skill": 20}}


class Tilt(NamedTuple):
    x: float
    y: float


def go_to(player, label):
    for _ in range(30):
        if player.app.layout.spot_at(player.app.layout.pointer).label == label:
            return player
        player.press("DOWN")
    raise AssertionError(f"the keys never reach {label}")


def test_the_keyboard_gets_from_the_title_into_a_battle(player):
    go_to(player, "Quick Battle").press("ENTER", "RIGHT", "ENTER", "RIGHT", "ENTER")
    assert isinstance(player.app.top, BattleScreen)
    assert (player.state.terms.title, player.state.by_id["jory"].team) == ("Rimegate Pass", "enemy")


def test_a_battle_is_won_by_keyboard_alone(player):
    player.start(DUEL, **SURE_KILL).press("ENTER", "RIGHT", "RIGHT", "ENTER", "ENTER", "ENTER")
    assert isinstance(player.app.top, Result)
    assert player.commands == ["move 0,0 2,0 via 1,0", "attack 2,0 3,0"]


def test_a_battle_is_won_by_gamepad_alone(player):
    pad = Gamepad(player.start(DUEL, **SURE_KILL).app)
    for control in ("a", Tilt(1, 0), Tilt(1, 0), Tilt(0.9, 0.2), "a"):
        if control == "a":
            pad.on_button_press(None, "a")
            pad.on_button_release(None, "a")
        else:
            pad.on_stick_motion(None, "leftstick", control)
            pad.on_stick_motion(None, "leftstick", Tilt(0.1, 0))
        player.settle()
    assert player.state.outcome.winner == "player"


def test_a_held_direction_repeats(player):
    player.start("L . . . . . . . . b").app.input.key_down("RIGHT")
    assert player.wait(0.1).battle.lookout.cursor == (1, 0)
    assert player.wait(1.5).battle.lookout.cursor == (9, 0)


def test_the_next_key_goes_round_the_units_that_have_not_acted(player):
    player.start("L K A . . . . . . . . . . . b").click((1, 0), (1, 0)).choose("Wait")
    assert [player.press("TAB").battle.phase.mover.job for _ in range(3)] == ["lord", "archer", "lord"]


def test_the_keyboard_reaches_the_sums_of_a_forecast(player):
    player.start(DUEL).press("ENTER", "RIGHT", "RIGHT", "RIGHT", "I", "DOWN", "DOWN")
    tip = player.app.layout.spot_at(player.app.layout.pointer).tip
    assert tip.heading == "Damage 8"
    assert sum(int(value) for _, value in tip.terms) == 8


def test_holding_the_hurry_key_shortens_a_fight(player):
    def fight():
        player.start(DUEL + " . . . . . . . . . . . b", **SURE_KILL).click((0, 0))
        started = player.app.now
        return player.click((3, 0)).app.now - started

    unhurried = fight()
    player.app.input.key_down("SPACE")
    assert fight() < unhurried / 2


def test_a_rebound_key_works_and_is_remembered(player):
    player.choose("Options").press("DOWN")
    go_to(player, "Keys…").press("ENTER")
    go_to(player, "Danger").press("ENTER", "F")
    assert player.start(DUEL).press("F").battle.lookout.shows_danger
    assert App(player.app.home).settings.action_of("F") == "danger"


def test_no_rebinding_leaves_an_action_without_a_key_or_a_key_with_two_actions():
    for action in ACTIONS:
        for other in ACTIONS:
            keys = Settings().rebound(action, Settings().keys_for(other)[0])
            names = [name for names in keys.values() for name in names]
            assert all(keys.values())
            assert len(names) == len(set(names))


def test_enter_continues_wherever_the_mouse_was_left(player):
    player.start(DUEL).choose("Menu", "Title screen").app.input.mouse_move((5, 5))
    assert player.press("ENTER").state.terms.title == "Scenario"
