"""The options shared by the subcommands that play one game."""

from pathlib import Path
from typing import Annotated

import typer

Text = Annotated[bool, typer.Option("--text", help="Play in the terminal, or from a pipe.")]
Agent = Annotated[str | None, typer.Option(help="Let this agent play, with no window, and exit when the match ends.")]
Record = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the replay to this file.")]
Name = Annotated[str, typer.Option(help="What the others see you called.", show_default=False)]
Listen = Annotated[str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other machines join.")]
