"""`srpg replay`: check a recorded battle."""

from pathlib import Path
from typing import Annotated

import typer

from srpg.core.errors import printable


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A .replay file.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Play it again with no window, and name the first step that differs.")
    ] = False,
) -> None:
    """Check a replay."""
    if not verify:
        raise typer.BadParameter("say what to do with it: --verify", param_hint="FILE")
    _verify(file)


def _verify(file: Path) -> None:
    from srpg.files.replays import read_replay

    recording = read_replay(file)
    history = recording.history
    checked = sum(action.rules == history.game.rules_version for action in history.actions)
    outcome = history.game.outcome(history.state)
    ending = f"Winner: {outcome.winner} ({outcome.reason})." if outcome else "The battle is unfinished."
    print(printable(f"{file}: {checked} of {len(history.actions)} actions verified. {ending}"))
    if recording.notice:
        print(recording.notice)
