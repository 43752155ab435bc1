"""What saves and replays share: JSON that names its format and version, read within the limits, and migrated."""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from srpg.core import limits
from srpg.core.errors import Fault, FileError
from srpg.files.reading import read_bytes

T = TypeVar("T")

VERSION = 1
MIGRATIONS: dict[int, Callable[[dict[str, Any]], None]] = {}
"""For each earlier version, what edits a whole save or replay, as plain JSON, into the next version."""

MOST_VALUES = 4_000_000
"""A short value takes far more memory than text, so a limit on bytes is not enough."""
LONGEST_NAME = 200

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Count = Annotated[int, Meta(ge=0, le=10**9)]

_GZIP_MAGIC = b"\x1f\x8b"
_LONGEST_CAUSE = 400


class LaterRelease(FileError):
    """The file is not damaged: only a later release can read it."""


class Unsound(ValueError):
    """Something at `place` in a file makes no sense."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(cause)
        self.place = place


class _Label(Struct):
    format: str
    version: Count


def now() -> datetime:
    return datetime.now(UTC)


def check_date(date: datetime) -> None:
    # Beyond these years, some systems cannot convert to local time.
    if date.tzinfo is None or not 1971 <= date.year < 3000:
        raise ValueError("the date is impossible")


def encode(value: object) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:  # A text that came from a file's name need not be valid Unicode.
        return json.dumps(msgspec.to_builtins(value), ensure_ascii=False).encode(errors="replace")


def encode_lines(fields: Mapping[str, object]) -> Raw:
    """A JSON object with a line for each key, which is readable and far quicker than indenting."""
    parts = [b"{"]
    for key, value in fields.items():
        parts += b'\n"%s": ' % key.encode(), encode(value), b","
    parts[-1] = b"\n}"
    return Raw(b"".join(parts))


def seal(kind: str, fields: Mapping[str, object]) -> bytes:
    return bytes(encode_lines({"format": f"srpg {kind}", "version": VERSION, **fields})) + b"\n"


def check_size(path: Path, text: bytes, stored: bytes) -> None:
    """`stored` is the text as the file holds it. Writers check too, since such a file could never be opened."""
    if len(stored) > limits.FILE_BYTES:
        raise _too_large(path, f"{limits.FILE_BYTES >> 20} MB")
    if len(text) > limits.INFLATED_BYTES:
        raise _too_large(path, f"{limits.INFLATED_BYTES >> 20} MB once inflated")
    if len(text) > MOST_VALUES and sum(map(text.count, (b",", b"[", b"{"))) > MOST_VALUES:
        raise _too_large(path, f"{MOST_VALUES:,} values")


def unseal(path: Path, kind: str, shape: type[T]) -> T:
    """Those parts of the file that `shape` names. The rest is only checked to be JSON."""
    stored = read_bytes(path)
    with blamed_on(path, kind):
        text = _inflate(path, stored) if stored.startswith(_GZIP_MAGIC) else stored.removeprefix(codecs.BOM_UTF8)
        check_size(path, text, stored)
        version = _version_of(path, kind, text)
        if version < VERSION:
            text = _migrate(text, version)
        return msgspec.json.decode(text, type=shape)


@contextmanager
def blamed_on(path: Path, kind: str) -> Iterator[None]:
    """Turn a failure to make sense of the file into a FileError."""
    try:
        yield
    except (ValueError, msgspec.DecodeError, RecursionError, EOFError, zlib.error, gzip.BadGzipFile) as error:
        detail = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)[:_LONGEST_CAUSE]
        place = error.place if isinstance(error, Unsound) else ""
        cause = f"this {kind} is damaged, cut short or edited: {detail}"
        raise FileError(Fault(str(path), place, cause, "Use another copy of it.")) from None


def _version_of(path: Path, kind: str, text: bytes) -> int:
    try:
        label = msgspec.json.decode(text, type=_Label)
    except msgspec.ValidationError:
        label = _Label("", 0)
    if label.format != f"srpg {kind}":
        raise FileError(Fault(str(path), "", f"this is not an srpg {kind}", f"Choose a .{kind} file that srpg wrote."))
    if label.version > VERSION:
        cause = f"this {kind} is from a later release: its format is version {label.version}, and ours is {VERSION}"
        raise LaterRelease(Fault(str(path), "", cause, "Update srpg to open it."))
    return label.version


def _migrate(text: bytes, version: int) -> bytes:
    document = msgspec.json.decode(text)
    try:
        for older in range(version, VERSION):
            MIGRATIONS[older](document)
    except (LookupError, TypeError, AttributeError):
        raise ValueError(f"it is not laid out as version {version} was") from None
    return msgspec.json.encode(document)


def _inflate(path: Path, stored: bytes) -> bytes:
    """Measures before keeping anything, so that a bomb takes no memory."""
    with gzip.GzipFile(fileobj=io.BytesIO(stored)) as stream:
        while stream.read(2**20):
            if stream.tell() > limits.INFLATED_BYTES:
                raise _too_large(path, f"{limits.INFLATED_BYTES >> 20} MB once inflated")
        size = stream.tell()
        stream.seek(0)
        return stream.read(size)


def _too_large(path: Path, limit: str) -> FileError:
    remedy = "Only a shorter battle, or one with less art, can be kept."
    return FileError(Fault(str(path), "", f"the file is too large: the limit is {limit}", remedy))
