from pathlib import Path

from srpg.check import check
from tests.designs import DUEL, PLAN, text_level, thing, written
from tests.tiled_maps import objects, speckled, tileset, write_map

WAITS = '[[trigger]]\non = "start"\nif = { flags = ["spared"] }\ndo = [{ gold = 1 }]'


def messages(*targets):
    return [str(fault) for fault in check(targets).faults]


def test_faults_that_stop_loading_come_with_those_that_do_not(tmp_path):
    found = messages(text_level(tmp_path, "1 # 1\nplayer lord 0,0 items=iron_swrod\nbrigand 2,0"))
    assert ["Did you mean 'iron sword'?" in found[0], "sealed off" in found[1]] == [True, True]


def test_a_folder_is_searched_for_levels_and_each_is_checked_once(tmp_path):
    level = text_level(tmp_path / "deep")
    for name, text in {"README.txt": "Read me.", "a.json": "{}", "b.json": '{"type": "map"}', ".old/c.tmx": ""}.items():
        written(tmp_path, name, text)
    assert [Path(name).name for name in check([tmp_path, level]).levels] == ["b.json", "level.txt"]


def test_nothing_to_check_is_an_error(tmp_path):
    assert "the folder holds no level" in messages(tmp_path)[0]
    assert "the file is missing" in messages(tmp_path / "lost.tmx")[0]
    assert "has no chapter" in messages(written(tmp_path, "campaign.toml", ""))[0]


def test_a_campaign_is_checked_whole_and_says_each_thing_once(tmp_path):
    written(tmp_path, "campaign.toml", 'titel = "x"\nchapters = ["level.txt", "lost.tmx"]')
    written(tmp_path, "sprites/units/lord.png", "not a picture")
    text_level(tmp_path)
    assert sorted(Path(fault.file).name for fault in check([tmp_path]).faults) == [
        "campaign.toml",
        "lord.png",
        "lost.tmx",
    ]


def test_any_campaign_is_told_to_copy_in_what_lies_outside_but_a_lone_level_is_not(tmp_path):
    speckled((64, 64)).save(tmp_path / "far.png")
    (tmp_path / "mine").mkdir()
    units = objects(thing("unit", 0, 0, job="lord", team="player"), thing("unit", 1, 0, job="mage"))
    level = write_map(tmp_path / "mine", tileset(image="../far.png"), units)
    assert messages(level) == []
    written(level.parent, "campaign.toml", 'chapters = ["map.tmx"]')
    (message,) = messages(level.parent)
    assert "far.png" in message
    assert "Copy it into the campaign's folder" in message


def test_a_chapter_outside_its_campaign_is_not_opened(tmp_path):
    text_level(tmp_path)
    findings = check([written(tmp_path, "mine/campaign.toml", 'chapters = ["../level.txt"]')])
    assert findings.levels == ()
    assert "outside the campaign's folder" in findings.faults[0].cause


def test_a_flag_must_be_set_by_some_chapter(tmp_path):
    level = text_level(tmp_path, script=WAITS)
    assert "no script sets the flag 'spared'" in messages(level)[0]
    written(tmp_path, "campaign.toml", 'chapters = ["one/level.txt", "level.txt"]')
    text_level(tmp_path / "one", script='[[trigger]]\non = "victory"\ndo = [{ set = "spared" }]')
    assert messages(level) == []


def test_a_scene_cannot_ask_for_a_flag_that_nothing_sets(tmp_path):
    text_level(tmp_path)
    written(
        tmp_path, "campaign.toml", 'chapters = ["level.txt"]\nending = [{ say = "Fin.", if = { flags = "spared" } }]'
    )
    (message,) = messages(tmp_path)
    assert "ending: no script sets the flag 'spared'" in message


def test_a_script_cannot_call_in_a_hero_who_has_no_tile_or_wait_past_the_end(tmp_path):
    written(tmp_path, "campaign.toml", PLAN)
    script = '[[trigger]]\non = "turn"\nturn = 9\ndo = [{ reinforce = "kessa" }]'
    absent, late = messages(text_level(tmp_path, "turns: 5\n" + DUEL, script))
    assert "'kessa' is called in, but is not on the map" in absent
    assert "it waits for turn 9" in late


def test_the_shipped_levels_have_no_errors():
    assert [fault for fault in check(["quick"]).faults if fault.severity == "error"] == []


def test_the_shadow_files_that_macos_leaves_are_not_levels(tmp_path):
    text_level(tmp_path)
    (tmp_path / "._level.tmx").write_bytes(b"\0\5\26\7")
    assert not check([tmp_path]).faults


def test_a_table_in_the_wrong_place_is_pointed_out(tmp_path):
    written(tmp_path, "campaign.toml", 'chapters = [{ map = "level.txt" }]')
    text_level(tmp_path)
    for name in ("jobs.toml", "tables/item.toml", "tables/skills.toml.txt", "tables/notes.md"):
        written(tmp_path, name, "")
    assert [fault.remedy for fault in check([tmp_path]).faults] == [
        f"If it is a table, make it tables/{name}.toml." for name in ("jobs", "items", "skills")
    ]


def test_a_misspelt_lord_is_one_fault_and_not_two(tmp_path):
    level = text_level(tmp_path, "1 1 1\nplayer leader 0,0\nmage 1,0 talk=lord")
    assert [fault.cause for fault in check([level]).faults] == ["unknown job 'leader'"]
