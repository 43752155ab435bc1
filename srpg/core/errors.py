"""Errors that a user can cause. Each says where the fault is, what it is and what to do."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct


class Fault(Struct, frozen=True):
    """One thing wrong with a file. `place` is a line, key, layer, object or tile; it may be empty."""

    file: str
    place: str
    cause: str
    remedy: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        where = ": ".join(part for part in (self.file, self.place) if part)
        return printable(f"{where}: {self.cause}. {self.remedy}" if where else f"{self.cause}. {self.remedy}")


class SrpgError(Exception):
    """The input or the machine is at fault. The command line prints the message and exits with status 1."""


class FileError(SrpgError):
    """A file cannot be used, for every reason in `faults`."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class LevelError(FileError):
    """A level, or a tileset, script or table that it uses, cannot be loaded."""


class IllegalCommand(SrpgError):
    """The rules refuse a command. Nothing has changed."""


class MalformedCommand(IllegalCommand):
    """A text is not a command at all."""


def errors_among(faults: Iterable[Fault]) -> list[Fault]:
    return [fault for fault in faults if fault.severity == "error"]


def printable(text: str) -> str:
    """Spell out control characters, so that a name from a file cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)


def ensure(holds: bool, otherwise: str) -> None:
    """For checking a value that was read from a file or a socket. Whoever read it turns the ValueError into a fault."""
    if not holds:
        raise ValueError(otherwise)
