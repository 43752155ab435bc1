import shutil
from pathlib import Path

import pytest

from srpg.check import check
from srpg.core.errors import FileError
from srpg.editor.desk import Desk, blank_map, own_levels
from srpg.files.levels import load_level
from srpg.files.levels.loader import find_level

FORMS = Path(__file__).parents[1] / "files" / "samples" / "saved-forms"


def retitled(desk, title="Mine"):
    desk.draft.describe(None, {"title": title})
    return desk


def test_a_new_file_is_written_only_when_saved(tmp_path):
    path = tmp_path / "maps" / "new.tmx"
    desk = retitled(Desk.open(tmp_path, path))
    assert desk.has_unsaved_work
    assert not path.exists()
    desk.save()
    assert not desk.has_unsaved_work
    assert load_level(path).level.terms.title == "Mine"


def test_undoing_back_to_what_was_saved_leaves_nothing_unsaved(tmp_path):
    desk = retitled(Desk.open(tmp_path, "millrace"))
    desk.draft.undo()
    assert not desk.has_unsaved_work


@pytest.mark.parametrize(("name", "copy"), [("millrace", "millrace.tmx"), ("ford", "quick/ford.tmx")])
def test_a_shipped_level_is_saved_as_a_sound_copy_and_never_over_an_earlier_one(name, copy, tmp_path):
    shipped = find_level(name).read_bytes()
    desk = retitled(Desk.open(tmp_path, name))
    desk.save()
    retitled(desk, "Mine again").save()
    retitled(Desk.open(tmp_path, name), "Another").save()
    assert find_level(name).read_bytes() == shipped
    assert load_level(tmp_path / "levels" / copy).level.terms.title == "Mine again"
    assert check([tmp_path / "levels" / copy]).faults == ()
    assert sum(path.stem.startswith(name) for path in own_levels(tmp_path)) == 2


def test_what_another_program_saved_meanwhile_is_kept_beside_it(tmp_path):
    path = tmp_path / "map.tmx"
    path.write_bytes(blank_map("First"))
    desk = retitled(Desk.open(tmp_path, path))
    path.write_bytes(theirs := blank_map("From Tiled"))
    assert "map.tmx.bak" in desk.save()
    assert (tmp_path / "map.tmx.bak").read_bytes() == theirs


def test_a_map_in_json_is_left_alone_and_saved_as_tmx(tmp_path):
    folder = shutil.copytree(FORMS, tmp_path / "forms")
    path = min(folder.glob("*.tmj"))
    before, desk = path.read_bytes(), retitled(Desk.open(tmp_path, path))
    desk.save()
    assert path.read_bytes() == before
    assert load_level(desk.draft.now.path).level.terms.title == "Mine"


def test_a_save_that_fails_leaves_the_work_unsaved(tmp_path):
    desk = retitled(Desk.open(tmp_path, tmp_path / "folder" / "map.tmx"))
    (tmp_path / "folder").write_text("a file in the way")
    with pytest.raises(FileError, match="cannot be written"):
        desk.save()
    assert desk.has_unsaved_work


def test_a_title_cannot_lead_out_of_the_folder(tmp_path):
    assert Desk.start(tmp_path, "../Up/", blank_map("Up")).draft.now.path == tmp_path / "levels" / "up.tmx"


@pytest.mark.parametrize(("name", "text", "complaint"), [("a.tmx", "<map", "damaged"), ("a.txt", "", "text editor")])
def test_a_file_that_is_no_map_is_refused(name, text, complaint, tmp_path):
    (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(FileError, match=complaint):
        Desk.open(tmp_path, tmp_path / name)


def test_a_new_map_never_gets_a_name_that_windows_keeps_for_a_device(tmp_path):
    assert Desk.start(tmp_path, "Con", blank_map("Con")).draft.now.path.name == "con_map.tmx"
