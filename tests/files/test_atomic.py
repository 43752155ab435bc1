import errno
import os
from unittest import mock

import pytest

from srpg.core.errors import FileError
from srpg.files import atomic
from srpg.files.atomic import sweep, write_atomically


def test_the_one_before_is_kept_even_on_a_drive_with_no_hard_links(tmp_path):
    with mock.patch.object(os, "link", side_effect=OSError(errno.EPERM, "")):
        for data in (b"1", b"2", b"3"):
            write_atomically(tmp_path / "now", data, keep_as=tmp_path / "before")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"now": b"3", "before": b"2"}


def test_a_file_that_windows_holds_open_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    monkeypatch.setattr(atomic, "_PAUSES", (0, 0))
    with mock.patch.object(os, "replace", wraps=os.replace, side_effect=[PermissionError(), mock.DEFAULT]):
        write_atomically(tmp_path / "now", b"1")
    assert (tmp_path / "now").read_bytes() == b"1"


@pytest.mark.parametrize("name", [".", "file/inside", "a\0b", "x" * 999], ids=["folder", "in a file", "null", "long"])
def test_a_path_that_cannot_be_a_file_gets_a_message(tmp_path, name):
    (tmp_path / "file").touch()
    with pytest.raises(FileError):
        write_atomically(tmp_path / name, b"1")
    assert list(tmp_path.iterdir()) == [tmp_path / "file"]


def test_scratch_files_are_swept_only_once_they_are_old(tmp_path, monkeypatch):
    scratch, other = tmp_path / ".srpg-1.tmp", tmp_path / "notes.tmp"
    scratch.touch()
    other.touch()
    sweep(tmp_path)
    assert scratch.exists()
    monkeypatch.setattr(atomic, "_ABANDONED_AFTER_SECONDS", -1)
    sweep(tmp_path)
    assert list(tmp_path.iterdir()) == [other]
