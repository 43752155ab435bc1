import pickle

import msgspec
import pytest

from srpg.catalog import agent
from srpg.core.errors import IllegalCommand, MalformedCommand
from srpg.tactics.battle import position_of, state_of
from srpg.tactics.commands import End, parse
from srpg.tactics.game import TACTICS
from srpg.tactics.script import SetFlag
from tests.scenario import reserve, scenario, trigger


def ambush(seed=987654321):
    script = [trigger("fight", SetFlag("secret flag"))]
    return scenario("L b", seed=seed, extra=[reserve("secret foe", (1, 0), turn=9)], triggers=script)


def test_a_view_holds_no_dice_no_script_and_no_reserves():
    view = ambush().play("attack 0,0 1,0").view("enemy")
    assert not any(secret in msgspec.json.encode(position_of(view)) for secret in (b"987654321", b"secret", b"draws"))
    assert not hasattr(view, "play")
    assert ambush().view("player") == ambush(seed=2).view("player") != ambush().view("enemy")


def test_events_give_away_no_secrets():
    steps = TACTICS.apply(state_of(ambush()), "player", parse("attack 0,0 1,0"))
    told = [TACTICS.redact(after, event, after, "enemy") for event, after in steps]
    assert "secret" not in repr(told)
    assert {event.draws for event in told if hasattr(event, "draws")} == {0}


def test_only_the_side_to_act_has_commands():
    battle = ambush()
    assert (battle.view("player").legal_commands(), battle.view("enemy").legal_commands()) == (
        battle.legal_commands(),
        [],
    )
    assert (TACTICS.to_act(state_of(battle)), TACTICS.legal_commands(state_of(battle), "enemy")) == (("player",), [])
    with pytest.raises(IllegalCommand, match="it is the player phase"):
        TACTICS.apply(state_of(battle), "enemy", End())


def test_looking_and_playing_leave_a_battle_as_it_was():
    battle = ambush()
    lord, brigand = battle.units
    for source in (battle, battle.view("enemy")):
        source.forecast(lord, brigand)
        source.reachable(lord).clear()
        source.danger("enemy").clear()
        source.legal_commands()
    battle.play("attack 0,0 1,0")
    assert battle == ambush()
    assert (battle.reachable(lord), battle.danger("enemy")) == ({(0, 0): 0}, {(0, 0)})
    assert battle.play("attack 0,0 1,0") == ambush().play("attack 0,0 1,0")
    with pytest.raises(AttributeError):
        lord.hp = 99


def test_a_battle_can_go_to_another_process():
    assert pickle.loads(pickle.dumps(ambush())).play("attack 0,0 1,0") == ambush().play("attack 0,0 1,0")


def test_mistakes_are_named():
    battle = scenario("L b k", L={"power": 99})
    assert battle.unit_at((9, 9)) is None
    with pytest.raises(IndexError, match="off the 3 x 1 map"):
        battle.terrain_at((-1, 0))
    with pytest.raises(ValueError, match="The teams are: player, enemy, ally"):
        battle.danger("red")
    with pytest.raises(ValueError, match="brigand 1 is no longer in the battle"):
        battle.play("attack 0,0 1,0").reachable(battle.units[1])
    with pytest.raises(MalformedCommand, match="neither a command nor the text of one"):
        battle.play(None)


def test_a_wrong_argument_at_the_prompt_says_what_was_wanted():
    battle = scenario("L . b")
    with pytest.raises(TypeError, match="None is not a unit"):
        battle.reachable(battle.unit_at((1, 0)))
    with pytest.raises(TypeError, match=r"battle\.view"):
        agent("veteran").choose(battle)
