"""Agents play a campaign through, with the quartermaster between chapters. Only first attempts are counted."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from srpg.ai.quartermaster import prepare
from srpg.campaign.plan import Campaign, Chapter
from srpg.campaign.progress import Progress, after_victory, arrive, first_state, map_name, new_progress, total_level
from srpg.catalog import Entrant
from srpg.files.levels import LoadedLevel
from srpg.playtest.game import BattleHistory, GameRecord, play_game
from srpg.playtest.series import Trial, keep_replay
from srpg.spread import Workers
from srpg.tactics.game import TACTICS
from srpg.tactics.level import Level

GUIDE = Entrant(TACTICS.name, "veteran")
MOST_ATTEMPTS = 8
MOST_WINS = 3  # a ruinous win is played again, until there are so many to choose from
_BEARABLE_DEATHS = 2
_RETRY_STRIDE = 1_000_003  # keeps a retry's dice apart from those of every other play-through


class Leg(Struct, frozen=True):
    """One chapter of one play-through."""

    first_attempt: GameRecord
    attempts: int
    is_won: bool
    is_borrowed: bool  # the agent did not get here with an army of its own
    before: Progress
    history: BattleHistory | None = None  # of the first attempt, on its way to be written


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


def play_campaign(
    campaign: Campaign,
    levels: Sequence[LoadedLevel],
    trial: Trial,
    seeds: Sequence[int],
    workers: Workers,
    guide: Sequence[Leg] = (),
) -> Iterator[list[Leg]]:
    """A play-through for each seed, in order.

    `guide` is one by the veteran, whose armies another agent borrows once it is stuck. If none is given, one is played.
    """
    play = partial(_play_through, campaign, [loaded.level for loaded in levels])
    if trial.player == GUIDE:
        guide = ()
    elif not guide:
        guide = play(replace(trial, player=GUIDE, record=None), (), seeds[0])
    for legs in workers.spread(partial(play, trial, [leg.before for leg in guide]), seeds):
        for loaded, leg in zip(levels, legs, strict=True):
            keep_replay(loaded, trial, leg.history)
        yield [replace(leg, history=None) for leg in legs]


def _play_through(
    campaign: Campaign, levels: Sequence[Level], trial: Trial, lent: Sequence[Progress], seed: int
) -> list[Leg]:
    """With nothing lent, an agent that is stuck goes on with the next chapter's test army."""
    start = new_progress(campaign, replace(trial.setup, seed=seed))
    progress: Progress | None = start
    legs: list[Leg] = []
    for index, (chapter, level) in enumerate(zip(campaign.chapters, levels, strict=True)):
        is_borrowed = not all(leg.is_won for leg in legs)
        if lent and is_borrowed:
            progress = replace(lent[index], setup=start.setup)
        before = progress or replace(start, army=chapter.army)
        ready = made_ready(campaign, before, chapter, level)
        attempts: list[tuple[GameRecord, BattleHistory]] = []
        wins: list[Progress] = []
        for attempt in range(1 if lent and is_borrowed else MOST_ATTEMPTS):
            first = first_state(ready, level, seed + attempt * _RETRY_STRIDE)
            record, history = play_game(first, trial.player, trial.enemy)
            attempts.append((record, history))
            if record.outcome and record.outcome.winner == "player":
                wins.append(after_victory(ready, map_name(campaign, chapter), first, history.state))
                if _cost(wins[-1]) <= _BEARABLE_DEATHS or len(wins) == MOST_WINS or chapter is campaign.chapters[-1]:
                    break
        progress = min(wins, key=_cost, default=None)
        record, history = attempts[0]
        legs.append(Leg(record, len(attempts), bool(wins), is_borrowed, before, history if trial.record else None))
    return legs


def made_ready(campaign: Campaign, progress: Progress, chapter: Chapter, level: Level) -> Progress:
    """After the quartermaster's preparations for the chapter."""
    arrived = arrive(campaign, progress, level)
    return replace(arrived, army=prepare(arrived.army, level, chapter.shop, arrived.setup.difficulty))


def _cost(win: Progress) -> int:
    return len(win.records[-1].died)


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
