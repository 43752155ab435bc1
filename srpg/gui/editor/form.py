"""A form of entries, whose changes are made together when it closes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from srpg.controls.words import title
from srpg.editor.document import Value
from srpg.editor.forms import ITEMS, Entry
from srpg.gui.app import App
from srpg.gui.dialogs import Choice, ChoiceMenu
from srpg.gui.screen import Screen
from srpg.gui.text_field import NamePrompt
from srpg.gui.ui import ROW, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import FAINT, GOLD, MUTED, WHITE

_WIDTH, _VALUE_WIDTH = 270, 150


class Form(Screen):
    overlay = True

    def __init__(
        self,
        app: App,
        heading: str,
        entries: Sequence[Entry],
        accept: Callable[[Mapping[str, Value]], object],
        remove: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._heading, self._entries, self._accept, self._remove = heading, entries, accept, remove
        self._values = {entry.key: entry.value for entry in entries}

    def back(self) -> None:
        """Stepping back keeps the changes, since Undo can drop them but nothing could bring them back."""
        self._finish(lambda: self._accept(self._values))

    def draw(self, ui: Ui) -> None:
        if self.app.top is not self:
            return
        area = ui.dialog(_WIDTH, len(self._entries) * ROW + 64, self._heading)
        for index, entry in enumerate(self._entries):
            self._draw_entry(ui, Rect(area.x, area.y + index * ROW, area.width, ROW), entry)
        removal = [("Remove", partial(self._finish, self._remove))] if self._remove else []
        ui.buttons(area, [("Done", self.back), ("Cancel", lambda: self.app.pop(self)), *removal])

    def _draw_entry(self, ui: Ui, rect: Rect, entry: Entry) -> None:
        value, has_steps = self._values[entry.key], bool(entry.choices) and entry.key != ITEMS
        step = partial(self._step, entry)
        ui.row(rect, entry.label, partial(self._ask, entry), tip=entry.tip, adjust=step if has_steps else None)
        box = Rect(rect.right - _VALUE_WIDTH, rect.y, _VALUE_WIDTH, ROW)
        colour = GOLD if value or not entry.blank else FAINT
        ui.text(_shown(entry, value), box.centre[0], box.y + 2, colour, "centre", width=box.width - 28)
        for arrow, x, way in (("◀", box.x, -1), ("▶", box.right - 14, 1)) if has_steps else ():
            label = f"{entry.label} {arrow}"
            hot = ui.spot(Rect(x, box.y, 14, ROW), partial(step, way), focusable=False, sound="cursor", label=label)
            ui.text(arrow, x + 7, box.y + 2, WHITE if hot else MUTED, "centre")

    def _step(self, entry: Entry, way: int) -> None:
        choices, value = entry.choices, self._values[entry.key]
        index = choices.index(value) + way if value in choices else 0
        is_scale = isinstance(choices, range)
        self._values[entry.key] = choices[max(0, min(index, len(choices) - 1)) if is_scale else index % len(choices)]

    def _ask(self, entry: Entry) -> None:
        keep = partial(self._values.__setitem__, entry.key)
        if entry.key == ITEMS:
            self._ask_items(entry)
        elif not entry.choices:
            prompt = NamePrompt(self.app, entry.label, str(self._values[entry.key]), "Keep", lambda text: typed(text))
            offered = prompt.field.text

            def typed(text: str) -> None:
                # The prompt shows only the start of a long text, and gives that back if nothing is typed.
                if text != offered:
                    keep(text)

            self.app.push(prompt)
        elif len(entry.choices) <= 3:
            self._step(entry, 1)
        else:
            choices = [Choice(_shown(entry, value), partial(keep, value)) for value in entry.choices]
            self.app.push(ChoiceMenu(self.app, entry.label, choices))

    def _ask_items(self, entry: Entry) -> None:
        held = [name for name in str(self._values[ITEMS]).split(", ") if name]

        def change(names: list[str]) -> Callable[[], None]:
            return partial(self._values.__setitem__, ITEMS, ", ".join(names))

        taking = [Choice(title(name), change(held[:n] + held[n + 1 :]), detail="take") for n, name in enumerate(held)]
        adding = [Choice(title(str(name)), change([*held, str(name)]), detail="add") for name in entry.choices]
        self.app.push(ChoiceMenu(self.app, entry.label, taking + adding))

    def _finish(self, act: Callable[[], object]) -> None:
        self.app.pop(self)
        with self.app.reporting():
            act()


def _shown(entry: Entry, value: Value) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if not value and entry.blank:
        return entry.blank.capitalize()
    return title(str(value)) if entry.choices else str(value)
