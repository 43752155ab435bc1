"""From New Game to the credits, through the real screens."""

import shutil

import pytest
from msgspec.structs import replace

from srpg.campaign.progress import first_state
from srpg.controls.menu import Menu
from srpg.files.armies import army_in_save
from srpg.files.campaign_saves import read_progress
from srpg.files.campaigns import load_campaign, remember_campaign, shipped_campaign
from srpg.gui.battle.result import Result
from srpg.gui.campaign import journey
from srpg.gui.campaign.ending import Credits, Epilogues
from srpg.gui.campaign.scenes import StoryScene
from srpg.gui.campaign.title_card import TitleCard
from srpg.gui.campaign.world import WorldMap
from srpg.gui.menus.title import Title
from srpg.tactics.stats import Stats
from tests.player import Player
from tests.tiny_campaign import ids

GIANT = Stats(hp=99, power=60, counter=60, skill=60, speed=60, luck=60, defence=60, resistance=60, build=20, move=15)


@pytest.fixture(autouse=True)
def _own_home_and_fixed_dice(tmp_path, monkeypatch):
    monkeypatch.setenv("SRPG_HOME", str(tmp_path / "home"))
    for module in ("journey", "new_game"):
        monkeypatch.setattr(f"srpg.gui.campaign.{module}.fresh_seed", lambda: 1)


def relaunched(player):
    player.app.close()
    return Player(player.app.home, animations="off", speed="fastest")


def saved_progress(player):
    path = player.app.saves.latest().path
    return read_progress(path, player.app.saves.load(path).campaign).progress


def skip_story(player):
    while isinstance(player.app.top, TitleCard | StoryScene):
        player.screenshot()
        player.press("ESCAPE")


def march(player, button="March"):
    skip_story(player.choose(button))
    if "Fight!" in player.labels:
        player.choose("Fight!")
    if "Fight" in player.labels:
        player.choose("Fight")


def win(player):
    """On autopilot, with nothing drawn."""
    battle, deadline = player.battle, player.app.now + 1200
    while not isinstance(player.app.top, Result):
        assert player.app.now < deadline, f"stuck in {type(battle.phase).__name__} of {player.state.terms.title}"
        if battle.theatre.conversation:
            battle.theatre.conversation.skip()
        elif isinstance(battle.phase, Menu):  # a gift for a full bag
            player.app.input.mouse_press(player.point_of(battle.phase.columns[0].entries[-1].label))
        elif battle.is_at_rest:
            player.press("M").wait(0.2).app.input.mouse_press(player.point_of("Autopilot"))
        battle.skip_phase()
        player.app.update(0.1)
    assert player.app.top.is_victory, f"{player.state.terms.title}: {player.state.outcome}"
    player.choose("Continue")


def play_to_the_credits(player):
    """Between chapters it saves under a name, quits, and loads that save."""
    while isinstance(player.app.top, WorldMap):
        player.choose("Save", "New save").press("ENTER")
        name, progress = player.app.saves.latest().name, saved_progress(player)
        player = relaunched(player).choose("Load", name)
        assert saved_progress(player) == progress
        march(player)
        win(player)
    skip_story(player)
    for screen in (Epilogues, Credits):
        assert isinstance(player.app.top, screen)
        while isinstance(player.app.top, screen):
            player.screenshot()
            player.press("ENTER")
        if screen is Epilogues:
            player.choose("Continue")
    assert isinstance(player.app.top, Title)
    progress = saved_progress(player)
    player.app.close()
    return progress


@pytest.fixture
def started(player, tiny):
    remember_campaign(tiny.folder)
    player = relaunched(player).choose("Your campaigns", "The Short Road", "Begin")
    yield player
    player.app.close()


def test_a_users_campaign_is_played_from_the_menu_to_the_credits(started):
    assert [record.title for record in play_to_the_credits(started).records] == ["One", "Two", "Three"]


def test_our_campaign_is_played_from_new_game_to_the_credits(player, monkeypatch):
    def with_giants(*arguments):
        """So that the test is quick, and does not hang on the campaign's balance."""
        first = first_state(*arguments)
        units = (unit if unit.team == "enemy" else replace(unit, stats=GIANT, hp=GIANT.hp) for unit in first.units)
        return replace(first, units=tuple(units))

    monkeypatch.setattr(journey, "first_state", with_giants)
    assert player.labels[0] == "New Game"
    progress = play_to_the_credits(player.choose("New Game", "The fallen", "Begin"))
    assert (len(progress.records), progress.setup.casual) == (len(load_campaign(shipped_campaign()).chapters), True)


def test_playing_a_chapter_again_changes_nothing(started):
    march(started)
    win(started)
    before = saved_progress(started)
    march(started.press("Q"), "Play again")
    assert started.state.terms.title == "One"
    win(started)
    assert (type(started.app.top), saved_progress(started)) == (WorldMap, before)


def test_a_battle_is_resumed_lends_its_whole_army_and_can_be_prepared_for_again(started, tiny):
    march(started)
    win(started)
    skip_story(started.choose("March"))
    started.choose("Pick units", "Bram", "Back", "Fight!", "Fight")
    player = relaunched(started)
    assert "bram" in ids(army_in_save(player.app.saves.latest().path, tiny.tables))
    assert "bram" not in player.choose("Continue").state.by_id
    player.choose("Menu", "Restart", "Prepare again", "Pick units", "Bram", "Back", "Fight!")
    assert "bram" in player.state.by_id
    player.app.close()


def test_a_battle_whose_campaign_has_gone_is_fought_and_counts_once_it_is_back(started, tiny, capsys):
    march(started)
    away = shutil.move(tiny.folder, tiny.folder.with_name("away"))
    player = relaunched(started).choose("Continue")
    win(player)
    assert isinstance(player.app.top, Result)
    assert "The Short Road, is no longer at" in capsys.readouterr().err
    shutil.move(away, tiny.folder)
    assert len(saved_progress(player.choose("Continue")).records) == 1
    player.app.close()
