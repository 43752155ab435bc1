import pytest

from srpg.catalog import AGENT_NAMES
from srpg.files.levels.loader import find_level
from srpg.files.replays import read_replay, verify
from srpg.files.scores import best_scores
from srpg.files.tables import shipped_tables
from srpg.gui.battle.curtain import Curtain
from srpg.gui.battle.result import Result
from srpg.gui.network.forms import HostForm, JoinForm
from srpg.gui.skirmish.barracks import Barracks
from srpg.gui.skirmish.recruit_card import FIGURE_MEANINGS
from srpg.skirmish.market import Recruit, wage
from srpg.tactics.waves import score
from tests.designs import written
from tests.reading import tips_on, words_on

VETERAN = len(AGENT_NAMES) - AGENT_NAMES.index("veteran")  # its place among the seats, after a person


@pytest.fixture
def setup(player):
    player.app.change_settings(animations="off")
    return player.choose("Skirmish")


def step(player, label, times=1):
    """What the right or left key does on a setting."""
    for _ in range(abs(times)):
        next(spot for spot in player.wait(0.1).app.layout.spots if spot.label == label).adjust(1 if times > 0 else -1)
    return player.wait(0.1)


def is_offered(player, label):
    return any(spot.label == label and spot.action for spot in player.app.layout.spots)


def test_an_army_is_bought_and_the_battle_saves_resumes_and_replays(setup):
    step(step(setup, "Fog"), "Luck").choose("Raise an army")
    barracks = setup.app.top
    setup.choose("Recruit 2", "Dismiss", "Recruit 2", "Dismiss", "Hire…", "Archer", "Buy…", "Steel Bow")
    level = barracks.army[-1].level
    step(setup, "Level", -2)
    assert barracks.army[-1] == Recruit("archer", level - 2, ("iron bow", "steel bow"))
    setup.choose("Iron Bow", "Put back the Iron Bow", "March").battle.end_phase()
    state, sitting = setup.settle().state, setup.battle.sitting
    assert (state.terms.fog, state.terms.luck, state.turn) == (True, False, 2)
    assert sorted(unit.job for unit in state.team("player")) == sorted(recruit.job for recruit in barracks.army)
    setup.app.go_home()
    assert (setup.choose("Continue").state, setup.battle.sitting.seats["enemy"]) == (state, "veteran")
    assert verify(read_replay(sitting.replay)) is None


def test_an_army_that_costs_too_much_cannot_march_and_the_lord_stays(setup):
    setup.choose("Raise an army")
    assert (is_offered(setup, "March"), is_offered(setup, "Dismiss")) == (True, False)
    assert not is_offered(setup.choose("Hire…", "Knight"), "March")
    assert is_offered(setup.choose("Dismiss"), "March")


def test_two_people_buy_in_turn_on_a_generated_hex_map(setup):
    step(step(setup.choose("Generated"), "Grid"), "Fog")
    step(setup, "Player 2", -VETERAN).choose("Raise an army", "March")
    assert (type(setup.app.top), setup.app.top.team) == (Barracks, "enemy")
    assert isinstance(setup.choose("March").app.top, Curtain)
    assert setup.state.board.stagger


@pytest.mark.parametrize("large_text", [False, True])
def test_the_keyboard_alone_begins_with_the_maps_own_armies(setup, large_text):
    setup.app.input.mouse = None
    setup.app.change_settings(large_text=large_text)
    setup.press("UP", "UP", "UP", "LEFT", "LEFT", "DOWN", "DOWN", "DOWN", "ENTER")
    assert "Lord" in [unit.name for unit in setup.state.team("player")]


def test_the_players_own_maps_are_listed_or_dropped_and_a_bad_one_is_explained(player):
    written(player.app.home, "levels/broken.tmx", "<map")
    assert not is_offered(player.choose("Skirmish", "Yours").wait(0.1, drawing=True), "Raise an army")
    own = find_level("millrace")
    player.app.drop(own)
    assert player.choose("Raise an army", "March").state.terms.title == "Millrace"


def test_a_remote_player_leads_to_hosting_and_a_match_can_be_joined(setup):
    assert isinstance(setup.choose("Join a match").app.top, JoinForm)
    step(setup.press("ESCAPE"), "Player 2", -VETERAN - 1).choose("Raise an army", "March")
    assert isinstance(setup.app.top, HostForm)


def test_an_endless_battle_keeps_its_best_score(setup):
    step(setup, "Mode").choose("Raise an army")
    del setup.app.top.army[1:]
    setup.choose("March")
    while not isinstance(setup.app.top, Result):
        setup.battle.end_phase()
        setup.settle()
    assert setup.wait(0.1, drawing=True).app.top.heading == f"Wave {setup.state.wave}"
    assert best_scores(setup.app.home).get(setup.state.terms.title, 0) == score(setup.state)


@pytest.mark.parametrize("large_text", [False, True])
def test_every_page_fits(setup, large_text):
    setup.app.change_settings(large_text=large_text)
    for label in ("Generated", "Raise an army", "Buy…", "Back", "Job"):
        ui = setup.choose(label).wait(0.3, drawing=True).wait(0.3).app.layout
        assert all(spot.rect.kept_within(ui.bounds) == spot.rect for spot in ui.spots)


def test_the_files_that_macos_leaves_beside_maps_are_not_listed(player):
    written(player.app.home, "levels/._vale.tmx", "")
    written(player.app.home, "levels/vale.tmx", "<map")
    assert player.choose("Skirmish", "Yours", "Map").labels == ["Back", "Vale"]


def test_the_list_of_shipped_maps_says_which_are_hexes(setup):
    assert {"hexes", "squares"} <= {line.split()[-1] for line in words_on(setup.choose("Map")) if " x " in line}


def test_a_match_is_hosted_with_one_button(setup):
    step(setup, "Mode").choose("Host a match", "March")
    assert isinstance(setup.app.top, HostForm)


def test_the_choices_and_the_army_outlast_a_step_back_and_a_battle(setup):
    step(step(setup, "Map", 3), "Fog").choose("Raise an army", "Recruit 2", "Dismiss")
    army = list(setup.app.top.army)
    assert setup.press("ESCAPE").choose("Raise an army").app.top.army == army
    setup.choose("March").app.go_home()
    assert setup.choose("Skirmish", "Raise an army").app.top.army == army
    assert (setup.choose("March").state.terms.title, setup.state.terms.fog) == ("Millrace", True)


def test_other_gold_buys_another_army(setup):
    step(setup.choose("Raise an army", "Back"), "Armies", -1).choose("Raise an army")
    assert is_offered(setup, "March")


def test_the_second_of_two_people_cannot_go_back_to_see_the_firsts_army(setup):
    step(setup, "Player 2", -VETERAN).choose("Raise an army")
    del setup.app.top.army[1:]
    assert len(setup.choose("March", "Back", "Raise an army").app.top.army) > 1


def test_a_recruit_is_hired_at_the_armys_own_level(setup):
    army = setup.choose("Raise an army").app.top.army
    levels = {recruit.level for recruit in army}
    setup.choose("Hire…", "Knight")
    assert army[-1].level in levels


def test_the_barracks_explains_its_figures_and_a_debt(setup):
    lord = setup.choose("Raise an army").app.top.army[0]
    assert str(wage(shipped_tables(), lord)) in words_on(setup)
    assert set(FIGURE_MEANINGS.values()) <= set(tips_on(setup))
    assert FIGURE_MEANINGS["counter"] in tips_on(setup.choose("Hire…"))
    assert "Lower a level, sell or dismiss." in words_on(setup.choose("Knight"))
    assert any(line.endswith(" too much") for line in words_on(setup.choose("Buy…")))


def test_the_roster_scrolls_to_a_new_recruit_and_no_ware_asks_for_a_rank(setup):
    setup.app.change_settings(large_text=True)
    army = setup.choose("Raise an army", "Hire…", "Knight").app.top.army
    assert {f"Recruit {len(army)}", "Hire…"} <= set(setup.labels)
    setup.app.input.mouse_move(setup.choose("Buy…").wait(0.2).point_of("Steel Lance"))
    assert "Needs" not in " ".join(words_on(setup) + words_on(setup))
