"""A bot file as an agent. Whatever the file does, the game gets a legal command."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from srpg.bots.messages import LONGEST_TEXT, Limits, Message
from srpg.bots.notes import Kind, Listener, Note
from srpg.bots.session import Session
from srpg.bots.source import BotSource
from srpg.core.errors import IllegalCommand

V = TypeVar("V")
C = TypeVar("C")

MOST_STOPS_IN_A_ROW = 3
_SLICE_SECONDS = 0.0005
_LONG_WAIT_SECONDS = 0.25


@dataclass(frozen=True)
class Referee(Generic[V, C]):
    """How one game treats bots."""

    read: Callable[[V, str], C]
    """The command that an answer stands for, or IllegalCommand."""
    after_slip: Callable[[V], C]
    """What is played for a bot that throws, or whose answer is refused."""
    after_stop: Callable[[V], C]
    """What is played for a bot that is late or whose process ends."""
    limits: Limits = field(default_factory=Limits)
    forgives_nonsense: bool = False
    takes_javascript: bool = False


class Bot(Generic[V, C]):
    """Its process starts with the first question, and again after a stop."""

    def __init__(self, source: BotSource, referee: Referee[V, C], seed: int, listener: Listener) -> None:
        self._source, self._referee, self._seed = source, referee, seed
        self._reporter = _Reporter(source, listener)
        self._session: Session | None = None
        self._stops = 0
        self._is_asked = False

    def choose(self, view: V) -> C:
        *_, command = self._think(view, _LONG_WAIT_SECONDS)
        assert command is not None
        return command

    def think(self, view: V) -> Iterator[C | None]:
        return self._think(view, _SLICE_SECONDS)

    def close(self) -> None:
        if self._session:
            self._session.end()
        self._session = None

    def _think(self, view: V, wait: float) -> Iterator[C | None]:
        if self._is_asked:
            self.close()  # Its next answer would be to a question that was dropped.
        if self._stops >= MOST_STOPS_IN_A_ROW:
            yield self._referee.after_stop(view)
            return
        self._is_asked = True
        if not (session := self._session):
            session = self._session = Session(
                self._source, self._seed, self._referee.limits, view, self._reporter.print
            )
            while not (verdict := session.verdict(wait)):
                yield None
            if verdict.kind != "ready":
                yield self._stop(view, verdict, MOST_STOPS_IN_A_ROW)
                return
        session.ask(view)
        while not (verdict := session.verdict(wait)):
            yield None
        self._is_asked = False
        yield self._stop(view, verdict, 1) if verdict.kind in ("late", "exit") else self._judge(view, verdict)

    def _judge(self, view: V, verdict: Message) -> C:
        referee, text = self._referee, verdict.text
        self._stops = 0
        if verdict.kind == "answer":
            try:
                return referee.read(view, text)
            except IllegalCommand as error:
                text = str(error)
        elif verdict.kind == "nonsense":
            text = f"it answered {text or 'nothing'}, which is no command"
        if verdict.kind == "error" or not referee.forgives_nonsense:
            self._reporter.tell("fault", verdict, text)
        elif verdict.text:
            self._reporter.tell("remark", verdict, text)
        return referee.after_slip(view)

    def _stop(self, view: V, verdict: Message, weight: int) -> C:
        self.close()
        self._stops += weight
        is_out = self._stops >= MOST_STOPS_IN_A_ROW
        self._reporter.tell("fault", verdict, verdict.text + "; it sits out the rest of this game" * is_out)
        return self._referee.after_stop(view)


class _Reporter:
    """Apart from the bot, so that no cycle keeps a forgotten bot's process alive."""

    def __init__(self, source: BotSource, listener: Listener) -> None:
        self._main, self._listener = source.main, listener

    def print(self, message: Message) -> None:
        self.tell("print", message, message.text)

    def tell(self, kind: Kind, place: Message, text: str) -> None:
        name = (place.file or self._main).replace("\\", "/").rpartition("/")[2]
        self._listener(Note(kind, name[:LONGEST_TEXT], place.line, text[:LONGEST_TEXT]))


def dismiss(agent: Any) -> None:
    """End the process of an agent, if it has one."""
    if isinstance(agent, Bot):
        agent.close()
