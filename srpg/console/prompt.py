"""The loop that every match in a terminal runs: read a line, carry it out, show what came of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from srpg.console.answer import Answer, Marks
from srpg.console.dialect import Dialect, Verb
from srpg.console.interpreter import Interpreter
from srpg.console.terminal import Terminal
from srpg.controls.words import sentence
from srpg.core.errors import IllegalCommand, SrpgError
from srpg.core.game import Outcome


class Prompt(ABC):
    def __init__(self, terminal: Terminal, dialect: Dialect[Any], extras: Iterable[Verb[Any]]) -> None:
        self.terminal, self.dialect = terminal, dialect
        self.is_closed = False
        leave: Verb[Any] = Verb("quit", "Leave. So does the end of input.", self._quit)
        self._interpreter = Interpreter(dialect, self.view, self._play_or_explain, (*extras, leave))
        terminal.complete_with(self._interpreter.completions)

    @abstractmethod
    def view(self) -> object: ...

    @abstractmethod
    def play(self, command: object) -> None:
        """Raises IllegalCommand."""

    def converse(self) -> None:
        if self.terminal.is_interactive:
            self.terminal.tell("`help` lists the commands, and Tab completes them.", "muted")
        while not self.is_closed and (line := self.terminal.read("> ")) is not None:
            try:
                answer = self._interpreter.run(line)
                if answer.marks is not None:
                    self.show_board(answer.marks or None)
                self.terminal.show(answer.lines)
            except SrpgError as error:
                self.terminal.complain(error)

    def show_board(self, marks: Marks | None = None) -> None:
        self.terminal.show([[], *self.dialect.draw(self.view(), marks)])

    def narrate(self, event: object, before: object) -> None:
        self.terminal.show(self.dialect.narrate(event, before))

    def announce(self, outcome: Outcome) -> None:
        self.terminal.tell(f"Winner: {outcome.winner or 'nobody'}. {sentence(outcome.reason)}", "heading")

    def _play_or_explain(self, command: object) -> None:
        try:
            self.play(command)
        except IllegalCommand as error:
            raise IllegalCommand(f"{command}: {error}") from None

    def _quit(self, _view: object, _rest: str) -> Answer:
        self.is_closed = True
        return Answer()
