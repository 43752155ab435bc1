"""`srpg tournament`: agents meet in a round robin, and are rated."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from srpg.cli.batch import AsJson, Jobs, Record, Scheduler, Seed, print_table, with_progress
from srpg.core.wording import counted

if TYPE_CHECKING:
    from srpg.tournament.standings import Report


def tournament(
    game: Annotated[str, typer.Argument(help="tactics, conquest or arena.")],
    agents: Annotated[list[str], typer.Argument(metavar="AGENT...", help="Built-in names and bot files: two or more.")],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many each pair plays.")] = 10,
    seed: Seed = 1,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    record: Record = None,
    as_json: AsJson = False,
) -> None:
    """Have every agent play every other, and rank them."""
    import msgspec

    from srpg import catalog
    from srpg.spread import Workers
    from srpg.tournament.round_robin import RoundRobin
    from srpg.tournament.standings import report_on

    if len(agents) < 2:
        raise typer.BadParameter("a tournament needs at least two, such as: my_bot.py random", param_hint="AGENT...")
    entrants = [catalog.entrant(game, name) for name in agents]
    plan = RoundRobin(entrants, games, seed, record)
    with Workers(jobs, scheduler) as workers:
        report = report_on(entrants[0].game, plan.names, with_progress(plan.play(workers), len(plan)))
    if as_json:
        print(json.dumps(msgspec.to_builtins(report), indent=2))
    else:
        _show(report)
    sys.stdout.flush()
    for standing in report.standings:
        for note in standing.notes:
            print(note, file=sys.stderr)


def _show(report: "Report") -> None:
    print(f"{report.game.capitalize()}: {counted(report.games, 'game')}")
    rows = []
    for place, each in enumerate(report.standings, 1):
        counts = each.games, each.wins, each.draws, each.losses, each.faults
        rows.append((str(place), each.name, f"{each.rating:.1f} ± {each.uncertainty:.1f}", *map(str, counts)))
    print_table(("", "Agent", "Rating", "Games", "Wins", "Draws", "Losses", "Faults"), rows, 2)

    scores = {}
    for pairing in report.pairings:
        (one, other), (won, lost) = pairing.names, pairing.wins
        scores[one, other], scores[other, one] = f"{won}-{lost}", f"{lost}-{won}"
    names = [each.name for each in report.standings]
    places = [str(place) for place in range(1, len(names) + 1)]
    cells = ([scores.get((name, other), "") for other in names] for name in names)
    table = [(place, name, *row) for place, name, row in zip(places, names, cells, strict=True)]
    print_table(("", "Wins-losses against", *places), table, 2)
