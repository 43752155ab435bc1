"""The two promises of docs/contributing.md: programs keep working, and stored files keep opening."""

import shutil
from operator import attrgetter
from pathlib import Path

import pytest

import srpg
from srpg.bots.referees import CONQUEST_REFEREE, TACTICS_REFEREE
from srpg.conquest import opening
from srpg.conquest.game import CONQUEST
from srpg.conquest.settings import Settings
from srpg.files.campaigns import user_campaigns
from srpg.files.levels import load_level
from srpg.files.swarm_settings import read_swarm_settings
from srpg.paint.assets import Assets
from tests import released
from tests.bot_files import ask, write
from tests.scenario import scenario

DESIGNS = Path(__file__).parent / "files" / "samples" / "designs"


@pytest.fixture(scope="module")
def offered():
    return released.offered()


def test_nothing_that_was_released_has_gone(offered):
    assert released.lacking(released.recorded(), among=offered) == {}


def test_nothing_is_offered_by_accident(offered):
    """If it is to be supported for ever, record it with `python -m tests.released`."""
    assert released.lacking(offered, among=released.recorded()) == {}


def test_what_a_battle_returns_has_its_documented_fields():
    battle = scenario("L b*", L={"power": 30, "skill": 60}, luck=False)
    lord, brigand = battle.units
    fields = attrgetter("id", "name", "team", "job", "level", "exp", "hp", "pos")
    assert fields(lord) == ("lord 1", "lord 1", "player", "lord", 1, 0, lord.stats.hp, (0, 0))
    assert attrgetter("name", "defence", "avoid")(battle.terrain_at((1, 0))) == ("forest", 1, 20)
    odds = battle.forecast(lord, brigand)
    assert attrgetter("hit", "crit", "true_hit", "death_chance")(odds.attacker) == (100, 0, 1, 0)
    assert (odds.attacker.damage > brigand.hp, odds.defender.strikes, odds.defender.death_chance) == (True, 1, 1)
    assert {command.at for command in battle.legal_commands() if str(command) != "end"} == {(0, 0)}
    assert attrgetter("winner", "reason")(battle.play("attack 0,0 1,0").outcome) == ("player", "every foe is gone")


def test_an_arena_bot_of_the_first_release_plays(tmp_path):
    bot = """
        def choose(view):
            me, (enemy, _), score = view.me, view.enemies, view.scores[0]
            assert (view.size, view.round, view.turn, view.quiet) == (13, 1, 1, 0)
            assert (score.seat, score.name) == ("blue", "a")
            assert score.points == score.wins == score.kills == score.streak == me.ammo == me.recoil == 0
            assert {me.direction, me.direction_to(enemy.pos)} <= {"north", "east", "south", "west"}
            assert (me.seat, me.aims_at(me.pos), me.distance_to(me.pos), len(view.pickups[0])) == ("blue", False, 0, 2)
            assert view.legal_commands() == ["move", "north", "east", "south", "west", "shoot", "wait"]
            return "shoot"
    """
    assert ask(write(tmp_path, "bot.py", bot)) == (["shoot"], [])


def test_a_conquest_bot_of_the_first_release_plays(tmp_path):
    bot = """
        def choose(view):
            (city,) = view.cities(view.seat)
            piece = view.at(city)
            assert (view.seat, view.mover, view.turn, view.settings.size) == ("blue", "blue", 1, 10)
            assert (piece.seat, piece.kind, piece.since <= 1, view.owner(city)) == ("blue", "city", True, "blue")
            assert view.units("blue") == view.ready_units() == []
            assert view.after("end").player("blue").money == view.income("blue") == view.tile_count("blue")
            return next(command for command in view.legal_commands() if str(command).startswith("raze"))
    """
    view = CONQUEST.view(opening.set_up(1, Settings()), "blue")
    (answer,), notes = ask(write(tmp_path, "bot.py", bot), view=view, referee=CONQUEST_REFEREE)
    assert (answer.split()[0], notes) == ("raze", [])


def test_a_tactics_bot_of_the_first_release_plays(tmp_path):
    bot = """
        import srpg

        def choose(view):
            assert isinstance(view, srpg.View) and view.team == "player"
            return srpg.agent("chaser").choose(view)
    """
    view = scenario("L . b").view("player")
    assert ask(write(tmp_path, "bot.py", bot), view=view, referee=TACTICS_REFEREE) == (["move 0,0 1,0"], [])


def test_a_campaigns_art_of_version_1_opens():
    assets, (ada, _) = Assets(load_level(DESIGNS / "gap.txt").asset_folders), srpg.load(DESIGNS / "gap.txt").units
    assert [(frame.ms, frame.mark) for frame in assets.effect("fire").frames("play")] == [(70, ""), (30, "hit")]
    assert assets.portrait("ada", team="enemy").tobytes() == assets.portrait("ada", team=ada.team).tobytes()
    assert assets.faults == []


def test_a_list_of_campaigns_of_version_1_opens(tmp_path, monkeypatch):
    monkeypatch.setenv("SRPG_HOME", str(tmp_path))
    mine = shutil.copytree(DESIGNS, tmp_path / "elsewhere" / "café")
    (tmp_path / "my-campaigns.txt").write_bytes(f"version 1\n{mine}\n".encode())
    assert user_campaigns() == [mine]


def test_swarm_settings_of_version_1_open():
    settings = read_swarm_settings(DESIGNS.parent / "swarm-1.toml")
    assert (settings.swarms, settings.largest) == (30, 10)
