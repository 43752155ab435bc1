import pytest

from srpg.core.errors import IllegalCommand
from srpg.match.history import History
from srpg.tactics.commands import Move
from srpg.tactics.game import TACTICS
from tests.recordings import crowded_field, history_of, play_on, played


def test_a_history_opens_the_game_itself():
    history = history_of("L . b")
    assert (history.first.turn, history.state.turn, history.actions) == (0, 1, [])
    assert history.opening == TACTICS.start(history.first)
    assert history.state_after(0) is history.state


def test_an_action_keeps_its_seat_its_text_and_its_events():
    history = history_of("L . b")
    steps = history.play("player", Move((0, 0), (1, 0)))
    (action,) = history.actions
    assert (action.seat, action.command, action.events) == ("player", "move 0,0 1,0", (steps[0][0],))


def test_a_refused_command_leaves_no_trace():
    history = history_of("L . b")
    with pytest.raises(IllegalCommand):
        history.play("player", "attack 0,0 2,0")
    assert (history.actions, history.state) == ([], history.opening[-1][1])


def test_every_earlier_state_and_step_returns_exactly_in_any_order():
    history = History(TACTICS, crowded_field())
    steps = [history.play(action.seat, action.command) for action in played().actions]
    for index in reversed(range(len(steps))):
        assert history.steps_of(index) == steps[index]
        assert history.state_after(index + 1) == steps[index][-1][1]


@pytest.mark.parametrize("count", [0, 1, 15, 16, 17, 32, 120])
def test_after_a_rewind_nothing_of_the_old_future_remains(count):
    history = played()
    history.rewind(count)
    assert history.state == played().state_after(count)
    play_on(history, 40, seed=9)
    fresh = History.restore(TACTICS, history.first, history.start, history.actions)
    assert all(history.state_after(n) == fresh.state_after(n) for n in range(len(history.actions) + 1))


@pytest.mark.parametrize("count", [-1, 121])
def test_there_is_no_rewinding_beyond_either_end(count):
    history = played()
    with pytest.raises(IndexError):
        history.rewind(count)
    assert len(history.actions) == 120


def test_a_defeat_can_be_rewound():
    history = history_of("L b", "end", "attack 1,0 0,0", L={"hp": 1}, b={"skill": 99})
    assert history.state.outcome.winner == "enemy"
    history.rewind(0)
    assert TACTICS.to_act(history.state) == ("player",)


def test_a_fork_leaves_the_original_alone():
    original = played()
    play_on(original.fork(10), 40, seed=9)
    assert original.actions == played().actions
    assert original.state_after(40) == played().state_after(40)


def test_restoring_consults_no_rule():
    class OnlyEvolves:
        evolve = TACTICS.evolve

    history = played()
    assert History.restore(OnlyEvolves, history.first, history.start, history.actions).state == history.state
