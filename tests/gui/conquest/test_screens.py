import re
from contextlib import closing

import pytest
from msgspec.structs import replace

from srpg.conquest.agents import Veteran
from srpg.conquest.commands import Buy, End, Found, Move, Raze
from srpg.conquest.game import CONQUEST
from srpg.conquest.rules import legal_commands
from srpg.conquest.settings import Settings
from srpg.conquest.state import NOBODY
from srpg.core.game import Outcome
from srpg.files.conquests import conquest_save
from srpg.files.replays import read_replay, verify
from srpg.gui.conquest.board_screen import BoardScreen
from srpg.gui.conquest.local import LocalGame, sit_down
from srpg.gui.conquest.result import Result, verdict
from srpg.gui.menus.opening import open_save
from srpg.gui.network import host_match
from srpg.match.history import History
from tests.network import until
from tests.player import Player
from tests.reading import words_on
from tests.realms import realm


class Ruler(Player):
    @property
    def game(self):
        return next((screen for screen in self.app.screens[::-1] if isinstance(screen, BoardScreen)), None)

    @property
    def board(self):
        return self.game.stage.board

    def sit(self, picture, rival="person", **details):
        save = conquest_save(0, Settings(8), ["person", rival])
        sit_down(
            self.app, replace(save, battle=replace(save.battle, history=History(CONQUEST, realm(picture, **details))))
        )
        return self.settle()

    def settle(self, *, drawing=False):
        for _ in range(20_000):
            was_free = self.game and self.game.may_order
            self.wait(0, drawing=drawing)
            if not isinstance(self.app.top, LocalGame) or (was_free and self.game.may_order):
                return self
        raise AssertionError("the game is stuck")

    def hover(self, tile):
        self.app.input.mouse_move(self.game.stage.camera.point_of(tile))
        return self

    def click(self, *tiles):
        for tile in tiles:
            self.app.input.mouse_press(self.game.stage.camera.point_of(tile))
            self.settle()
        return self


@pytest.fixture
def ruler(tmp_path):
    ruler = Ruler(tmp_path, animations="off")
    with closing(ruler.app):
        yield ruler


def test_a_whole_game_from_the_war_room_to_its_replay_and_a_take_over(ruler):
    ruler.choose("War Room", "Conquest").screenshot()
    ruler.app.top._seed = 4
    ruler.choose("Last turn", "Last turn", "Start")
    assert (ruler.board.turn, ruler.board.player("blue").money) == (6, 25)
    adviser = Veteran(1)
    while not ruler.board.outcome:
        command = adviser.choose(CONQUEST.view(ruler.board, "blue"))
        if isinstance(command, End):
            ruler.press(*"T" * (1 + bool(ruler.board.ready_units())))
        elif isinstance(command, Move):
            ruler.click(command.tile, ruler.board.geometry.beside[command.tile][command.direction])
        else:
            ruler.click(*[command.tile] * (1 + isinstance(command, Found | Raze)))
        assert [each.command for each in ruler.game.history.actions if each.seat == "blue"][-1] == str(command)
    assert isinstance(ruler.settle().app.top, Result)
    ruler.screenshot()
    ruler.choose("Watch replay").app.top.transport.seek(30)
    ruler.screenshot()
    ruler.choose("Take over", "As red")
    assert (ruler.game.people, ruler.board.mover) == (["red"], "red")
    assert [verify(read_replay(header.path)) for header in ruler.app.replays.list()[0]] == [None]


@pytest.mark.parametrize("large_text", [False, True])
def test_every_order_is_forecast_animated_and_can_be_undone(tmp_path, large_text):
    ruler = Ruler(tmp_path, large_text=large_text, speed="fastest", palette="red-green")
    first = ruler.sit("b B R . . . R \n . \n . . b r \n . \n . . . b . . B", money=24).board
    for tiles in ([(0, 0), (1, 0)], [(2, 2), (3, 2)], [(3, 4), (3, 4)], [(6, 4), (6, 4)], [(3, 5)]):
        told = ruler.click(*tiles[:-1]).hover(tiles[-1]).game.intent().told
        ruler.screenshot()
        ruler.app.input.mouse_press(ruler.app.input.mouse)
        assert ruler.settle(drawing=True).board == told.after
    assert ruler.choose("Undo").press(*"RRRRR").board == first
    ruler.app.close()


def test_a_quick_click_is_not_lost_in_an_animation(tmp_path):
    ruler = Ruler(tmp_path).sit("B . . . r . R", money=48)
    for tile in ((1, 0), (0, 1)):
        ruler.app.input.mouse_press(ruler.game.stage.camera.point_of(tile))
    assert ruler.settle().board.units("blue") == [(1, 0), (0, 1)]
    ruler.app.close()


def test_undo_stops_at_the_start_of_the_turn(ruler):
    ruler.sit("B . . . r . R").press("T", "R")
    assert ruler.board.mover == "red"


def test_a_refusal_is_explained_in_place_and_opens_nothing(ruler):
    ruler.sit("B . . . r . R").click((1, 0)).screenshot()
    assert ruler.game.complaint.words == "A unit costs 24, and you have 0."
    assert (ruler.app.top, ruler.app.sound.heard[-1]) == (ruler.game, "refuse")


def test_a_far_order_goes_on_by_itself_each_turn(ruler):
    ruler.sit("B b . . . . . R").click((1, 0), (1, 3))
    assert ruler.press(*"TTTTTT").board.units("blue") == [(1, 3)]


def test_a_walk_to_a_foe_halts_within_reach(ruler):
    ruler.sit("B b . . R").click((1, 0), (4, 0))
    assert ruler.press(*"TTTT").board.ready_units() == [(3, 0)]


def test_the_keyboard_alone_gives_orders_and_is_warned_of_idle_units(ruler):
    ruler.sit("B b . . . . . R \n . \n . . . b").press("TAB", "DOWN", "ENTER", "T")
    assert (ruler.board.units("blue"), ruler.board.mover) == ([(1, 1), (3, 2)], "blue")
    assert ruler.press("TAB", "ENTER", "T").board.cities("blue") == [(0, 0), (3, 2)]


def test_the_others_moves_can_be_skipped(tmp_path):
    ruler = Ruler(tmp_path).sit("B . . . . . . R \n . \n . \n r . r . r . r . \n . r . r . r", "veteran")
    ruler.press("T", settle=False).wait(0.3)
    assert not ruler.game.may_order
    ruler.press("T", settle=False).wait(0.6)
    assert (ruler.game.may_order, ruler.board.turn) == (True, 3)
    ruler.app.close()


def test_continue_resumes_and_a_save_never_names_a_bot_file(ruler):
    board = ruler.sit("B . . . r . R", money=24).click((1, 0)).board
    assert ruler.choose("Menu", "Title screen", "Continue").board == board
    path = ruler.app.saves.write(conquest_save(1, Settings(), ["person", "mine.py"]), "odd")
    open_save(ruler.app, path)
    assert ruler.game.names() == {"blue": "you", "red": "veteran"}


def test_two_windows_play_over_a_network(ruler, tmp_path):
    guest = Ruler(tmp_path / "guest", animations="off", large_text=True)
    host_match(ruler.app, conquest_save(1, Settings(turns=10), ["person", "remote"]), ["red"])
    ruler.app.top.fields["Port"].text = "0"
    address = ruler.choose("Host").app.top.attendance.hosting.address
    guest.choose("Join a match").app.top.fields["Address"].text = str(address)
    guest.choose("Join")

    def play_on():
        for each in (ruler, guest):
            each.wait(0.1)
            if each.app.top is each.game and each.game.may_order:
                board = each.board
                each.click(*[buy.tile for buy in legal_commands(board) if isinstance(buy, Buy)][: each is guest])
                each.press("T", settle=False)

    with closing(guest.app):
        until(lambda: all(isinstance(each.app.top, Result) for each in (ruler, guest)), play_on)
        guest.screenshot()
        assert ruler.board.units("red") == guest.board.units("red") != []


@pytest.mark.parametrize(("palette", "names"), [("red-green", {"blue", "amber"}), ("blue-yellow", {"teal", "red"})])
def test_seats_are_called_by_the_colours_that_they_are_drawn_in(ruler, palette, names):
    def colours_named():
        return set(re.findall(r"\b(?:blue|red|amber|teal)\b", " ".join(words_on(ruler)).lower()))

    ruler.app.change_settings(palette=palette)
    ruler.choose("War Room", "Conquest")
    assert colours_named() == names
    ruler.sit("B b R . . . R \n . \n . . . . b r").click((1, 0), (2, 0)).hover((6, 0))
    assert colours_named() == names
    ruler.click((4, 2)).hover((5, 2))
    assert colours_named() == names


def test_a_draw_is_not_a_win_for_nobody(ruler):
    assert verdict(ruler.app.assets, Outcome(NOBODY, "the lead is shared")) == "A draw: the lead is shared."


def test_the_forecast_names_open_land_and_no_tile_for_the_end_of_the_turn(ruler):
    ruler.sit("B . . . r . R").hover((3, 3))
    assert {"Tile 3,3", "Open land."} <= {line[:10] for line in words_on(ruler)}
    ruler.app.input.mouse_move(ruler.point_of("End turn"))
    assert not any(line.startswith("Tile ") for line in words_on(ruler))


def test_a_finished_game_can_be_played_again_on_the_same_terms(ruler):
    ruler.sit("B b R", "random").click((1, 0), (2, 0))
    settings = ruler.board.settings
    ruler.choose("Play again")
    assert (ruler.board.outcome, ruler.board.settings) == (None, settings)
    assert ruler.game.names() == {"blue": "you", "red": "random"}
