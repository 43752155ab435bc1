"""Reading the content tables."""

import tomllib
from functools import cache

import msgspec

from srpg.files.shipped import data_folder
from srpg.tactics.tables import Tables


@cache
def shipped_tables() -> Tables:
    tables = {}
    for name in Tables.__struct_fields__:
        rows = tomllib.loads((data_folder() / "levels" / "tables" / f"{name}.toml").read_text(encoding="utf-8"))
        tables[name] = {key: {"name": key, **row} for key, row in rows.items() if key != "version"}
    return msgspec.convert(tables, Tables)
