"""`srpg replay`: watch, check or film a recorded battle."""

import re
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from srpg.core.errors import printable


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A .replay file.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Play it again with no window, and name the first step that differs.")
    ] = False,
    export: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Film it with no window, as a .gif or an .mp4 file."),
    ] = None,
    turns: Annotated[str | None, typer.Option(metavar="A-B", help="Export only these turns, or one turn.")] = None,
) -> None:
    """Watch, check or film a replay."""
    if export and export.suffix.lower() not in (".gif", ".mp4"):
        raise typer.BadParameter("the name must end in .gif or .mp4", param_hint="--export")
    if turns is not None and not export:
        raise typer.BadParameter("it goes with --export", param_hint="--turns")
    chosen = None if turns is None else _turns_in(turns)
    if verify:
        _verify(file)
    if export:
        _export(file, export, chosen)
    if not (verify or export):
        from srpg.gui.launch import watch_replay

        watch_replay(file)


def _turns_in(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", text):
        first, last = int(found[1]), int(found[2] or found[1])
        if 1 <= first <= last:
            return first, last
    raise typer.BadParameter("give one turn, or the first and the last, such as 3 or 2-5", param_hint="--turns")


def _export(file: Path, target: Path, turns: tuple[int, int] | None) -> None:
    from srpg.files.home import home_folder
    from srpg.files.replays import read_replay
    from srpg.gui.film import export_film

    recording = read_replay(file)
    if recording.notice:
        print(recording.notice, file=sys.stderr)
    with closing(export_film(recording, target, home_folder(), turns)) as shares:
        next(shares)  # Whatever can be refused at once is refused before the bar shows.
        with typer.progressbar(length=100, label="Filming", file=sys.stderr) as bar:
            for share in shares:
                bar.update(int(share * 100) - bar.pos)
    print(printable(f"Wrote {target} ({target.stat().st_size / 1e6:.1f} MB)."))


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
