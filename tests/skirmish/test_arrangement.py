import pytest

from srpg.core.errors import SrpgError
from srpg.files.levels import load_level
from srpg.skirmish.arrangement import Rules, arrange
from srpg.skirmish.buyer import buy_army
from srpg.skirmish.camps import camps_of
from srpg.skirmish.market import BUDGETS, Purse, Recruit
from srpg.tactics.soundness import check_state
from srpg.tactics.unit import SIDES
from tests.scenario import level, place, reserve, trigger

PAIR = [Recruit("lord"), Recruit("knight")]


@pytest.mark.parametrize("name", ["millrace", "ford", "04-castle"])
def test_a_map_drawn_for_any_purpose_takes_two_full_armies(name):
    loaded = load_level(name)
    army = buy_army(Purse(loaded.level.tables, BUDGETS[-1], len(camps_of(loaded.level)["player"])), 1)
    state = arrange(loaded.level, Rules(), dict.fromkeys(SIDES, army), 1)
    check_state(state, loaded.art.layout)
    assert [len(state.team(team)) for team in SIDES] == [12, 12]


def test_the_sturdy_stand_in_front_of_their_lord():
    state = arrange(level("V V . . . . v v", skirmish=True), Rules(), dict.fromkeys(SIDES, PAIR), 1)
    assert [state.by_pos[x, 0].job for x in (0, 1, 6, 7)] == ["lord", "knight", "knight", "lord"]


def test_a_chapter_loses_its_story_and_its_doors_stand_open():
    chapter = level(
        "L V . # b",
        V={"team": "ally"},
        b={"ai": "hold"},
        objective="seize",
        turns=5,
        places=[place("door", (3, 0)), place("village", (2, 0))],
        extra=[reserve("late", (4, 0), turn=3)],
        triggers=[trigger("start")],
    )
    state = arrange(chapter, Rules(fog=True, luck=False), None, 1)
    assert [(unit.id, unit.ai) for unit in state.units] == [("lord 1", "charge"), ("brigand 1", "charge")]
    assert (state.reserves, state.script.triggers, state.cells_of("village")) == ((), (), [])
    assert state.board.passable((3, 0), "foot")
    terms = state.terms
    assert (terms.objective, terms.turns, terms.skirmish, terms.fog, terms.luck) == ("rout", 0, True, True, False)


@pytest.mark.parametrize(("picture", "lack"), [("L . .", "no place"), ("L # p~", "no open ground")])
def test_a_map_with_nowhere_for_an_army_says_so(picture, lack):
    with pytest.raises(SrpgError, match=lack):
        camps_of(level(picture))
