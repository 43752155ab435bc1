"""One save, and its file."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from srpg.files.carried_assets import check_picture
from srpg.files.envelope import LONGEST_NAME, Count, Name, blamed_on, check_date, check_size, now, seal, unseal
from srpg.files.recording import Recording, RecordingEncoder, StoredRecording

THUMBNAIL_PIXELS = 1280 * 720


class Save(Struct, frozen=True, kw_only=True):
    name: str = ""
    battle: Recording | None = None  # None between chapters
    thumbnail: bytes = b""  # a PNG
    chapter: str = ""
    turn: int = 0
    seconds: float = 0
    rewinds: int | None = None  # the charges left; None if rewinding is free
    seats: dict[str, str] = {}  # for each team, "person" or an agent's name
    asset_folders: tuple[Path, ...] = ()  # hints: those that are gone are dropped on loading
    campaign: dict[str, Any] | None = None  # its progress, as plain JSON
    notice: str = ""  # set by loading: what the player should be told, if anything


class SaveHeader(Struct, frozen=True):
    """What a list of saves shows."""

    path: Path
    name: str
    date: datetime
    chapter: str
    turn: int
    seconds: float
    thumbnail: bytes
    in_campaign: bool


class _Cover(Struct):
    name: Name
    date: datetime
    chapter: Name
    turn: Count
    seconds: Annotated[float, Meta(ge=0, le=10**10)]
    thumbnail: bytes
    campaign: dict[str, Any] | None

    def __post_init__(self) -> None:
        check_date(self.date)


class _Whole(_Cover):
    rewinds: Count | None
    seats: dict[Name, str]
    asset_folders: Annotated[list[str], Meta(max_length=100)]
    battle: StoredRecording | None


def encode_save(path: Path, save: Save, encoder: RecordingEncoder) -> bytes:
    fields = {
        "name": save.name[:LONGEST_NAME],
        "date": now(),
        "chapter": save.chapter[:LONGEST_NAME],
        "turn": save.turn,
        "seconds": round(save.seconds, 3),
        "rewinds": save.rewinds,
        "seats": save.seats,
        "asset_folders": [str(folder.absolute()) for folder in save.asset_folders],
        "campaign": save.campaign,
        "thumbnail": save.thumbnail,
        "battle": save.battle and encoder.encode(save.battle),
    }
    text = seal("save", fields)
    check_size(path, text, text)
    return text


def read_header(path: Path) -> SaveHeader:
    cover = unseal(path, "save", _Cover)
    thumbnail, in_campaign = _usable(cover.thumbnail), cover.campaign is not None
    return SaveHeader(path, cover.name, cover.date, cover.chapter, cover.turn, cover.seconds, thumbnail, in_campaign)


def read_save(path: Path) -> Save:
    whole = unseal(path, "save", _Whole)
    with blamed_on(path, "save"):
        battle, notice = _battle_in(path, whole.battle) if whole.battle else (None, "")
    return Save(
        name=whole.name,
        battle=battle,
        thumbnail=_usable(whole.thumbnail),
        chapter=whole.chapter,
        turn=whole.turn,
        seconds=whole.seconds,
        rewinds=whole.rewinds,
        seats=whole.seats,
        asset_folders=tuple(map(Path, filter(is_local_folder, whole.asset_folders))),
        campaign=whole.campaign,
        notice=notice,
    )


def _battle_in(path: Path, stored: StoredRecording) -> tuple[Recording, str]:
    """The snapshot is what counts. The history is kept if it leads there."""
    stored.check_setting(path)
    snapshot = stored.snapshot()
    with suppress(ValueError, msgspec.DecodeError, RecursionError):
        history = stored.history(verified=False)
        if history.state == snapshot.state:
            return stored.with_history(history), ""
    notice = "This save's history does not lead to its battle. Play goes on, but cannot be rewound to before now."
    return stored.with_history(snapshot), notice


def _usable(thumbnail: bytes) -> bytes:
    """A bad picture is no reason to lose a save."""
    try:
        check_picture("the thumbnail", thumbnail, THUMBNAIL_PIXELS)
    except ValueError:
        return b""
    return thumbnail


def is_local_folder(name: str) -> bool:
    # On Windows, merely looking at \\host\share contacts a host of the file's choosing.
    if name.replace("\\", "/").startswith(("//", "/??/")):
        return False
    try:
        return Path(name).is_absolute() and Path(name).is_dir()
    except OSError:
        return False
