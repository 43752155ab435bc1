"""A chapter's number and title, over its battlefield drifting by."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil

from PIL import Image

from srpg.files.levels import LoadedLevel
from srpg.gui.app import App
from srpg.gui.campaign.ornaments import draw_flourish, draw_letterbox, draw_ribbon
from srpg.gui.campaign.scenes import Pageant, backdrop
from srpg.gui.clock import eased
from srpg.gui.layers import Layer, Size
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, INK, PANEL
from srpg.paint.ground import Ground
from srpg.paint.recolour import faded, mirrored
from srpg.paint.text import text_width

_SECONDS, _FADE_SECONDS = 4.0, 0.5
_CELLS_ACROSS = 20
_FEWEST_CELLS_ACROSS = 9  # Any closer, and the map is only blots.
_DRIFT = 0.14  # of the window's height


@lru_cache(maxsize=1)
def _vignette(size: Size) -> Image.Image:
    shade = Image.new("RGBA", size, PANEL[0])
    shade.putalpha(Image.radial_gradient("L").resize(size).point(lambda distance: 60 + distance * 5 // 8))
    return shade


class TitleCard(Pageant):
    def __init__(self, app: App, number: int, loaded: LoadedLevel, then: Callable[[], object]) -> None:
        super().__init__(app, then)
        self._number, self._title = f"Chapter {number}", loaded.level.terms.title
        self._ground, self._cell = Ground(loaded.art), loaded.art.layout.cell_size[0]
        # The edge of a hex map is ragged.
        self._field = Rect(0, 0, *self._ground.size).inset(self._cell // 2 if loaded.level.board.stagger else 0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.seconds > _SECONDS:
            self.back()

    def scenery(self) -> Layer:
        """The middle of the map, with no one on it. A map too small to fill the window gives way to a scene."""
        (width, height), field = self.app.size, self._field
        drift = round(height * _DRIFT)
        covering = ceil(max(width / max(1, field.width), (height + drift) / max(1, field.height)))
        if covering > 1 and covering * self._cell * _FEWEST_CELLS_ACROSS > width:
            return backdrop(self.app, "road")
        scale = max(covering, round(width / _CELLS_ACROSS / self._cell))
        view = field.centred(ceil(width / scale), ceil((height + drift) / scale))
        picture = self._ground.region(view.edges, int(self.seconds * 1000))
        return Layer(picture, scale, (0, -round(drift * max(0, 1 - self.seconds / _SECONDS))))

    def draw(self, ui: Ui) -> None:
        assets, (x, y) = self.app.assets, ui.bounds.centre
        ui.blend(_vignette(ui.bounds[2:]), 0, 0)
        draw_letterbox(ui, eased(self.seconds / 0.8))
        if (since := self.seconds - 0.3) > 0:
            self._draw_number(ui, x, y - 44, eased((since - 0.3) / 0.6))
            band = draw_ribbon(ui, assets, self._title, y + 4, since)
            draw_flourish(ui, assets, x, band.bottom + 4, eased(since - 0.5))
        ui.fill(ui.bounds, INK, round(255 * (1 - eased(min(self.seconds, _SECONDS - self.seconds) / _FADE_SECONDS))))

    def _draw_number(self, ui: Ui, x: int, y: int, share: float) -> None:
        """A plaque rises from behind the ribbon, and a sprig spreads from each side of it."""
        if share:
            width = text_width(self._number, "heading") + 28
            plaque = Rect(x - width // 2, y + round(26 * (1 - share)), width, 28)
            sprig, tucked = faded(self.app.assets.image("ornaments/sprig"), share), 2 + round(40 * (1 - share))
            ui.blend(sprig, plaque.right - tucked, plaque.y)
            ui.blend(mirrored(sprig), plaque.x + tucked - sprig.width, plaque.y)
            ui.panel(plaque)
            ui.text(self._number, x, plaque.y + 4, GOLD, "centre", face="heading")
