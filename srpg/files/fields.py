"""Values as a designer types them, in Tiled or in TOML. A bad one is noted and replaced, so that reading goes on."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar, cast

from srpg.core.errors import Fault, LevelError, errors_among
from srpg.core.names import canonical, nearest, suggestion
from srpg.files.tiled.flaws import quoted

Name = TypeVar("Name", bound=str)

LONGEST_TEXT = 10_000
_MOST_FAULTS = 100
_MOST_NAMES_COMPARED = 10_000
_canonical = lru_cache(maxsize=512)(canonical)  # The same few words come up on every unit.
_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Report:
    """The faults found so far, each once."""

    def __init__(self) -> None:
        self.errors: list[Fault] = []
        self.warnings: list[Fault] = []
        self._names_compared = 0

    @property
    def has_room_for_warnings(self) -> bool:
        return len(self.warnings) < _MOST_FAULTS

    @property
    def has_guessed(self) -> bool:
        """Whether some name stands in for an unknown one."""
        return self._names_compared > 0

    def add(self, *faults: Fault) -> None:
        """Raises LevelError once there are more errors than anyone would read."""
        for fault in faults:
            kept = self.errors if errors_among([fault]) else self.warnings
            if len(kept) < _MOST_FAULTS and fault not in kept:
                kept.append(fault)
        if len(self.errors) >= _MOST_FAULTS:
            self.stop_if_faulty()

    def count_guess(self, choices: int) -> None:
        """Finding the nearest name is slow, so a great deal of it ends the reading too."""
        self._names_compared += choices
        if self._names_compared > _MOST_NAMES_COMPARED:
            self.stop_if_faulty()

    def stop_if_faulty(self) -> None:
        if self.errors:
            raise LevelError(*self.errors) from None


class Fields:
    """Named values at one place in a file. Keys are asked for in their canonical spelling."""

    def __init__(self, values: Mapping[str, object], report: Report, file: str, place: str = "") -> None:
        self._spelling = {_canonical(key): key for key in values}
        # An empty text, which is what Tiled puts in a new property, counts as no value.
        self._values = {
            key: value
            for key, typed in self._spelling.items()
            if not isinstance(value := values[typed], str) or value.strip()
        }
        self.report, self.file, self.place = report, file, place

    def __contains__(self, key: str) -> bool:
        return key in self._values

    @property
    def keys(self) -> list[str]:
        """Those with empty values too."""
        return list(self._spelling)

    def error(self, cause: str, remedy: str) -> None:
        self.report.add(Fault(self.file, self.place, cause, remedy))

    def warn(self, cause: str, remedy: str) -> None:
        self.report.add(Fault(self.file, self.place, cause, remedy, "warning"))

    def expect_properties(self, known: Collection[str]) -> None:
        """Other tools keep their own properties in a map, so an unknown one is dropped with a warning."""
        for key in [key for key in self._spelling if key not in known]:
            self._values.pop(key, None)
            if self.report.has_room_for_warnings:
                self.warn(f"unknown property {quoted(self._spelling[key])}", _respell(key, known))

    def expect_keys(self, known: Collection[str]) -> None:
        for key in self._spelling:
            if key not in known:
                self.error(f"unknown key {quoted(self._spelling[key])}", _respell(key, known))

    def require(self, key: str, remedy: str) -> bool:
        if key not in self:
            self.error(f"`{spelt(key)}` is missing", remedy)
        return key in self

    def text(self, key: str, default: str = "") -> str:
        return self._as_text(key, self._values[key]) if key in self._values else default

    def name(self, key: str) -> str:
        return _canonical(self.text(key))

    def number(self, key: str, least: int, most: int, default: int = 0) -> int:
        return self._as_number(key, self._values[key], least, most, default) if key in self._values else default

    def decimal(self, key: str, least: float, most: float, default: float) -> float:
        value = self._values.get(key, default)
        if least <= (number := _figure(value)) <= most:
            return number
        self._mistyped(key, value, f"a number from {least:,} to {most:,}")
        return default

    def numbers(self, key: str, least: int, most: int) -> list[int]:
        return [self._as_number(key, value, least, most, least) for value in self._list(key)]

    def flag(self, key: str, default: bool = False) -> bool:
        if key not in self:
            return default
        value = self._values[key]
        truth = _TRUTH.get(canonical(value)) if isinstance(value, str) else value
        if truth not in (True, False):
            self._mistyped(key, value, "true or false")
            return default
        return bool(truth)

    def choice(self, key: str, known: Collection[Name], default: Name, what: str = "") -> Name:
        return (key in self._values and self.known(self.text(key), known, what or key)) or default

    def choices(self, key: str, known: Collection[Name], what: str) -> tuple[Name, ...]:
        return tuple(filter(None, (self.known(name, known, what) for name in self.names(key))))

    def known(self, typed: str, known: Collection[Name], what: str) -> Name | None:
        """The known name that was typed. The nearest stands in for an unknown one, so that faults do not multiply."""
        name: str | None = _canonical(typed)
        if name and name not in known:
            self.error(f"unknown {what} {quoted(typed)}", suggestion(typed, known))
            self.report.count_guess(len(known))
            name = nearest(typed, known)
        return cast("Name | None", name or None)

    def names(self, key: str) -> list[str]:
        """A list, or a text with commas between the names."""
        if key not in self._values:
            return []
        return [name.strip() for text in self.texts(key) for name in text.split(",") if name.strip()]

    def texts(self, key: str) -> list[str]:
        return [self._as_text(key, value) for value in self._list(key)]

    def holds_table(self, key: str) -> bool:
        return isinstance(self._values.get(key), dict)

    def table(self, key: str) -> "Fields":
        return self._as_table(key, self._values.get(key, {}), spelt(key))

    def tables(self, key: str, each: str, shorthand: str = "") -> list["Fields"]:
        """A list of tables, placed as `each 1`, `each 2`. A bare text stands for `{shorthand = text}`."""
        return [
            self._as_table(key, {shorthand: row} if shorthand and isinstance(row, str) else row, f"{each} {count}")
            for count, row in enumerate(self._list(key), 1)
        ]

    def _list(self, key: str) -> list[object]:
        value = self._values.get(key, [])
        return value if isinstance(value, list) else [value]

    def _as_table(self, key: str, value: object, label: str) -> "Fields":
        if not isinstance(value, dict):
            self._mistyped(key, value, "a table, such as { name = value }")
            value = {}
        return Fields(value, self.report, self.file, f"{self.place}, {label}" if self.place else label)

    def _as_text(self, key: str, value: object) -> str:
        if isinstance(value, str | int) and len(text := _shown(value)) <= LONGEST_TEXT:
            return text.strip()
        self._mistyped(key, value, f"a text, in quotes, of at most {LONGEST_TEXT:,} characters")
        return ""

    def _as_number(self, key: str, value: object, least: int, most: int, default: int) -> int:
        number = _figure(value)
        if least <= number <= most and number.is_integer():
            return int(number)
        self._mistyped(key, value, f"a whole number from {least:,} to {most:,}")
        return default

    def _mistyped(self, key: str, value: object, wanted: str) -> None:
        self.error(f"`{spelt(key)}` cannot be {quoted(_shown(value))}", f"Make it {wanted}.")


def spelt(key: str) -> str:
    """A canonical key as the reference writes it."""
    return key.replace(" ", "_")


def _respell(key: str, known: Iterable[str]) -> str:
    choices = [spelt(choice) for choice in known]
    return suggestion(key, choices) if choices else "Remove it: nothing is read here."


def _figure(value: object) -> float:
    try:
        return float(_shown(value))
    except ValueError:
        return float("nan")


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    if isinstance(value, int):
        # Python refuses to write out an enormous number.
        return str(value).lower() if value.bit_length() < 64 else "a vast number"
    return str(value)
