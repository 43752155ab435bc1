"""The files that one map refers to. A reference is kept as a path from the map's folder, with forward slashes."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from srpg.core import limits
from srpg.core.errors import Fault, LevelError
from srpg.files.reading import read_bytes
from srpg.files.shipped import data_folder
from srpg.files.tiled.flaws import Allowance, Exhausted, Flaw

T = TypeVar("T")

_SHIPPED = re.compile(r"(?:^|/)(sprites/tiles/[^/]+\.ts?x)$")
_MOST_FAULTS = 50
_MOST_PARTS = 500_000
_REMEMBERED_BYTES = 2**20


def rebase(folder: str, reference: str) -> str:
    """A reference made from `folder`, as seen from the map. Like Tiled, this cancels `..` without following links."""
    reference = reference.replace("\\", "/")
    if ":" in reference and PureWindowsPath(reference).drive:
        return reference
    return posixpath.normpath(posixpath.join(folder, reference))


def remembered(parse: Callable[..., T]) -> Callable[..., T]:
    """Remember what a small file parsed to, by its content, so that an edited file is never stale."""
    cached = lru_cache(maxsize=128)(parse)
    return lambda data, *where: (cached if len(data) <= _REMEMBERED_BYTES else parse)(data, *where)


class Sources:
    """Reads each file once, and gathers faults so that they are reported together."""

    def __init__(self, path: Path, within: Sequence[Path] | None, data: bytes | None = None) -> None:
        self.file = str(path)
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.map_data = read_bytes(path, within=within) if data is None else data
        self._within = within
        self._folder = str(path.parent)
        self._read: dict[str, bytes] = {}
        self._bytes = Allowance(limits.INFLATED_BYTES, "bytes in the files that it uses", "Use smaller images.")
        self._parts = Allowance(_MOST_PARTS, "parts in its tilesets and templates", "Remove unused tilesets.")
        self.image_sizes: dict[str, tuple[int, int]] = {}

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(Path(name).absolute() for name in (self.file, *self._read))

    def name(self, reference: str) -> str:
        """The file's name in messages."""
        return os.path.normpath(f"{self._folder}/{reference}" if _is_relative(reference) else reference)

    def or_shipped(self, reference: str) -> str:
        """A copy of a shipped map still finds the shipped tilesets."""
        if (match := _SHIPPED.search(reference)) and not os.path.lexists(self.name(reference)):
            shipped = data_folder() / match[1]
            if os.path.lexists(shipped):
                if self._within is not None:
                    self._within = [*self._within, shipped.parents[1]]
                return shipped.as_posix()
        return reference

    def read(self, reference: str) -> bytes:
        """Raises a Flaw, because the fault is in the file that holds the reference."""
        name = self.name(reference)
        if name not in self._read:
            try:
                data = read_bytes(Path(name), within=self._within)
            except LevelError as error:
                (fault,) = error.faults
                raise Flaw(f"cannot use {fault.file}: {fault.cause}", fault.remedy) from None
            self._bytes.spend(len(data))
            self._read[name] = data
        return self._read[name]

    def read_document(self, reference: str) -> bytes:
        """The bytes of a tileset or a template, which the caller will parse."""
        data = self.read(reference)
        self._parts.spend(data.count(b"<") + data.count(b"{") + len(data) // 100)
        return data

    def warn(self, place: str, cause: str, remedy: str) -> None:
        self.warnings.append(Fault(self.file, place, cause, remedy, "warning"))

    @contextmanager
    def noting(self, place: str) -> Iterator[None]:
        """Note a fault and carry on after the block."""
        try:
            yield
        except (Flaw, LevelError) as error:
            self.note(error, place)

    def note(self, error: Flaw | LevelError, place: str) -> None:
        faults = (error.at(self.file, place) if isinstance(error, Flaw) else error).faults
        self.faults += [fault for fault in faults if fault not in self.faults]
        if len(self.faults) >= _MOST_FAULTS or isinstance(error, Exhausted):
            self.stop_if_faulty()

    def stop_if_faulty(self) -> None:
        if self.faults:
            raise LevelError(*self.faults) from None


def _is_relative(reference: str) -> bool:
    return not reference.startswith("/") and reference[1:3] != ":/"
