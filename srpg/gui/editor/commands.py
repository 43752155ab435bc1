"""What the editor's buttons, keys and menu do."""

from collections.abc import Callable, Mapping

from srpg.controls.words import title
from srpg.core.errors import Fault, LevelError
from srpg.core.limits import MAP_SIDE
from srpg.core.names import canonical
from srpg.editor.desk import Desk
from srpg.editor.document import Value
from srpg.editor.forms import Entry, changes, map_form, thing_form
from srpg.files.first_save import fresh_seed
from srpg.files.tiled import MapObject
from srpg.gui.app import App
from srpg.gui.battle.screen import BattleScreen
from srpg.gui.battle.sitting import Sitting
from srpg.gui.dialogs import Question, do_nothing
from srpg.gui.editor.findings import Findings
from srpg.gui.editor.form import Form
from srpg.gui.menus.opening import begin
from srpg.tactics.level import Setup


class Commands:
    def __init__(self, app: App, desk: Desk, show: Callable[[Fault], None]) -> None:
        self._app, self._desk, self._draft, self._show = app, desk, desk.draft, show
        self._question: Question | None = None
        self.is_leaving = False  # by choice, and not through a crash or an interrupt

    def save(self) -> None:
        self._app.inform(self._desk.save())

    def play(self) -> None:
        """As it stands, saved or not. A trial is not autosaved."""
        app, now = self._app, self._draft.now
        try:
            save = None if now.loading_errors else begin(app, now.loaded, Setup(fresh_seed()))
        except LevelError:
            save = None
        if save:
            app.push(BattleScreen(app, Sitting(app, save, None)))
        else:
            app.inform("The map cannot be played until its errors are mended.")
            self.list_findings()

    def list_findings(self) -> None:
        self._app.push(Findings(self._app, self._draft.now.findings, self._show))

    def describe(self, thing: MapObject | None = None) -> None:
        """Open the form of a unit or a place, or of the map itself."""
        draft = self._draft
        entries = thing_form(draft.now, thing) if thing else map_form(draft.now)

        def accept(values: Mapping[str, Value]) -> None:
            draft.describe(thing, changes(thing, entries, values))

        heading = title(canonical(thing.kind)) if thing else "Map"
        self._app.push(Form(self._app, heading, entries, accept, (lambda: draft.remove(thing)) if thing else None))

    def resize(self) -> None:
        board, sides = self._draft.now.board, range(1, MAP_SIDE + 1)
        entries = [
            Entry("width", "Width", board.width, sides, tip="Moves the right edge."),
            Entry("height", "Height", board.height, sides, tip="Moves the bottom edge."),
        ]

        def accept(values: Mapping[str, Value]) -> None:
            if lost := self._draft.resize(int(values["width"]), int(values["height"])):
                self._app.inform(f"Units and sites cut off: {lost}. Undo brings them back.")

        self._app.push(Form(self._app, "Size", entries, accept))

    def leave(self, go: Callable[[], object]) -> None:
        """Go at once if there is nothing to lose, and otherwise ask."""

        def discard_and_go() -> None:
            self.is_leaving = True
            go()

        def save_and_go() -> None:
            self.save()
            go()

        if not self._desk.has_unsaved_work:
            go()
            return
        if self._question:
            self._app.pop(self._question)
        text = f"{self._draft.now.loaded.level.terms.title} has changes that are not saved."
        answers = [("Keep editing", do_nothing), ("Save and leave", save_and_go), ("Discard", discard_and_go)]
        self._question = Question(self._app, "Unsaved work", text, answers)
        self._app.push(self._question)
