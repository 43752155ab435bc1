"""Two copies of the game, each through its real screens, over loopback."""

from contextlib import closing

import pytest

from srpg.console.launch import open_match
from srpg.controls.director import USUAL_SEATS
from srpg.files.saves import Save
from srpg.gui.network import host_match
from srpg.gui.network.attendance import Attendance
from srpg.gui.network.battle import NetworkBattle
from srpg.gui.network.ending import Ending
from srpg.gui.network.lobby import Lobby
from srpg.net.hosting import HostTerms
from tests.network import Proxy, until
from tests.player import Player
from tests.reading import words_on
from tests.recordings import history_of, recording_of


class Pair:
    def __init__(self, host, guest):
        self.host, self.guest, self.proxy = host, guest, None

    def open(self, picture="L . . b . . b", **details):
        save = Save(battle=recording_of(history_of(picture, **details)), seats=USUAL_SEATS)
        host_match(self.host.app, save, ["enemy"])
        self.host.choose("Port").app.top.type("0")
        self.host.choose("Clock for each turn", "Host")
        self.proxy = Proxy(self.host.app.top.attendance.hosting.address.port)
        self.until(lambda: self.host.app.top.attendance.guest.status.players)
        self.host.screenshot()
        self.guest.choose("Join a match").screenshot()
        self.guest.enter(f"127.0.0.1:{self.proxy.port}")
        self.until(lambda: is_free(self.host) and isinstance(self.guest.app.top, NetworkBattle))
        return self.host, self.guest

    def until(self, condition):
        until(condition, lambda: [player.wait(0.1) for player in (self.host, self.guest)])


def field(player):
    return next((screen for screen in player.app.screens if isinstance(screen, NetworkBattle)), None)


def is_free(player):
    return field(player) and field(player).is_at_rest


def click(player, *tiles):
    for pos in tiles:
        field(player).theatre.camera.reveal([pos], at_once=True)
        player.app.input.mouse_press(field(player).theatre.camera.point_of(pos))
        player.wait(1)
    return player


@pytest.fixture
def pair(tmp_path):
    pair = Pair(Player(tmp_path / "host", animations="off"), Player(tmp_path / "guest", large_text=True))
    with closing(pair.guest.app), closing(pair.host.app):
        yield pair
    pair.proxy.close()


def test_a_match_from_the_lobby_to_the_replay(pair):
    host, guest = pair.open()
    click(host, (0, 0), (1, 0)).choose("Wait")
    pair.until(lambda: is_free(guest))
    assert field(guest).position.by_pos[1, 0].team == "player"

    guest.press("SLASH").enter("move 3,0 2,0")
    pair.until(lambda: (2, 0) in field(host).position.by_pos)
    guest.enter("undo", "say your move soon").press("ESCAPE")
    pair.until(lambda: "Guest (Player 2): your move soon" in field(host).attendance.chat.texts)
    host.press("Y").screenshot()
    assert not {"Save", "Load", "Restart", "Rewind"} & {label.split()[0] for label in guest.choose("Menu").labels}

    guest.choose("Pause")
    pair.until(lambda: field(host).attendance.guest.open_motion)
    host.press("ESCAPE").choose("Yes")
    pair.until(lambda: "Resume" in guest.labels)
    guest.screenshot()

    guest.choose("Menu", "Resign", "Resign")
    pair.until(lambda: isinstance(host.app.top, Ending) and isinstance(guest.app.top, Ending))
    assert (host.app.top.heading, guest.app.top.heading) == ("Victory", "Defeat")
    guest.choose("Chat").enter("well played").press("ESCAPE")
    pair.until(lambda: "Guest: well played" in host.app.notices.texts)
    assert [len(player.app.replays.list()[0]) for player in (host, guest)] == [1, 1]
    assert guest.choose("Watch replay").app.top.recording.history.first.seed > 10**6


def test_a_guest_is_cut_off_comes_back_and_lets_the_autopilot_play(pair):
    host, guest = pair.open(L={"hp": 60})
    pair.proxy.cut()
    host.press("SLASH").enter("end").press("ESCAPE")
    pair.until(lambda: is_free(guest) and pair.proxy.connections == 2)
    guest.choose("Menu", "Autopilot")
    pair.until(lambda: is_free(host) and field(host).position.turn == 2)
    host.choose("Menu", "Battle log").screenshot()
    assert host.app.top.lines[-1][0] == "Turn 2, player phase"

    host.press("ESCAPE").choose("Menu", "Leave", "Leave")
    pair.until(lambda: isinstance(guest.app.top, Ending))
    assert guest.app.top.heading == "No result"
    assert not any(isinstance(screen, Lobby) for screen in host.app.screens)
    assert len(host.app.replays.list()[0]) == 1


def test_each_player_is_told_which_side_is_theirs_and_whose_turn_it_is(pair):
    host, guest = pair.open()
    assert {"(you)", "Your turn"} <= set(words_on(host.wait(4)))
    assert {"(you)", "Waiting for Host"} <= set(words_on(guest.wait(4)))


def test_the_lobby_copies_an_invitation_that_fills_in_the_join_form(player):
    copied = []
    player.app.copy = copied.append
    save = Save(battle=recording_of(history_of("L . b")), seats=USUAL_SEATS)
    hosting = open_match(save, ["enemy"], HostTerms(port=0, code="OPEN-SESAME"))
    player.app.push(Lobby(player.app, Attendance(player.app, hosting)))
    until(lambda: "Copy the invitation" in player.labels, lambda: player.wait(0.1))
    player.choose("Copy the invitation", "Back", "Join a match").wait(0.1).app.input.type(copied[0])
    player.app.input.type("Ada")
    assert [field.text for field in player.app.top.fields.values()] == [str(hosting.address), "OPEN-SESAME", "Ada"]
