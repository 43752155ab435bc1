"""`srpg` and `srpg play`: the game's window."""

from pathlib import Path
from typing import Annotated

import typer


def title(context: typer.Context) -> None:
    """A turn-based tactics game. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        from srpg.gui.launch import new_app, run

        run(new_app())


def play(
    level: Annotated[str, typer.Argument(help="A map's path, or the name of a shipped level.")],
    seed: Annotated[int | None, typer.Option(min=0, max=2**62, help="The same seed gives the same dice.")] = None,
    army: Annotated[Path | None, typer.Option(help="A save whose army fills the deploy tiles.")] = None,
    record: Annotated[Path | None, typer.Option(help="Also write the replay to this file.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Reload whenever the level's files are saved.")] = False,
) -> None:
    """Play one level."""
    from srpg.files.armies import army_in_save
    from srpg.gui import launch

    (launch.watch_level if watch else launch.play_level)(level, seed, army_in_save(army) if army else None, record)
