"""Reading the content tables: ours, and a campaign's changes to them."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import NODEFAULT, inspect
from msgspec.structs import asdict

from srpg.core.errors import LevelError
from srpg.core.names import canonical
from srpg.files.fields import Fields, Report
from srpg.files.shipped import data_folder
from srpg.files.toml_files import read_toml
from srpg.tactics.stats import STAT_NAMES
from srpg.tactics.tables import Difficulty, ItemKind, Job, Skill, Tables, Terrain

Bounds = dict[str, tuple[int, int]]

ROW_TYPES = {"terrain": Terrain, "jobs": Job, "items": ItemKind, "skills": Skill, "difficulty": Difficulty}
FIGURE_BOUNDS: Bounds = dict.fromkeys(STAT_NAMES, (0, 999)) | {"hp": (1, 999), "move": (0, 50)}
GROWTH_BOUNDS: Bounds = dict.fromkeys(STAT_NAMES, (0, 500))
MOST_GOLD = 1_000_000

_STAT_BOUNDS: dict[str, Bounds] = {
    "bases": FIGURE_BOUNDS,
    "caps": FIGURE_BOUNDS,
    "growths": GROWTH_BOUNDS,
    "boost": dict.fromkeys(STAT_NAMES, (0, 50)),
}
# The keys whose values name a row, with that row's table and what to call it.
_REFERENCES = {
    "weapon": ("items", "item"),
    "promotion": ("jobs", "job"),
    "looks like": ("jobs", "job"),
    "skills": ("skills", "skill"),
}


def table_files(folder: Path) -> list[Path]:
    return [folder / "tables" / f"{name}.toml" for name in ROW_TYPES]


@cache
def shipped_tables() -> Tables:
    report = Report()
    tables = _amend(Tables({}, {}, {}, {}, {}), data_folder() / "levels", report, None)
    report.stop_if_faulty()
    return tables


def read_tables(folder: Path, report: Report, within: Sequence[Path] | None = None) -> Tables:
    """Our tables, with the keys and rows that the folder's `tables/` replaces or adds."""
    return _amend(shipped_tables(), folder, report, within)


@cache
def keys_of(struct: type) -> dict[str, inspect.Field]:
    """What may be written in a row, or in a table inside one."""
    shape = inspect.type_info(struct)
    assert isinstance(shape, inspect.StructType)
    return {canonical(field.name): field for field in shape.fields if field.name != "name"}


def _amend(base: Tables, folder: Path, report: Report, within: Sequence[Path] | None) -> Tables:
    files: dict[str, Fields] = {}
    for path in filter(os.path.lexists, table_files(folder)):
        try:
            files[path.stem] = read_toml(path, report, within)
        except LevelError as error:
            report.add(*error.faults)
    if not files:
        return base
    tables = {table: dict(rows) for table, rows in asdict(base).items()}
    reader = _RowReader(
        {table: {*rows, *(files[table].keys if table in files else ())} for table, rows in tables.items()}
    )
    for table, file in files.items():
        for name in file.keys:
            row = reader.read(file.table(name), ROW_TYPES[table], tables[table].get(name), name=name)
            if name:
                tables[table][name] = row
            else:
                file.error("a row has no name", "Put one between the brackets.")
    return Tables(**tables)


class _RowReader:
    """Reads any row by the types of its struct's fields, so that a new field needs no code here."""

    def __init__(self, names: dict[str, set[str]]) -> None:
        self._names = names

    def read(self, fields: Fields, struct: type, old: Any, stats: str = "", **values: Any) -> Any:
        """`stats` is the key under which a table of figures stands, which decides their bounds."""
        keys = keys_of(struct)
        fields.expect_keys(keys)
        values = (asdict(old) if old is not None else {}) | values
        for key, field in keys.items():
            if (field.required or _is_vital(key, stats, values)) and field.name not in values:
                fields.require(key, "A new row needs it: copy it from one of ours.")
            elif key not in fields.keys:
                continue
            before: Any = values.get(field.name, None if field.default is NODEFAULT else field.default)
            if stats in _STAT_BOUNDS:
                values[field.name] = fields.number(key, *_STAT_BOUNDS[stats][key], before)
            else:
                values[field.name] = self._value(fields, key, field.type, before)
        return struct(**values)

    def _value(self, fields: Fields, key: str, kind: inspect.Type, old: Any) -> Any:
        match kind:
            case inspect.UnionType():
                return self._value(fields, key, kind.types[0], old) if key in fields else None
            case inspect.StructType():
                return self.read(fields.table(key), kind.cls, old, key)
            case inspect.IntType():
                return fields.number(key, *_bounds(kind), old)
            case inspect.BoolType():
                return fields.flag(key)
            case inspect.LiteralType():
                return fields.choice(key, _words(kind), old)
            case inspect.VarTupleType():
                return fields.choices(key, _words(kind.item_type), f"entry of {key}")
            case inspect.TupleType():
                ends = fields.numbers(key, *_bounds(kind.item_types[0]))
                if len(ends) in (1, 2) and ends[0] <= ends[-1]:
                    return ends[0], ends[-1]
                fields.error(f"`{key}` is not two numbers in rising order", "Write [nearest, farthest].")
                return old
            case inspect.DictType():
                entries, (table, what) = fields.table(key), _REFERENCES[key]
                return {
                    name: entries.number(typed, *_bounds(kind.value_type))
                    for typed in entries.keys
                    if (name := entries.known(typed, self._names[table], what))
                }
            case _ if key in _REFERENCES:
                table, what = _REFERENCES[key]
                return fields.choice(key, self._names[table], "", what)
            case _:
                return fields.text(key)


def _is_vital(key: str, stats: str, row: dict[str, Any]) -> bool:
    """Whether the default of 0 would make a job that cannot live or walk, or a weapon that cannot hit."""
    return key in ("hp", "move") if stats == "bases" else key == "hit" and row.get("arm") not in (None, "staff")


def _bounds(kind: inspect.Type) -> tuple[int, int]:
    assert isinstance(kind, inspect.IntType)
    return kind.ge or 0, MOST_GOLD if kind.le is None else kind.le


def _words(kind: inspect.Type) -> list[str]:
    assert isinstance(kind, inspect.LiteralType)
    return [str(word) for word in kind.values]
