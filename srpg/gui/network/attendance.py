"""This window's part in a match, from the lobby to the replay. It listens every frame, whatever is on top."""

from collections.abc import Callable
from pathlib import Path

from srpg.console.network_words import speech
from srpg.core.game import Outcome
from srpg.files.recording import Recording
from srpg.files.replays import read_replay
from srpg.gui.app import App
from srpg.gui.typed_line import Transcript
from srpg.net import protocol as wire
from srpg.net.guest import Guest, News
from srpg.net.hosting import Hosting


class Attendance:
    """`record` is a further replay file."""

    def __init__(self, app: App, place: Guest | Hosting, record: Path | None = None) -> None:
        self._app, self._record = app, record
        self.hosting = place if isinstance(place, Hosting) else None
        self.guest = place.guest if isinstance(place, Hosting) else place
        self.chat = Transcript()
        self.last_said: tuple[wire.Said, float] | None = None
        self.recording: Recording | None = None
        self.listener: Callable[[list[News]], object] = lambda _news: None
        app.chores.append(self._listen)

    def close(self) -> None:
        self._app.chores.remove(self._listen)
        had_ended = self.guest.outcome is not None
        (self.hosting or self.guest).close()
        if not had_ended:
            self._keep_replay()

    def _listen(self, _seconds: float) -> None:
        news = self.guest.poll()
        for each in news:
            match each:
                case wire.Said():
                    self.chat.add([speech(each)])
                    self.last_said = each, self._app.now
                    self._app.sound.play("page" if each.name else "")
                case wire.Refused():
                    self._app.sound.play("refuse")
                    self._app.inform(each.text)
                case Outcome():
                    self._keep_replay()
        self.listener(news)

    def _keep_replay(self) -> None:
        with self._app.reporting():
            if path := self.guest.keep_replay(self._app.home, self._record):
                self.recording = read_replay(path)
