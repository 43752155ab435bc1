"""A whole level as one picture: its art, its places and units, and, for its designer, its rules."""

from collections.abc import Iterator

from PIL import Image, ImageDraw

from srpg.core.palette import Colour
from srpg.files.levels import LoadedLevel
from srpg.grid.search import IMPASSABLE
from srpg.grid.shape import Pos
from srpg.paint.assets import Assets
from srpg.paint.colours import BAD, GOLD, INK, WHITE
from srpg.paint.field import place_sprite
from srpg.paint.ground import Ground
from srpg.paint.small_print import small_print
from srpg.tactics.level import Setup, set_up
from srpg.tactics.movement import danger
from srpg.tactics.state import State
from srpg.tactics.unit import Unit

_SPRITE_TILE = 16
# Where the first three letters would be unclear.
_SHORT_NAMES = {"plain": "", "forest": "FST", "fort": "FRT", "road": "RD", "mountain": "MTN", "peak": "PK"}


def level_picture(loaded: LoadedLevel, assets: Assets, *, pieces: bool = True, rules: bool = False) -> Image.Image:
    """The level before its first turn. With `pieces`, units that arrive later show faintly."""
    state, picture = set_up(loaded.level, Setup()), _Picture(loaded, assets)
    if rules:
        picture.shade(danger(state, state.team("enemy")), assets.colours.strike)
    if pieces:
        picture.draw_places(state)
        for reserve in state.reserves:
            picture.draw_unit(state, reserve.unit, faint=True)
        for unit in sorted(state.units, key=lambda unit: unit.tile[1]):
            picture.draw_unit(state, unit)
    if rules:
        picture.draw_rules(state, loaded.origin)
    return picture.image


class _Picture:
    def __init__(self, loaded: LoadedLevel, assets: Assets) -> None:
        ground = Ground(loaded.art)
        self.image, self._corner = ground.whole(), ground.bounds[:2]
        self._layout, self._assets = loaded.art.layout, assets
        self._scale = min(self._layout.cell_size) / _SPRITE_TILE

    def shade(self, cells: set[Pos], colour: Colour) -> None:
        """Tint these cells, and outline every cell."""
        glass = Image.new("RGBA", self.image.size)
        pen = ImageDraw.Draw(glass)
        for pos in self._cells():
            corners = [(x - self._corner[0], y - self._corner[1]) for x, y in self._layout.corners(pos)]
            pen.polygon(corners, (*colour, 90) if pos in cells else None, (*INK, 70))
        self.image.alpha_composite(glass)

    def draw_places(self, state: State) -> None:
        for place in state.places:
            sprite = "places/deploy" if place.kind == "deploy" else place_sprite(place, state.board)
            for pos in place.cells if sprite else ():
                self._stamp(self._assets.image(sprite), pos, 0, 0, self._scale)

    def draw_unit(self, state: State, unit: Unit, *, faint: bool = False) -> None:
        sprite = self._assets.map_sprite(unit, state.tables.jobs[unit.job])
        if faint:
            sprite = sprite.copy()
            sprite.putalpha(sprite.getchannel("A").point(lambda alpha: alpha // 2))
        self._stamp(sprite, unit.tile, 0, -8, self._scale)
        if unit.boss:
            self._stamp(self._assets.badge("boss"), unit.tile, 4, 4, self._scale)

    def draw_rules(self, state: State, origin: Pos) -> None:
        """In each cell, the terrain above and any extra cost on foot below. The top and left edges are numbered."""
        scale = max(1, int(self._scale))
        for pos in self._cells():
            terrain = state.board.terrain_at(pos)
            cost = terrain.cost.foot
            self._stamp(small_print(_SHORT_NAMES.get(terrain.name, terrain.name[:3]), WHITE), pos, 0, -4, scale)
            label = small_print("X", BAD) if cost >= IMPASSABLE else small_print(str(cost) if cost > 1 else "", WHITE)
            number = str(pos[0] + origin[0]) if pos[1] == 0 else str(pos[1] + origin[1]) if pos[0] == 0 else ""
            numeral = small_print(number, GOLD)
            self._stamp(label, pos, 8 - label.width / 2, 4, scale)
            self._stamp(numeral, pos, numeral.width / 2 - 8, 4, scale)

    def _cells(self) -> Iterator[Pos]:
        return ((x, y) for y in range(self._layout.height) for x in range(self._layout.width))

    def _stamp(self, sprite: Image.Image, pos: Pos, across: float, down: float, scale: float) -> None:
        """Centre a sprite on a cell, shifted by so many sixteenths of the cell."""
        if scale != 1:
            size = max(1, round(sprite.width * scale)), max(1, round(sprite.height * scale))
            sprite = sprite.resize(size, Image.Resampling.NEAREST)
        x, y = self._layout.centre(pos)
        left = x + across * self._scale - sprite.width / 2 - self._corner[0]
        top = y + down * self._scale - sprite.height / 2 - self._corner[1]
        self.image.alpha_composite(sprite, (int(left // 1), int(top // 1)))
