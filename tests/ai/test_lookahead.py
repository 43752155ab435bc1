import pytest
from msgspec.structs import replace

from srpg.ai import lookahead_tree
from srpg.ai.lookahead import sample
from srpg.ai.lookahead_tree import Phases, Prospect
from srpg.ai.pace import Pace
from srpg.catalog import agent
from srpg.tactics.battle import Battle, position_of, state_of
from tests.ai.phases import Phase, play_turns
from tests.scenario import reserve, scenario

MELEE = """
    L . F . . b . .
    . . Y . . y . l
    H . A . . a . .
"""


@pytest.fixture
def rehearsals(monkeypatch):
    """The state from which each imagined phase starts."""
    starts, play = [], lookahead_tree._phase
    monkeypatch.setattr(lookahead_tree, "_phase", lambda state, brief: starts.append(state) or play(state, brief))
    return starts


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize("skirmish", [False, True])
def test_it_plays_either_side_with_legal_orders(fog, skirmish, rehearsals):
    ours = Phase(scenario(MELEE, fog=fog, skirmish=skirmish), "search")
    theirs = Phase(scenario(MELEE, fog=fog, skirmish=skirmish).play("end"), "search")
    assert ours.commands[-1] == theirs.commands[-1] == "end"
    assert {state.phase for state in rehearsals} == {"player", "enemy"}


def test_it_throws_dice_of_its_own_and_so_cannot_foresee_the_real_ones(rehearsals):
    battles = [scenario(MELEE, seed=seed, skirmish=True) for seed in (1, 2)]
    assert len({agent("search", seed=1).choose(battle.view("player")) for battle in battles}) == 1
    half = len(rehearsals) // 2
    assert rehearsals[:half] == rehearsals[half:]
    seeds = {state.seed for state in rehearsals}
    assert len(seeds) > 1 and not seeds & {1, 2}


def test_a_sample_holds_nobody_whom_the_side_cannot_see():
    battle = scenario("L . b . . . . . . . . . a", fog=True, extra=[reserve("late", (5, 0), turn=3)])
    state = sample(position_of(battle.view("player")), seed=5)
    assert ([unit.id for unit in state.units], state.reserves) == (["lord 1", "brigand 1"], ())


def test_under_fog_it_does_not_take_the_last_foe_in_sight_for_the_last():
    battle = scenario("L b . . . . . . . . . . a", fog=True, luck=False, b={"hp": 1})
    after = Battle(sample(position_of(battle.view("player")), seed=5)).play("attack 0,0 1,0")
    assert (len(after.units), after.outcome) == (1, None)


def test_it_spends_units_to_bring_down_a_lord_that_the_veteran_dares_not_attack():
    frail = {"hp": 3, "power": 8, "skill": 30, "defence": 0}
    battle = scenario(
        """
        L . . . . . . . . . . . . . . F . . .
        . . . . . . . . . . . . . . F . . l .
        . . . . . . . . . . . . . . . F . . .
        """,
        skirmish=True,
        luck=False,
        F=frail,
        l={"hp": 30, "power": 20, "speed": 0, "defence": 0},
    )
    assert Phase(battle, "search").after.outcome.winner == "player"
    assert Phase(battle, "veteran").after.outcome is None


def test_it_searches_once_a_phase_and_again_after_a_rewind(rehearsals):
    start = battle = scenario(MELEE, skirmish=True, fog=True)
    searcher = agent("search")
    battle = battle.play(searcher.choose(battle.view("player")))
    once = len(rehearsals)
    while battle.phase == "player":
        battle = battle.play(searcher.choose(battle.view("player")))
    assert len(rehearsals) == once > 0
    searcher.choose(start.view("player"))
    assert len(rehearsals) == 2 * once


def test_it_pauses_many_times_in_each_imagined_phase_and_may_be_cut_short(rehearsals):
    view, searcher = scenario(MELEE, skirmish=True).view("player"), agent("search")
    answers = list(agent("search").think(view))
    assert len(answers) > 8 * len(rehearsals)
    for _ in zip(range(50), searcher.think(view), strict=False):
        pass
    assert searcher.choose(view) == answers[-1]


def test_it_does_not_search_a_battle_too_large_for_its_budget(rehearsals):
    agent("search").choose(scenario("F b\n" * 40).view("player"))
    assert not rehearsals


def test_the_reply_takes_in_every_phase_up_to_its_next():
    state = state_of(scenario("L . Y . . . . . b", Y={"team": "ally"}).play("end"))
    tree, prospect = Phases("player", Pace()), Prospect((state, replace(state, seed=2)), is_mine=False)
    [reply] = tree.moves(prospect)
    list(tree.play_out(prospect, reply))
    assert {(after.turn, after.phase) for after in tree.after(prospect, reply).states} == {(2, "player")}


def test_it_wins_a_small_battle():
    assert play_turns(scenario("L Y . . . . b"), 8, "search").outcome.winner == "player"
