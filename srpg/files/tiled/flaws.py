"""Faults found deep in a document, and attributes read with a fault for every bad value."""

from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element

from srpg.core.errors import Fault, LevelError

SAVE_AGAIN = "Open the file in Tiled and save it again, or restore an earlier copy."
_FAR = 2**21


class Flaw(Exception):
    """A fault whose file and place are known only further up. `located` adds them."""

    def __init__(self, cause: str, remedy: str = SAVE_AGAIN) -> None:
        super().__init__(cause)
        self.cause, self.remedy = cause, remedy

    def at(self, file: str, place: str) -> LevelError:
        return LevelError(Fault(file, place, self.cause, self.remedy))


class Exhausted(Flaw):
    """A limit is passed, so it is not worth looking for more faults."""


@contextmanager
def located(file: str, place: str = "") -> Iterator[None]:
    try:
        yield
    except Flaw as flaw:
        raise flaw.at(file, place) from None


class Allowance:
    """A limit on something that adds up over a whole map. Spend from it before doing the work."""

    def __init__(self, limit: int, what: str, remedy: str) -> None:
        self._left = self._limit = limit
        self._what, self._remedy = what, remedy

    def spend(self, amount: int = 1) -> None:
        self._left -= amount
        if self._left < 0:
            raise Exhausted(f"the map has too many {self._what}: the limit is {self._limit:,}", self._remedy)


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def to_number(text: str, name: str, limit: int = _FAR) -> float:
    try:
        value = float(text)
    except ValueError:
        raise Flaw(f"{name} is {quoted(text)}, which is not a number") from None
    if not -limit <= value <= limit:
        raise Flaw(f"{name} is {quoted(text)}, which is past the limit of {limit:,}")
    return value


def number(element: Element, name: str, default: float = 0.0) -> float:
    text = element.get(name)
    return default if text is None else to_number(text, name)


def whole(element: Element, name: str, default: int | None = None, *, least: int = 0) -> int:
    """A whole number of at most 32 bits. With no default, it is required."""
    text = element.get(name)
    if text is None:
        if default is None:
            raise Flaw(f"the {element.tag} has no {name}")
        return default
    value = to_number(text, name, 2**32 - 1)
    if value < least or not value.is_integer():
        raise Flaw(f"{name} is {quoted(text)}, and must be a whole number of at least {least}")
    return int(value)


def flag(element: Element, name: str, default: bool = False) -> bool:
    text = element.get(name)
    return default if text is None else text.strip().lower() not in ("0", "false")


def fraction(element: Element, name: str) -> float:
    return min(max(number(element, name, 1.0), 0.0), 1.0)


def colour(element: Element, name: str) -> tuple[int, int, int, int] | None:
    """Tiled writes `#RRGGBB` or `#AARRGGBB`, and sometimes leaves out the `#`."""
    text = element.get(name, "").strip()
    if not text:
        return None
    digits = text.removeprefix("#")
    try:
        alpha, red, green, blue = bytes.fromhex(f"ff{digits}" if len(digits) == 6 else digits)
    except ValueError:
        raise Flaw(f"{name} is {quoted(text)}, which is not a colour such as #ff8000") from None
    return red, green, blue, alpha


def class_of(element: Element) -> str:
    """Tiled 1.9 alone calls it `class`."""
    return element.get("type") or element.get("class") or ""
