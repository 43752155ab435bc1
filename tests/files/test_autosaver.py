import errno
import os
import subprocess
import sys
from unittest import mock

import pytest

from benchmarks.kills import loss_at_a_kill
from srpg.core.errors import FileError
from srpg.files import recording
from srpg.files.saves import QUICK_AUTOSAVES, Save, SaveFolder, is_autosave
from tests.recordings import play_on, played, recording_of


@pytest.fixture
def folder(tmp_path):
    return SaveFolder(tmp_path)


def autosaved(folder, save, resuming=None):
    autosaver = folder.autosaver(resuming)
    autosaver.write(save)
    autosaver.close()
    return autosaver.path


def test_the_autosave_follows_actions_rewinds_and_a_new_battle(folder):
    autosaver, history = folder.autosaver(), played()
    for change in (lambda: play_on(history, 3), lambda: history.rewind(20), lambda: play_on(history, 200, seed=5)):
        change()
        autosaver.write(Save(battle=recording_of(history)))
        assert folder.load(autosaver.path).battle.history.actions == history.actions
    autosaver.write(Save(battle=recording_of(played(2))))
    assert folder.load(folder.latest().path).battle.history.actions == played(2).actions
    assert is_autosave(autosaver.path)


def test_only_the_new_action_is_encoded(folder):
    autosaver, battle = folder.autosaver(), recording_of(played().fork(50))
    autosaver.write(Save(battle=battle))
    play_on(battle.history, 1)
    with mock.patch.object(recording, "encode", wraps=recording.encode) as encode:
        autosaver.write(Save(battle=battle))
    assert encode.call_args_list == [mock.call(battle.history.actions[-1])]


def test_continuing_writes_the_same_autosave_but_never_a_named_or_a_damaged_save(folder):
    first, named = autosaved(folder, Save(turn=1)), folder.write(Save(turn=1), "mine")
    assert autosaved(folder, Save(turn=2), resuming=first) == first
    first.write_bytes(b"{")
    assert {autosaved(folder, Save(turn=3), resuming=path) for path in (first, named)}.isdisjoint({first, named})
    assert (first.read_bytes(), folder.load(first).turn, folder.load(named).turn) == (b"{", 1, 1)


def test_quick_battles_displace_only_older_quick_battles(folder):
    campaign, named = autosaved(folder, Save(campaign={"chapter": 4})), folder.write(Save(), "mine")
    for turn in range(QUICK_AUTOSAVES + 3):
        autosaved(folder, Save(turn=turn))
    quick = [header.turn for header in folder.list()[0] if header.path not in (campaign, named)]
    assert sorted(quick) == list(range(3, QUICK_AUTOSAVES + 3))
    assert (folder.load(campaign).campaign, folder.load(named).name) == ({"chapter": 4}, "mine")


def test_a_second_copy_of_the_game_is_told_and_writes_elsewhere(folder, tmp_path):
    first = folder.autosaver()
    first.write(Save(turn=1))
    first.flush()
    other_copy = SaveFolder(tmp_path)
    second = other_copy.autosaver(other_copy.latest().path)
    second.write(Save(turn=2))
    assert (first.notice, second.notice.startswith("Another copy of the game is running")) == ("", True)
    assert (other_copy.load(second.path).turn, folder.load(first.path).turn) == (2, 1)
    with pytest.raises(FileError, match="another copy of the game is saving here"):
        other_copy.delete(first.path)


def test_a_process_that_exits_without_closing_loses_nothing_and_frees_its_file(folder, tmp_path):
    program = """if True:
        import pathlib, sys
        from srpg.files.saves import Save, SaveFolder
        autosaver = SaveFolder(pathlib.Path(sys.argv[1])).autosaver()
        print(autosaver.notice)
        for turn in range(100):
            autosaver.write(Save(turn=turn))
    """
    ours = folder.autosaver()
    run = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, text=True, check=True)
    theirs = folder.latest()
    assert (theirs.turn, theirs.path != ours.path, "Another copy" in run.stdout) == (99, True, True)
    resumed = folder.autosaver(theirs.path)
    assert (resumed.path, resumed.notice) == (theirs.path, "")


def test_a_full_disk_is_reported_and_saving_recovers(folder):
    autosaver = folder.autosaver()
    autosaver.write(Save(turn=1))
    autosaver.flush()
    with mock.patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "")):
        autosaver.write(Save(turn=2))
        assert folder.load(autosaver.path).turn == 1
    with pytest.raises(FileError, match="the disk is full"):
        autosaver.write(Save(turn=3))
    autosaver.close()
    assert folder.load(autosaver.path).turn == 3


def test_a_read_only_folder_is_reported_by_write_and_does_not_stop_the_game_starting(folder):
    with mock.patch.object(os, "mkdir", side_effect=OSError(errno.EACCES, "")):
        autosaver = folder.autosaver()
        with pytest.raises(FileError, match="read-only"):
            autosaver.write(Save())
    autosaver.write(Save(turn=2))
    assert folder.latest().turn == 2


def test_a_deleted_autosave_stays_deleted(folder):
    autosaver = folder.autosaver()
    autosaver.write(Save())
    folder.delete(autosaver.path)
    assert folder.list() == ([], [])


def test_the_last_complete_save_opens_after_a_kill(tmp_path):
    assert [loss_at_a_kill(tmp_path / str(seed), seed) for seed in range(4)] == [""] * 4
