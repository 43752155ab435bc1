"""The War Room: the menu of the smaller games. A new game adds one row to `_GAMES`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PIL import Image

from srpg.gui.app import App
from srpg.gui.arena.lineup import Lineup
from srpg.gui.conquest.setup import ConquestSetup
from srpg.gui.screen import Screen
from srpg.gui.swarm.lobby import Lobby
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, MUTED, WHITE


class _Game(NamedTuple):
    name: str
    about: str
    picture: str  # a sprite, of which the middle shows
    screen: Callable[[App], Screen]


_GAMES = (
    _Game("Conquest", "Found cities and hold the land. Nothing is hidden, and there are no dice.", "conquest/poster",
          ConquestSetup),
    _Game("Arena", "Crossbows in the colosseum. Fight, or write a bot and watch it.", "arena/poster", Lineup),
    _Game("Swarm", "Warbands roam and fight in real time. Watch them, or lead one.", "swarm/poster", Lobby),
)  # fmt: skip
_PICTURE = 132, 56


class WarRoom(Screen):
    overlay = True

    def draw(self, ui: Ui) -> None:
        height = _PICTURE[1] + 4
        area = ui.dialog(380, len(_GAMES) * (height + 3) + 37, "War Room", self.back)
        for index, game in enumerate(_GAMES):
            card = Rect(area.x, area.y + index * (height + 3), area.width, height)
            is_hot = ui.card(card, game.name, partial(self._open, game))
            ui.blit(_middle_of(self.app.assets.image(game.picture)), card.x + 2, card.y + 2)
            x = card.x + _PICTURE[0] + 10
            ui.text(game.name, x, card.y + 5, GOLD, face="heading")
            ui.paragraph(game.about, x, card.y + 26, card.right - x - 6, WHITE if is_hot else MUTED)

    def _open(self, game: _Game) -> None:
        self.app.push(game.screen(self.app))


def _middle_of(picture: Image.Image) -> Image.Image:
    return picture.crop(Rect(0, 0, *picture.size).centred(*_PICTURE).edges)
