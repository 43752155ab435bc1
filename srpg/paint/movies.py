"""Writing frames as a GIF or an MP4, one at a time, so that a long film needs no more memory than a short one."""

import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from srpg.core.errors import SrpgError
from srpg.files.atomic import streamed

AddFrame = Callable[[Image.Image], object]

_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_LONGEST_DELAY = 60_000
_NO_VIDEO = "An MP4 needs the video extra: run `pip install 'srpg[video]'`. A GIF needs nothing more."


def write_gif(path: Path, frames: Iterable[Image.Image], fps: int = 20) -> None:
    """The frames are all of one size. Raises FileError if it cannot be written."""
    with gif_writer(path, fps) as add:
        for frame in frames:
            add(frame)


@contextmanager
def gif_writer(path: Path, fps: int) -> Iterator[AddFrame]:
    with streamed(path) as scratch, scratch.open("wb") as file:
        gif = _Gif(file, fps)
        yield gif.add
        gif.finish()


@contextmanager
def mp4_writer(path: Path, fps: int, size: tuple[int, int]) -> Iterator[AddFrame]:
    try:
        import imageio_ffmpeg

        imageio_ffmpeg.get_ffmpeg_exe()
    except (ImportError, RuntimeError):
        raise SrpgError(_NO_VIDEO) from None
    with streamed(path) as scratch:
        options = ["-f", "mp4", "-preset", "veryfast", "-tune", "animation", "-crf", "20"]
        frames = imageio_ffmpeg.write_frames(
            str(scratch.absolute()), size, fps=fps, quality=None, output_params=options, ffmpeg_log_level="error"
        )
        with closing(frames):
            frames.send(None)
            yield lambda frame: frames.send(frame.convert("RGB").tobytes())


class _Gif:
    """Each frame holds only the pixels that changed, with a palette of its own. A repeat lengthens the one before."""

    def __init__(self, file: BinaryIO, fps: int) -> None:
        self._file, self._fps = file, fps
        self._last: NDArray[np.uint32] | None = None
        self._waiting: tuple[Image.Image, tuple[int, int]] | None = None  # until its duration is known
        self._frames = self._written_ms = 0

    def add(self, frame: Image.Image) -> None:
        pixels = np.asarray(frame.convert("RGB").convert("RGBA")).view(np.uint32)[..., 0]
        if self._last is None:
            self._file.write(b"GIF89a" + struct.pack("<HHBBB", *frame.size, 0x70, 0, 0) + _LOOP_FOR_EVER)
        changed = np.ones(pixels.shape, bool) if self._last is None else pixels != self._last
        if changed.any():
            self._flush()
            self._waiting = _patch(pixels, changed)
        self._last = pixels
        self._frames += 1

    def finish(self) -> None:
        if self._waiting is None:
            raise SrpgError("A GIF needs at least one frame.")
        self._flush()
        self._file.write(b";")

    def _flush(self) -> None:
        if self._waiting:
            # A GIF counts in hundredths of a second. Rounding the total keeps the errors from adding up.
            until = round(self._frames * 100 / self._fps) * 10
            duration, self._written_ms = min(_LONGEST_DELAY, until - self._written_ms), until
            pieces = GifImagePlugin.getdata(
                *self._waiting, duration=duration, disposal=1, transparency=0, include_color_table=True
            )
            self._file.writelines(pieces)


def _patch(pixels: NDArray[np.uint32], changed: NDArray[np.bool_]) -> tuple[Image.Image, tuple[int, int]]:
    """The box round the changes, and where it goes. Colour 0 lets the frame before show through."""
    rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
    box = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
    pixels, changed = pixels[box], changed[box]
    new = pixels[changed]
    reduced = Image.frombytes("RGBA", (len(new), 1), new.tobytes()).convert("RGB").quantize(255)
    indices = np.zeros(pixels.shape, np.uint8)
    indices[changed] = np.asarray(reduced)[0] + 1
    patch = Image.fromarray(indices)
    patch.putpalette([0, 0, 0, *(reduced.getpalette() or [])[: 3 * int(indices.max())]])
    return patch, (int(columns[0]), int(rows[0]))
