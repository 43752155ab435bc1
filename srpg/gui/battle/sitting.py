"""One battle as a person plays it: the record of it, its autosave, its rewinds and its replay."""

from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec.structs import replace
from PIL import Image, ImageOps

from srpg.catalog import AGENT_NAMES
from srpg.controls.director import PERSON, USUAL_SEATS, BattleHistory
from srpg.core.errors import SrpgError, printable
from srpg.core.map_art import png_of
from srpg.files.first_save import first_save
from srpg.files.levels import LoadedLevel
from srpg.files.recording import Recording
from srpg.files.replays import write_replay
from srpg.files.saves import Autosaver, Save
from srpg.gui.app import App
from srpg.gui.shelf import THUMBNAIL
from srpg.match.history import History
from srpg.tactics.game import TACTICS
from srpg.tactics.state import State
from srpg.tactics.unit import TEAMS


def _allowance(state: State) -> int:
    return state.tables.difficulty[state.terms.difficulty].rewinds


def _check_seats(seats: Mapping[str, str]) -> None:
    """A save may come from anyone, so it never gets to name code to run."""
    for team, name in seats.items():
        if team not in TEAMS or name not in (PERSON, *AGENT_NAMES):
            raise SrpgError(
                printable(f"This save cannot be played: it gives the side '{team[:80]}' to '{name[:80]}'.")
                + f" The sides are {', '.join(TEAMS)}, and each goes to one of: {PERSON}, {', '.join(AGENT_NAMES)}."
            )


def thumbnail(scenery: Image.Image) -> bytes:
    return png_of(ImageOps.fit(scenery.convert("RGB"), THUMBNAIL, Image.Resampling.BOX).quantize(64))


def keep_replay(app: App, recording: Recording, record: Path | None) -> Path | None:
    """Store the game so far, in place of any unfinished replay of the same game. `record` is a further file."""
    stored = None
    if record:
        with app.reporting():
            write_replay(record, recording)
    if recording.history.actions:
        with app.reporting():
            same = (recording.date, recording.title, None)
            earlier = [each.path for each in app.replays.list()[0] if (each.date, each.title, each.result) == same]
            stored = app.replays.store(recording)
            for path in earlier:
                app.replays.delete(path)
    return stored


def new_save(app: App, loaded: LoadedLevel, first: State) -> Save:
    """A battle that has only just begun."""
    return replace(first_save(loaded, first), rewinds=None if app.settings.free_rewinds else _allowance(first))


class Sitting:
    """`onward` is what Continue does after a victory, if more is to come. `record` is a further replay file."""

    def __init__(
        self,
        app: App,
        save: Save,
        autosaver: Autosaver | None,
        *,
        onward: "Callable[[Sitting], None] | None" = None,
        retreat: "Callable[[Sitting], None] | None" = None,
        record: Path | None = None,
    ) -> None:
        assert save.battle is not None, "a save between chapters has no battle to sit at"
        _check_seats(save.seats)
        self._app, self._save, self._record = app, save, record
        self.autosaver = autosaver
        self.recording = save.battle
        self.onward = onward
        self.retreat = retreat  # back to the preparations, if there were any
        self.seats = save.seats
        self.asset_folders = save.asset_folders
        self.seconds = save.seconds
        self._charges = _allowance(self.history.first) if save.rewinds is None else save.rewinds
        self.replay: Path | None = None
        self._thumbnail = save.thumbnail
        self._recorded: State | None = self.history.state if self.history.state.outcome else None

    @property
    def all_seats(self) -> dict[str, str]:
        """With the usual player in each seat that the save does not name."""
        return USUAL_SEATS | self.seats

    @property
    def history(self) -> BattleHistory:
        return self.recording.history

    @property
    def rewinds(self) -> int | None:
        """The charges left, or None while rewinding is free. They are kept meanwhile."""
        return None if self._app.settings.free_rewinds else self._charges

    @property
    def save(self) -> Save:
        turn, thumbnail = self.history.state.turn, self._thumbnail
        return replace(self._save, turn=turn, seconds=self.seconds, rewinds=self._charges, thumbnail=thumbnail)

    def picture(self, scenery: Image.Image) -> None:
        """Take the thumbnail for later saves."""
        self._thumbnail = thumbnail(scenery)

    def autosave(self) -> None:
        if self.autosaver:
            with self._app.reporting():
                self.autosaver.write(self.save)

    def rewind(self, actions: int) -> None:
        """Spend a charge to keep only so many actions."""
        self.history.rewind(actions)
        if self.rewinds:
            self._charges -= 1
        self.autosave()

    def again(self) -> "Sitting":
        """The same battle from its start, with new dice."""
        first = replace(self.history.first, seed=self.history.first.seed + 1)
        recording = Recording(History(TACTICS, first), self.recording.art, self.recording.assets, self.recording.title)
        save = replace(self.save, battle=recording, rewinds=_allowance(first))
        return Sitting(self._app, save, self.autosaver, onward=self.onward, retreat=self.retreat, record=self._record)

    def keep_replay(self) -> None:
        state = self.history.state
        if state is self._recorded:
            return
        self._recorded = state
        self.replay = keep_replay(self._app, self.recording, self._record) or self.replay

    def close(self) -> None:
        self.keep_replay()
        self.autosave()
        if self.autosaver:
            with self._app.reporting():
                self.autosaver.flush()
                if self.history.state.outcome and self.onward is None and self._save.campaign is None:
                    self._app.saves.delete(self.autosaver.path)  # Nothing is left to continue.
