import os
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

from srpg.core import limits
from srpg.core.errors import LevelError
from srpg.files.reading import read_bytes, read_image, read_text
from tests.systems import posix_only


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_is_saved(tmp_path, encoding, ending):
    (tmp_path / "a.txt").write_bytes(f"Élise €{ending}two{ending}".encode(encoding))
    assert read_text(tmp_path / "a.txt") == "Élise €\ntwo\n"


def test_a_missing_file_names_a_near_miss(tmp_path):
    (tmp_path / "Ground.png").touch()
    with pytest.raises(LevelError, match=r"missing\. Did you mean 'Ground\.png'"):
        read_bytes(tmp_path / "grounds.png")


@pytest.mark.parametrize(
    ("name", "cause"), [(".", "folder"), ("no/such/file", "missing"), ("a\0b", "name"), ("a" * 5000, "file")]
)
def test_what_is_not_a_file_is_refused(tmp_path, name, cause):
    with pytest.raises(LevelError) as caught:
        read_bytes(tmp_path / name, within=[tmp_path])
    assert cause in caught.value.faults[0].cause


@posix_only
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(LevelError, match="not a regular file"):
        read_bytes(tmp_path / "pipe")


@posix_only
def test_a_link_to_itself_cannot_be_read(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(LevelError, match="cannot be read"):
        read_bytes(tmp_path / "loop", within=[tmp_path])


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(LevelError, match="limit is 32 MB"):
        read_bytes(tmp_path / "big")


@posix_only
@pytest.mark.parametrize("name", ["../campaign-2/notes", "link", "linked folder/notes", "../absent"])
def test_a_confined_read_stays_inside_its_folders(tmp_path, name):
    inside, outside = tmp_path / "campaign", tmp_path / "campaign-2"
    for folder in (inside, outside):
        folder.mkdir()
        (folder / "notes").write_text(folder.name, encoding="utf-8")
    (inside / "link").symlink_to(outside / "notes")
    (inside / "linked folder").symlink_to(outside)
    (tmp_path / "shortcut").symlink_to(inside)
    assert read_text(inside / "notes", within=[tmp_path / "shortcut"]) == "campaign"
    with pytest.raises(LevelError, match=r"outside.*Copy it"):
        read_bytes(inside / name, within=[inside])


@pytest.mark.parametrize(("mode", "grey"), [("L", 100), ("RGB", (100,) * 3), ("LA", (100, 255)), ("I;16", 25_700)])
def test_any_image_is_read_as_rgba(tmp_path, mode, grey):
    Image.new(mode, (2, 2), grey).save(tmp_path / "a.png")
    assert read_image(tmp_path / "a.png").getpixel((0, 0)) == (100, 100, 100, 255)


@pytest.mark.parametrize("side", [8_001, 10_000, 60_000])
def test_an_oversized_image_is_refused_from_its_header(tmp_path, side):
    path = tmp_path / "a.png"
    Image.new("L", (1, 1)).save(path)
    png = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    path.write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    with pytest.raises(LevelError, match="64 megapixels"):
        read_image(path)


@pytest.mark.parametrize("kept", [0, 20, 60])
def test_a_truncated_image_is_refused(tmp_path, kept):
    whole = (Path(__file__).parent / "samples/saved-forms/tiles/ground.png").read_bytes()
    (tmp_path / "a.png").write_bytes(whole[:kept])
    with pytest.raises(LevelError, match="damaged"):
        read_image(tmp_path / "a.png")
