import pytest
from msgspec.structs import replace

from srpg.files.saves import Save
from srpg.gui.battle.result import Result
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.battle.sitting import Sitting
from srpg.gui.menus.opening import sit_down
from srpg.paint.colours import BAD, GOOD
from tests.player import Player
from tests.reading import coloured_words_on
from tests.recordings import history_of, recording_of


@pytest.fixture
def player(tmp_path):
    return Player(tmp_path, animations="off")


@pytest.fixture
def won():
    return Save(battle=recording_of(history_of("L b", "attack 0,0 1,0", L={"power": 99, "skill": 99})))


def test_the_summary_names_the_best_unit_and_the_replay_leads_back_to_it(player, won):
    sit_down(player.app, won)
    result = player.settle().app.top
    assert (result.is_victory, result.summary.best().unit.id) == (True, "lord 1")
    assert player.choose("Watch replay", "Back").app.top is result


def test_a_finished_quick_battle_leaves_a_replay_and_nothing_to_continue(player):
    player.start("L b", b={"power": 99, "skill": 99}).press("T").choose("End turn", "Title screen")
    assert "Continue" not in player.labels
    assert [header.result.winner for header in player.app.replays.list()[0]] == ["enemy"]


def test_a_retry_is_autosaved_afresh(player, won):
    sit_down(player.app, won)
    player.settle().choose("Retry")
    assert not isinstance(player.app.top, Result)
    player.app.go_home()
    assert player.choose("Continue").state.outcome is None


def test_a_victory_with_more_to_come_offers_continue_and_stays_saved(player, won):
    app, continued = player.app, []
    app.push(BattleScreen(app, Sitting(app, won, app.saves.autosaver(), onward=continued.append)))
    player.settle().choose("Continue", "Title screen")
    assert (len(continued), len(app.saves.list()[0])) == (1, 1)


def test_the_enemys_good_luck_is_shown_as_bad_news(player, won):
    sit_down(player.app, won)
    result = player.settle().app.top
    lucky = replace(result.summary.luck["player"], percentile=99)
    result.summary = replace(result.summary, luck={"player": lucky})
    assert ("Very lucky", GOOD) in coloured_words_on(player)
    result.summary = replace(result.summary, luck={"enemy": lucky})
    assert ("Very lucky", BAD) in coloured_words_on(player)
