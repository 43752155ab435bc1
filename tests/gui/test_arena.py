import time

import pytest

from srpg.arena.state import Settings
from srpg.files.replays import read_replay
from srpg.gui.arena.lineup import Lineup
from srpg.gui.arena.match import Match
from srpg.gui.arena.viewer import ArenaViewer
from srpg.gui.games import watch
from tests.bot_files import write
from tests.player import FRAME, Player
from tests.reading import words_on


def fight(player, *fighters, **settings):
    player.app.push(lineup := Lineup(player.app, fighters, Settings(**settings)))
    lineup.fight(3)
    return player.app.top


def wait_until(player, is_done):
    give_up = time.monotonic() + 120
    while not is_done():
        assert time.monotonic() < give_up
        player.wait(FRAME)


def me(match):
    return next(fighter for fighter in match.history.state.fighters if fighter.seat == "blue")


@pytest.mark.parametrize("large_text", [False, True])
def test_a_match_is_chosen_fought_and_watched_again_by_mouse(tmp_path, large_text):
    player = Player(tmp_path, large_text=large_text)

    def look():
        player.app.frame()
        bounds = player.app.layout.bounds
        assert all(spot.rect.kept_within(bounds) == spot.rect for spot in player.app.layout.spots if spot.label)

    for labels in (["War Room"], ["Arena"], ["Seat 8"], ["random", "Seat 8", "hunter"], ["Rounds", "Rounds", "Watch"]):
        player.choose(*labels)
        look()
    match = player.app.top
    assert (len(match.history.state.scores), match.history.state.settings.rounds) == (8, 1)
    player.choose("1×", "2×", "4×")
    while not match.show.state.outcome:
        player.wait(0.2, drawing=match.show.state.turn < 15)
    look()
    assert {"gong", "crossbow", "quiver", "kill"} <= set(player.app.sound.heard)
    assert isinstance(player.choose("Replay").app.top, ArenaViewer)
    player.choose("Leave", "Leave")

    (header,), _ = player.app.replays.list()
    watch(player.app, read_replay(header.path))
    look()
    player.choose("▶", "▶", "Take over", "dodger (blue)")
    look()
    assert isinstance(player.app.top, Match)
    assert not player.app.assets.faults
    player.app.close()


def test_pause_holds_the_match_and_step_plays_one_turn(player):
    match = fight(player, "random", "curvy")
    player.choose("Pause").wait(2)
    assert match.history.state.turn == 1
    player.choose("Step").wait(2)
    assert match.history.state.turn == 2


def test_the_turn_waits_for_a_person_who_turns_before_stepping(player):
    match = fight(player, "person", "random")
    player.wait(2)
    assert match.history.state.turn == 1
    start = me(match)
    key, way, step = ("LEFT", "west", -1) if start.pos[0] > 6 else ("RIGHT", "east", 1)
    player.press("UP" if start.direction != "north" else "DOWN").wait(0.4).press(key).wait(0.4)
    assert (me(match).pos, me(match).direction) == (start.pos, way)
    player.press(key).wait(0.4)
    player.app.frame()
    player.app.input.mouse_press(match.floor.point_of((start.pos[0] + 4 * step, start.pos[1])))
    player.wait(0.4)
    assert me(match).pos == (start.pos[0] + 2 * step, start.pos[1])
    player.press("ESCAPE").choose("Leave")
    assert isinstance(player.app.top, Lineup)


def test_a_broken_bot_is_shown_with_its_line_and_mended_by_saving(player, tmp_path):
    path = write(tmp_path, "mine.py", "def choose(view):\n    return oops")
    match = fight(player, str(path), "random", rounds=100)
    wait_until(player, lambda: match.corners.log)
    assert str(match.corners.log[0].note).startswith("mine.py:2: NameError")
    write(tmp_path, "mine.py", "def choose(view):\n    print('mended at last')")
    wait_until(player, lambda: str(match.corners.log[-1].note) == "mine.py:2: mended at last")
    assert all(said.note.kind != "fault" for said in match.corners.log)
    player.choose("Log").wait(0.1, drawing=True)
    assert player.app.top is not match


def test_frames_go_on_while_a_bot_thinks(player, tmp_path):
    match = fight(player, str(write(tmp_path, "asleep.py", "import time\ntime.sleep(99)")), "random")
    player.wait(2, drawing=True)
    assert (match.corners.thinking, list(match.corners.log)) == (["blue"], [])


def test_bots_come_from_the_home_folder_and_from_drops(player, tmp_path):
    write(player.app.home, "bots/kept.py", "")
    player.choose("War Room", "Arena")
    player.app.drop(write(tmp_path, "dropped.py", ""))
    player.choose("Seat 1")
    assert {"You", "kept.py", "dropped.py", "dodger", "Nobody"} <= set(player.labels)


def test_fight_seats_the_player_and_watch_does_not(player):
    def names():
        return [score.name for score in player.app.top.history.state.scores]

    player.choose("War Room", "Arena", "Fight!")
    assert names()[-1] == "Player"
    player.press("ESCAPE").choose("Leave", "Watch")
    assert "Player" not in names()


def test_a_newcomer_is_told_the_rules_and_loses_no_turn_by_shooting_with_no_bolt(player):
    match = fight(player, "person", "random")
    player.wait(2).press("ENTER").wait(1)
    assert (match.history.state.turn, player.app.sound.heard[-1]) == (1, "refuse")
    words = " ".join(words_on(player))
    assert "Step on a quiver for a bolt." in words
    assert "A round won scores 5, and a kill 1." in words
