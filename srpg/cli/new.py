"""`srpg new`: start a campaign of one's own."""

import shlex
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from srpg.core.errors import FileError


def new(folder: Annotated[Path, typer.Argument(help="Where to put it. Nothing there is overwritten.")]) -> None:
    """Start a campaign of your own, ready to edit in Tiled."""
    from srpg.files.campaigns import remember_campaign
    from srpg.kit import create_campaign

    project = create_campaign(folder)
    try:
        remember_campaign(folder)
    except FileError as error:
        print(f"warning: the game's menu will not list it: {error}", file=sys.stderr)
    words = ["tiled", str(project)]
    command = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    print(f"Made a campaign of two chapters. Open it in Tiled, and press F5 to play:\n  {command}")
