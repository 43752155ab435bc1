"""`srpg playtest`: agents play a level many times, with no window."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from srpg.cli.batch import AsJson, Jobs, Record, Scheduler, Seed, print_table, with_progress
from srpg.core.errors import SrpgError, printable
from srpg.core.names import canonical, suggestion
from srpg.core.wording import counted

if TYPE_CHECKING:
    from srpg.playtest.campaign import CampaignSummary
    from srpg.playtest.summary import Summary

_AGENTS = "idle, random, chaser, enemy, veteran, evolved, search or a file"
_SEEDS_SHOWN = 12
_GAMES, _PLAY_THROUGHS = 100, 10
_GAMES_HELP = f"How many games to play: {_GAMES} of a level, or {_PLAY_THROUGHS} of a whole campaign, unless given."


def playtest(
    level: Annotated[str, typer.Argument(help="A level or a campaign: its path, or a shipped name.")],
    games: Annotated[int | None, typer.Option(min=1, max=1_000_000, metavar="N", help=_GAMES_HELP)] = None,
    seed: Seed = 1,
    player: Annotated[str, typer.Option(metavar="AGENT", help=f"Who leads the player: {_AGENTS}.")] = "veteran",
    enemy: Annotated[str, typer.Option(metavar="AGENT", help="Who leads the enemy.")] = "enemy",
    difficulty: Annotated[str, typer.Option(metavar="NAME", help="easy, normal or hard.")] = "normal",
    no_luck: Annotated[bool, typer.Option("--no-luck", help="Play with no dice.")] = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    record: Record = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with heat maps.")] = None,
    as_json: AsJson = False,
) -> None:
    """Have agents play a level or a campaign many times, and report how it went."""
    import msgspec

    from srpg import catalog
    from srpg.files.atomic import write_atomically
    from srpg.files.campaigns import campaign_folder, load_campaign
    from srpg.files.levels import load_level
    from srpg.playtest import report as page
    from srpg.playtest.campaign import play_campaign, summarise
    from srpg.playtest.series import Trial, play_series
    from srpg.playtest.summary import Totals
    from srpg.spread import Workers
    from srpg.tactics.level import Setup

    if report and report.suffix.lower() not in (".html", ".htm"):
        raise typer.BadParameter("the report is a web page, so its name must end in .html", param_hint="--report")
    leaders = catalog.entrant("tactics", player), catalog.entrant("tactics", enemy)
    campaign = load_campaign(level) if campaign_folder(level) else None
    names = [str(chapter.map) for chapter in campaign.chapters] if campaign else [level]
    levels = [load_level(name) for name in names]
    if canonical(difficulty) not in (known := levels[0].level.tables.difficulty):
        raise SrpgError(f"There is no difficulty called '{printable(difficulty)}'. {suggestion(difficulty, known)}")
    for fault in dict.fromkeys(fault for loaded in levels for fault in loaded.warnings):
        print(f"warning: {fault}", file=sys.stderr)
    # Damaged art should stop the run before the games, not after them.
    arts = [loaded.art for loaded in levels] if report else []
    trial = Trial(Setup(0, canonical(difficulty), luck=not no_luck), *leaders, record)
    seeds, whole = range(seed, seed + (games or (_PLAY_THROUGHS if campaign else _GAMES))), None
    with Workers(jobs, scheduler) as workers:
        if campaign:
            journeys = list(with_progress(play_campaign(campaign, levels, trial, seeds, workers), len(seeds)))
            totals = [Totals(leg.first_attempt for leg in legs) for legs in zip(*journeys, strict=True)]
            whole = summarise(campaign, journeys)
        else:
            totals = [Totals(with_progress(play_series(levels[0], trial, seeds, workers), len(seeds)))]
    summaries = [
        each.summary(name, loaded.level.terms.title or loaded.path.stem, trial)
        for each, name, loaded in zip(totals, names, levels, strict=True)
    ]
    if as_json:
        print(json.dumps(msgspec.to_builtins({"levels": summaries} | ({"campaign": whole} if whole else {})), indent=2))
    elif whole:
        _show_campaign(whole, summaries)
    else:
        _show(summaries[0])
    for note in dict.fromkeys(note for summary in summaries for note in summary.notes):
        print(note, file=sys.stderr)
    if report:
        write_atomically(report, page.report(list(map(page.Section, summaries, totals, arts))).encode())


def _show_campaign(whole: "CampaignSummary", summaries: Sequence["Summary"]) -> None:
    from srpg.playtest.summary import conditions, headlines

    print(printable(f"{whole.title}: {conditions(summaries[0])}. Finished: {whole.finished}"))
    rows = []
    for summary, chapter in zip(summaries, whole.chapters, strict=True):
        rate, _, turns, deaths = (value for _, value, _ in headlines(summary))
        means = (chapter.mean_attempts, chapter.mean_army, chapter.mean_level)
        figures = (f"{mean:.1f}" if mean else "-" for mean in means)
        rows.append((summary.title, rate, turns, deaths, str(chapter.reached), *figures))
    print_table(("Chapter", "Wins", "Turns", "Deaths", "Reached", "Tries", "Army", "Level"), rows, 1)
    print("\nWins, turns and deaths in a win are of first attempts. Reached counts games that got there unaided.")
    print("Army and Level are of the units that came from earlier chapters.")
    for summary in summaries:
        if count := len(summary.unfinished_seeds):
            print(printable(f"{summary.title}: {counted(count, 'first attempt')} ended in neither a win nor a loss."))


def _show(summary: "Summary") -> None:
    from srpg.playtest.summary import UNIT_COLUMNS, conditions, headlines, unit_row

    print(printable(f"{summary.title}: {conditions(summary)}"), end="\n\n")
    for name, value, note in headlines(summary):
        print(f"{name:<9}{value:>6}  {note}")
    print_table(UNIT_COLUMNS, map(unit_row, summary.units), 3)
    for name, seeds in (("Lost", summary.lost_seeds), ("Unfinished", summary.unfinished_seeds)):
        if seeds:
            more = f" and {len(seeds) - _SEEDS_SHOWN} more" if len(seeds) > _SEEDS_SHOWN else ""
            print(f"\n{name} with seeds {', '.join(map(str, seeds[:_SEEDS_SHOWN]))}{more}")
    for refusal in summary.refusals:
        print(f"warning: an order was refused: {printable(refusal)}", file=sys.stderr)
