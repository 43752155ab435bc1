import shutil
from pathlib import Path

import pytest

import srpg
from srpg.files.campaigns import load_campaign, remember_campaign, user_campaigns
from srpg.files.levels import load_level
from srpg.files.shipped import data_folder
from tests.designs import DUEL, FIELD, PLAN, faults_of, text_level, written
from tests.systems import posix_only
from tests.tiled_maps import speckled, tileset, write_map

SAMPLE = Path(__file__).parent / "samples/designs"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    monkeypatch.setenv("SRPG_HOME", str(tmp_path / "home"))
    return written(tmp_path, "home/campaigns/gift/campaign.toml", "").parent


def with_army(folder, army):
    return written(
        folder, "campaign.toml", f'{PLAN}\n[[chapters]]\nmap = "level.txt"\ntitle = "One"\ngold = 9\narmy = {army}'
    )


def test_the_sample_of_version_1_still_plays():
    (chapter,) = load_campaign(SAMPLE).chapters
    battle = srpg.load(chapter.map)
    assert [(unit.id, unit.level) for unit in battle.units] == [("ada", 4), ("brigand 1", 1)]
    assert battle.terrain_at((2, 1)).cost.horse == 4


def test_quick_battle_has_three_maps_and_six_heroes_with_faces():
    quick = load_campaign("quick")
    assert [chapter.map.name for chapter in quick.chapters] == ["ford.tmx", "pass.tmx", "causeway.tmx"]
    assert len(quick.heroes) == 6
    assert all(hero.portrait == key and quick.about[key] for key, hero in quick.heroes.items())


def test_a_chapter_played_alone_deploys_its_test_army(tmp_path):
    with_army(tmp_path, '["Kessa", { hero = "wren", level = 6, items = ["gem"] }]')
    level = text_level(tmp_path, FIELD + "deploy 0,0 1,0")
    kessa, wren = srpg.load(level).units
    assert (kessa.id, kessa.team, kessa.pos) == ("kessa", "player", (0, 0))
    assert (wren.level, wren.hp, wren.stats.power, wren.stats.counter, wren.items[0].name) == (6, 34, 7, 7, "gem")
    assert (load_level(level).level.terms.title, load_level(level).level.test_army.gold) == ("One", 9)


def test_a_map_that_is_not_listed_borrows_the_last_army(tmp_path):
    with_army(tmp_path, '["wren"]')
    assert srpg.load(written(tmp_path, "draft.txt", FIELD + "deploy 0,0")).units[0].id == "wren"


def test_a_promoted_member_has_grown_to_level_ten_first(tmp_path):
    campaign = load_campaign(with_army(tmp_path, '[{ hero = "wren", promoted = true, level = 3 }]'))
    (wren,) = campaign.chapters[0].army.units
    jobs = campaign.tables.jobs
    bonus = (jobs["commander"].bases.hp - jobs["lord"].bases.hp + 1) // 2
    assert (wren.job, wren.level, wren.hp) == ("commander", 3, 30 + 8 + bonus + 2)


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ("[heroes.x]", "heroes, x: `job` is missing"),
        ('[heroes.x]\njob = "mage"\ngrowths = { sped = 5 }', "Did you mean 'speed'?"),
        ("[[chapters]]", "chapter 1: `map` is missing"),
        ('chapters = ["../other.tmx"]', "outside the campaign's folder"),
        (PLAN + '[[chapters]]\narmy = ["when"]', "chapter 1, army member 1: unknown hero 'when'"),
        (PLAN + '[[chapters]]\narmy = ["wren", "wren"]', "Wren is in the army twice"),
        ('heroes.x.job = "minstrel"\nchapters = [{ army = [{ hero = "x", promoted = true }] }]', "has no promotion"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_plan_is_explained(tmp_path, plan, message):
    assert message in faults_of(written(tmp_path, "campaign.toml", plan), load_campaign)


def test_a_folder_with_no_plan_is_not_a_campaign(tmp_path):
    assert "srpg new" in faults_of(tmp_path, load_campaign)


def test_users_campaigns_are_the_installed_ones_and_those_remembered_that_remain(installed, tmp_path):
    mine, gone = (written(tmp_path / name, "campaign.toml", "").parent for name in ("my é", "gone"))
    for folder in (mine, gone, mine, installed):
        remember_campaign(folder)
    shutil.rmtree(gone)
    assert user_campaigns() == [installed, mine]


def test_an_installed_campaign_reads_only_its_folder_and_our_data(installed, tmp_path):
    speckled((64, 64)).save(tmp_path / "far.png")
    far = tileset(image=tmp_path / "far.png")
    assert load_level(write_map(tmp_path, far)).path.name == "map.tmx"
    assert "Copy it into the campaign's folder" in faults_of(write_map(installed, far))
    assert load_level(write_map(installed, tileset(image=data_folder() / "sprites/tiles/terrain.png"))).campaign


@pytest.mark.parametrize(
    "link", ["level.txt", "script.toml", "campaign.toml", "tables/items.toml", "sprites/units/lord.png", "sounds"]
)
@posix_only
def test_no_link_leads_an_installed_campaign_outside(installed, tmp_path, link):
    level = text_level(installed, script="")
    path = installed / link
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(written(tmp_path, "outside", DUEL if path == level else ""))
    assert "outside" in faults_of(level).removeprefix(str(path))


def test_a_neighbouring_campaign_is_outside_too(installed):
    written(installed.parent, "other/script.toml", "")
    assert "outside the folders" in faults_of(text_level(installed, "script: ../other/script.toml\n" + DUEL))
