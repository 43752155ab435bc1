"""Watching a recorded battle."""

from bisect import bisect_right
from functools import lru_cache

from srpg.controls.deeds import deed_in
from srpg.controls.director import AUTOPILOT, PERSON, USUAL_SEATS
from srpg.controls.settings import Action
from srpg.controls.words import sentence
from srpg.files.recording import Recording
from srpg.files.saves import Save
from srpg.gui.app import App
from srpg.gui.battle.lookout import Lookout
from srpg.gui.battle.top_bar import Button, danger_button, draw_top_bar
from srpg.gui.focus import DIRECTIONS
from srpg.gui.layers import Layer
from srpg.gui.menus.opening import sit_down
from srpg.gui.replays import transport_bar
from srpg.gui.replays.battle_projector import BattleProjector, landmarks_of
from srpg.gui.replays.transport import Transport
from srpg.gui.replays.viewer import Viewer
from srpg.gui.screen import WindowPoint
from srpg.gui.ui import Ui
from srpg.tactics.state import Position
from srpg.tactics.unit import TEAMS, Team

_SEATS_BY_SIDE = {"player": USUAL_SEATS, "enemy": USUAL_SEATS | {"player": AUTOPILOT, "enemy": PERSON}}


class BattleViewer(Viewer):
    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app, recording)
        self.projector = BattleProjector(app, recording, transport_bar.HEIGHT)
        self.theatre = self.projector.theatre
        self.lookout = Lookout(app, self.theatre)
        self.transport = Transport(self.projector, landmarks_of(recording.history))
        self._is_inspecting = False  # direction keys work the map's cursor, rather than the bar
        self._is_over_map = False  # of the mouse
        self._words = lru_cache(maxsize=1)(self._words_for)

    @property
    def position(self) -> Position:
        return self.theatre.stage.position

    @property
    def music(self) -> str:
        return "player_phase"

    @property
    def _shows_cursor(self) -> bool:
        is_pointing = self._is_inspecting or (self._is_over_map and self.app.input.mouse is not None)
        return is_pointing and not (self.transport.is_playing or self.theatre.is_busy)

    @property
    def _lift(self) -> int:
        """A duel fills the window, so all of it moves up to clear the bar."""
        return self.theatre.footer if self.theatre.performance.is_duel and not self.theatre.conversation else 0

    def sides(self) -> dict[str, str]:
        return {"player": "As the player", "enemy": "As the enemy"}

    def play_on(self, recording: Recording, seat: str) -> None:
        sit_down(self.app, Save(battle=recording, chapter=recording.title, seats=_SEATS_BY_SIDE[seat]))

    def start_filming(self) -> None:
        super().start_filming()
        self.theatre.footer = 0
        self.restyle()

    def restyle(self) -> None:
        self.theatre.restyle()

    def update(self, seconds: float) -> None:
        if not self.transport.is_playing:
            self.theatre.idle(seconds)
            self.lookout.scroll_at_edges(seconds)
        super().update(seconds)

    def scenery(self) -> Layer:
        tableau = self.lookout.tableau(self.position, previews_range=self._shows_cursor)
        tableau.cursor = tableau.cursor if self._shows_cursor else None
        layer = self.theatre.scenery(tableau)
        return layer._replace(offset=(layer.offset[0], layer.offset[1] - self._lift * self.app.scale))

    def draw(self, ui: Ui) -> None:
        if self._shows_cursor and self.app.top is self:
            self.lookout.draw_panels(ui, self.position)
        if not self.theatre.hides_map:
            draw_top_bar(ui, self.position, [] if self.is_filming else self._top_buttons())
            if not self.is_filming:
                self.lookout.draw_compass(ui)
        self._draw_theatre(ui)
        if not self.is_filming:
            self.draw_bar(ui, self._buttons(), self._words(self.transport.count, self.projector.side))
        self._is_over_map &= ui.spot_at(ui.pointer) is None

    def hover(self, point: WindowPoint) -> None:
        self._is_over_map = self.lookout.hover(point)

    def click(self, point: WindowPoint) -> None:
        if self.theatre.conversation and self.transport.is_playing:
            self.theatre.nudge()
        elif not (self.lookout.hover(point) and self.lookout.inspect(self.position)):
            self.transport.toggle()

    def right_click(self, point: WindowPoint) -> None:
        if not (self.lookout.hover(point) and self.lookout.inspect(self.position)):
            self.transport.pause()

    def drag(self, dx: int, dy: int) -> None:
        self.theatre.camera.pan(-dx, -dy)

    def scroll(self, notches: int) -> None:
        self.theatre.camera.zoom_by(notches, self.app.input.mouse)

    def press(self, action: Action) -> bool:
        self._is_inspecting &= not self.transport.is_playing
        if action == ("cancel" if self._is_inspecting else "info"):
            self._toggle_inspecting()
        elif not self._is_inspecting and action in (*DIRECTIONS, "confirm"):
            return False
        elif not self.lookout.press("info" if action == "confirm" else action, self.position):
            return super().press(action)
        return True

    def _draw_theatre(self, ui: Ui) -> None:
        whole = ui.bounds
        ui.bounds = whole._replace(height=whole.height - self.theatre.footer + self._lift)
        self.theatre.draw(ui)
        ui.bounds = whole
        if self._lift:
            ui.image.paste(ui.image.crop(whole._replace(y=self._lift).edges))

    def _toggle_inspecting(self) -> None:
        self._is_inspecting = not self._is_inspecting
        self.transport.seek(self.transport.count)
        self.lookout.go_to(self.lookout.cursor)

    def _switch_side(self) -> None:
        units = (*self.position.units, *self.recording.history.state.units)
        has_allies = any(unit.team == "ally" for unit in units) or self.projector.side == "ally"
        sides: list[Team | None] = [None, *(team for team in TEAMS if team != "ally" or has_allies)]
        side = self.projector.side = sides[(sides.index(self.projector.side) + 1) % len(sides)]
        self.lookout.team = side or "player"
        self.transport.seek(self.transport.count)

    def _top_buttons(self) -> list[Button]:
        lookout, notice = self.lookout, self.recording.notice
        danger = danger_button(lookout)
        return [*([Button("Older rules", None, notice, True)] if notice else []), danger, Button("Back", self.back)]

    def _buttons(self) -> list[Button]:
        side, key = self.projector.side, self.app.settings.key_name("cancel")
        tip = "" if self._is_inspecting else f"Move the cursor with the keys, until {key}. Or click any unit."
        return [
            Button(f"View: {(side or 'all').title()}", self._switch_side, "The whole board, or what one side knew."),
            Button("Inspect", self._toggle_inspecting, tip, self._is_inspecting),
        ]

    def _words_for(self, count: int, side: Team | None) -> str:
        """The deed that is under way, or comes next."""
        history, (length, stops, *_) = self.recording.history, self.transport.landmarks
        if count == length:
            return sentence(history.state.outcome.reason) if history.state.outcome else "The record ends here."
        following = bisect_right(stops, count)
        span = range(stops[following - 1], [*stops, length][following])
        return deed_in(history, span, side or history.actions[count].seat).text
