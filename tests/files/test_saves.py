import errno
import json
import os
from pathlib import Path

import pytest
from msgspec.structs import replace

from benchmarks.recorded import begin
from srpg.core import limits
from srpg.core.errors import FileError
from srpg.files.levels.loader import shipped_levels
from srpg.files.replays import ReplayFolder, read_replay
from srpg.files.saves import Save, SaveFolder
from tests.recordings import PICTURE, edit, mark_as_older_rules, play_on, played, recording_of


@pytest.fixture
def folder(tmp_path):
    return SaveFolder(tmp_path)


def in_battle(actions=30):
    return Save(battle=recording_of(played().fork(actions)))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.path.iterdir() if path.is_file()}


def test_all_that_is_saved_is_loaded(folder, tmp_path):
    battle = recording_of(played(), assets={"sprites/units/monk.png": PICTURE.png})
    details = {"chapter": "Ford", "turn": 3, "seconds": 61.5, "rewinds": 2, "seats": {"player": "person"}}
    save = Save(battle=battle, thumbnail=PICTURE.png, asset_folders=(tmp_path,), campaign={"won": [1]}, **details)
    loaded = folder.load(folder.write(save, "mine"))
    assert replace(loaded, battle=battle) == replace(save, name="mine")
    assert replace(loaded.battle, history=battle.history) == battle
    assert (loaded.battle.history.actions, loaded.battle.history.state) == (played().actions, played().state)


@pytest.mark.parametrize("level", sorted(shipped_levels()))
def test_a_save_of_every_shipped_level_opens(folder, level):
    battle = begin(level, seed=1)
    save = folder.load(folder.write(Save(battle=battle), "mine"))
    assert (save.notice, save.battle.history.state, save.battle.art) == ("", battle.history.state, battle.art)


def test_a_save_is_json_with_a_line_for_each_action(folder):
    text = folder.write(in_battle(), "mine").read_text(encoding="utf-8")
    assert json.loads(text)["format"] == "srpg save"
    assert sum(line.startswith('  {"seat"') for line in text.splitlines()) == 30


def test_saves_are_listed_newest_first_and_continue_takes_the_newest(folder):
    assert (folder.list(), folder.latest()) == (([], []), None)
    for year, slot in ((2001, "b"), (2003, "a"), (2002, "c")):
        path = folder.write(Save(chapter="Ford", turn=4, thumbnail=PICTURE.png, campaign={}), slot)
        edit(path, lambda document, year=year: document.update(date=f"{year}-01-01T00:00:00Z"))
    assert [header.name for header in folder.list()[0]] == ["a", "c", "b"]
    latest = folder.latest()
    assert (latest.name, latest.chapter, latest.turn, latest.thumbnail) == ("a", "Ford", 4, PICTURE.png)
    assert folder.load(latest.path).battle is None


def test_any_text_names_a_slot_of_its_own_inside_the_folder(folder, tmp_path):
    slots = ["../../up", "/etc/x", "C:\\x", "CON", "con", "nul.txt", "", ".", " ", "a\0b\n", "竜の谷", "autosave.1"]
    paths = [folder.write(Save(), slot) for slot in [*slots, "𠮷" * 500, "\udcff"]]
    assert set(paths) == {path for path in tmp_path.rglob("*") if path.is_file()} == set(folder.path.iterdir())
    assert len({path.name.lower() for path in paths}) == len(paths)
    assert not any(set(path.stem) & set('<>:"/\\|?*. ') or path.stem.lower() in ("con", "nul") for path in paths)
    assert [folder.load(path).name for path in paths] == [*slots, "𠮷" * 200, "?"]


def test_a_title_from_a_file_name_that_is_not_unicode_can_be_saved(folder):
    assert folder.load(folder.write(Save(battle=recording_of(played(), "ford\udcff")), "x")).battle.title == "ford?"


def test_a_damaged_save_is_named_and_left_alone_and_the_others_are_listed(folder):
    damaged, sound = folder.write(in_battle(), "damaged"), folder.write(Save(), "sound")
    damaged.write_bytes(damaged.read_bytes()[:-100])
    before = contents(folder)
    (header,), (fault,) = folder.list()
    assert (header.path, fault.file) == (sound, str(damaged))
    with pytest.raises(FileError, match="damaged, cut short or edited"):
        folder.load(damaged)
    with pytest.raises(FileError, match="save under another name"):
        folder.write(Save(), "damaged")
    assert contents(folder) == before


def test_a_damaged_save_falls_back_to_the_one_before_and_says_so(folder):
    for turn in (1, 2, 3):
        path = folder.write(Save(turn=turn), "mine")
    path.write_bytes(b"")
    save = folder.load(folder.latest().path)
    assert (save.turn, save.notice) == (2, f"{path.name} is damaged, so the save before it was opened.")


def test_a_save_from_a_later_release_is_refused_by_name_and_left_untouched(folder):
    for turn in (1, 2):
        path = folder.write(Save(turn=turn), "mine")
    edit(path, lambda document: document.update(version=99, turn="laid out anew"))
    before = contents(folder)
    for attempt in (lambda: folder.load(path), lambda: folder.write(Save(), "mine")):
        with pytest.raises(FileError, match=f"{path.name}: this save is from a later release"):
            attempt()
    assert (folder.latest(), len(folder.list()[1]), contents(folder)) == (None, 1, before)


@pytest.mark.parametrize(
    "change",
    [
        lambda battle: battle["actions"].pop(),
        lambda battle: battle["actions"][3]["events"].append({"event": "NoLongerKnown"}),
        lambda battle: battle["first"].pop("board"),
    ],
)
def test_the_snapshot_outlives_a_history_that_no_longer_fits(folder, tmp_path, change):
    path = folder.write(in_battle(), "mine")
    edit(path, lambda document: change(document["battle"]))
    save = folder.load(path)
    assert (save.battle.history.state, save.battle.history.actions) == (played().state_after(30), [])
    assert "cannot be rewound" in save.notice
    play_on(save.battle.history, 10)
    assert read_replay(ReplayFolder(tmp_path).store(save.battle)).history.state == save.battle.history.state


def test_a_save_goes_on_under_newer_rules_and_its_replay_says_which_part_was_older(folder, tmp_path):
    path = folder.write(in_battle(), "mine")
    edit(path, mark_as_older_rules)
    battle = folder.load(path).battle
    battle.history.rewind(25)
    play_on(battle.history, 10)
    assert "25 of this battle's 35 actions" in read_replay(ReplayFolder(tmp_path).store(battle)).notice


def test_a_bad_thumbnail_and_folders_that_are_gone_cost_only_themselves(folder, tmp_path):
    hints = (tmp_path / "gone", tmp_path, tmp_path / ("x" * 999), Path("/\0"), Path(f"/{tmp_path}"))
    save = folder.load(folder.write(Save(thumbnail=PICTURE.png[:40], asset_folders=hints), "mine"))
    assert (save.thumbnail, save.asset_folders, folder.latest().thumbnail) == (b"", (tmp_path,), b"")


@pytest.mark.parametrize(
    ("call", "number", "message"),
    [("fsync", errno.ENOSPC, "the disk is full"), ("replace", errno.EROFS, "read-only")],
)
def test_a_full_or_read_only_disk_gets_a_message_and_harms_no_save(folder, monkeypatch, call, number, message):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    for slot in ("mine", "mine", "other"):
        folder.write(Save(), slot)
    before = contents(folder)
    monkeypatch.setattr(os, call, refuse)
    with pytest.raises(FileError, match=message):
        folder.write(in_battle(), "mine")
    assert contents(folder) == before


def test_a_save_too_large_to_open_is_not_written(folder, monkeypatch):
    path = folder.write(Save(turn=1), "mine")
    monkeypatch.setattr(limits, "FILE_BYTES", 5000)
    with pytest.raises(FileError, match="too large"):
        folder.write(in_battle(), "mine")
    assert folder.load(path).turn == 1


def test_deleting_takes_the_copy_before_too_and_nothing_outside_the_folder(folder, tmp_path):
    folder.write(Save(), "mine")
    folder.delete(folder.write(Save(), "mine"))
    (tmp_path / "outside.save").touch()
    with pytest.raises(FileError, match="Choose one from the list"):
        folder.delete(folder.path / ".." / "outside.save")
    assert (contents(folder), (tmp_path / "outside.save").exists()) == ({}, True)
