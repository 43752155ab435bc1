import sys

import pytest
from PIL import Image, ImageSequence

from srpg.core.errors import SrpgError
from srpg.paint.movies import mp4_writer, write_gif


def frame(x):
    picture = Image.new("RGB", (32, 16), "navy")
    picture.paste((x, 0, 0), (x, 4, x + 4, 8))
    return picture


def test_a_gif_shows_each_frame_exactly_and_a_repeat_only_lasts_longer(tmp_path):
    write_gif(tmp_path / "a.gif", map(frame, (0, 9, 9, 20)))
    with Image.open(tmp_path / "a.gif") as gif:
        shown = [(each.convert("RGB").tobytes(), each.info["duration"]) for each in ImageSequence.Iterator(gif)]
    assert shown == [(frame(x).tobytes(), ms) for x, ms in ((0, 50), (9, 100), (20, 50))]


def test_a_failure_leaves_the_file_as_it_was(tmp_path):
    (path := tmp_path / "a.gif").write_text("old")
    with pytest.raises(SrpgError, match="at least one frame"):
        write_gif(path, [])
    assert (list(tmp_path.iterdir()), path.read_text(encoding="utf-8")) == ([path], "old")


def test_an_mp4_names_the_extra_that_it_needs(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    with pytest.raises(SrpgError, match=r"srpg\[video\]"), mp4_writer(tmp_path / "a.mp4", 30, (32, 16)):
        pass


def test_an_mp4_holds_every_frame(tmp_path):
    ffmpeg = pytest.importorskip("imageio_ffmpeg")
    with mp4_writer(tmp_path / "a.mp4", 30, (32, 16)) as add:
        for x in range(5):
            add(frame(x))
    assert ffmpeg.count_frames_and_secs(tmp_path / "a.mp4")[0] == 5
