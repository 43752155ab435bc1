"""Playing the game through its real screens, with mouse and key events but no window."""

from srpg.controls.phase import EnemyTurn, Watching
from srpg.core.map_art import MapArt
from srpg.files.recording import Recording
from srpg.files.saves import Save
from srpg.grid.layout import Layout
from srpg.gui.app import App
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.menus.opening import sit_down
from srpg.gui.menus.title import Title
from srpg.gui.sound import Sound
from srpg.match.history import History
from srpg.tactics.game import TACTICS
from srpg.tactics.level import Setup, set_up
from tests.scenario import level

FRAME = 1 / 30


class HeardSound(Sound):
    def __init__(self, assets, settings):
        super().__init__(assets, settings)
        self.heard = []

    def _play(self, path):
        self.heard.append(path.stem)


class Player:
    def __init__(self, home, **settings):
        self.app = App(home)
        self.app.sound = HeardSound(self.app.assets, self.app.settings)
        if settings:
            self.app.change_settings(**settings)
        self.app.push(Title(self.app))

    def start(self, picture, *, seed=1, luck=True, rewinds=3, **details):
        """Sit down at a battle drawn as in `tests.scenario`, and wait for the first decision."""
        first = set_up(level(picture, **details), Setup(seed, luck=luck))
        board = first.board
        art = MapArt(Layout(board.width, board.height, *((24, 24, board.stagger, 12) if board.stagger else (16, 16))))
        recording = Recording(History(TACTICS, first), art, title="Scenario")
        sit_down(self.app, Save(battle=recording, chapter="Scenario", rewinds=rewinds))
        return self.settle()

    @property
    def battle(self):
        return next(screen for screen in reversed(self.app.screens) if isinstance(screen, BattleScreen))

    @property
    def state(self):
        return self.battle.sitting.history.state

    @property
    def commands(self):
        return [action.command for action in self.battle.sitting.history.actions]

    @property
    def labels(self):
        return [spot.label for spot in self.app.layout.spots if spot.label]

    def wait(self, seconds, *, drawing=False):
        for _ in range(max(1, round(seconds / FRAME))):
            self.app.update(FRAME)
            if drawing:
                self.app.frame()
        return self

    def settle(self, *, drawing=False):
        """Let time pass, clicking through any talk, until there is something to decide."""
        for _ in range(20_000):
            self.wait(FRAME, drawing=drawing)
            top = self.app.top
            if not isinstance(top, BattleScreen):
                return self
            if top.theatre.conversation:
                self.app.input.mouse_press((640, 360))
            elif not top.theatre.is_busy and not isinstance(top.phase, Watching | EnemyTurn):
                return self
        raise AssertionError("the battle is stuck")

    def point_of(self, label):
        spots = [spot for spot in self.app.layout.spots if spot.label == label]
        assert spots, f"no {label!r} among {self.labels}"
        x, y = spots[-1].rect.centre
        return x * self.app.scale, y * self.app.scale

    def choose(self, *labels):
        for label in labels:
            self.wait(0.2)
            self.app.input.mouse_press(self.point_of(label))
            self.settle()
        return self

    def hover(self, pos):
        self.app.input.mouse_move(self.battle.theatre.camera.point_of(pos))
        return self

    def click(self, *tiles, right=False, settle=True):
        for pos in tiles:
            self.battle.theatre.camera.reveal([pos], at_once=True)
            self.app.input.mouse_press(self.battle.theatre.camera.point_of(pos), right=right)
            if settle:
                self.settle()
        return self

    def press(self, *keys, settle=True):
        for key in keys:
            self.app.input.key_down(key)
            self.app.input.key_up(key)
            if settle:
                self.settle()
        return self

    def enter(self, *lines):
        for line in lines:
            self.wait(FRAME).app.input.type(line)
            self.press("ENTER", settle=False)
        return self

    def screenshot(self):
        return self.app.frame().flattened(self.app.size)
