"""What the shipped campaign promises, whatever its figures are tuned to."""

import re
from functools import cache

import pytest
from msgspec.structs import replace

from srpg.files.campaigns import load_campaign
from srpg.files.levels import load_level
from srpg.playtest.game import play_game
from srpg.tactics import script as sc
from srpg.tactics.level import Army, Setup, set_up
from tools.maps import sketch
from tools.maps.__main__ import SKETCHES, build

CAMPAIGN = load_campaign("campaign")
NAMES = [chapter.map.stem for chapter in CAMPAIGN.chapters]
CAST = CAMPAIGN.heroes.keys() - CAMPAIGN.replacements

every_chapter = pytest.mark.parametrize("name", NAMES)


@cache
def level(name):
    return load_level(CAMPAIGN.folder / f"{name}.tmx").level


def sketch_of(name):
    return SKETCHES / "campaign" / f"{name}.toml"


def effects(name, kind):
    return [effect for trigger in level(name).script.triggers for effect in trigger.effects if isinstance(effect, kind)]


def foes(name, difficulty):
    return [
        spec for spec in level(name).units if spec.team == "enemy" and difficulty in (spec.difficulty or (difficulty,))
    ]


def newcomers(name):
    return {spec.id for spec in level(name).units if spec.hero}


def is_won(first):
    record, _ = play_game(first, "idle", "enemy")
    return record.outcome is not None and record.outcome.winner == "player"


def test_twelve_chapters_use_every_objective_and_tileset():
    assert len(NAMES) == 12
    assert {level(name).terms.objective for name in NAMES} == {"rout", "boss", "seize", "survive", "defend", "escape"}
    assert {sketch.read(sketch_of(name)).tileset for name in NAMES} == {"countryside", "castle", "highlands"}


def test_sixteen_heroes_each_join_on_a_map_with_a_skill_and_farewells_of_their_own():
    assert len(CAST) == 16
    assert set().union(*map(newcomers, NAMES)) == CAST
    assert len({CAMPAIGN.heroes[key].skills for key in CAST}) == 16
    farewells = [CAMPAIGN.farewells[key] for key in CAST]
    assert len({text for f in farewells for text in (f.last_line, f.epilogue, f.epitaph) if text}) == 3 * 16


def test_every_hero_has_a_bond_conversation():
    assert len(CAMPAIGN.bonds) >= 12
    assert {key for bond in CAMPAIGN.bonds for key in bond.between} == CAST


def test_only_the_first_two_chapters_give_hints():
    assert [name for name in NAMES if any(say.hint for say in effects(name, sc.Say))] == NAMES[:2]


def test_a_test_army_holds_only_heroes_who_have_joined_and_fills_the_deploy_tiles():
    joined = set()
    for name in NAMES:
        army = {unit.id for unit in level(name).test_army.units}
        assert army <= joined
        assert len(army - newcomers(name)) >= len(level(name).deploy_tiles)
        joined |= newcomers(name)


@every_chapter
def test_the_map_is_what_its_sketch_builds(name, tmp_path):
    build(sketch_of(name), tmp_path / "level.tmx")
    fresh = re.sub(r'source=".*/sprites', 'source="../../sprites', (tmp_path / "level.tmx").read_text(encoding="utf-8"))
    assert fresh == (CAMPAIGN.folder / f"{name}.tmx").read_text(encoding="utf-8")


@every_chapter
def test_the_lord_faces_a_boss_with_a_face_and_something_to_say(name):
    assert "odile" in newcomers(name)
    bosses = [spec for spec in foes(name, "normal") if spec.boss]
    speakers = {line.portrait for say in effects(name, sc.Say) for line in say.lines}
    assert bosses
    assert all(boss.portrait and boss.portrait in speakers for boss in bosses)


@every_chapter
def test_there_is_a_reason_to_hurry(name):
    assert level(name).terms.turns or any(spec.ai == "loot" for spec in foes(name, "easy"))


@every_chapter
def test_hard_adds_foes_and_reinforcements_and_changes_arms(name):
    easy, normal, hard = (foes(name, difficulty) for difficulty in ("easy", "normal", "hard"))
    assert len(easy) < len(normal) < len(hard)
    assert sum(map(level(name).is_reserve, normal)) < sum(map(level(name).is_reserve, hard))
    assert any(spec not in hard for spec in normal)


@every_chapter
def test_standing_still_never_wins(name):
    first = set_up(level(name), Setup(seed=1))
    # Where the turns cannot run out, a short limit stands in for the wait.
    assert not is_won(replace(first, terms=replace(first.terms, turns=first.terms.turns or 10)))


@pytest.mark.parametrize("name", ["03-bridge", "10-pass"])
def test_a_lord_whom_nobody_can_hurt_cannot_hold_out_alone(name):
    lord = level(name).test_army.units[0]
    giant = replace(lord, hp=60, stats=replace(lord.stats, hp=60, counter=30, defence=40, resistance=40))
    assert not is_won(set_up(level(name), Setup(seed=1), Army((giant,), absent=tuple(sorted(CAST - {"odile"})))))


def test_the_last_boss_comes_only_when_the_first_has_fallen():
    last = level(NAMES[-1])
    assert [(spec.id, last.is_reserve(spec)) for spec in foes(NAMES[-1], "normal") if spec.boss] == [
        ("hadrec", False),
        ("aumery", True),
    ]


@pytest.mark.parametrize(("left_behind", "flags"), [("", ()), ("basim", ("guide lost",))])
def test_the_escort_is_won_when_the_living_guides_are_through_the_gate(left_behind, flags):
    first = set_up(level("08-gap"), Setup(seed=1))
    friends = tuple(unit for unit in first.units if unit.id in {"odile", "farida", "idris", "basim"} - {left_behind})
    record, _ = play_game(replace(first, units=friends, reserves=(), foes_appeared=False, flags=flags), "idle", "enemy")
    assert record.outcome.reason == "the column is through"
