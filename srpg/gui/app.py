"""The running game, apart from its window: the stack of screens, and what they share."""

import sys
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from srpg.core.errors import SrpgError
from srpg.files.replays import ReplayFolder
from srpg.files.saves import SaveFolder
from srpg.files.settings import load_settings, save_settings
from srpg.gui.inputs import Inputs
from srpg.gui.layers import WINDOW_SIZE, Frame, Layer, Size, interface_scale
from srpg.gui.notices import Notices
from srpg.gui.screen import Screen
from srpg.gui.sound import Sound
from srpg.gui.ui import Ui
from srpg.paint.assets import Assets
from srpg.paint.colours import INK, PALETTES

_LONGEST_FRAME = 0.1
_TOOLTIP_AFTER = 0.3
_FADE_SECONDS = 0.2


class App:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.saves = SaveFolder(home)
        self.replays = ReplayFolder(home)
        self.settings, fault = load_settings(home)
        self.assets = Assets(colours=PALETTES[self.settings.palette])
        self.sound = Sound(self.assets, self.settings)
        self.size = WINDOW_SIZE
        self.screens: list[Screen] = []
        self.chores: list[Callable[[float], None]] = []  # run every frame, whatever the screen
        self.notices = Notices()
        self.now = 0.0
        self.input = Inputs(self)
        self.copy: Callable[[str], object] = lambda _text: None  # to the clipboard, once there is a window
        self._ui: Ui | None = None  # the last layout, until input makes it stale
        self._last_drawn: Ui | None = None
        self._first_seen: dict[Hashable, float] = {}
        self._opened_at = 0.0
        self._faults_told = 0
        self.last_updated: Screen | None = None
        if fault:
            self.complain(fault)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def scale(self) -> int:
        return interface_scale(self.size, self.settings.large_text)

    @property
    def layout(self) -> Ui:
        """What can be pointed at now."""
        return self._ui or self._lay_out()

    def outdate_layout(self) -> None:
        self._ui = None

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._ui = None
        if not screen.overlay:
            self._opened_at = self.now

    def pop(self, screen: Screen) -> None:
        """Close this screen, and any over it."""
        while screen in self.screens:
            self.screens.pop().close()
        if self.screens:
            self.top.uncovered()
        self._ui = None

    @property
    def home_name(self) -> str:
        return self._home_screen().home_name or "Title screen"

    def go_home(self) -> None:
        """Close everything over the title, or over the editor if that is open."""
        if (over := self.screens.index(self._home_screen()) + 1 if self.screens else 0) < len(self.screens):
            self.pop(self.screens[over])
            self._opened_at = self.now

    def ask_to_close(self) -> None:
        """Close, unless there is unsaved work to ask about first."""
        if self.screens:
            self._home_screen().ask_to_close(self.close)

    def close(self) -> None:
        if self.screens:
            self.pop(self.screens[0])
        self.sound.close()

    def use_assets(self, folders: Sequence[Path] = (), carried: Mapping[str, bytes] | None = None) -> Assets:
        """Take sprites and sounds from a campaign or a replay first; with no arguments, only ours."""
        self.assets = self.sound.assets = Assets(folders, carried, self.assets.colours)
        self._faults_told = 0
        return self.assets

    def change_settings(self, **changes: object) -> None:
        self.settings = self.sound.settings = replace(self.settings, **changes)
        self.assets.colours = PALETTES[self.settings.palette]
        self.resize(self.size)
        with self.reporting():
            save_settings(self.home, self.settings)

    def complain(self, problem: object) -> None:
        """Tell the player in the window, and leave a copy on the terminal."""
        if self.notices.add(str(problem), self.now, is_problem=True):
            print(problem, file=sys.stderr)

    def inform(self, news: str) -> None:
        if news:
            self.notices.add(news, self.now)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """For what may fail through a user's file or disk, after which the game can go on."""
        try:
            yield
        except SrpgError as error:
            self.complain(error)

    def update(self, seconds: float) -> None:
        seconds = min(seconds, _LONGEST_FRAME)
        self.now += seconds
        self.input.repeat_held()
        for chore in self.chores:
            chore(seconds)
        if self.screens:
            shown = self._shown()
            for covered in shown[:-1]:
                covered.idle(seconds)
            self.sound.music(shown[0].music)
            self.last_updated = self.top
            self.top.update(seconds)
        self.sound.update(seconds)
        for fault in self.assets.faults[self._faults_told :]:
            self.complain(fault)
        self._faults_told = len(self.assets.faults)
        self._ui = None

    def frame(self) -> Frame:
        scenery, ui = self._shown()[0].scenery(), self._lay_out()
        spot = ui.spot_at(ui.pointer)
        if spot and spot.tip and self.now - self.input.pointed_since > _TOOLTIP_AFTER:
            ui.tooltip(spot, spot.tip)
        self.notices.draw(ui)
        if (darkness := 1 - (self.now - self._opened_at) / _FADE_SECONDS) > 0:
            ui.fill(ui.bounds, INK, round(255 * darkness))
        picture, self._last_drawn = ui.finish(self._last_drawn), ui
        return Frame(scenery, Layer(picture, ui.scale))

    def resize(self, size: Size) -> None:
        self.size, self._ui = (max(1, size[0]), max(1, size[1])), None
        for screen in self.screens:
            screen.restyle()

    def drop(self, path: Path) -> None:
        if not any(screen.drop(path) for screen in self.screens[::-1]):
            self.inform(f"{path.name} is not a replay or a level.")

    def _home_screen(self) -> Screen:
        return next((screen for screen in self.screens[::-1] if screen.home_name), self.screens[0])

    def _shown(self) -> list[Screen]:
        """The topmost full screen, and the overlays on it."""
        base = max((index for index, screen in enumerate(self.screens) if not screen.overlay), default=0)
        return self.screens[base:]

    def _lay_out(self) -> Ui:
        ui = self._draw()
        if self.input.mouse is None and self.input.focus.settle(ui):
            ui = self._draw()
        self._ui = ui
        return ui

    def _draw(self) -> Ui:
        size = -(-self.size[0] // self.scale), -(-self.size[1] // self.scale)
        ui = Ui(size, self.scale, None, self.now, self._first_seen)
        for screen in self._shown():
            ui.spots, ui.lists, ui.scope, ui.default = [], [], id(screen), None
            ui.pointer = self.input.pointer if screen is self.top else None
            screen.draw(ui)
        self._first_seen = ui.seen
        return ui
