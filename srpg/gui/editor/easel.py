"""The map as its designer sees it: with every unit whenever it arrives, areas, painted rules and faults."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image

from srpg.controls.phase import Marks
from srpg.core.errors import errors_among
from srpg.core.names import canonical
from srpg.editor.revision import Revision
from srpg.files.tile_kits import SYMBOLS
from srpg.grid.shape import Pos
from srpg.gui.editor.swatches import symbol
from srpg.gui.layers import Layer, Size
from srpg.gui.theatre.camera import Camera
from srpg.paint.assets import Assets
from srpg.paint.canvas import Canvas
from srpg.paint.field import Field, Pose, Tableau
from srpg.paint.recolour import enlarged, faded
from srpg.tactics.level import Army, Setup, set_up
from srpg.tactics.muster import muster

_LEAST_FITTED_CELL = 24


class Easel:
    def __init__(self, revision: Revision, assets: Assets, window: Size, top: int) -> None:
        self._assets, self._window, self._top = assets, window, top
        self._mount(revision)
        self.frame(window, top)

    def frame(self, window: Size, top: int) -> None:
        """Show the whole map, if that leaves its cells large enough to point at."""
        self._window, self._top, field = window, top, self._field
        self.camera = camera = Camera(field, window, (top, 0))
        fitting = min(camera.view.width // field.size[0], camera.view.height // field.size[1])
        camera.zoom_by(max(fitting, -(-_LEAST_FITTED_CELL // field.tile)) - camera.zoom)

    def show(self, revision: Revision) -> None:
        if revision is not self._revision:
            is_resized = revision.art.layout != self._revision.art.layout
            self._mount(revision)
            if is_resized:
                self.frame(self._window, self._top)

    def picture(
        self, ms: int, cursor: Pos | None, cells: Sequence[Pos], ghost: Image.Image | None, *, grid: bool
    ) -> Layer:
        """`ghost` is drawn on each of `cells`. With none, they are tinted."""
        marks = self._marks if ghost or len(cells) < 2 else dataclasses.replace(self._marks, move=set(cells))
        tableau = Tableau(self._state, ms, marks, faint_marks=True, cursor=cursor, poses=self._poses, grid=grid)
        canvas = Canvas(self._field.paint(self.camera.box, tableau))
        for terrain, painted in self._rules.items():
            self._stamp(canvas, symbol(self._assets, terrain), painted)
        if ghost:
            self._stamp(canvas, faded(ghost, 0.8), cells)
        return self.camera.layer(canvas.image)

    def _mount(self, revision: Revision) -> None:
        level, board = revision.loaded.level, revision.board
        self._revision, self._field = revision, Field(revision.art, board, self._assets)
        units = tuple(muster(level.tables, spec) for spec in level.units)
        clear = replace(level, terms=replace(level.terms, fog=False), units=())
        self._state = replace(set_up(clear, Setup(), Army()), units=units)
        late = (spec for spec in level.units if spec.pos and level.is_reserve(spec))
        self._poses = {spec.id: Pose(self._field.layout.centre(spec.pos), opacity=0.55) for spec in late if spec.pos}

        def cells_of(*kinds: str) -> set[Pos]:
            return {pos for place in level.places if place.kind in kinds for pos in place.cells}

        faulty = set(filter(None, map(revision.tile_of, errors_among(revision.findings))))
        self._marks = Marks(move=cells_of("deploy"), strike=faulty, aid=cells_of("region", "village"))
        self._rules: dict[str, list[Pos]] = {}
        for layer in (layer for layer in revision.tiled.layers if canonical(layer.name) == SYMBOLS):
            for pos, gid in zip(board.grid.cells, layer.cells, strict=True):
                if gid:
                    self._rules.setdefault(board.terrain_at(pos).name, []).append(pos)

    def _stamp(self, canvas: Canvas, picture: Image.Image, cells: Sequence[Pos]) -> None:
        """A unit's sprite, which is twice a tile's height, stands on its cell; anything else is centred."""
        box, field = self.camera.box, self._field
        rise = picture.height * 3 // 4 if picture.height >= 32 else picture.height // 2
        large = enlarged(picture, field.weight)
        for x, y in filter(box.inset(-field.tile).holds, map(field.layout.centre, cells)):
            canvas.blit(large, x - large.width // 2 - box.x, y - rise * field.weight - box.y)
