"""How a game ended, with a graph of each player's territory."""

from collections.abc import Callable, Collection, Sequence

from PIL import ImageDraw

from srpg.conquest import events as ev
from srpg.conquest.chronicle import chronicle_of
from srpg.conquest.commands import Command
from srpg.conquest.state import NOBODY, State
from srpg.controls.words import sentence
from srpg.core.game import Outcome
from srpg.gui.app import App
from srpg.gui.conquest import looks
from srpg.gui.screen import Screen
from srpg.gui.ui import Ui
from srpg.match.history import History
from srpg.paint.assets import Assets
from srpg.paint.canvas import Rect
from srpg.paint.colours import INK, MUTED, PANEL, WHITE
from srpg.paint.text import LINE

_COLUMNS = {
    "Units bought": ev.Bought,
    "Cities built": ev.Founded,
    "Cities taken": ev.Captured,
    "Cities razed": ev.Razed,
}
_HEADINGS = ("Tiles", "Most tiles", *_COLUMNS)
_RULINGS = 4
_NO_WINNER = NOBODY, ""


def verdict(assets: Assets, outcome: Outcome) -> str:
    return sentence(f"{_winning(assets, outcome.winner)}: {outcome.reason}")


def _winning(assets: Assets, winner: str) -> str:
    return "A draw" if winner in _NO_WINNER else f"{looks.name_of(assets, winner)} wins"


class Result(Screen):
    """`people` are the seats at this screen. With just one, it is a victory or a defeat."""

    overlay = True

    def __init__(
        self,
        app: App,
        history: History[State, Command, ev.Event],
        outcome: Outcome,
        people: Collection[str],
        choices: Sequence[tuple[str, Callable[[], object] | None]],
    ) -> None:
        super().__init__(app)
        self._last, self._choices = history.state, choices
        self._chronicle = chronicle_of(history.first, (event for each in history.actions for event in each.events))
        winner = outcome.winner
        is_neutral, is_lost = winner in _NO_WINNER or len(people) != 1, bool(people) and winner not in people
        self.heading = _winning(app.assets, winner) if is_neutral else "Defeat" if is_lost else "Victory"
        self._reason = sentence(outcome.reason) if is_neutral else verdict(app.assets, outcome)
        app.sound.play("defeat" if is_lost else "victory")

    def back(self) -> None:
        self.app.go_home()

    def draw(self, ui: Ui) -> None:
        area, seats = ui.dialog(440, 300, self.heading), self._last.settings.seats
        ui.text(self._reason, area.right, area.y - 19, MUTED, "right", width=area.width - 100)
        table = Rect(area.x, area.bottom - 22 - (len(seats) + 1) * LINE, area.width, LINE)
        self._draw_graph(ui, Rect(area.x + 20, area.y + 3, area.width - 30, table.y - area.y - LINE - 8))
        for row, seat in enumerate(("", *seats)):
            y, tiles = table.y + row * LINE, self._chronicle.tiles.get(seat, [0])
            figures = (tiles[-1], max(tiles), *(self._chronicle.deeds[seat, kind] for kind in _COLUMNS.values()))
            if seat:
                ui.blit(looks.badge(self.app.assets, seat), table.x, y + 1)
                ui.text(looks.name_of(self.app.assets, seat), table.x + 12, y)
            for column, text in enumerate(figures if seat else _HEADINGS, 1):
                x = table.x + 12 + (table.width - 16) * column // len(_HEADINGS)
                ui.text(str(text), x, y, WHITE if seat else MUTED, "right")
        ui.buttons(area, self._choices)

    def _draw_graph(self, ui: Ui, plot: Rect) -> None:
        tiles, first = self._chronicle.tiles, self._last.turn + 2 - len(self._chronicle.tiles["blue"])
        step = max(1, -(-max(map(max, tiles.values())) // (5 * _RULINGS))) * 5
        ui.well(plot.inset(-2))
        for ruling in range(_RULINGS + 1):
            y = plot.bottom - 1 - (plot.height - 1) * ruling // _RULINGS
            ui.fill(plot._replace(y=y, height=1), PANEL[2])
            ui.text(str(step * ruling), plot.x - 5, y - 6, MUTED, "right")
        ui.text(f"Turn {first}", plot.x, plot.bottom + 3, MUTED)
        ui.text("Territory, in tiles", plot.centre[0], plot.bottom + 3, WHITE, "centre")
        ui.text(f"Turn {self._last.turn}", plot.right, plot.bottom + 3, MUTED, "right")
        pen = ImageDraw.Draw(ui.image)
        for seat, counts in tiles.items():
            across, down = (plot.width - 1) / (len(counts) - 1), (plot.height - 1) / (step * _RULINGS)
            points = [(plot.x + round(at * across), plot.bottom - 1 - round(n * down)) for at, n in enumerate(counts)]
            pen.line([(x, y + 1) for x, y in points], INK, 2)
            pen.line(points, looks.tones_of(self.app.assets, seat)[2], 2)
            ui.blit(looks.badge(self.app.assets, seat), points[-1][0] - 2, points[-1][1] - 4)
