"""`srpg` and `srpg play`: the game's window."""

import typer


def title(context: typer.Context) -> None:
    """A turn-based tactics game. With no command, opens the title screen."""


def play(level: str) -> None:
    """Play one level."""
