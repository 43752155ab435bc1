from typing import get_args

import pytest
from msgspec.structs import replace

from srpg.grid.layout import Layout
from srpg.match.history import History
from srpg.tactics import events as ev
from srpg.tactics import script as sc
from srpg.tactics.board import Place
from srpg.tactics.evolve import with_unit
from srpg.tactics.game import TACTICS
from srpg.tactics.soundness import check_action, check_state, effort_of
from srpg.tactics.state import Overflow, Reserve, Terms
from srpg.tactics.stats import Stats
from srpg.tactics.unit import Item
from tests.recordings import foggy_field, history_of, play_on, played

STATE = history_of("L b .").state
LAYOUT = Layout(3, 1, 16, 16)
LORD, PLAIN = STATE.units[0], STATE.tables.terrain["plain"]
FIGHT = ev.FightBegan("lord 1", "brigand 1")
STRIKE = ev.Struck("lord 1", "brigand 1", "iron sword", "hit", 1, 5, 5, 9000, 3)


def lord(**changes):
    return with_unit(STATE, "lord 1", **changes)


def scripted(effect):
    return replace(STATE, script=sc.Script("", (sc.Trigger("start", (effect,)),)))


def test_whatever_the_rules_do_is_sound():
    met = set()
    foggy = (play_on(History(TACTICS, foggy_field(seed)), 150, seed) for seed in range(3))
    for history in (*map(played, range(1, 13)), *foggy):
        layout = Layout(history.first.board.width, 3, 16, 16)
        check_state(history.first, layout)
        check_state(history.state, layout)
        check_action(history.first, history.start.events)
        for index, action in enumerate(history.actions):
            check_action(history.state_after(index), action.events)
        met |= {type(event) for action in (history.start, *history.actions) for event in action.events}
    assert len(met) >= 0.9 * len(get_args(ev.Event))


def test_a_seed_may_be_any_number():
    assert check_state(replace(STATE, seed=-(10**30)), LAYOUT) is None


@pytest.mark.parametrize(
    ("state", "complaint"),
    [
        (lord(job="dragon"), "no job 'dragon'"),
        (lord(skills=("flight",)), "no skill 'flight'"),
        (lord(items=(Item("club", 1),)), "no item 'club'"),
        (lord(items=(Item("salve", 1),) * 6), "bad bag"),
        (lord(pos=(3, 0)), "3,0 is off the map"),
        (lord(route=((0, -1),)), "0,-1 is off the map"),
        (lord(pos=(1, 0)), "one tile"),
        (lord(pos=None), "nor carried"),
        (lord(carrying="brigand 1"), "nor carried"),
        (lord(id="brigand 1"), "one id"),
        (lord(hp=0), "has not fallen"),
        (lord(hp=999), "health"),
        (lord(stats=Stats(hp=99, build=-1)), "figure"),
        (lord(exp=100), "level"),
        (lord(ranks=(("sword", -1),)), "negative"),
        (lord(name="x" * 200_000), "too long"),
        (replace(STATE, gold=10**40), "too large"),
        (replace(STATE, units=STATE.units * 1001), "more than 2,000 units"),
        (replace(STATE, terms=Terms(difficulty="cruel")), "no difficulty"),
        (replace(STATE, board=replace(STATE.board, cells=(0, 0))), "number of tiles"),
        (replace(STATE, board=replace(STATE.board, cells=(0, 0, -1))), "terrain is missing"),
        (replace(STATE, board=replace(STATE.board, width=10**9)), "differ in shape"),
        (replace(STATE, places=(Place("chest", ()),)), "no tiles"),
        (replace(STATE, pending=(Overflow("ghost", Item("salve", 1)),)), "not there"),
        (replace(STATE, reserves=(Reserve(replace(LORD, pos=None)),)), "cannot arrive"),
        (replace(STATE, fallen=(replace(LORD, job="dragon"),)), "no job"),
        (replace(STATE, tables=replace(STATE.tables, skills={})), "no skill"),
        (scripted(sc.SetTiles(((0, 0),), "lava")), "no terrain 'lava'"),
        (scripted(sc.Give(("club",))), "no item 'club'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unsound_state_is_refused(state, complaint):
    with pytest.raises(ValueError, match=complaint):
        check_state(state, LAYOUT)


@pytest.mark.parametrize(
    ("events", "complaint"),
    [
        ([ev.Left("ghost")], "at step 1, there is no unit 'ghost'"),
        ([ev.Fell("lord 1", "ghost")], "no unit 'ghost'"),
        ([ev.Moved("lord 1", (), 0, "moved")], "path is empty"),
        ([ev.Moved("lord 1", ((0, 0), (0, 5), (2, 0)), 2, "moved")], "off the map"),
        ([ev.Warped("lord 1", (1, 0))], "one tile"),
        ([STRIKE], "no part of a fight"),
        ([FIGHT, STRIKE], "never ends"),
        ([FIGHT, replace(STRIKE, weapon="salve")], "at step 2, the salve is not a weapon"),
        ([FIGHT, replace(STRIKE, target_hp=-1)], "health"),
        ([FIGHT, replace(STRIKE, chance=10_001)], "strike is out of range"),
        ([ev.SceneEnded()], "never began"),
        ([ev.PlaceChanged("", 0, "used")], "place is missing"),
        ([ev.TilesChanged(((9, 9),), PLAIN)], "off the map"),
        ([ev.Arrived((replace(LORD, pos=(2, 0)),))], "one id"),
        ([ev.ConvoyChanged((Item("club", 1),))], "no item"),
        ([ev.GoldChanged(-1)], "negative"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unsound_action_is_refused(events, complaint):
    with pytest.raises(ValueError, match=complaint):
        check_action(STATE, events)


def test_effort_grows_with_what_each_step_must_copy():
    vast = replace(STATE, board=replace(STATE.board, width=256, height=256, cells=(0,) * 256**2))
    waits = [ev.StageReached("lord 1", "done")] * 100
    assert effort_of(vast, waits) == 200
    assert effort_of(vast, [ev.Arrived((LORD,) * 1000), *waits]) > 100_000
    assert effort_of(vast, [ev.TilesChanged(((0, 0),), PLAIN)] * 100) > 100 * 256**2
