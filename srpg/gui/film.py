"""Filming a replay with the game's own animations, and no window."""

from collections.abc import Generator, Iterator, Mapping
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from srpg.core.errors import SrpgError
from srpg.files.recording import Recording
from srpg.gui.app import App
from srpg.gui.games import screens_for
from srpg.gui.layers import Size
from srpg.paint.movies import gif_writer, mp4_writer

Turns = tuple[int, int]  # the first and the last

_GIF_SIZE, _GIF_FPS = (640, 360), 20
_MP4_SIZE, _MP4_FPS = (1280, 720), 30
_LAST_LOOK_SECONDS = 1


def export_film(
    recording: Recording, path: Path, home: Path, turns: Turns | None = None
) -> Generator[float, None, None]:
    """Write a GIF, or an MP4 if `path` says so, yielding the share done after each frame. Closing it leaves no file."""
    is_video = path.suffix.lower() == ".mp4"
    size, fps = (_MP4_SIZE, _MP4_FPS) if is_video else (_GIF_SIZE, _GIF_FPS)
    frames = frames_of(recording, home, size, fps, turns)
    with mp4_writer(path, fps, size) if is_video else gif_writer(path, fps) as add:
        for frame, share in frames:
            add(frame)
            yield share


def frames_of(
    recording: Recording, home: Path, size: Size, fps: int, turns: Turns | None = None
) -> Iterator[tuple[Image.Image, float]]:
    """Each frame, with the share of the actions shown. The options in `home` choose the animations and their speed."""
    app = App(home)
    app.settings = replace(app.settings, large_text=False, hints=False)
    app.resize(size)
    viewer = screens_for(recording).viewer(app, recording)
    viewer.start_filming()
    app.push(viewer)
    app.now += 1  # past the fade from black, since the first frame is what a paused film shows
    transport = viewer.transport
    span = _actions_in(turns, transport.landmarks.turns, transport.landmarks.length)
    if span.start:
        transport.seek(span.start)
    transport.play_to(span.stop)
    resting = 0
    while resting < _LAST_LOOK_SECONDS * fps:
        yield app.frame().flattened(size), (transport.count - span.start) / len(span) if span else 1.0
        app.update(1 / fps)
        resting += not transport.is_playing


def _actions_in(turns: Turns | None, starts: Mapping[int, int], length: int) -> range:
    if turns is None:
        return range(length)
    if turns[0] not in starts:
        raise SrpgError(f"This replay has no turn {turns[0]}. Its turns are {min(starts)} to {max(starts)}.")
    return range(starts[turns[0]], starts.get(turns[1] + 1, length))
