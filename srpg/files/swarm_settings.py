"""Swarm's settings, from a TOML file."""

from pathlib import Path
from typing import Any

from srpg.core.names import canonical
from srpg.files.fields import Report
from srpg.files.toml_files import read_toml
from srpg.swarm.settings import RANGES, Settings


def read_swarm_settings(path: Path) -> Settings:
    """What the file leaves out keeps its default. Raises FileError, naming every impossible setting and its range."""
    report, usual = Report(), Settings()
    fields = read_toml(path, report)
    fields.expect_keys([canonical(name) for name in RANGES])
    values: dict[str, Any] = {}
    for name, (least, most, _, _) in RANGES.items():
        key, default = canonical(name), getattr(usual, name)
        if isinstance(default, float):
            values[name] = fields.decimal(key, least, most, default)
        else:
            values[name] = fields.number(key, int(least), int(most), default)
    settings = Settings(**values)
    if settings.smallest > settings.largest:
        fields.error(f"`smallest` cannot be {settings.smallest}", f"Make it from 1 to `largest`, {settings.largest}.")
    report.stop_if_faulty()
    return settings
