"""`srpg playtest`: agents play a level many times, with no window."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from srpg.core.errors import SrpgError, printable
from srpg.core.names import canonical, suggestion

if TYPE_CHECKING:
    from srpg.playtest.summary import Summary

T = TypeVar("T")
_AGENTS = "idle, random, chaser, enemy or veteran"
_SEEDS_SHOWN = 12


def playtest(
    level: Annotated[str, typer.Argument(help="A level's path, or the name of a shipped level.")],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(min=0, max=2**53, metavar="N", help="The first game's seed.")] = 1,
    player: Annotated[str, typer.Option(metavar="AGENT", help=f"Who leads the player: {_AGENTS}.")] = "veteran",
    enemy: Annotated[str, typer.Option(metavar="AGENT", help="Who leads the enemy.")] = "enemy",
    difficulty: Annotated[str, typer.Option(metavar="NAME", help="easy, normal or hard.")] = "normal",
    no_luck: Annotated[bool, typer.Option("--no-luck", help="Play with no dice.")] = False,
    jobs: Annotated[int, typer.Option(min=1, max=61, metavar="N", help="How many processes share the games.")] = 1,
    record: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Write each game's replay here.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with heat maps.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Have agents play a level many times, and report how it went."""
    import msgspec

    from srpg import catalog
    from srpg.files.atomic import write_atomically
    from srpg.files.levels import load_level
    from srpg.playtest import report as page
    from srpg.playtest.series import Trial, play_series
    from srpg.playtest.summary import Totals
    from srpg.tactics.level import Setup

    if report and report.suffix.lower() not in (".html", ".htm"):
        raise typer.BadParameter("the report is a web page, so its name must end in .html", param_hint="--report")
    for name in (player, enemy):
        catalog.agent(name)
    loaded = load_level(level)
    if canonical(difficulty) not in (known := loaded.level.tables.difficulty):
        raise SrpgError(f"There is no difficulty called '{printable(difficulty)}'. {suggestion(difficulty, known)}")
    for fault in loaded.warnings:
        print(f"warning: {fault}", file=sys.stderr)
    # Damaged art should stop the run before the games, not after them.
    art = loaded.art if report else None
    trial = Trial(Setup(0, canonical(difficulty), luck=not no_luck), canonical(player), canonical(enemy), record)
    totals = Totals(_with_progress(play_series(loaded, trial, range(seed, seed + games), jobs), games))
    summary = totals.summary(level, loaded.level.terms.title or loaded.path.stem, trial)
    if as_json:
        print(json.dumps(msgspec.to_builtins({"levels": [summary]}), indent=2))
    else:
        _show(summary)
    if report and art:
        write_atomically(report, page.report([page.Section(summary, totals, art)]).encode())


def _with_progress(results: Iterable[T], total: int) -> Iterable[T]:
    from rich.console import Console
    from rich.progress import track

    if not sys.stderr.isatty():
        return results
    return track(results, "Playing", total, console=Console(stderr=True), transient=True)


def _show(summary: "Summary") -> None:
    from rich.console import Console
    from rich.table import Table

    from srpg.playtest.summary import UNIT_COLUMNS, conditions, headlines, unit_row

    print(printable(f"{summary.title}: {conditions(summary)}"), end="\n\n")
    for name, value, note in headlines(summary):
        print(f"{name:<9}{value:>6}  {note}")
    table = Table(*UNIT_COLUMNS, box=None, pad_edge=False)
    for column in table.columns[3:]:
        column.justify = "right"
    for unit in summary.units:
        table.add_row(*map(printable, unit_row(unit)))
    Console(markup=False, emoji=False, highlight=False).print("", table)
    for name, seeds in (("Lost", summary.lost_seeds), ("Unfinished", summary.unfinished_seeds)):
        if seeds:
            more = f" and {len(seeds) - _SEEDS_SHOWN} more" if len(seeds) > _SEEDS_SHOWN else ""
            print(f"\n{name} with seeds {', '.join(map(str, seeds[:_SEEDS_SHOWN]))}{more}")
    for refusal in summary.refusals:
        print(f"warning: an order was refused: {printable(refusal)}", file=sys.stderr)
