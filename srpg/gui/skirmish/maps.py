"""Choosing a skirmish's map: one of ours, one of the player's own, or a generated one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import Image, ImageOps

from srpg.controls.words import title
from srpg.core import palette
from srpg.core.errors import SrpgError
from srpg.files.campaigns import user_campaigns
from srpg.files.first_save import fresh_seed
from srpg.files.generated import generated_level
from srpg.files.levels import LoadedLevel, load_level
from srpg.files.setting import entries
from srpg.files.shipped import data_folder
from srpg.files.tiled import is_tiled_map
from srpg.gui.app import App
from srpg.gui.dialogs import Choice, ChoiceMenu
from srpg.gui.menus.terms import setting_row
from srpg.gui.skirmish.wishes import GENERATED, OWN, SHIPPED, SOURCES, Pick
from srpg.gui.ui import ROW, Ui
from srpg.paint.canvas import Canvas, Rect
from srpg.paint.colours import BAD, GOLD, INK, MUTED, PANEL, WHITE
from srpg.paint.ground import Ground
from srpg.paint.text import LINE, wrapped
from srpg.skirmish.camps import Camps, camps_of
from srpg.tactics.board import Board

_SIZES = {"small": (16, 12), "medium": (22, 14), "large": (30, 20)}
_LONGEST_FAULT = 260


def ground_of(board: Board) -> str:
    return f"{board.width} x {board.height} {'hexes' if board.stagger else 'squares'}"


def _maps_in(*folders: Path) -> list[Path]:
    return [path for folder in folders for path in entries(folder) if is_tiled_map(path)]


class MapChoice:
    """`loaded` is None while there is no map to play on, and then the preview says why."""

    def __init__(self, app: App, pick: Pick, changed: Callable[[], object]) -> None:
        self._app, self._changed = app, changed
        levels = data_folder() / "levels"
        self._paths = {
            SHIPPED: _maps_in(levels / "skirmish", levels / "quick"),
            OWN: _maps_in(app.home / "levels", *user_campaigns()),
        }
        self.pick = pick if pick.index < len(self._paths.get(pick.source, ())) else replace(pick, index=0)
        self.loaded: LoadedLevel | None = None
        self.camps: Camps = {}
        self._fault = ""
        self._picture = self._preview = Image.new("RGBA", (0, 0))
        self._previewed_at = (0, 0)

    def take(self, path: Path) -> None:
        own = self._paths[OWN] = list(dict.fromkeys([*self._paths[OWN], path]))
        self.show(source=OWN, index=own.index(path))

    def show(self, **changes: object) -> None:
        self.pick = replace(self.pick, **changes)
        self.loaded, self._previewed_at = None, (0, 0)
        try:
            loaded = self._load()
            self.camps, self._picture = camps_of(loaded.level), Ground(loaded.art).whole()
            self.loaded = loaded
        except SrpgError as error:
            self._fault = str(error)[:_LONGEST_FAULT]
        self._changed()

    def _load(self) -> LoadedLevel:
        if self.pick.source == GENERATED:
            return generated_level(self.pick.seed, _SIZES[self.pick.size], hexes=self.pick.hexes, mirror=True)
        if not self._paths[self.pick.source]:
            folder = self._app.home / "levels"
            raise SrpgError(f"Draw a map in the Editor, drop a Tiled map on this window, or put one in {folder}")
        return load_level(self._paths[self.pick.source][self.pick.index])

    def _step(self, by: int) -> None:
        if self.pick.source == GENERATED:
            self.show(seed=max(0, self.pick.seed + by))
        elif paths := self._paths[self.pick.source]:
            self.show(index=(self.pick.index + by) % len(paths))

    def _browse(self) -> None:
        if self.pick.source == GENERATED:
            self.show(seed=fresh_seed())
        elif paths := self._paths[self.pick.source]:
            choices = [
                Choice(title(path.stem.replace("_", " ")), partial(self.show, index=index), detail=self._kind_of(path))
                for index, path in enumerate(paths)
            ]
            self._app.push(ChoiceMenu(self._app, "Maps", choices))

    def _kind_of(self, path: Path) -> str:
        """The player's own maps may be many, large or broken, so they are not opened for this."""
        return ground_of(load_level(path).level.board) if self.pick.source == SHIPPED else path.parent.name

    def draw(self, ui: Ui, area: Rect) -> None:
        width = (area.width - 4) // len(SOURCES)
        for index, source in enumerate(SOURCES):
            tab, choose = Rect(area.x + index * (width + 2), area.y, width, 16), partial(self.show, source=source)
            ui.button(tab, source, partial(choose, index=0), lit=source == self.pick.source, sound="page")
        below = 2 * ROW * (self.pick.source == GENERATED)
        frame = Rect(area.x, area.y + 19, area.width, area.height - 19 - 20 - below)
        self._draw_preview(ui, frame)
        self._draw_name(ui, Rect(area.x, frame.bottom + 2, area.width, 18))
        if below:
            row, shape = Rect(area.x, area.bottom - below, area.width, ROW), "Hexes" if self.pick.hexes else "Squares"
            setting_row(ui, row, "Grid", self.pick.hexes, (False, True), lambda on: self.show(hexes=on), shown=shape)
            row = row._replace(y=row.bottom)
            setting_row(ui, row, "Size", self.pick.size, list(_SIZES), lambda size: self.show(size=size))

    def _draw_name(self, ui: Ui, rect: Rect) -> None:
        is_generated, paths = self.pick.source == GENERATED, self._paths.get(self.pick.source, [])
        tip = "Roll another map." if is_generated else "See them all."
        is_hot = ui.spot(rect, self._browse, tip, adjust=self._step, label="Map")
        ui.well(rect, PANEL[3] if is_hot else PANEL[0])
        name = self.loaded.level.terms.title if self.loaded else paths[self.pick.index].name if paths else "No maps yet"
        count = f"#{self.pick.seed}" if is_generated else f"{self.pick.index + 1}/{len(paths)}" if paths else ""
        taken = ui.text(count, rect.right - 22, rect.y + 3, MUTED, "right")
        ui.text(name, rect.x + 22, rect.y + 3, GOLD, width=rect.width - taken - 48)
        for x, arrow, by in ((rect.x, "◀", -1), (rect.right - 18, "▶", 1)):
            ui.button(Rect(x, rect.y, 18, 18), arrow, partial(self._step, by), focusable=False, sound="page")

    def _draw_preview(self, ui: Ui, frame: Rect) -> None:
        ui.well(frame)
        if self.loaded is None:
            inner, colour = frame.inset(12), BAD if self._paths.get(self.pick.source) else WHITE
            top = inner.centre[1] - len(wrapped(self._fault, inner.width)) * LINE // 2
            ui.paragraph(self._fault, inner.x, top, inner.width, colour, "centre")
            return
        if self._previewed_at != frame[2:]:
            self._previewed_at, self._preview = frame[2:], self._reduced(self.loaded, frame.inset(3))
        place = frame.centred(*self._preview.size)
        ui.well(place.inset(-2), palette.GOLD[1])
        ui.fill(place, INK)
        ui.blend(self._preview, place.x, place.y)

    def _reduced(self, loaded: LoadedLevel, room: Rect) -> Image.Image:
        """The map as large as fits, with a pip where each unit may stand."""
        size = min(room.width, self._picture.width), min(room.height, self._picture.height)
        canvas = Canvas(ImageOps.contain(self._picture, size, Image.Resampling.BOX))
        scale, (left, top, *_) = canvas.image.width / self._picture.width, loaded.art.margins
        side = max(5, round(scale * 8))
        for team, tiles in self.camps.items():
            for x, y in map(loaded.art.layout.centre, tiles):
                pip = Rect(round((x + left) * scale - side / 2), round((y + top) * scale - side / 2), side, side)
                canvas.fill(pip.inset(-1), INK)
                canvas.fill(pip, WHITE)
                canvas.fill(pip.inset(1), self._app.assets.colours.team(team)[2])
        return canvas.image
