"""Every command can be given with the mouse."""

import pytest

from srpg.controls.selection import ChooseMove
from tests.scenario import place

FAR_FOE = " . . . . . . . . . . . . b"


@pytest.fixture
def start(player):
    player.app.change_settings(auto_end=False)
    return lambda row, **details: player.start(row + FAR_FOE, **details).click((0, 0), (0, 0))


def bag(player, unit_id):
    return [item.name for item in player.state.by_id[unit_id].items]


def aim(player, *tiles):
    for pos in tiles:
        player.wait(0.4).click(pos, settle=False).settle(drawing=True)
    return player


def test_equipping_leaves_the_move_free_to_take_back(player):
    player.start("L" + FAR_FOE, L={"items": ["iron sword", "slim sword"]}).click((0, 0), (2, 0))
    player.choose("Items", "Slim Sword", "Equip")
    assert player.commands == ["equip 0,0 slim sword"]
    player.click((0, 0), (0, 0), right=True)
    assert isinstance(player.battle.phase, ChooseMove)


def test_discarding_asks_first(start):
    player = start("L").choose("Items", "Iron Sword", "Discard", "Keep it")
    assert bag(player, "lord 1") == ["iron sword"]
    assert bag(player.choose("Discard", "Throw it away"), "lord 1") == []


def test_a_charm_is_used_and_a_useless_salve_says_why_not(start):
    player = start("L", L={"items": ["salve", "power charm"], "power": 5}).choose("Items", "Salve", "Use")
    assert "Lord 1 is not hurt." in player.app.notices.texts
    player.click((0, 0), right=True).choose("Power Charm", "Use")
    assert player.state.by_id["lord 1"].stats.power == 7


def test_a_seal_promotes(start):
    player = start("L", L={"items": ["seal"], "level": 10}).choose("Items", "Seal", "Use")
    assert player.state.by_id["lord 1"].job == "commander"


def test_trading_gives_takes_and_swaps(start):
    player = start("L K", L={"items": ["iron sword", "gem"]}, K={"items": ["iron lance", *["salve"] * 4]})
    aim(player.choose("Trade"), (1, 0)).choose("Gem", "Iron Lance", "Salve", "Iron Sword")
    assert bag(player, "lord 1") == ["iron lance", "salve"]
    assert bag(player, "knight 1") == ["salve"] * 3 + ["gem", "iron sword"]


def test_the_convoy_stores_and_returns(start):
    player = start("L").choose("Convoy", "Iron Sword")
    assert [item.name for item in player.state.convoy] == ["iron sword"]
    assert bag(player.choose("Iron Sword"), "lord 1") == ["iron sword"]


def test_a_shop_sells_and_buys(start):
    player = start("L", places=[place("shop", (0, 0), items=("salve", "elixir"))], gold=400)
    player.choose("Shop", "Elixir", "Salve", "Iron Sword")
    assert (bag(player, "lord 1"), player.state.gold) == (["salve"], 400 - 300 + 230)


def test_a_full_bag_asks_what_goes_to_the_convoy(start):
    player = start("L", L={"items": ["salve"] * 4 + ["antidote"]}, places=[place("village", (0, 0), items=("gem",))])
    player.choose("Visit").click((0, 0), right=True).choose("Antidote")
    assert bag(player, "lord 1")[-1] == "gem"
    assert [item.name for item in player.state.convoy] == ["antidote"]


def test_a_rider_rescues_rides_on_and_drops(start):
    player = aim(start("C L").choose("Rescue"), (1, 0)).click((3, 0))
    player.choose("End turn").click((3, 0), (3, 0)).choose("Drop")
    assert aim(player, (2, 0)).state.by_id["lord 1"].pos == (2, 0)


def test_a_thief_steals_and_opens(start):
    player = aim(start("T s", s={"items": ["gem"], "ai": "hold"}).choose("Steal"), (1, 0)).choose("Gem")
    assert "gem" in bag(player, "thief 1")
    player = start("T .", places=[place("chest", (1, 0), gold=50)])
    assert aim(player.choose("Open"), (1, 0)).state.gold == 50


def test_staves_put_to_sleep_and_warp(start):
    staves = {"items": ["sleep", "warp"]}
    player = aim(start("H L . s", H=staves).choose("Staff", "Sleep"), (3, 0))
    assert player.state.by_id["soldier 1"].sleep
    player = aim(start("H L . s", H=staves).choose("Staff", "Warp"), (1, 0), (5, 0))
    assert player.state.by_id["lord 1"].pos == (5, 0)


def test_a_healer_heals(player):
    player.start("H L b" + FAR_FOE, b={"skill": 20}).choose("End turn", "End turn")
    hurt = player.state.by_id["lord 1"].hp
    aim(player.click((0, 0), (0, 0)).choose("Staff"), (1, 0))
    assert player.state.by_id["lord 1"].hp > hurt


def test_a_minstrel_refreshes(start):
    player = start("L N").choose("Wait").click((1, 0), (1, 0)).choose("Refresh")
    assert aim(player, (0, 0)).state.by_id["lord 1"].can_move


def test_talking_recruits(start):
    player = aim(start("L y", y={"talk": ["lord 1"]}).choose("Talk"), (1, 0))
    assert player.state.by_id["mercenary 1"].team == "player"


@pytest.mark.parametrize("objective", ["seize", "escape"])
def test_the_lord_wins_at_the_goal(start, objective):
    player = start("L", objective=objective, places=[place(objective, (0, 0))]).choose(objective.title())
    assert player.state.outcome.winner == "player"


@pytest.mark.parametrize(
    "close", [lambda player: player.choose("Back"), lambda player: player.wait(0.4).click((13, 0))]
)
def test_an_item_panel_closes_by_its_button_or_a_click_outside(start, close):
    assert "Wait" in close(start("L").choose("Convoy")).labels


@pytest.mark.parametrize(("row", "side"), [(". . . . . L . b . . .", -1), (". . . b . L . . . . .", 1)])
def test_the_action_menu_opens_away_from_foes(player, row, side):
    player.start(row).click((5, 0), (5, 0))
    assert side * (player.point_of("Wait")[0] - player.battle.theatre.camera.point_of((5, 0))[0]) > 0
