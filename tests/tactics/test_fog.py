import random

import pytest
from msgspec.structs import replace

from srpg.ai.orders import Seat
from srpg.catalog import AGENT_NAMES, agent
from srpg.tactics import events as ev
from srpg.tactics.battle import position_of, state_of
from srpg.tactics.commands import Attack, Move, parse
from srpg.tactics.game import TACTICS
from srpg.tactics.risk import risk_at
from srpg.tactics.rules import refusal
from srpg.tactics.soundness import check_action
from tests.recordings import foggy_field
from tests.scenario import altered, events, place, play, refused, reserve, scenario, unit


def foggy(picture, **details):
    return scenario(picture, fog=True, **details)


def lit(battle, team="player"):
    state = state_of(battle)
    rows = (("o" if state.sees(team, (x, y)) else "-" for x in range(battle.width)) for y in range(battle.height))
    return [" ".join(row) for row in rows]


def known(battle, team="player"):
    return [each.id for each in battle.view(team).units]


def told(state, command, team):
    """What the team hears of a command, each with the view after it."""
    heard = []
    for event, after in TACTICS.apply(state, state.phase, parse(str(command))):
        if event := TACTICS.redact(state, event, after, team):
            heard.append((event, TACTICS.view(after, team)))
        state = after
    return heard


def heard(battle, command, team="player"):
    return [event for event, _ in told(state_of(battle), command, team)]


def test_sight_goes_by_job():
    assert lit(foggy("K . . . . . . . b")) == ["o o o - - - - - -"]
    assert lit(foggy("T . . . . . . . b")) == ["o o o o o o o - -"]


def test_woods_and_walls_are_seen_and_hide_what_is_behind_them():
    battle = foggy("""
        . . . . . .
        . # T . * .
        . . . . . b
    """)
    assert lit(battle) == ["- o o o o o", "- o o o o -", "- o o o o o"]


@pytest.mark.parametrize("stagger", ["", "odd rows", "even rows", "odd columns", "even columns"])
def test_two_who_see_equally_far_see_each_other_or_neither_does(stagger):
    dice, answers = random.Random(1), set()
    for _ in range(40):
        cells = dice.choices(".*", (3, 1), k=25)
        cells[12], cells[dice.choice([*range(12), *range(13, 25)])] = "T", "t"
        battle = foggy("\n".join(" ".join(cells[row : row + 5]) for row in range(0, 25, 5)), stagger=stagger)
        answers.add((len(known(battle)), len(known(battle, "enemy"))))
    assert answers == {(1, 1), (2, 2)}


def test_allies_share_their_sight():
    assert known(foggy("K . . . . V . b", V={"team": "ally"})) == ["knight 1", "villager 1", "brigand 1"]


def test_a_torch_burns_down():
    battle = foggy("K . . . . . . . b", K={"items": ["torch"]}).play("use 0,0 torch")
    assert lit(battle) == ["o o o o o o o - -"]
    assert lit(play(battle, "end", "end")) == ["o o o o o o - - -"]
    assert refused(scenario("K b", K={"items": ["torch"]}), "use 0,0 torch") == "there is no fog to light"


@pytest.mark.parametrize("goal", ["3,0", "4,0"], ids=["onto", "past"])
def test_walking_into_a_hidden_foe_is_an_ambush(goal):
    battle = foggy("K . . b .")
    assert events(battle, f"move 0,0 {goal}")[-1] == ev.Ambushed("knight 1", "brigand 1")
    knight = unit(battle.play(f"move 0,0 {goal}"), "knight 1")
    assert (knight.pos, knight.stage) == ((2, 0), "done")


def test_a_foe_in_sight_blocks_the_way_as_ever():
    assert refused(foggy("K . b ."), "move 0,0 3,0") == "there is no way to 3,0"


def test_a_foe_that_strikes_from_the_dark_is_seen_until_the_end_of_the_next_phase():
    battle = foggy("K v* a", K={"hp": 50}).play("end")
    assert "archer 1" not in known(battle)
    assert ev.FightBegan("archer 1", "knight 1") in heard(battle, "attack 2,0 0,0")
    battle = play(battle, "attack 2,0 0,0", "end")
    assert "archer 1" in known(battle)
    assert "archer 1" not in known(battle.play("end"))


def test_a_side_sees_only_the_lit_part_of_a_walk():
    battle = foggy("""
        . . . K . . .
        . . . . . . .
        c . . . . . .
    """).play("end")
    (glimpse,) = heard(battle, "move 0,2 6,2")
    assert (glimpse.walker.id, glimpse.walker.pos, glimpse.stretches) == ("cavalier 1", (3, 2), (((3, 2),),))
    assert heard(battle, "move 0,2 1,2") == []
    with pytest.raises(ValueError, match="only what one side was told"):
        check_action(state_of(battle), [glimpse])


def test_whoever_burns_a_village_or_raises_a_staff_is_seen():
    battle = foggy("K . . . b h f", places=[place("village", (4, 0))]).play("end")
    assert known(battle.play("burn 4,0")) == ["knight 1", "brigand 1"]
    assert known(altered(battle, "fighter 1", hp=1).play("staff 5,0 6,0")) == ["knight 1", "cleric 1", "fighter 1"]


def test_a_hidden_friend_lends_no_aura_so_the_forecast_holds():
    def chance(picture):
        battle = foggy(picture, l={"skills": ["inspire"]})
        return next(event.chance for event in events(battle, "attack 0,0 1,0") if isinstance(event, ev.Struck))

    assert chance("K y* l") == chance("K y* .")


def test_nobody_is_warped_into_the_dark():
    battle = foggy("H K . . . b", H={"items": ["warp"]})
    assert refused(battle, "staff 0,0 1,0 warp 5,0") == "5,0 is out of sight"


def test_only_arrivals_in_sight_are_announced_or_seen():
    battle = foggy("K . . . . . b", extra=[reserve("near", (2, 0), turn=2), reserve("far", (5, 0), turn=2)])
    assert position_of(battle.view("player")).expected == ((2, 0),)
    (arrived,) = (event for event in heard(battle.play("end"), "end") if isinstance(event, ev.Arrived))
    assert [each.id for each in arrived.units] == ["near"]


def test_the_fog_lifts_when_the_battle_is_over():
    assert known(play(foggy("K . . . b", turns=1), "end", "end")) == ["knight 1", "brigand 1"]


def twin(state, team, dice):
    """The state with the foes that the team cannot see moved, hurt or gone."""
    seen = state.public(team).by_id
    dark = [pos for pos in state.board.grid.cells if not state.sees(team, pos) and state.board.passable(pos, "horse")]
    hidden = [each for each in state.units if each.id not in seen and each.pos and not each.carrying]
    others = [each for each in state.units if each not in hidden]
    dark = [pos for pos in dark if all(pos != each.pos for each in others)]
    places = dice.sample(dark, min(len(dark), len(hidden)))
    moved = {each.id: replace(each, pos=pos, hp=1) for each, pos in list(zip(hidden, places, strict=False))[1:]}
    units = (moved.get(each.id) if each in hidden else each for each in state.units)
    return replace(state, units=tuple(filter(None, units)))


def twins(seeds):
    """Pairs of states from random play that differ only in what the side to act cannot see."""
    for seed in seeds:
        dice, state = random.Random(seed), TACTICS.start(foggy_field(seed))[-1][1]
        for _ in range(60):
            if state.outcome:
                break
            if (other := twin(state, state.phase, dice)) != state:
                yield state, other, dice
            kinds = {}
            for command in TACTICS.legal_commands(state, state.phase):
                kinds.setdefault(type(command), []).append(command)
            state = TACTICS.apply(state, state.phase, dice.choice(dice.choice(list(kinds.values()))))[-1][1]


def test_states_that_differ_only_in_hidden_things_are_alike_to_the_side():
    compared = 0
    for state, other, dice in twins(range(3)):
        team, cells = state.phase, state.board.grid.cells
        assert TACTICS.view(state, team) == TACTICS.view(other, team)
        legal = TACTICS.legal_commands(state, team)
        assert legal == TACTICS.legal_commands(other, team)
        own = dice.choice(state.team(team))
        for command in (kind(own.tile, pos) for kind in (Move, Attack) for pos in cells):
            assert refusal(state, command) == refusal(other, command)
        assert risk_at(state.public(team), own, own.tile) == risk_at(other.public(team), own, own.tile)
        for command in dice.sample(legal, min(8, len(legal))):
            one, two = told(state, command, team), told(other, command, team)
            # A command may bring a hidden foe into sight, and only then may the two differ.
            if all({each.id for each in view.units} <= state.public(team).by_id.keys() for _, view in one + two):
                ended = any(isinstance(event, ev.Ended | ev.PhaseBegan) for event, _ in one + two)
                assert ended or one == two
                compared += 1
    assert compared > 300


@pytest.mark.parametrize("name", AGENT_NAMES)
def test_nothing_hidden_sways_an_agent(name):
    pairs = [(state, other) for state, other, _ in twins([3])][::3]
    choices = [[agent(name).choose(TACTICS.view(each, each.phase)) for each in pair] for pair in pairs]
    assert choices and all(one == two for one, two in choices)


def test_an_agent_that_is_ambushed_plans_afresh():
    battle = foggy("A Y . . . v . . . . . . . . . .", A={"move": 6}, Y={"move": 6})
    seat, seen = Seat(agent("enemy")), []
    while battle.phase == "player" and not battle.outcome:
        command = seat.choose(battle.view("player"))
        seen += map(type, events(battle, str(command)))
        battle = battle.play(command)
    assert seat.refusals == []
    assert seen.index(ev.Ambushed) < seen.index(ev.FightBegan)


def test_what_foes_do_in_the_dark_is_not_told():
    battle = altered(foggy("K . . . . b f .", b={"items": ["iron axe", "salve"]}), "brigand 1", hp=1).play("end")
    for command in ("use 5,0 salve", "move 6,0 7,0", "wait 5,0", "trade 5,0 6,0 give salve"):
        assert heard(battle, command) == []


def test_the_veteran_advances_only_as_far_as_it_can_see():
    def first_stop(name):
        return agent(name).choose(foggy("C" + " ." * 20 + " b").view("player")).to[0]

    assert first_stop("veteran") == 4 < first_stop("enemy")
