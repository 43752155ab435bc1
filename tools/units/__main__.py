"""Remakes the map sprites under `sprites/units`."""

from pathlib import Path

from tools.pixels import save
from tools.units.jobs import JOBS
from tools.units.sheets import unit_sheet

for name in JOBS:
    save(unit_sheet(name), Path(__file__).parents[2] / "sprites" / "units" / f"{name}.png")
