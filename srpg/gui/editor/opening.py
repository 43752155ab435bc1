"""Choosing a map to edit."""

from functools import partial
from pathlib import Path

from srpg.controls.words import title
from srpg.core.errors import printable
from srpg.editor.desk import Desk, blank_map, own_levels, own_levels_folder
from srpg.files.first_save import fresh_seed
from srpg.files.levels.loader import shipped_levels
from srpg.files.tmx_writer import painted_map
from srpg.gui.app import App
from srpg.gui.dialogs import Choice, ChoiceMenu
from srpg.gui.editor.screen import Editor
from srpg.gui.text_field import NamePrompt
from srpg.mapgen.frame import USUAL_SIZE, Frame
from srpg.mapgen.generator import generate
from srpg.mapgen.sketch import Stagger


def choose_map(app: App) -> None:
    def edit(path: Path) -> None:
        app.push(Editor(app, Desk.open(app.home, path)))

    def start_blank(stagger: Stagger) -> None:
        def start(name: str) -> None:
            app.push(Editor(app, Desk.start(app.home, name, blank_map(name, stagger))))

        app.push(NamePrompt(app, "New map", "My Map", "Create", start))

    def start_generated(*, hexes: bool) -> None:
        sketch = generate(fresh_seed(), Frame(*USUAL_SIZE, hexes, mirror=False))
        app.push(Editor(app, Desk.start(app.home, str(sketch.properties["title"]), painted_map(sketch))))

    shelf, copied = own_levels_folder(app.home), "Saving makes a copy among your own maps."
    shipped = [
        Choice(title(name), partial(edit, path), copied, path.parent.name) for name, path in shipped_levels().items()
    ]
    own = [
        Choice(printable(path.relative_to(shelf).with_suffix("").as_posix())[:48], partial(edit, path), "", "yours")
        for path in own_levels(app.home)
    ]
    choices = [
        Choice("New map", partial(start_blank, "")),
        Choice("New hex map", partial(start_blank, "odd rows")),
        Choice("Generated map", partial(start_generated, hexes=False)),
        Choice("Generated hex map", partial(start_generated, hexes=True)),
        Choice("A shipped map", lambda: app.push(ChoiceMenu(app, "Shipped maps", shipped))),
    ]
    app.push(ChoiceMenu(app, "Editor", choices + own))
