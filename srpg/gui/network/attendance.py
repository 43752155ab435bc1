"""This window's part in a match, from the lobby to the replay. It listens every frame, whatever is on top."""

from collections.abc import Callable
from pathlib import Path

from srpg.console.answer import Span
from srpg.core.game import Outcome
from srpg.files.recording import Recording
from srpg.files.replays import read_replay
from srpg.gui.app import App
from srpg.gui.network.seats import seat_name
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
                    self._hear(each)
                case wire.Refused():
                    self._app.sound.play("refuse")
                    self._app.inform(each.text)
                case Outcome():
                    self._keep_replay()
        self.listener(news)

    def _hear(self, said: wire.Said) -> None:
        """A person's line starts with a name and a seat in gold, so it cannot pass for the match's own."""
        app = self._app
        self.last_said = said, app.now
        if not said.name:
            self.chat.add([[Span(said.text, "muted")]])
            return
        seat = seat_name(app.assets, said.seat) if said.seat else "watching"
        self.chat.add([[Span(f"{said.name} ({seat}):", "heading"), Span(said.text)]])
        app.sound.play("page")
        if self.guest.outcome and not app.top.takes_text:  # The result covers the bar that shows chat.
            app.inform(f"{said.name}: {said.text}")

    def _keep_replay(self) -> None:
        with self._app.reporting():
            if path := self.guest.keep_replay(self._app.home, self._record):
                self.recording = read_replay(path)
