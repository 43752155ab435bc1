import random

import pytest
from msgspec.structs import replace

from srpg.gui.battle.sheet import StatSheet
from srpg.gui.campaign.journey import Journey
from srpg.gui.campaign.preparations import Preparations
from tests.reading import words_on
from tests.tiny_campaign import as_friends, at_second_chapter, bag


@pytest.fixture
def journey(player, tiny):
    journey = Journey(player.app, tiny, as_friends(at_second_chapter(tiny)), None)
    journey.prepare()
    return journey


def test_units_are_picked_inspected_and_placed(player, journey):
    player.choose("Pick units", "Wren", "Isa")
    assert "refuse" in player.app.sound.heard
    assert (type(player.press("I").app.top), player.app.top.unit.id) == (StatSheet, "isa")
    player.choose("Back", "Back", "View map")
    for tile in ((0, 1), (0, 2)):
        player.app.input.mouse_press(player.app.top.theatre.camera.point_of(tile))
        player.screenshot()
    assert [unit.pos for unit in journey.army.units] == [None, (0, 2), None]


def test_items_are_stored_traded_used_and_equipped(player, journey):
    player.choose("Items", "Wren", "Use", "Use it", "Seal")
    assert (journey.army.units[0].stats.hp, [item.name for item in journey.army.convoy]) == (57, ["seal"])
    player.choose("Convoy", "Bram", "Iron Sword", "Equip")
    assert (bag(journey.army, "wren"), bag(journey.army, "bram")) == ([], ["iron sword", "iron lance", "gem"])


def test_the_shop_buys_and_sells(player, journey, tiny):
    items = tiny.tables.items
    player.choose("Shop", "Steel Sword", "Steel Sword", "Seal", "Sell")
    assert bag(journey.army, "wren") == ["iron sword", "life charm", "steel sword"]
    assert journey.army.gold == 1000 - items["steel sword"].price + items["seal"].price // 2


def test_a_promotion_is_shown_before_it_is_made(player, journey):
    player.choose("Promote", "Bram", "Wren", "Not yet")
    assert journey.army.units[0].job == "lord"
    player.choose("Wren", "Promote", "Done")
    assert (journey.army.units[0].job, bag(journey.army, "wren")) == ("commander", ["iron sword", "life charm"])


def test_a_bond_conversation_is_read_and_remembered(player, journey):
    player.choose("Bonds", "Wren and Bram ♥").press(*["ENTER"] * 4).choose("Back")
    assert (journey.progress.read, type(player.app.top)) == (("bram/wren/1",), Preparations)


def test_keys_alone_buy_an_item_and_begin_the_battle(player, journey):
    player.press("DOWN", "DOWN", "DOWN", "ENTER", "ENTER", "ESCAPE", *["UP"] * 4, "ENTER")
    assert [item.name for item in player.state.by_id["wren"].items].count("iron sword") == 2


@pytest.mark.parametrize("large_text", [False, True])
def test_random_clicks_meet_nothing_outside_the_screen_and_break_nothing(player, journey, large_text):
    player.app.change_settings(large_text=large_text)
    dice, leaving = random.Random(3), {"Fight!", "World map", "Options", "Save"}
    for _ in range(120):
        player.app.frame()
        ui = player.wait(0.2).app.layout
        spots = [spot for spot in ui.spots if spot.action and spot.label not in leaving]
        assert all(spot.rect.kept_within(ui.bounds) == spot.rect for spot in spots)
        if spots and dice.random() < 0.85:
            x, y = dice.choice(spots).rect.centre
            player.app.input.mouse_press((x * ui.scale, y * ui.scale))
        else:
            player.press("ESCAPE")


def test_the_deadline_levels_and_wear_are_spelt_out(player, journey):
    camp = player.app.top
    camp.position = replace(camp.position, terms=replace(camp.position.terms, turns=12))
    assert "Defeat every foe in 12 turns" in words_on(player)
    assert {"Lv 10", "46/46"} <= set(words_on(player.choose("Pick units")))
