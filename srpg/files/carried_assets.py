"""The modded sprites that travel in a save or a replay, so that it looks the same without its campaign."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from srpg.core import limits
from srpg.core.errors import FileError
from srpg.files.reading import decode_image, decode_text, image_size, read_bytes
from srpg.files.shipped import data_folder
from srpg.tactics.script import Say
from srpg.tactics.state import State
from srpg.tactics.tables import ARMS

MOST_FILES = 2_000
MOST_BYTES = 8 * 2**20
LONGEST_SIDE = 8_192
_LONGEST_TEXT = 2**18

_CHOSEN_BY_NAME = ("units", "figures", "portraits", "scenes")
_TAKEN_WHOLE = ("items", "skills", "badges", "ground", "places", "effects", "backdrops")
_PATH = re.compile(
    rf"sprites/({'|'.join(_CHOSEN_BY_NAME + _TAKEN_WHOLE)})/"
    r'[^\x00-\x1f\ud800-\udfff/\\:*?"<>|]{1,200}\.(png|json|toml)'
)


def collect_assets(folders: Sequence[Path], state: State) -> dict[str, bytes]:
    """The sprites in these folders that the battle can use. Earlier folders win, and shipped sprites stay behind.

    A file that is damaged or past the limits is left out, since the recording could not be opened with it.
    """
    assets: dict[str, bytes] = {}
    pixels = size = 0
    for folder, path in _candidates(folders, _names_in(state)):
        name = path.relative_to(folder).as_posix()
        if name in assets or len(assets) == MOST_FILES:
            continue
        with suppress(FileError, ValueError):
            data = read_bytes(path, within=[folder])
            pixels += _check_asset(name, data, MOST_BYTES - size, limits.IMAGE_PIXELS - pixels)
            size += len(data)
            assets[name] = data
    return assets


def check_assets(assets: Mapping[str, bytes]) -> None:
    """Raise ValueError unless every path is a sprite's, and every file is what its name says and within the limits."""
    if len(assets) > MOST_FILES:
        raise ValueError(f"there are more than {MOST_FILES:,} sprites")
    pixels = size = 0
    for name, data in assets.items():
        pixels += _check_asset(name, data, MOST_BYTES - size, limits.IMAGE_PIXELS - pixels)
        size += len(data)


def check_picture(name: str, data: bytes, most_pixels: int) -> int:
    """Returns its pixels. Raises ValueError, without decoding it, if they are too many."""
    try:
        width, height = image_size(data, name)
        if width * height > most_pixels or max(width, height) > LONGEST_SIDE:
            raise ValueError(f"{name} is too large")
        decode_image(data, name)
    except FileError as error:
        raise ValueError(f"{name}: {error.faults[0].cause}") from None
    return width * height


def _check_asset(name: str, data: bytes, most_bytes: int, most_pixels: int) -> int:
    """Returns its pixels."""
    if not _PATH.fullmatch(name):
        raise ValueError(f"'{name}' is not the path of a sprite")
    is_picture = name.endswith(".png")
    if len(data) > (most_bytes if is_picture else min(most_bytes, _LONGEST_TEXT)):
        raise ValueError(f"{name} is too large")
    if is_picture:
        return check_picture(name, data, most_pixels)
    try:
        (msgspec.json.decode if name.endswith(".json") else tomllib.loads)(decode_text(data))
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise ValueError(f"{name} is damaged") from None
    return 0


def _candidates(folders: Sequence[Path], names: set[str]) -> Iterator[tuple[Path, Path]]:
    for folder in folders:
        if folder.resolve() != data_folder():
            for kind in _CHOSEN_BY_NAME + _TAKEN_WHOLE:
                paths = sorted((folder / "sprites" / kind).glob("*"))
                yield from ((folder, path) for path in paths if kind in _TAKEN_WHOLE or _letters(path.stem) in names)


def _names_in(state: State) -> set[str]:
    """Every job, figure, face and scene that may appear."""
    units = (*state.units, *state.fallen, *state.departed, *(reserve.unit for reserve in state.reserves))
    speeches = [effect for trigger in state.script.triggers for effect in trigger.effects if isinstance(effect, Say)]
    jobs: set[str] = set()
    waiting = [unit.job for unit in units]
    while waiting:
        if (job := state.tables.jobs.get(waiting.pop())) and job.name not in jobs:
            jobs.add(job.name)
            waiting += job.promotion, job.looks_like
    names = {
        "looks",
        "villager",
        *jobs,
        *(f"{job} {arm}" for job in jobs for arm in (*ARMS, "none")),
        *(unit.portrait for unit in units),
        *(speech.scene for speech in speeches),
        *(line.portrait for speech in speeches for line in speech.lines),
    }
    return set(map(_letters, names))


def _letters(name: str) -> str:
    """What a name and its file's name have in common."""
    return "".join(filter(str.isalnum, name.lower()))
