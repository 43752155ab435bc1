"""What every `Game` must do. A new game adds one row to `ENTRANTS`."""

import random

import msgspec
import pytest

from srpg.arena import state as arena
from srpg.conquest import opening as conquest
from srpg.conquest.settings import SEATS, Settings
from srpg.core.errors import IllegalCommand, MalformedCommand
from srpg.files.replays import ReplayFolder, read_replay, verify
from srpg.files.saves import Save, SaveFolder
from srpg.files.stored_games import GAMES
from srpg.match.history import History
from tests import odds_and_evens
from tests.recordings import crowded_field, foggy_field, play_on, recording_of

# Each game, a first state for any seed, and all its seats.
ENTRANTS = [
    (GAMES["tactics"], crowded_field, ("player", "enemy", "ally")),
    (GAMES["tactics"], foggy_field, ("player", "enemy", "ally")),
    (GAMES["arena"], lambda seed: arena.set_up(seed, "abcd", arena.Settings(size=5, rounds=3)), arena.SEATS[:4]),
    (
        GAMES["conquest"],
        lambda seed: conquest.set_up(seed, Settings(players=3, turns=10, handicap=(3, 3, 3), unit_cost=8)),
        SEATS[:3],
    ),
    (odds_and_evens.ODDS_AND_EVENS, odds_and_evens.State, odds_and_evens.SEATS),
]


@pytest.fixture(scope="module", params=ENTRANTS, ids=lambda entrant: entrant[0].game.name)
def entrant(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(GAMES, request.param[0].game.name, request.param[0])
        yield request.param


@pytest.fixture(scope="module", params=[1, 2])
def seed(request):
    return request.param


@pytest.fixture(scope="module")
def history(entrant, seed):
    stored, first_state, _ = entrant
    return play_on(History(stored.game, first_state(seed)), 2000, seed)


def some_states(history):
    return [history.state_after(count) for count in range(0, len(history.actions), len(history.actions) // 12)]


def test_random_play_ends_and_then_nobody_may_act(history, entrant):
    game, seats = history.game, entrant[2]
    assert game.outcome(history.state).winner in (*seats, "nobody")
    assert game.to_act(history.state) == ()
    assert not any(game.legal_commands(history.state, seat) for seat in seats)
    with pytest.raises(IllegalCommand):
        game.apply(history.state, history.actions[-1].seat, game.parse(history.actions[-1].command))


def test_exactly_the_seats_to_act_have_commands(history, entrant):
    game = history.game
    for state in some_states(history):
        assert game.outcome(state) is None
        assert {seat for seat in entrant[2] if game.legal_commands(state, seat)} == set(game.to_act(state)) != set()


def test_a_seat_that_is_not_to_act_is_refused(history, entrant):
    game = history.game
    for state in some_states(history):
        command = game.legal_commands(state, game.to_act(state)[0])[0]
        for seat in {*entrant[2], "nobody"} - set(game.to_act(state)):
            with pytest.raises(IllegalCommand):
                game.apply(state, seat, command)


def test_every_legal_command_has_a_text_and_yields_the_steps_that_evolve_gives(history):
    game = history.game
    for state in some_states(history):
        untouched = msgspec.json.encode(state)
        for seat in game.to_act(state):
            for command in game.legal_commands(state, seat):
                assert game.parse(str(command)) == command
                steps = game.apply(state, seat, command)
                befores = [state, *(after for _, after in steps[:-1])]
                assert steps
                assert all(game.evolve(old, event) == new for old, (event, new) in zip(befores, steps, strict=True))
        assert msgspec.json.encode(state) == untouched


@pytest.mark.parametrize("text", ["", "dance", "\0", "9" * 5000], ids=["empty", "unknown", "null", "long"])
def test_other_text_is_malformed(entrant, text):
    with pytest.raises(MalformedCommand):
        entrant[0].game.parse(text)


def test_a_view_does_not_tell_the_seed(history, entrant):
    for state in some_states(history):
        for seat in entrant[2]:
            assert history.game.view(state, seat) == history.game.view(msgspec.structs.replace(state, seed=99), seat)


def test_a_seat_that_is_told_nothing_sees_no_change(history, entrant):
    game, before, told = history.game, history.state_after(0), set()
    for event in (event for action in history.actions for event in action.events):
        after = game.evolve(before, event)
        for seat in entrant[2]:
            if game.redact(before, event, after, seat) is None:
                assert game.view(before, seat) == game.view(after, seat)
            else:
                told.add(seat)
        before = after
    assert told == set(entrant[2])


def test_rewinding_and_repeating_the_commands_gives_the_same_dice(history):
    count = len(history.actions) // 3
    again = history.fork(count)
    for action in history.actions[count:]:
        again.play(action.seat, action.command)
    assert (again.actions, again.state) == (history.actions, history.state)


def test_saving_and_loading_at_a_random_point_never_changes_how_the_game_goes_on(history, seed, tmp_path):
    folder = SaveFolder(tmp_path)
    for count in random.Random(seed).sample(range(len(history.actions)), 3):
        save = folder.load(folder.write(Save(battle=recording_of(history.fork(count))), "slot"))
        for action in history.actions[count:]:
            save.battle.history.play(action.seat, action.command)
        assert (save.notice, save.battle.history.actions) == ("", history.actions)
        assert save.battle.history.state == history.state


def test_a_replay_is_listed_and_verifies(history, tmp_path):
    folder = ReplayFolder(tmp_path)
    path = folder.store(recording_of(history))
    (header,), faults = folder.list()
    assert (header.result, faults) == (history.game.outcome(history.state), [])
    replay = read_replay(path)
    assert (replay.history.actions, replay.history.opening) == (history.actions, history.opening)
    assert (verify(replay), replay.notice) == (None, "")


def test_a_replay_that_was_taken_over_and_rewound_twice_verifies(history, tmp_path):
    own = play_on(history.fork(20), 10, seed=7)
    own.rewind(25)
    own.rewind(12)
    replay = read_replay(ReplayFolder(tmp_path).store(recording_of(play_on(own, 30, seed=8))))
    assert replay.history.state == own.state
    assert verify(replay) is None
