"""`srpg edit`: the map editor."""

from typing import Annotated

import typer


def edit(
    level: Annotated[str, typer.Argument(help="A map's path, which may be new, or the name of a shipped level.")],
) -> None:
    """Open a level in the built-in editor."""
    from srpg.editor.desk import Desk
    from srpg.gui.editor.screen import Editor
    from srpg.gui.launch import new_app, run

    app = new_app()
    desk = Desk.open(app.home, level)
    run(app, lambda: app.push(Editor(app, desk)))
