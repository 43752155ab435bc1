"""What watching and leading share: the common under a camera, the panels, the sounds and the menu."""

from collections.abc import Callable, Sequence
from math import exp
from typing import TypeGuard

import numpy as np

from srpg.controls.settings import Action
from srpg.gui.app import App
from srpg.gui.battle.top_bar import Button, draw_bar
from srpg.gui.dialogs import Choice, ChoiceMenu
from srpg.gui.focus import DIRECTIONS
from srpg.gui.layers import Layer
from srpg.gui.menus.help import Help
from srpg.gui.menus.options import Options
from srpg.gui.screen import Screen
from srpg.gui.swarm.common import common_of
from srpg.gui.swarm.help_pages import PAGES
from srpg.gui.swarm.looks import Looks
from srpg.gui.swarm.mind import draw_card
from srpg.gui.swarm.panels import Minimap, draw_leaderboard, draw_population
from srpg.gui.swarm.run import Run
from srpg.gui.swarm.warbands import draw_field
from srpg.gui.theatre.camera import Camera
from srpg.gui.theatre.theatre import BAR_HEIGHT
from srpg.gui.ui import Ui
from srpg.paint.canvas import Canvas, Rect
from srpg.paint.colours import GOLD, MUTED, WHITE
from srpg.paint.overlays import Point
from srpg.paint.text import LINE, text_width
from srpg.swarm.arrays import Mask
from srpg.swarm.events import Event, Gathered, Struck
from srpg.swarm.world import World

_SIDE = 112
_FOLLOW_RATE = 7
_SOUNDS_APART = 0.14


class FieldScreen(Screen):
    """`chosen` is the id of the swarm that the card describes."""

    def __init__(self, app: App, world: World) -> None:
        super().__init__(app)
        self.is_paused = False
        self._quiet_until = 0.0
        self.show(world)

    def show(self, world: World) -> None:
        self.world, self.run, self.chosen = world, Run(world), world.led
        self.common = common_of(world.settings.size)
        self.camera = Camera(self.common, self.app.size, (0, 0))
        self.camera.zoom_by(-1)
        self.restyle()

    @property
    def music(self) -> str:
        return "player_phase"

    @property
    def chosen_row(self) -> int | None:
        return self.world.swarms.row_of(self.chosen)

    def restyle(self) -> None:
        (width, height), scale = self.app.size, self.app.scale
        self.looks = Looks(self.app.assets)
        self.camera.resize((width, height), (BAR_HEIGHT * scale, 0))
        self.camera.view = self.camera.view._replace(width=max(1, width - _SIDE * scale))

    def sees(self, place: complex) -> bool:
        return True

    def visible(self) -> Mask:
        return np.array([self.sees(centre) for centre in self.world.swarms.centre.tolist()], bool)

    def held_direction(self) -> complex:
        return sum((complex(*step) for action, step in DIRECTIONS.items() if action in self.app.input.held), 0j)

    def follow(self, row: int, seconds: float) -> None:
        """The camera aims ahead by as much as its easing leaves it behind."""
        ahead = 0 if self.is_paused else self.world.swarms.velocity[row] * 8
        goal = complex(*self.common.pixel(self.run.centre_of(row) + ahead))
        pull = (goal - complex(*self.camera.to_field(self.camera.view.centre))) * (1 - exp(-_FOLLOW_RATE * seconds))
        self.camera.pan(pull.real * self.camera.zoom, pull.imag * self.camera.zoom)

    def sound_out(self, events: Sequence[Event]) -> None:
        """Only what is on the screen is heard, and of that only a little."""
        for event in events:
            if self.app.now >= self._quiet_until and self._shows(event):
                self.app.sound.play("item" if isinstance(event, Gathered) else "hit" if event.is_fatal else "bow")
                self._quiet_until = self.app.now + _SOUNDS_APART

    def _shows(self, event: Event) -> TypeGuard[Struck | Gathered]:
        if not isinstance(event, Struck | Gathered):
            return False
        return self.sees(event.pos) and self.camera.box.holds(self.common.pixel(event.pos))

    def actions(self) -> dict[Action, Callable[[], object]]:
        return {
            "menu": self.open_menu,
            "cancel": self.open_menu,
            "confirm": self.toggle_pause,
            "help": self.open_help,
            "zoom in": lambda: self.scroll(1),
            "zoom out": lambda: self.scroll(-1),
        }

    def press(self, action: Action) -> bool:
        if act := self.actions().get(action):
            act()
        return True

    def scroll(self, notches: int) -> None:
        self.camera.zoom_by(notches, self.app.input.mouse)

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def open_help(self) -> None:
        self.app.push(Help(self.app, PAGES))

    def menu_choices(self) -> list[Choice]:
        raise NotImplementedError

    def open_menu(self) -> None:
        options = Choice("Options", lambda: self.app.push(Options(self.app)))
        *own, last = self.menu_choices()
        self.app.push(ChoiceMenu(self.app, "Swarm", [*own, options, Choice("Help", self.open_help), last]))

    def scenery(self) -> Layer:
        box, run = self.camera.box, self.run
        effects = [(tick, event) for tick, event in run.recent if self._shows(event)]
        canvas = draw_field(self.common, box, self.world, self.looks, run.share, effects, self.visible())
        self.annotate(canvas, lambda place: complex(*self.common.pixel(place)) - complex(box.x, box.y))
        canvas.image.putalpha(255)
        return self.camera.layer(canvas.image)

    def annotate(self, canvas: Canvas, pixel_of: Callable[[complex], complex]) -> None:
        """Draw over the field."""

    def draw_panels(
        self,
        ui: Ui,
        buttons: Sequence[Button],
        captions: Sequence[str],
        choose: Callable[[int], object] | None = None,
        visit: Callable[[Point], object] | None = None,
    ) -> None:
        """`choose` is given the id of a swarm on the leaderboard, and `visit` a pixel of the common on the minimap."""
        pause = Button("Play" if self.is_paused else "Pause", self.toggle_pause, self.keyed("confirm"), self.is_paused)
        x, right = 5, draw_bar(ui, [pause, *buttons, Button("Menu", self.open_menu, self.keyed("menu"))])
        for caption, colour in zip(captions, (GOLD, WHITE, MUTED), strict=True):
            if x + text_width(caption) < right:
                x += ui.text(caption, x, 2, colour) + 9
        side = Rect(ui.bounds.width - _SIDE, BAR_HEIGHT - 1, _SIDE, ui.bounds.height - BAR_HEIGHT + 1)
        ui.panel(side)
        ui.block(side)
        inner, is_roomy = side.inset(7), side.height > 300
        chart = inner._replace(height=inner.width if is_roomy else 70)
        chart = chart.centred(chart.height, chart.height)
        plot = inner._replace(height=52 if is_roomy else 32)
        plot = plot._replace(y=inner.bottom - plot.height)
        minimap = Minimap(chart, self.common)
        view = self.camera.box._replace(width=self.camera.view.width // self.camera.zoom)
        minimap.draw(ui, self.world, self.looks, self.visible(), view)
        if visit:
            ui.spot(
                chart, lambda: ui.pointer and visit(minimap.pixel_under(ui.pointer)), focusable=False, label="Minimap"
            )
        board = Rect(inner.x - 2, chart.bottom + 2, inner.width + 3, plot.y - chart.bottom - 4)
        draw_leaderboard(ui, board, self.world, self.looks, self.chosen, choose)
        draw_population(ui, plot, self.run.censuses, self.looks)
        if (row := self.chosen_row) is not None:
            draw_card(ui, self.world, row, self.looks)

    def draw_notice(self, ui: Ui, text: str) -> None:
        lines = text.splitlines()
        plate = Rect(0, 0, ui.bounds.width - _SIDE, 0).centred(max(map(text_width, lines)) + 14, len(lines) * LINE + 4)
        ui.well(plate._replace(y=BAR_HEIGHT + 4))
        ui.paragraph(text, plate.x, BAR_HEIGHT + 6, plate.width, align="centre")

    def keyed(self, action: Action, purpose: str = "") -> str:
        keys = self.app.settings.key_name(action)
        return f"{purpose} ({keys})" if purpose else keys
