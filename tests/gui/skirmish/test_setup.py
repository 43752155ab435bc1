import pytest

from srpg.catalog import AGENT_NAMES
from srpg.files.levels.loader import find_level
from srpg.files.replays import read_replay, verify
from srpg.files.scores import best_scores
from srpg.gui.battle.curtain import Curtain
from srpg.gui.battle.result import Result
from srpg.gui.network.forms import HostForm, JoinForm
from srpg.gui.skirmish.barracks import Barracks
from srpg.skirmish.market import Recruit
from srpg.tactics.waves import score
from tests.designs import written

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
    step(setup, "Level", 2)
    assert barracks.army[-1] == Recruit("archer", 3, ("iron bow", "steel bow"))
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
    setup.app.mouse = None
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
