"""Saving under a name, and loading."""

from collections.abc import Callable
from functools import partial
from itertools import count

from srpg.core.errors import Fault
from srpg.files.reading import decode_image
from srpg.files.saves import Save, SaveHeader, is_autosave
from srpg.files.slots import file_stem
from srpg.gui.app import App
from srpg.gui.shelf import Card, Shelf, thumbnail_of, written_date
from srpg.gui.text_field import NamePrompt


def play_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def place_of(save: Save | SaveHeader) -> str:
    return f"{save.chapter}, turn {save.turn}" if save.turn else save.chapter


def _name(header: SaveHeader) -> str:
    return "Autosave" if is_autosave(header.path) else header.name


class _Slots(Shelf):
    def _card(self, header: SaveHeader, action: Callable[[], object]) -> Card:
        warning = f"“{_name(header)}” ({place_of(header)}) will be gone for good."
        delete = partial(self.ask, "Delete this save?", warning, "Delete", lambda: self.app.saves.delete(header.path))
        footnote = f"Played {play_time(header.seconds)}  ·  {written_date(header.date)}"
        picture = thumbnail_of(lambda: decode_image(header.thumbnail, header.path) if header.thumbnail else None)
        return Card(_name(header), place_of(header), footnote, action, picture, [("Delete", delete)])


class SaveSlots(_Slots):
    """Closes once the game is saved."""

    heading = "Save"
    hint = "The game also saves itself after every action."

    def __init__(self, app: App, save: Save) -> None:
        self._save = save
        super().__init__(app)

    def stock(self) -> tuple[list[Card], list[Fault]]:
        headers, faults = self.app.saves.list()
        named = [header for header in headers if not is_autosave(header.path)]
        self._taken = {header.path.stem for header in named}
        new = Card(
            "New save", place_of(self._save), f"Played {play_time(self._save.seconds)}", self._ask_name, sign="+"
        )
        return [new, *(self._card(header, partial(self._save_as, header.name)) for header in named)], faults

    def _ask_name(self) -> None:
        place = place_of(self._save)[:50] or "Save"
        names = (f"{place} ({number})" if number > 1 else place for number in count(1))
        free = next(name for name in names if file_stem(name) not in self._taken)
        self.app.push(NamePrompt(self.app, "Name this save", free, "Save", self._save_as))

    def _save_as(self, name: str) -> None:
        if file_stem(name) in self._taken:
            self.ask("Overwrite?", f"There is a save called “{name}” already.", "Overwrite", lambda: self._write(name))
        else:
            self._write(name)

    def _write(self, name: str) -> None:
        self.app.saves.write(self._save, name)
        self.app.pop(self)
        self.app.sound.play("save")
        self.app.inform(f"Saved as “{name}”.")


class LoadSlots(_Slots):
    heading = "Load"
    hint = "Loading a named save never changes it."
    when_empty = "There are no saves yet."

    def stock(self) -> tuple[list[Card], list[Fault]]:
        from srpg.gui.menus.opening import open_save  # It leads to the battle screen, whose menu leads here.

        headers, faults = self.app.saves.list()
        return [self._card(header, partial(open_save, self.app, header.path)) for header in headers], faults
