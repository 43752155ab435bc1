"""The balance of the shipped campaign: how often each agent wins each chapter at its first attempt.

Run it with `python -m benchmarks.campaign`. The status is 1 if a target is missed.
"""

import argparse
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from statistics import linear_regression, mean
from typing import TypeVar

from msgspec.structs import replace

from benchmarks.measure import verdict
from srpg.campaign.progress import first_state
from srpg.catalog import entrant
from srpg.files.atomic import write_atomically
from srpg.files.campaigns import load_campaign
from srpg.files.levels import LoadedLevel, load_level
from srpg.grid.shape import Pos
from srpg.playtest.campaign import Leg, made_ready, play_campaign
from srpg.playtest.game import GameRecord, play_game
from srpg.playtest.series import Trial
from srpg.playtest.summary import Summary, Totals
from srpg.spread import Workers
from srpg.tactics.level import Setup
from srpg.tactics.state import State
from srpg.tactics.unit import Unit

T = TypeVar("T")
Journey = list[Leg]

CAMPAIGN = load_campaign("campaign")
FIRST_SEED = 10_000  # the chapters are tuned on seeds below 1,000
LESSER_AGENTS = ("chaser", "random", "idle")
OTHER_MODES = {"easy": Setup(difficulty="easy"), "hard": Setup(difficulty="hard"), "no-luck": Setup(luck=False)}
GAMES_FOR_ONE_IN_ANOTHER_MODE = 10
ARMIES_TRIED_ALONE = 2
STRONGHOLDS = 3


@cache
def levels() -> list[LoadedLevel]:
    return [load_level(chapter.map) for chapter in CAMPAIGN.chapters]


def journey(trial: Trial, seed: int, guide: Sequence[Leg] = ()) -> Journey:
    return next(play_campaign(CAMPAIGN, levels(), trial, [seed], Workers(), guide))


def on_normal(seed: int) -> dict[str, Journey]:
    """An agent that is stuck borrows the armies that the veteran had on the same seed."""
    guide = journey(Trial(), seed)
    return {"veteran": guide} | {
        name: journey(Trial(player=entrant("tactics", name)), seed, guide) for name in LESSER_AGENTS
    }


def in_other_modes(seed: int) -> dict[str, Journey]:
    return {name: journey(Trial(setup), seed) for name, setup in OTHER_MODES.items()}


def strongholds(first: State, hero: Unit) -> list[Pos]:
    """The hero's own tile, the tiles to defend, and the free ground that heals and shelters best."""
    board = first.board
    costs, grounds = board.costs[first.kit(hero).job.movement], [board.kinds[kind] for kind in board.cells]
    taken = {unit.pos for unit in first.units if unit.team != "player"}
    free = [cell for cell, pos in enumerate(board.grid.cells) if costs[cell] <= hero.stats.move and pos not in taken]
    free.sort(key=lambda cell: (-grounds[cell].heal, -grounds[cell].defence, -grounds[cell].avoid))
    best = (board.grid.cells[cell] for cell in free[:STRONGHOLDS])
    return list(dict.fromkeys((hero.tile, *first.cells_of("defend"), *best)))


def alone(first: State, hero: Unit) -> State:
    """Even the lord is away, so that the hero has nobody to protect."""
    others = (unit for unit in first.units if unit.team != "player")
    reserves = tuple(reserve for reserve in first.reserves if reserve.unit.team != "player")
    return replace(first, units=(hero, *others), reserves=reserves)


def lone_stands(guide: Journey) -> list[tuple[str, GameRecord]]:
    """Each hero whom the veteran fielded stands still on each stronghold, and only strikes back."""
    return [
        (f"{hero.name} at {pos} in {first.terms.title}", play_game(stand, "idle", "enemy")[0])
        for first in _openings(guide)
        for hero in first.team("player")
        if first.kit(hero).weapons
        for pos in strongholds(first, hero)
        for stand in [alone(first, replace(hero, pos=pos))]
    ]


def _openings(guide: Journey) -> Iterator[State]:
    for chapter, loaded, leg in zip(CAMPAIGN.chapters, levels(), guide, strict=True):
        yield first_state(made_ready(CAMPAIGN, leg.before, chapter, loaded.level), loaded.level, leg.first_attempt.seed)


def _stands_of(folder: Path | None, seed: int) -> list[tuple[str, GameRecord]]:
    return lone_stands(_kept(folder, "normal", on_normal, seed)["veteran"])


def _kept(folder: Path | None, name: str, work: Callable[[int], T], seed: int) -> T:
    if folder is None:
        return work(seed)
    path = folder / f"{name}-{seed}.pickle"
    if not path.exists():
        write_atomically(path, pickle.dumps(work(seed)))
    result: T = pickle.loads(path.read_bytes())
    return result


def summary(records: Sequence[GameRecord]) -> Summary:
    return Totals(records).summary("", "", Trial())


def by_chapter(journeys: Sequence[Journey]) -> list[Summary]:
    return [summary([leg.first_attempt for leg in legs]) for legs in zip(*journeys, strict=True)]


def pooled(journeys: Sequence[Journey]) -> Summary:
    """Totals tell games apart by their seeds, which the chapters of a play-through share."""
    records = (leg.first_attempt for legs in journeys for leg in legs)
    return summary([replace(record, seed=number) for number, record in enumerate(records)])


def distinct_games(journeys: Sequence[Journey]) -> list[int]:
    """In each chapter. Different seeds can give the same game."""
    chapters = zip(*journeys, strict=True)
    return [len({repr(replace(leg.first_attempt, seed=0, notes=None)) for leg in legs}) for legs in chapters]


def _cells(figures: Summary) -> str:
    low, high = (round(100 * bound) for bound in figures.win_interval)
    deaths = "" if figures.deaths_per_win is None else f"{figures.deaths_per_win:.1f}"
    return f"{100 * figures.win_rate:.0f} ({low}-{high}) | {deaths}"


def _finished(journeys: Sequence[Journey]) -> int:
    return sum(all(leg.is_won for leg in legs) for legs in journeys)


def report_agents(played: dict[str, list[Journey]]) -> list[bool]:
    chapters = {name: by_chapter(journeys) for name, journeys in played.items()}
    print("| Chapter |", *(f"`{name}` | Deaths |" for name in played))
    for number, (loaded, *row) in enumerate(zip(levels(), *chapters.values(), strict=True), 1):
        print(f"| {number} {loaded.level.terms.title} |", *(f"{_cells(figures)} |" for figures in row))
    print("| All |", *(f"{_cells(pooled(journeys))} |" for journeys in played.values()))
    for name, journeys in played.items():
        print(f"Distinct games of {name}:", *distinct_games(journeys))
    rates = {name: [100 * figures.win_rate for figures in row] for name, row in chapters.items()}
    veteran = rates["veteran"]
    return [
        verdict("veteran's fewest distinct games in a chapter", min(distinct_games(played["veteran"])), "", least=100),
        verdict("veteran, in its worst chapter", min(veteran), "%", least=35),
        verdict("veteran, on average", mean(veteran), "%", least=55),
        verdict("veteran, on average", mean(veteran), "%", most=90),
        verdict("veteran, fall a chapter", -linear_regression(range(len(veteran)), veteran).slope, "%", least=1),
        verdict("chaser, in its best chapter from the third", max(rates["chaser"][2:]), "%", most=24.9),
        verdict("random, in its best chapter", max(rates["random"]), "%", most=4.9),
        verdict("idle, in its best chapter", max(rates["idle"]), "%", most=0),
    ]


def report_modes(played: dict[str, list[Journey]]) -> list[bool]:
    print("| Mode | Games | Wins | Deaths | Finished |")
    for name, journeys in played.items():
        figures = pooled(journeys)
        print(f"| {name} | {figures.games} | {_cells(figures)} | {_finished(journeys)} of {len(journeys)} |")
    gap = pooled(played["easy"]).win_interval[0] - pooled(played["normal"]).win_interval[1]
    return [
        verdict("easy's interval above normal's", 100 * gap, "%", least=0.1),
        *(verdict(f"veteran finishes on {name}", _finished(played[name]), "times", least=1) for name in played),
    ]


def report_stands(stands: Sequence[tuple[str, GameRecord]]) -> bool:
    winners = [who for who, record in stands if record.outcome and record.outcome.winner == "player"]
    print(*winners, sep="\n")
    return verdict(f"wins in {len(stands):,} lone stands", len(winners), "wins", most=0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=110, help="play-throughs for each agent on normal")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for results as they come, from which a run resumes")
    options = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + options.games)
    with Workers(options.jobs) as workers:
        normal = list(workers.spread(partial(_kept, options.keep, "normal", on_normal), seeds))
        met = report_agents({name: [each[name] for each in normal] for name in normal[0]})
        few = seeds[::GAMES_FOR_ONE_IN_ANOTHER_MODE]
        others = list(workers.spread(partial(_kept, options.keep, "modes", in_other_modes), few))
        modes = {name: [each[name] for each in others] for name in OTHER_MODES}
        met += report_modes({"normal": [each["veteran"] for each in normal]} | modes)
        stand = partial(_kept, options.keep, "alone", partial(_stands_of, options.keep))
        met.append(report_stands([each for some in workers.spread(stand, seeds[:ARMIES_TRIED_ALONE]) for each in some]))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
