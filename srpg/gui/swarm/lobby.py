"""Choosing between watching and leading."""

from pathlib import Path

from srpg.core import palette
from srpg.files.first_save import fresh_seed
from srpg.gui.app import App
from srpg.gui.menus.help import Help
from srpg.gui.screen import Screen
from srpg.gui.swarm import looks
from srpg.gui.swarm.help_pages import PAGES
from srpg.gui.swarm.leading import Leading, best_score
from srpg.gui.swarm.tuning import Tuner, Tuning
from srpg.gui.swarm.watching import Watching
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, MUTED
from srpg.paint.field import DOWN
from srpg.swarm.settings import Settings
from srpg.swarm.world import PERSONALITIES

_ABOUT = "Warbands roam a walled common. Large ones are strong, small ones are quick, and all grow at beacons."
_HABITS = ("Flees its equals", "Circles its equals", "Fights its equals", "Fights its betters")
_FILE = ((-20, 0), (0, 0), (20, 0), (-10, 9), (10, 9))


class Lobby(Screen):
    """With a `seed`, every world that starts here is the same one."""

    def __init__(self, app: App, settings: Settings | None = None, seed: int | None = None) -> None:
        super().__init__(app)
        self._tuner, self._seed = Tuner(app, settings or Settings()), seed
        self._looks, self._best = looks.Looks(app.assets), best_score(app)

    def uncovered(self) -> None:
        self._best = best_score(self.app)

    def restyle(self) -> None:
        self._looks = looks.Looks(self.app.assets)

    def drop(self, path: Path) -> bool:
        return self._tuner.load(path)

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(416, 192, "Swarm", self.back)
        top = area.y + ui.paragraph(_ABOUT, area.x, area.y, area.width) + 5
        for index in range(len(PERSONALITIES)):
            width = area.width // len(PERSONALITIES)
            self._draw_personality(ui, Rect(area.x + index * width + 1, top, width - 3, 56), index)
        is_usual = self._tuner.settings == Settings()
        best = f"Best score: {self._best}" if self._best else "Lead a band to set a best score."
        record = best if is_usual else "With settings of your own, no score is kept."
        ui.text(record, area.centre[0], area.bottom - 35, GOLD if is_usual else MUTED, "centre")
        choices = (
            ("Lead a band", self._lead),
            ("Watch", lambda: self.app.push(Watching(self.app, self._tuner, self._next_seed()))),
            ("Settings", lambda: self.app.push(Tuning(self.app, self._tuner))),
            ("Help", lambda: self.app.push(Help(self.app, PAGES))),
        )
        ui.buttons(area, choices)

    def _draw_personality(self, ui: Ui, frame: Rect, index: int) -> None:
        ui.well(frame, palette.GOLD[1])
        grass, lawn = self.app.assets.image("ground/plain"), frame.inset(2)
        for x in range(lawn.x, lawn.right, 16):
            for y in range(lawn.y, lawn.bottom, 16):
                ui.blit(grass.crop((0, 0, min(16, lawn.right - x), min(16, lawn.bottom - y))), x, y)
        for place, (x, y) in enumerate(_FILE):
            member = self._looks.member(index, (4, 3, 5, 1)[index], DOWN, (int(ui.now * 6) + place) % 4)
            ui.blend(member, frame.centre[0] - 16 + x, frame.y + 3 + y * 3 // 2)
        ui.text(PERSONALITIES[index].name.title(), frame.centre[0], frame.bottom + 2, GOLD, "centre")
        ui.text(_HABITS[index], frame.centre[0], frame.bottom + 14, MUTED, "centre")

    def _lead(self) -> None:
        self.app.push(Leading(self.app, self._tuner.settings, self._next_seed(), self._lead))

    def _next_seed(self) -> int:
        return fresh_seed() if self._seed is None else self._seed
