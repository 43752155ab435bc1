"""What the subcommands that play many games share: their options, a progress bar and tables."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from srpg.core.errors import printable

T = TypeVar("T")

Seed = Annotated[int, typer.Option(min=0, max=2**53, metavar="N", help="The first game's seed.")]
Jobs = Annotated[int, typer.Option(min=1, max=61, metavar="N", help="How many processes share the games.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")]
Record = Annotated[Path | None, typer.Option(metavar="FOLDER", help="Write each game's replay here.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]


def with_progress(results: Iterable[T], total: int) -> Iterable[T]:
    from rich.console import Console
    from rich.progress import track

    if not sys.stderr.isatty():
        return results
    return track(results, "Playing", total, console=Console(stderr=True), transient=True)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[str]], first_figure: int) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(*columns, box=None, pad_edge=False)
    for column in table.columns[first_figure:]:
        column.justify = "right"
    for row in rows:
        table.add_row(*map(printable, row))
    Console(markup=False, emoji=False, highlight=False).print("", table)
