"""Choosing who fights."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from srpg import catalog
from srpg.arena.game import ARENA
from srpg.arena.state import FEWEST_FIGHTERS, SEATS, Settings
from srpg.bots.source import SUFFIXES
from srpg.bouts import arena_recording
from srpg.controls.director import PERSON
from srpg.controls.settings import Action
from srpg.core import palette
from srpg.files.first_save import fresh_seed
from srpg.files.trained import SUFFIX as TRAINED
from srpg.gui.app import App
from srpg.gui.arena import looks
from srpg.gui.arena.help_pages import PAGES
from srpg.gui.arena.looks import TONES, Looks, dimmed
from srpg.gui.arena.match import Match
from srpg.gui.dialogs import Choice, ChoiceMenu
from srpg.gui.layers import Layer
from srpg.gui.menus.help import Help
from srpg.gui.menus.terms import setting_row
from srpg.gui.screen import Screen
from srpg.gui.ui import ROW, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import FAINT, GOLD, MUTED, PANEL, WHITE
from srpg.paint.recolour import enlarged, washed

USUAL_FIGHTERS = ("dodger", "hunter", "pursuer", "swarmer", "bouncer", "curvy")
_ABOUT = {
    PERSON: "Take a crossbow yourself. Each turn waits for you.",
    "random": "Does anything at all.",
    "curvy": "Drives in loops, and shoots what crosses its line.",
    "bouncer": "Sweeps the floor from wall to wall.",
    "pursuer": "Steers at its quarry with a feedback controller.",
    "swarmer": "Keeps with the flock, at arm's length.",
    "hunter": "Finds the quickest way to a quiver, then to a shot.",
    "dodger": "Looks three turns ahead, and keeps out of the line of fire.",
    "network": "A small neural network, evolved over fifty generations.",
}
_CHOICES = {"rounds": (1, 3, 5, 10, 20), "recoil": (0, 1, 2, 3)}
_TIPS = {
    "rounds": "How many rounds make the match.",
    "recoil": "How many turns a shooter must sit out after each shot.",
}
_ACROSS = 4


class Lineup(Screen):
    """A seat holds a built-in name, a file's path, `PERSON`, or nothing."""

    def __init__(self, app: App, fighters: Sequence[str] = (), settings: Settings | None = None) -> None:
        super().__init__(app)
        self._seats = list(fighters or USUAL_FIGHTERS)
        self._settings = settings or Settings()
        self._brought = [name for name in fighters if _is_file(name)]
        self._looks = Looks(app.assets)

    @property
    def music(self) -> str:
        return "preparations"

    def fight(self, seed: int | None = None, record: Path | None = None) -> None:
        """Files are read afresh for each match."""
        taken = zip(SEATS, self._seats, strict=False)
        entrants = {seat: catalog.entrant(ARENA.name, name) for seat, name in taken if name != PERSON}
        names = [entrants[seat].name if seat in entrants else "Player" for seat in SEATS[: len(self._seats)]]
        recording = arena_recording(fresh_seed() if seed is None else seed, names, self._settings)
        self.app.push(Match(self.app, recording, entrants, self.fight, record))

    def drop(self, path: Path) -> bool:
        if not _is_file(path.name):
            return False
        with self.app.reporting():
            self._seat(self._spare_seat, str(path))
            self._brought.append(str(path))
            self.app.inform(f"{path.stem} joins the next match.")
        return True

    def press(self, action: Action) -> bool:
        if action == "help":
            self._open_help()
        return action == "help" or super().press(action)

    def scenery(self) -> Layer:
        stands, (width, height) = self.app.assets.image("arena/colosseum"), self.app.size
        scale = max(1, -(-width // 640), -(-height // 400))
        return Layer(stands, scale, ((width - stands.width * scale) // 2, (height - stands.height * scale) // 2))

    def draw(self, ui: Ui) -> None:
        zoom = 2 if ui.bounds.height >= 330 else 1
        width, height = 108 if zoom > 1 else 96, 26 * zoom + 22
        area = ui.dialog(_ACROSS * (width + 3) + 17, 2 * (height + 3) + 100, "The Arena", self.back)
        about = "Choose who fights, or drop a bot file on the window."
        for index in range(len(SEATS)):
            card = Rect(area.x + index % _ACROSS * (width + 3), area.y + index // _ACROSS * (height + 3), width, height)
            name = self._seats[index] if index < len(self._seats) else ""
            is_hot = ui.spot(card, partial(self._offer, min(index, len(self._seats))), label=f"Seat {index + 1}")
            self._draw_card(ui, card, SEATS[index], name, zoom, is_hot)
            about = _ABOUT.get(name, name) if is_hot and name else about
        y = area.y + 2 * (height + 3)
        ui.text(about, area.centre[0], y, MUTED, "centre", width=area.width)
        for index, (key, choices) in enumerate(_CHOICES.items()):
            rect, value = Rect(area.centre[0] - 148 + 152 * index, y + 16, 144, ROW), getattr(self._settings, key)
            ui.well(rect.inset(-1))
            setting_row(ui, rect, key.title(), value, sorted({*choices, value}), partial(self._change, key), _TIPS[key])
        bots = len(self._seats) - (PERSON in self._seats)
        fight, watch = self._join_in if bots else None, self._look_on if bots >= FEWEST_FIGHTERS else None
        ui.buttons(area, [("Fight!", fight), ("Watch", watch), ("Help", self._open_help)])
        ui.default = ui.spots[-3 if PERSON in self._seats else -2].rect

    def _join_in(self) -> None:
        if PERSON not in self._seats:
            self._seat(self._spare_seat, PERSON)
        self.fight()

    def _look_on(self) -> None:
        self._seats = [name for name in self._seats if name != PERSON]
        self.fight()

    @property
    def _spare_seat(self) -> int:
        """The first empty one, or else the last."""
        return min(len(self._seats), len(SEATS) - 1)

    def _draw_card(self, ui: Ui, card: Rect, seat: str, name: str, zoom: int, is_hot: bool) -> None:
        tones = dimmed(TONES[seat]) if name else PANEL
        ui.well(card, palette.GOLD[2] if is_hot else TONES[seat][1] if name else tones[1])
        ui.fill(card.inset(2), tones[2] if name else tones[0])
        if name:
            ui.blit(self._backdrop(card.width - 4, card.height - 18, zoom), card.x + 2, card.y + 2)
            ui.fill(card.inset(2), tones[2], 90 if is_hot else 170)
            ui.fill(Rect(card.x + 2, card.bottom - 16, card.width - 4, 14), tones[2])
        frame = looks.STEPPING + int(ui.now * 6) % 2 if is_hot and name else looks.AT_REST
        figure = self._looks.fighter(seat, "east", frame)
        figure = enlarged(figure if name else washed(figure, PANEL[1]), zoom)
        ui.blit(figure, card.centre[0] - figure.width // 2, card.bottom - 18 - figure.height + zoom)
        colour = (GOLD if is_hot else WHITE) if name else FAINT
        ui.text(_label(name) or "Empty", card.centre[0], card.bottom - 15, colour, "centre", width=card.width - 8)

    def _backdrop(self, width: int, height: int, zoom: int) -> Image.Image:
        """The foot of the north wall, between two banners."""
        stands = self.app.assets.image("arena/colosseum")
        left, top = stands.width // 2 + 60 - width // (2 * zoom), stands.height // 2 - 124
        return enlarged(stands.crop((left, top, left + width, top + height)), zoom).crop((0, 0, width, height))

    def _offer(self, index: int) -> None:
        folder, files = self.app.home / "bots", []
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            files = [str(path) for path in sorted(folder.iterdir()) if _is_file(path.name)]
        names = dict.fromkeys((PERSON, *self._brought, *files, *catalog.GAMES[ARENA.name].built_in))
        choices = [Choice(_label(name), partial(self._seat, index, name), _ABOUT.get(name, name)) for name in names]
        if not files:
            choices.append(Choice("Your own bots", None, f"Keep them in {folder}"))
        if index < len(self._seats):
            choices.append(Choice("Nobody", partial(self._seats.pop, index)))
        self.app.push(ChoiceMenu(self.app, f"Who fights in {SEATS[index]}?", choices))

    def _seat(self, index: int, name: str) -> None:
        if name != PERSON:
            catalog.entrant(ARENA.name, name)
        elif PERSON in self._seats:
            # There is one keyboard, so the person changes places.
            self._seats[self._seats.index(PERSON)] = self._seats[index] if index < len(self._seats) else "random"
        self._seats[index : index + 1] = [name]

    def _change(self, key: str, value: int) -> None:
        self._settings = replace(self._settings, **{key: value})

    def _open_help(self) -> None:
        self.app.push(Help(self.app, PAGES))


def _is_file(name: str) -> bool:
    return name.lower().endswith((*SUFFIXES, TRAINED))


def _label(name: str) -> str:
    return "You" if name == PERSON else Path(name).name
