"""Faults that tactics games are prone to, where no test of a single feature covers them."""

from itertools import product

import pytest
from PIL import ImageChops, ImageStat

import srpg
from srpg.check import check
from srpg.files.levels import load_level
from srpg.files.replays import read_replay, verify, write_replay
from srpg.files.saves import Save, SaveFolder, load_save
from srpg.files.tables import shipped_tables
from srpg.grid.search import IMPASSABLE
from srpg.gui.battle.panels import terrain_rows
from srpg.match.history import History
from srpg.paint.assets import Assets
from srpg.paint.canvas import Canvas
from srpg.tactics.battle import position_of
from srpg.tactics.game import TACTICS
from srpg.tactics.level import Setup, set_up
from tests.designs import text_level, written
from tests.recordings import history_of, recording_of
from tests.scenario import scenario


def test_a_cheaper_way_into_a_tile_that_is_found_later_gives_both_the_cost_and_the_path():
    battle = scenario("""
        L ^ . # b
        . . . # .
    """)
    lord = battle.unit_at((0, 0))
    assert battle.reachable(lord)[2, 0] == 4
    assert battle.path(lord, (2, 0)) == [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]


def test_a_rewind_undoes_a_promotion_and_it_can_be_made_again():
    history = history_of("Y . . b", Y={"level": 10, "items": ["iron sword", "seal"]})
    before = history.state
    history.play("player", "use 0,0 seal")
    promoted = history.state
    history.rewind(0)
    assert (history.state, promoted.by_pos[0, 0].job) == (before, "champion")
    history.play("player", "use 0,0 seal")
    assert history.state == promoted


def test_saves_and_replays_outlive_a_change_of_balance(tmp_path):
    level = text_level(tmp_path, "1 1\nplayer lord 0,0 skill=60 items=iron_sword\nbrigand 1,0 hp=60\n")
    history = History(TACTICS, set_up(load_level(level).level, Setup(1)))
    history.play("player", "attack 0,0 1,0")
    write_replay(tmp_path / "old.replay", recording_of(history))
    save = SaveFolder(tmp_path).write(Save(battle=recording_of(history)), "old")
    written(tmp_path, "tables/items.toml", 'version = 1\n["iron sword"]\nmight = 19\n')
    assert srpg.load(level, 1).play("attack 0,0 1,0").units != history.state.units
    replay = read_replay(tmp_path / "old.replay")
    assert (verify(replay), replay.history.state, load_save(save).battle.history.state) == (None, *[history.state] * 2)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("1 sea\nplayer lord 0,0\nknight 1,0", "line 3, tile 1,0"),
        ("objective: seize\n1 sea 1\nplayer lord 0,0\nseize 2,0", "line 4, tile 2,0"),
    ],
)
def test_check_names_the_object_and_the_tile_of_a_stranded_unit_or_goal(tmp_path, text, place):
    assert [fault.place for fault in check([text_level(tmp_path, text)]).faults] == [place]


def test_ground_that_cannot_be_entered_looks_unlike_any_that_can():
    assets, terrains = Assets(), shipped_tables().terrain.values()
    pictures = {each.name: assets.image(f"ground/{each.name}").convert("RGB") for each in terrains}
    closed = {each.name for each in terrains if each.cost.foot >= IMPASSABLE}
    gaps = {
        (one, other): sum(ImageStat.Stat(ImageChops.difference(pictures[one], pictures[other])).mean) / 3
        for one, other in product(closed, pictures.keys() - closed)
    }
    assert {pair: gap for pair, gap in gaps.items() if gap < 16} == {}


def test_the_terrain_panel_says_which_tiles_cannot_be_entered_and_by_whom():
    position = position_of(scenario("L C ^ ~ b"))
    lord, rider, _ = position.units
    asked = ((2, 0), lord), ((2, 0), rider), ((3, 0), None)
    costs = [terrain_rows(position, pos, mover)[2] for pos, mover in asked]
    assert costs == [("Move cost", "4"), ("Entry", "No way"), ("On foot", "No way")]


def test_hovering_works_while_a_tooltip_shows(player):
    player.start("L . . . . . . . b")
    player.app.input.mouse_move(player.point_of("Danger"))
    layout = player.wait(1, drawing=True).app.layout
    assert layout.spot_at(layout.pointer).tip
    assert player.hover((6, 0)).battle.lookout.cursor == (6, 0)


def test_a_shown_70_comes_with_its_true_odds(player, monkeypatch):
    player.start("L y", L={"skill": 0, "luck": 0, "items": ["iron sword"]}, y={"speed": 0, "luck": 20})
    drawn, draw = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda ui, text, *how, **more: drawn.append(text) or draw(ui, text, *how, **more)
    )
    player.click((0, 0)).hover((1, 0)).screenshot()
    assert "70 (82.3%)" in drawn


def test_a_battle_with_no_luck_can_be_chosen(player):
    player.choose("Quick Battle", "Odile", "Luck", "Heron Ford")
    assert player.state.terms.luck is False
