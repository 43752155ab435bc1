"""Finding sprites and sounds: first those that a replay carries, then a campaign's, then ours."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import msgspec
from PIL import Image

from srpg.core import palette
from srpg.core.errors import Fault, FileError
from srpg.core.names import canonical
from srpg.core.palette import Ramp
from srpg.files.reading import decode_image, decode_text, read_bytes
from srpg.files.shipped import data_folder
from srpg.paint.animation import BLANK_TIMING, Sheet, Timing
from srpg.paint.colours import STANDARD, Palette
from srpg.paint.recolour import cell_of, greyed, swapped
from srpg.tactics.script import EXPRESSIONS, Expression
from srpg.tactics.tables import ItemKind, Job
from srpg.tactics.unit import Unit

UNIT_CELL = 32
PORTRAIT_CELL = 96
FACE = (26, 21, 74, 69)

_PERSONAL_RAMPS = {"hair": palette.HAIR, "skin": palette.SKIN, "accent": palette.ACCENT}
_STAND_IN_BY_MOVEMENT = {"armour": "knight", "horse": "cavalier", "flier": "pegasus rider", "bandit": "brigand"}
_STAND_IN_BY_ARM = {"sword": "mercenary", "lance": "soldier", "axe": "fighter", "bow": "archer", "tome": "mage"}

_Swaps = tuple[tuple[Ramp, Ramp], ...]


def file_name(name: str) -> str:
    """A table's name as a file's. No name can lead out of its folder."""
    return "".join(char if char.isalnum() else "_" for char in name)[:100]


class Assets:
    """A file that is missing or damaged is named once in `faults`, and draws as nothing."""

    def __init__(
        self, folders: Sequence[Path] = (), carried: Mapping[str, bytes] | None = None, colours: Palette = STANDARD
    ) -> None:
        self.colours = colours
        self.faults: list[Fault] = []
        self._folders = (*folders, data_folder())
        self._carried = carried or {}
        self.exists = lru_cache(maxsize=None)(self._exists)
        self.checked_path = lru_cache(maxsize=None)(self._checked_path)
        self.first = lru_cache(maxsize=1024)(self._first)
        self.image = lru_cache(maxsize=256)(self._image)
        self._cell = lru_cache(maxsize=2048)(self._cut)
        self._face = lru_cache(maxsize=256)(self._cut_face)
        self._dressed = lru_cache(maxsize=64)(self._dress)
        self._sheet = lru_cache(maxsize=12)(self._load_sheet)

    def read(self, relative: str) -> bytes | None:
        if relative in self._carried:
            return self._carried[relative]
        try:
            return read_bytes(self.path(relative), within=self._folders)
        except FileError as error:
            self.report(*error.faults)
            return None

    def path(self, relative: str) -> Path:
        paths = [folder / relative for folder in self._folders]
        return next((path for path in paths if path.is_file()), paths[-1])

    def report(self, *faults: Fault) -> None:
        self.faults += [fault for fault in faults if fault not in self.faults]

    def _first(self, folder: str, *names: str) -> str:
        """The path, with no suffix, of the first of these sprites that exists; else of the last."""
        paths = [f"{folder}/{file_name(name)}" for name in names if name]
        return next((path for path in paths if self.exists(f"sprites/{path}.png")), paths[-1])

    def map_sprite(self, unit: Unit, job: Job, row: int = 0, frame: int = 0, *, spent: bool = False) -> Image.Image:
        path = self.first("units", *_jobs_like(job))
        return self._cell(path, self._swaps(unit), UNIT_CELL, frame, row, spent)

    def figure(self, unit: Unit, job: Job, arm: str | None) -> Sheet:
        names = [f"{name} {held}" for held in (arm, "none") if held for name in _jobs_like(job)]
        return self._sheet(self.first("figures", *names), self._swaps(unit))

    def effect(self, *names: str) -> Sheet:
        return self._sheet(self.first("effects", *names), ())

    def portrait(
        self, name: str, frame: int = 0, team: str = "player", expression: Expression = "neutral"
    ) -> Image.Image:
        """A portrait with no looks of its own is a job's, and takes the team's colour."""
        swaps = () if name in self._looks else ((palette.BLUE, self.colours.team(team)),)
        path = self.first("portraits", name, "villager")
        return self._face(path, swaps, frame, EXPRESSIONS.index(expression))

    def portrait_of(self, unit: Unit, job: Job, frame: int = 0, expression: Expression = "neutral") -> Image.Image:
        path = self.first("portraits", unit.portrait, *_jobs_like(job), "villager")
        name = path.removeprefix("portraits/")
        return self.portrait(canonical(name), frame, unit.team, expression)

    def item_icon(self, kind: ItemKind) -> Image.Image:
        return self.image(self.first("items", kind.name, kind.arm or "item"))

    def skill_icon(self, name: str) -> Image.Image:
        return self.image(self.first("skills", name, "skill"))

    def badge(self, name: str, team: str = "player") -> Image.Image:
        swaps = ((palette.BLUE, self.colours.team(team)),) if name.startswith("team") else ()
        return self._dressed(f"badges/{name}", swaps)

    def _exists(self, relative: str) -> bool:
        return relative in self._carried or self.path(relative).is_file()

    def _checked_path(self, relative: str) -> Path | None:
        return None if self.read(relative) is None else self.path(relative)

    def _image(self, path: str) -> Image.Image:
        relative = f"sprites/{path}.png"
        try:
            if (data := self.read(relative)) is not None:
                return decode_image(data, self.path(relative))
        except FileError as error:
            self.report(*error.faults)
        return Image.new("RGBA", (1, 1))

    def _dress(self, path: str, swaps: _Swaps) -> Image.Image:
        return swapped(self.image(path), swaps)

    def _cut(self, path: str, swaps: _Swaps, side: int, column: int, row: int, grey: bool) -> Image.Image:
        cell = cell_of(self._dressed(path, swaps), (side, side), column, row)
        return greyed(cell) if grey else cell

    def _cut_face(self, path: str, swaps: _Swaps, column: int, row: int) -> Image.Image:
        """A sheet that lacks the cell gives that expression at rest, or else the neutral one."""
        sheet, size = self.image(path), (PORTRAIT_CELL, PORTRAIT_CELL)
        columns, rows = sheet.width // PORTRAIT_CELL, sheet.height // PORTRAIT_CELL
        cells = (cell_of(sheet, size, x, y) for y in (row, 0) for x in (column, 0) if x < columns and y < rows)
        return swapped(next((cell for cell in cells if cell.getbbox()), cell_of(sheet, size, 0, 0)), swaps)

    def _load_sheet(self, path: str, swaps: _Swaps) -> Sheet:
        relative, timing = f"sprites/{path}.json", BLANK_TIMING
        try:
            if (data := self.read(relative)) is not None:
                timing = msgspec.json.decode(decode_text(data), type=Timing)
        except msgspec.MsgspecError as error:
            self.report(Fault(str(self.path(relative)), "", str(error), "See docs/art.md for the format."))
        return Sheet(swapped(self._image(path), swaps), timing)

    def _swaps(self, unit: Unit) -> _Swaps:
        return ((palette.BLUE, self.colours.team(unit.team)), *self._looks.get(unit.portrait, ()))

    @cached_property
    def _looks(self) -> dict[str, _Swaps]:
        """Ours, with a campaign's laid over them."""
        relative = "sprites/portraits/looks.toml"
        looks: dict[str, _Swaps] = {}
        for source in (Assets(), self):
            try:
                rows = tomllib.loads(decode_text(source.read(relative) or b""))
                looks |= {canonical(name): _read_looks(row) for name, row in rows.items() if isinstance(row, dict)}
            except ValueError as error:
                remedy = 'Give each ramp as four tones, such as "4a2430 87402f c4702f f0ad4e".'
                self.report(Fault(str(source.path(relative)), "", str(error), remedy))
        return looks


def _read_looks(row: Mapping[str, object]) -> _Swaps:
    swaps = tuple(
        (old, palette.ramp(str(row[part]).replace("#", ""))) for part, old in _PERSONAL_RAMPS.items() if part in row
    )
    if any(len(old) != len(new) for old, new in swaps):
        raise ValueError("a ramp does not have four tones")
    return swaps


def _jobs_like(job: Job) -> tuple[str, ...]:
    """The job, then those whose pictures may stand in for a campaign's job that has none."""
    by_arm = _STAND_IN_BY_ARM.get(job.arms[0], "cleric") if job.arms else "villager"
    return tuple(filter(None, (job.name, job.looks_like, _STAND_IN_BY_MOVEMENT.get(job.movement, by_arm))))
