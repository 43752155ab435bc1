"""The console's command line, over a battle in the window."""

from itertools import takewhile
from typing import TYPE_CHECKING

from srpg.console.answer import Answer, Span, plainly
from srpg.console.dialects import DIALECTS
from srpg.console.interpreter import Interpreter
from srpg.controls.phase import Marks
from srpg.core.errors import SrpgError
from srpg.gui.screen import WindowPoint
from srpg.gui.typed_line import Transcript, TypedLine
from srpg.gui.ui import Ui
from srpg.tactics.battle import View, team_called
from srpg.tactics.commands import spell
from srpg.tactics.game import TACTICS

if TYPE_CHECKING:
    from srpg.gui.battle.field_screen import FieldScreen

_LONGEST = 300
_COMPLETIONS_SHOWN = 40
_HINT = "Type a command, or help. Tab completes; a click gives a tile."


class CommandLine(TypedLine):
    """The battle goes on beneath it."""

    def __init__(self, battle: "FieldScreen") -> None:
        super().__init__(battle.app, Transcript(), self._run, _LONGEST, _HINT)
        self._battle, self._viewer = battle, battle.director.viewer
        self._interpreter = Interpreter(DIALECTS[TACTICS.name], self._view, battle.order, battle.verbs())

    def update(self, seconds: float) -> None:
        battle = self._battle
        # What was typed is no business of the next player at this screen.
        if battle.theatre.conversation or battle.director.viewer != self._viewer or battle.is_changing_hands:
            self.back()
        else:
            battle.run_beneath(seconds)

    def close(self) -> None:
        self._battle.display.typed_marks = None

    def key(self, name: str) -> bool:
        if name == "TAB":
            self._complete()
        elif name == "ENTER" and not self.field.text.strip():
            self._battle.theatre.nudge() if self._battle.theatre.is_busy else self.back()
        return super().key(name)

    def type(self, text: str) -> None:
        super().type(text)
        if not self.field.text.startswith("say "):
            self._battle.note_typing()

    def hover(self, point: WindowPoint) -> None:
        self._battle.lookout.hover(point)

    def click(self, point: WindowPoint) -> None:
        if self._battle.lookout.hover(point):
            self.field.put(f"{self.field.text.rstrip()} {spell(self._battle.lookout.cursor)} ".lstrip())

    def draw(self, ui: Ui) -> None:
        lookout = self._battle.lookout
        if not self._battle.theatre.hides_map:
            tile = lookout.around(ui, lookout.cursor, 0.5)
            ui.text(spell(lookout.cursor), tile.centre[0], tile.y - 13, align="centre", outlined=True)
            self.draw_docked(ui, lookout.bounds(ui))

    def _view(self) -> View:
        return View(self._battle.director.position, team_called(self._viewer))

    def _run(self, line: str) -> None:
        self.transcript.add([[Span(f"> {line}", "muted")]])
        try:
            answer = self._interpreter.run(line)
        except SrpgError as error:
            self.app.sound.play("refuse")
            answer = plainly(*str(error).splitlines(), tone="bad")
        self.transcript.add(answer.lines)
        self._battle.display.typed_marks = _marks_of(answer)

    def _complete(self) -> None:
        typed = self.field.text
        words = self._interpreter.completions(typed)
        if words:
            shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
            self.field.put(
                typed[: typed.rfind(" ") + 1] + "".join(letters[0] for letters in shared) + " " * (len(words) == 1)
            )
        if words[1:]:
            self.transcript.add([[Span("  ".join(words[:_COMPLETIONS_SHOWN]), "muted")]])


def _marks_of(answer: Answer) -> Marks | None:
    marks = answer.marks
    return Marks(*({pos for pos in marks if marks[pos] == kind} for kind in ("move", "strike"))) if marks else None
