"""A network match in the terminal, played by a person or by an agent."""

import threading
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from srpg.console.answer import Marks
from srpg.console.dialects import DIALECTS
from srpg.console.network_words import RECONNECTING, VEILED, minutes_and_seconds, network_verbs, speech, veiled
from srpg.console.prompt import Prompt
from srpg.console.terminal import Terminal
from srpg.core.errors import IllegalCommand, SrpgError
from srpg.core.game import Agent, Outcome
from srpg.net import protocol as wire
from srpg.net.guest import Arrival, Guest, News
from srpg.net.link import Cut
from srpg.net.mirror import Sighting

_POLL_SECONDS = 0.1
_WARNING_SECONDS = 10
_ECHO_SECONDS = 5
_MOST_REFUSALS = 20


def await_welcome(guest: Guest) -> wire.Welcome:
    """Raises SrpgError if the host cannot be reached, or refuses."""
    while guest.mirror is None:
        guest.hear(guest.wait(_POLL_SECONDS))
        if guest.failure:
            raise SrpgError(guest.failure)
    return guest.mirror.welcome


class RemotePrompt(Prompt):
    """With `is_brief`, only chat, news of the players and the result are shown."""

    def __init__(self, terminal: Terminal, guest: Guest, home: Path, record: Path | None, *, is_brief: bool) -> None:
        welcome = await_welcome(guest)
        dialect = DIALECTS[welcome.game]
        super().__init__(terminal, dialect if welcome.viewpoint else veiled(dialect), network_verbs(guest))
        self._guest, self._home, self._record, self._is_brief = guest, home, record, is_brief
        self._heard = threading.Condition()
        self._shown_turn: object = None
        self._warned_turn: object = None
        self._asked: wire.Motion | None = None
        self._refusal = ""
        self._has_view, self._is_kept = bool(welcome.viewpoint), False
        self._trouble: SrpgError | None = None
        terminal.tell(
            f"{welcome.title}: you {f'have the {welcome.seat} side' if welcome.seat else 'watch'}.", "heading"
        )
        if not self._has_view:
            terminal.tell(VEILED)

    def run(self) -> None:
        """A thread listens while the person types. A spectator with no terminal stays to the end."""
        listener = threading.Thread(target=self._listen, daemon=True)
        listener.start()
        try:
            self._catch_up()
            self.converse()
            self._catch_up()
            if not (self.is_closed or self._guest.seat or self.terminal.is_interactive):
                self._wait_until(lambda: False)
        finally:
            self.is_closed = True
            listener.join()

    def run_agent(self, agent: Agent[Any, Any]) -> None:
        """To the end of the match. An agent agrees to every motion."""
        guest = self._guest
        refusals: Counter[int] = Counter()
        while not guest.is_finished:
            self._tell(guest.poll(0 if guest.may_act else _POLL_SECONDS))
            refusals[guest.turn] += bool(self._refusal and guest.is_connected)
            self._refusal = ""
            if refusals[guest.turn] > _MOST_REFUSALS:
                raise SrpgError("The host keeps refusing the agent's commands.")
            if guest.open_motion != self._asked:
                self._asked = guest.open_motion
                if self._asked and guest.is_connected:
                    guest.send(wire.Vote(self._asked, agree=True))
            if guest.may_act:
                guest.play(agent.choose(self.view()))

    def finish(self) -> None:
        """Once the connection is closed. Raises SrpgError if it was lost, or the replay could not be kept."""
        self._keep_replay()
        if self._trouble or self._guest.failure:
            raise self._trouble or SrpgError(self._guest.failure)
        if self._guest.seat and self._guest.status.started and not self._guest.outcome:
            self.terminal.tell("Your seat is kept for a few minutes: join again to go on.")
        if self._record and not self._guest.outcome:
            self.terminal.complain(f"{self._record} is not written: the host sends the replay when the match ends.")

    def view(self) -> object:
        return self._guest.mirror and self._guest.mirror.view

    def play(self, command: object) -> None:
        """From a pipe, a command waits for its turn, since a script cannot watch for it."""
        guest = self._guest
        with self._heard:
            if guest.seat and not self.terminal.is_interactive:
                self._wait_until(lambda: guest.may_act)
            self._refusal = ""
            guest.play(command)
            self._wait_until(lambda: not guest.unanswered)
            if self._refusal:
                raise IllegalCommand(self._refusal)
            if self.terminal.is_interactive and guest.may_act and self._shown_turn == (guest.turn, guest.to_act):
                self.show_board({})

    def show_board(self, marks: Marks | None = None) -> None:
        with self._heard:
            super().show_board(marks)

    def _catch_up(self) -> None:
        """So that a script's first line finds the match as it is, and its last is answered before it leaves."""
        with self._heard:
            if self._guest.is_connected:
                self._guest.send(wire.Echo())
                self._heard.wait_for(lambda: not self._guest.awaits_echo, _ECHO_SECONDS)

    def _wait_until(self, is_ready: Callable[[], bool]) -> None:
        with self._heard:
            self._heard.wait_for(lambda: is_ready() or self._guest.is_finished)

    def _listen(self) -> None:
        guest, typed = self._guest, ""
        try:
            while not self.is_closed:
                item = guest.wait(_POLL_SECONDS)
                with self._heard:
                    self._tell(guest.hear(item))
                    self._remind()
                    if typed != (typed := self.terminal.typed) and typed and not typed.startswith("say "):
                        guest.note_typing()
                    self._heard.notify_all()
        except OSError as error:  # Standard output has been closed.
            with self._heard:
                guest.failure = f"The output cannot be written: {error.strerror}."
                self._heard.notify_all()

    def _tell(self, news: list[News]) -> None:
        guest, terminal = self._guest, self.terminal
        for each in news:
            match each:
                case Sighting() if not self._is_brief:
                    self.narrate(each.event, each.before)
                case Arrival():
                    self._shown_turn = None
                case wire.Said():
                    terminal.show([speech(each)])
                case wire.Refused(yours=True):
                    self._refusal = each.text
                case wire.Refused():
                    terminal.complain(each.text)
                case Cut(verdict=""):
                    self._refusal = "the connection was cut: look at the board before you repeat this"
                    terminal.complain(RECONNECTING)
                case Cut() if terminal.is_interactive:
                    terminal.complain(f"{each.verdict} `quit` leaves.")
                case Outcome():
                    self.announce(each)
                    self._keep_replay()
        is_due = guest.seat in guest.to_act if guest.seat else self._has_view and bool(guest.to_act)
        if is_due and self._shown_turn != (guest.turn, guest.to_act) and not self._is_brief:
            self._shown_turn = guest.turn, guest.to_act
            self.show_board()
            if guest.seat:
                limit = f" You have {minutes_and_seconds(guest.status.clock)}." if guest.status.clock else ""
                terminal.tell(f"It is your turn.{limit}", "heading")

    def _remind(self) -> None:
        guest = self._guest
        if guest.open_motion and guest.open_motion != self._asked:
            self.terminal.tell("Answer `yes` or `no`.", "heading")
        self._asked = guest.open_motion
        for player in guest.status.players:
            left = guest.seconds_left(player) if player.seat == guest.seat else None
            if left is not None and left <= _WARNING_SECONDS < guest.status.clock and self._warned_turn != guest.turn:
                self._warned_turn = guest.turn
                self.terminal.tell(f"{minutes_and_seconds(left)} is left.", "bad")

    def _keep_replay(self) -> None:
        if self._guest.outcome and not self._is_kept:
            self._is_kept = True
            try:
                if path := self._guest.keep_replay(self._home, self._record):
                    self.terminal.tell(f"The replay is in {self._record or path}", "muted")
            except SrpgError as error:
                self._trouble = error
