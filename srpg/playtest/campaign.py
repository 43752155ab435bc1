"""Agents play a campaign through, with the quartermaster between chapters. Only first attempts are counted."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from srpg.ai.quartermaster import prepare
from srpg.campaign.plan import Campaign
from srpg.campaign.progress import Progress, after_victory, arrive, first_state, map_name, new_progress, total_level
from srpg.files.campaigns import load_campaign
from srpg.files.levels import LoadedLevel, load_level
from srpg.playtest.game import GameRecord
from srpg.playtest.series import Trial, play_recorded, shared_out

GUIDE = "veteran"
MOST_ATTEMPTS = 8
_RETRY_STRIDE = 1_000_003  # keeps a retry's dice apart from those of every other play-through


class Leg(Struct, frozen=True):
    """One chapter of one play-through."""

    first_attempt: GameRecord
    attempts: int
    is_won: bool
    is_borrowed: bool  # the agent did not get here with an army of its own
    before: Progress


class ChapterSummary(Struct, frozen=True):
    """The means are over all play-throughs, and describe the army before its preparations."""

    level: str
    reached: int
    mean_attempts: float
    mean_army: float
    mean_level: float
    mean_gold: float


class CampaignSummary(Struct, frozen=True):
    """The `campaign` of `srpg playtest --json`."""

    title: str
    games: int
    finished: int
    chapters: list[ChapterSummary]


@cache
def _load_once(folder: Path) -> tuple[Campaign, list[LoadedLevel]]:
    campaign = load_campaign(folder)
    return campaign, [load_level(chapter.map) for chapter in campaign.chapters]


def play_campaign(
    folder: Path, trial: Trial, seeds: Sequence[int], jobs: int = 1, guide: Sequence[Leg] = ()
) -> Iterator[list[Leg]]:
    """A play-through for each seed, in order.

    `guide` is one by the veteran, whose armies another agent borrows once it is stuck. If none is given, one is played.
    """
    _load_once.cache_clear()
    if trial.player == GUIDE:
        guide = ()
    elif not guide:
        guide = _play_through(folder, replace(trial, player=GUIDE, record=None), (), seeds[0])
    return shared_out(partial(_play_through, folder, trial, [leg.before for leg in guide]), seeds, jobs)


def _play_through(folder: Path, trial: Trial, lent: Sequence[Progress], seed: int) -> list[Leg]:
    """With nothing lent, an agent that is stuck goes on with the next chapter's test army."""
    campaign, levels = _load_once(folder)
    start = new_progress(campaign, replace(trial.setup, seed=seed))
    progress: Progress | None = start
    legs: list[Leg] = []
    for index, (chapter, loaded) in enumerate(zip(campaign.chapters, levels, strict=True)):
        is_borrowed = not all(leg.is_won for leg in legs)
        if lent and is_borrowed:
            progress = replace(lent[index], setup=start.setup)
        before = progress or replace(start, army=chapter.army)
        ready = arrive(campaign, before, loaded.level)
        ready = replace(ready, army=prepare(ready.army, loaded.level, chapter.shop, ready.setup.difficulty))
        records, progress = [], None
        for attempt in range(1 if lent and is_borrowed else MOST_ATTEMPTS):
            first = first_state(ready, loaded.level, seed + attempt * _RETRY_STRIDE)
            record, last = play_recorded(loaded, replace(trial, record=None) if attempt else trial, first)
            records.append(record)
            if record.outcome and record.outcome.winner == "player":
                progress = after_victory(ready, map_name(campaign, chapter), first, last)
                break
        legs.append(Leg(records[0], len(records), progress is not None, is_borrowed, before))
    return legs


def summarise(campaign: Campaign, journeys: Sequence[Sequence[Leg]]) -> CampaignSummary:
    def mean(values: Sequence[int]) -> float:
        return round(sum(values) / max(1, len(values)), 2)

    chapters = [
        ChapterSummary(
            level=str(chapter.map),
            reached=sum(not leg.is_borrowed for leg in legs),
            mean_attempts=mean([leg.attempts for leg in legs]),
            mean_army=mean([len(leg.before.army.units) for leg in legs]),
            mean_level=mean([total_level(campaign.tables, unit) for leg in legs for unit in leg.before.army.units]),
            mean_gold=mean([leg.before.army.gold for leg in legs]),
        )
        for chapter, legs in zip(campaign.chapters, zip(*journeys, strict=True), strict=True)
    ]
    finished = sum(all(leg.is_won for leg in legs) for legs in journeys)
    return CampaignSummary(campaign.title, len(journeys), finished, chapters)
