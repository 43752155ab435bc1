import pytest
from PIL import Image

from srpg.files.replays import read_replay, write_replay
from srpg.gui.battle.sheet import StatSheet
from srpg.gui.replays.exporting import Filming
from tests.player import Player
from tests.recordings import edit, history_of, mark_as_older_rules, played, recording_of

COMMANDS = "move 0,0 1,0", "attack 1,0 2,0", "end", "end"


@pytest.fixture
def path(tmp_path):
    history = history_of("L . b . . . . b", *COMMANDS, L={"power": 99, "skill": 99})
    write_replay(tmp_path / "short.replay", recording_of(history, "Short"))
    return tmp_path / "short.replay"


@pytest.fixture
def player(tmp_path):
    return Player(tmp_path / "home", animations="off")


def watch(player, path):
    player.app.drop(path)
    return player.app.top


def play_out(player):
    viewer, shown = player.app.top, []
    while viewer.transport.is_playing:
        player.wait(0.1)
        if not shown or shown[-1] != viewer.position:
            shown.append(viewer.position)
    return shown


def test_steps_go_by_action_and_by_turn(player, path):
    transport, counts = watch(player, path).transport, []
    for label in ("◀◀", "▶", "▶", "◀", "◀", "▶▶", "◀◀"):
        play_out(player.choose(label))
        counts.append(transport.count)
    assert counts == [0, 2, 3, 2, 0, 4, 0]


def test_restarting_or_stepping_back_shows_the_same_thing(player, path):
    viewer = watch(player, path)
    once = play_out(player)
    viewer.transport.toggle()
    assert play_out(player) == once
    assert player.press("Q").app.top.position == viewer.recording.history.state_after(3)


def test_the_scrub_bar_seeks_and_its_marks_lead_to_deaths(player, path):
    transport = watch(player, path).transport
    assert (player.choose("Scrub bar").app.top.transport.count, transport.is_playing) == (2, False)
    player.choose("brigand 1 falls")
    assert transport.count == 0


def test_the_scrub_bar_follows_a_drag_until_the_button_comes_up(player, path):
    transport, app = watch(player, path).transport, player.app
    app.input.mouse_press(player.point_of("Scrub bar"))
    app.input.mouse_move((1279, 300))
    assert transport.count == 4
    app.input.mouse_release()
    app.input.mouse_move((0, 300))
    assert transport.count == 4


def test_a_sides_view_holds_no_dice(player, path):
    viewer = watch(player, path)
    player.choose("View: All", "View: Player")
    assert (viewer.projector.side, hasattr(viewer.position, "seed")) == ("enemy", False)


def test_any_unit_can_be_inspected_with_keys_alone(player, path):
    watch(player, path)
    sheet = player.press("I", "RIGHT", "RIGHT", "ENTER").app.top
    assert (type(sheet), sheet.unit.id) == (StatSheet, "brigand 1")


@pytest.mark.parametrize("side", ["player", "enemy"])
def test_taking_over_as_either_side_keeps_the_original(player, path, side):
    watch(player, path).transport.seek(2)
    (original,) = player.app.replays.list()[0]
    player.choose("Take over", f"As the {side}")
    assert (player.state.phase, player.state.turn, player.battle.is_at_rest) == (side, 1, True)
    player.app.go_home()
    assert original.path.read_bytes() == path.read_bytes()
    assert len(player.app.replays.list()[0]) == 2


def test_older_rules_play_from_their_events_and_say_so(player, path):
    edit(path, mark_as_older_rules)
    viewer = watch(player, path)
    assert "older rules" in player.app.notices.texts[-1]
    assert "Older rules" in player.labels
    assert play_out(player)[-1] == viewer.recording.history.state


def test_a_dropped_replay_that_is_cut_gets_a_message(player, path):
    path.write_bytes(path.read_bytes()[:200])
    assert watch(player, path) is player.app.screens[0]
    assert "short.replay" in player.app.notices.texts[-1]


def test_the_list_renames_exports_and_deletes(player, path):
    player.choose("Replays")
    watch(player, path).back()
    player.choose("Rename").app.top.type("Брод")
    player.press("ENTER").choose("Export", "Replay file", "Close")
    assert read_replay(player.app.home / "exports" / "брод-1.replay").title == "Брод"
    assert "Брод" in player.choose("Delete", "Keep it").labels
    assert player.choose("Delete", "Delete").app.replays.list() == ([], [])


def test_a_gif_is_made_between_frames_and_cancelling_leaves_nothing(player, path):
    watch(player, path)
    exports = player.app.home / "exports"
    player.choose("Export", "GIF of the battle", "Cancel")
    assert list(exports.iterdir()) == []
    player.choose("Export", "GIF of turn 1")
    while isinstance(player.app.top, Filming):
        player.wait(0.1)
    with Image.open(exports / "short-1.gif") as gif:
        assert gif.n_frames > 3


def test_a_battle_with_every_kind_of_event_plays_to_its_end(player, tmp_path):
    history = played()
    write_replay(tmp_path / "long.replay", recording_of(history))
    watch(player, tmp_path / "long.replay")
    assert play_out(player.choose("1×", "2×", "4×"))[-1] == history.state


def test_under_fog_each_side_sees_only_its_own_part(player, path):
    write_replay(path, recording_of(history_of("L . . . . . . . . . . b", "end", fog=True)))
    viewer, teams = watch(player, path), []
    for label in ("View: All", "View: Player", "View: Enemy"):
        teams.append({unit.team for unit in player.choose(label).app.top.position.units})
    assert (teams, viewer.projector.side) == ([{"player"}, {"enemy"}, {"player", "enemy"}], None)
