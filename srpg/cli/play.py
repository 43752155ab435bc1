"""`srpg` and `srpg play`: the game's window."""

from pathlib import Path
from typing import Annotated

import typer

from srpg.cli.options import Record, Text


def title(context: typer.Context) -> None:
    """A turn-based tactics game. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        from srpg.gui.launch import new_app, run

        run(new_app())


def play(
    level: Annotated[str, typer.Argument(help="A map's path, or the name of a shipped level.")],
    seed: Annotated[int | None, typer.Option(min=0, max=2**62, help="The same seed gives the same dice.")] = None,
    army: Annotated[Path | None, typer.Option(help="A save whose army fills the deploy tiles.")] = None,
    record: Record = None,
    watch: Annotated[bool, typer.Option("--watch", help="Reload whenever the level's files are saved.")] = False,
    text: Text = False,
) -> None:
    """Play one level."""
    if text and watch:
        raise typer.BadParameter("it needs the window: leave out --text", param_hint="--watch")
    from srpg.files.armies import army_in_save
    from srpg.files.levels import load_level

    if text:
        from srpg.console.launch import play_level
    elif watch:
        from srpg.gui.launch import watch_level as play_level
    else:
        from srpg.gui.launch import play_level

    play_level(level, seed, army_in_save(army, load_level(level).level.tables) if army else None, record)
