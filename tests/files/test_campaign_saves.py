import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from srpg.campaign.progress import new_progress
from srpg.core.errors import FileError
from srpg.files.armies import army_in_save
from srpg.files.campaign_saves import read_progress, reopen, stored_progress
from srpg.files.campaigns import load_campaign, shipped_campaign
from srpg.files.envelope import LaterRelease
from srpg.files.saves import Save, SaveFolder, load_save
from srpg.files.setting import installed_folder
from srpg.tactics.level import Setup
from tests.designs import written
from tests.tiny_campaign import PLAN, arrived, at_second_chapter, ids, write_campaign

SAMPLE = Path(__file__).parent / "samples/campaign-1.save"


def stored(path):
    return read_progress(path, load_save(path).campaign)


def saved(tmp_path, campaign, progress):
    return SaveFolder(tmp_path).write(Save(campaign=stored_progress(campaign, progress)), "Slot")


def test_progress_comes_back_as_it_was(tmp_path, tiny):
    progress = arrived(tiny, at_second_chapter(tiny, falling=["bram"], luck=False))
    path = saved(tmp_path, tiny, progress)
    assert (stored(path).progress, reopen(path, stored(path))) == (progress, (tiny, ""))


def test_the_sample_of_version_one_opens():
    progress = stored(SAMPLE).progress
    assert (ids(progress.army), progress.dead, progress.setup.seed) == (["wren", "isa", "wat"], ["bram"], 7)


def test_our_own_campaign_is_saved_by_name_so_that_it_is_found_on_any_machine():
    campaign = load_campaign(shipped_campaign())
    assert stored_progress(campaign, new_progress(campaign, Setup()))["folder"] == "campaign"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"job": "lord"', '"job": "king"', "there is no job 'king'"),
        ('"gold": 1000', '"gold": -1', "the gold"),
        ('"id": "isa"', '"id": "wren"', "two units have one id"),
        ('"team": "player"', '"team": "enemy"', "not a hero at rest"),
        ('"seconds": 0', '"seconds": -5', "out of range"),
        ('"seed": 7', '"difficulty": "odd"', "no difficulty 'odd'"),
        ('"records"', '"army": 3, "other"', "Expected `object`"),
    ],
)
def test_edited_progress_is_refused(right, wrong, message):
    with pytest.raises(FileError, match=message):
        read_progress(SAMPLE, json.loads(json.dumps(load_save(SAMPLE).campaign).replace(right, wrong)))


def test_a_later_version_is_refused_as_such():
    with pytest.raises(LaterRelease):
        read_progress(SAMPLE, {"version": 2})


def test_a_moved_campaign_is_named_and_then_found_among_the_installed(tmp_path, tiny, monkeypatch):
    monkeypatch.setenv("SRPG_HOME", str(tmp_path))
    path = saved(tmp_path, tiny, at_second_chapter(tiny))
    moved = tiny.folder.rename(tmp_path / "elsewhere")
    with pytest.raises(FileError, match="The Short Road, is no longer at"):
        reopen(path, stored(path))
    installed_folder().mkdir()
    moved.rename(installed_folder() / "other")
    assert reopen(path, stored(path))[0].folder == installed_folder() / "other"


def test_an_item_that_leaves_the_tables_stays_in_the_save_but_cannot_go_to_another_level(tmp_path, tiny):
    table = written(tiny.folder, "tables/items.toml", "[relic]\nprice = 9")
    campaign = write_campaign(tiny.folder, PLAN.replace('"gem"', '"relic"'))
    path = saved(tmp_path, campaign, at_second_chapter(campaign))
    table.unlink()
    write_campaign(tiny.folder)
    campaign, notice = reopen(path, stored(path))
    assert (campaign.tables.items["relic"].price, "no longer has the item 'relic'" in notice) == (9, True)
    with pytest.raises(FileError, match="needs the item 'relic', which the level's tables lack"):
        army_in_save(path, tiny.tables)


def test_the_whole_army_is_lent_with_those_who_were_picked_first(tmp_path, tiny):
    progress = at_second_chapter(tiny)
    wren, bram, isa = progress.army.units
    progress = replace(progress, army=replace(progress.army, units=(wren, bram, replace(isa, pos=(0, 1)))))
    assert army_in_save(saved(tmp_path, tiny, progress), tiny.tables).units == (isa, wren, bram)
