"""Whatever an agent answers, and whatever view it is handed, the phase ends on legal commands."""

import random

import pytest
from msgspec.structs import replace

from srpg.ai.orders import MOST_FREE_COMMANDS, Seat
from srpg.catalog import agent
from srpg.core.errors import SrpgError
from srpg.tactics import rules
from srpg.tactics.battle import Battle, state_of
from srpg.tactics.board import Place
from srpg.tactics.commands import parse
from srpg.tactics.level import Setup, set_up
from tests.ai.chapters import CHAPTERS, castle
from tests.ai.phases import play_turns
from tests.scenario import level, scenario

AGENTS = ("idle", "random", "chaser", "enemy", "veteran")


class Stubborn:
    def __init__(self, text):
        self.command = parse(text)

    def think(self, view):
        yield self.command


def opened(chapter, seed=0):
    return Battle(rules.start(set_up(chapter, Setup(seed)))[-1][1])


def phase_of(battle, seat):
    commands = []
    while battle.phase == "player":
        commands.append(str(seat.choose(battle.view("player"))))
        battle = battle.play(commands[-1])
    return commands


def test_a_refused_order_is_dropped_and_reported():
    seat = Seat(Stubborn("attack 1,0 5,0"))
    assert phase_of(scenario("L Y . . . s"), seat) == ["wait 1,0", "wait 0,0", "end"]
    assert seat.refusals[0].startswith("turn 1, player phase: attack 1,0 5,0: the attacker has no usable weapon")


def test_free_commands_cannot_go_on_for_ever():
    seat = Seat(Stubborn("equip 0,0 iron sword"))
    assert len(phase_of(scenario("L . s"), seat)) <= MOST_FREE_COMMANDS + 3
    assert "too many commands" in seat.refusals[0]


def test_an_unknown_agent_is_answered_with_the_nearest():
    with pytest.raises(SrpgError, match="Did you mean 'veteran'"):
        agent("vetran")


@pytest.mark.parametrize("name", AGENTS)
def test_a_full_bag_sends_away_what_is_needed_least(name):
    bag = {"items": ["iron sword", "salve", "silver axe", "elixir", "steel sword"]}
    battle = scenario("L # s", L=bag, places=[Place("village", ((0, 0),), items=("boots",))]).play("visit 0,0")
    assert str(agent(name).choose(battle.view("player"))) == "send silver axe"


@pytest.mark.parametrize("name", AGENTS[2:])
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_answer_is_legal_through_rewinds_interruptions_and_meddling(name, chapter):
    dice, battles = random.Random(name), [opened(chapter(4))]
    planner, meddler = agent(name), agent("random")
    for _ in range(120):
        if battles[-1].outcome or dice.random() < 0.03:
            del battles[max(1, len(battles) - dice.randint(1, 8)) :]
        view = battles[-1].view(battles[-1].phase)
        if dice.random() < 0.05:
            next(planner.think(view))
        chooser = dice.choices((planner, agent(name), meddler), (8, 1, 1))[0]
        battles.append(battles[-1].play(chooser.choose(view)))
    assert len(battles) > 20


@pytest.mark.parametrize("name", AGENTS[2:])
def test_the_same_view_gets_the_same_answer_whatever_the_dice_hold(name):
    planner, battle = agent(name), opened(castle(5))
    other_dice = Battle(replace(state_of(battle), seed=99))
    assert len({planner.choose(each.view("player")) for each in (battle, battle, other_dice)}) == 1


@pytest.mark.parametrize("name", AGENTS[2:])
@pytest.mark.parametrize(("stagger", "fog"), [("odd rows", False), ("", True)])
def test_a_distant_foe_is_hunted_down_on_hexes_and_in_fog(name, stagger, fog):
    picture = """
        L . . . . . . . . . . . . .
        C . . # # # # # # # . . . .
        . . . # . . . . . # . . . .
        . . . # s . . . . . . . . .
    """
    field = level(picture, stagger=stagger, s={"ai": "hold", "hp": 1, "power": 0, "counter": 0})
    battle = opened(replace(field, terms=replace(field.terms, fog=fog)))
    assert play_turns(battle, 15, name).outcome.winner == "player"
