"""What hides the map while two people change places."""

from collections.abc import Callable

from srpg.controls.words import army_name
from srpg.gui.app import App
from srpg.gui.screen import Screen
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect, mix, team_tones
from srpg.paint.colours import GOLD, INK, MUTED
from srpg.paint.recolour import enlarged
from srpg.paint.text import text_image
from srpg.tactics.unit import Team

_FOLD = 32
_SHADES = (0.62, 0.4, 0.2, 0.05, 0.05, 0.2, 0.4, 0.55)  # across one fold


class Curtain(Screen):
    def __init__(self, app: App, team: Team, turn: int, lift: Callable[[], object]) -> None:
        super().__init__(app)
        self._team, self._turn, self._lift = team, turn, lift

    @property
    def music(self) -> str:
        return "preparations"

    def back(self) -> None:
        """Only the next player lifts it, on purpose."""

    def draw(self, ui: Ui) -> None:
        colours, strip = self.app.assets.colours.team(self._team), _FOLD // len(_SHADES)
        for index, x in enumerate(range(0, ui.bounds.width, strip)):
            tone = mix(colours[1], INK, _SHADES[index % len(_SHADES)])
            ui.fill(Rect(x, 0, strip, ui.bounds.height), tone)
            hem = 22 + round(8 * (1 - _SHADES[index // 2 % len(_SHADES)] / _SHADES[0]))
            ui.fill(Rect(x, 0, strip, hem + 7), INK, 90)
            ui.fill(Rect(x, 0, strip, hem + 3), mix(GOLD, INK, 0.2 + 0.25 * (index % 2)))
            ui.fill(Rect(x, 0, strip, hem), mix(colours[0], colours[1], 0.3))
        panel = ui.bounds.centred(250, 118)
        ui.panel(panel, team_tones(colours))
        area, name = panel.inset(12), army_name(self._team)
        heading = enlarged(text_image(name, GOLD, "heading", outlined=True), 2)
        ui.blit(heading, area.centre[0] - heading.width // 2, area.y - 2)
        ui.text(f"Turn {self._turn} is yours.", area.centre[0], area.y + 40, align="centre")
        ui.text("Go on once the other player looks away.", area.centre[0], area.y + 54, MUTED, "centre")
        ui.buttons(area, [("Lift the curtain", self._go_on)])

    def _go_on(self) -> None:
        self._lift()
        self.app.pop(self)
