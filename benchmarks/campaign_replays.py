"""Find a flawless win of each chapter on normal, with one army from first to last, and keep its replay.

Run it with `python -m benchmarks.campaign_replays`. The veteran plays. Whenever something is lost, the battle is
rewound and one unit does something else, as a player with unlimited rewinds would have it.
"""

import random
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from benchmarks.campaign import CAMPAIGN, levels
from srpg.ai.orders import Seat
from srpg.ai.simple import Random
from srpg.campaign.progress import after_victory, first_state, map_name, new_progress
from srpg.catalog import entrant
from srpg.files.carried_assets import collect_assets
from srpg.files.recording import Recording
from srpg.files.replays import write_replay
from srpg.match.history import History
from srpg.playtest.campaign import made_ready
from srpg.playtest.game import BattleHistory
from srpg.tactics.game import TACTICS
from srpg.tactics.level import Setup
from srpg.tactics.state import State

FOLDER = Path(__file__).with_name("replays")
DATE = datetime(2026, 12, 25, tzinfo=UTC)  # fixed, so that a file changes only when its battle does
REWINDS_A_SEED = 25
COMMANDS_VARIED = 2  # a move and an action


def losses(state: State) -> Iterator[str]:
    """What can no longer be put right."""
    yield from (f"{unit.name} fell" for unit in state.fallen if unit.hero or unit.team != "enemy")
    villages = [place for place in state.places if place.kind == "village"]
    yield from (f"{place.name} is ruined" for place in villages if place.state == "ruined")
    if state.outcome:
        yield from (f"{place.name} is unvisited" for place in villages if place.state == "untouched")
        everyone = (*state.units, *state.departed, *(reserve.unit for reserve in state.reserves))
        joined = {unit.id for unit in (*state.units, *state.departed) if unit.team == "player"}
        yield from (f"{unit.name} has not joined" for unit in everyone if unit.hero and unit.id not in joined)
        if state.outcome.winner != "player":
            yield state.outcome.reason


def _play_on(history: BattleHistory, openings: dict[int, int]) -> None:
    """Until the end or the first loss. `openings` is told how many actions come before each turn."""
    agents = {"player": "veteran", "enemy": "enemy", "ally": "enemy"}
    seats = {team: Seat(entrant(TACTICS.name, name).agent(0)) for team, name in agents.items()}
    while not ((state := history.state).outcome or any(losses(state))):
        openings.setdefault(state.turn, len(history.actions))
        history.play(state.phase, seats[state.phase].choose(TACTICS.view(state, state.phase)))


def flawless(first: State) -> BattleHistory | None:
    history, dice = History(TACTICS, first), random.Random(first.seed)
    openings: dict[int, int] = {}
    for rewinds in range(REWINDS_A_SEED):
        _play_on(history, openings)
        if not any(losses(history.state)):
            return history
        turn = max(1, max(openings) - dice.randint(0, 1 + rewinds // 3))
        history.rewind(openings[turn])
        openings = {earlier: actions for earlier, actions in openings.items() if earlier <= turn}
        whim = Seat(Random(dice.getrandbits(32)))
        for _ in range(COMMANDS_VARIED):
            if not history.state.outcome and history.state.phase == "player":
                history.play("player", whim.choose(TACTICS.view(history.state, "player")))
    return None


def main() -> None:
    progress = new_progress(CAMPAIGN, Setup())
    for chapter, loaded in zip(CAMPAIGN.chapters, levels(), strict=True):
        ready = made_ready(CAMPAIGN, progress, chapter, loaded.level)
        history = next(filter(None, (flawless(first_state(ready, loaded.level, seed)) for seed in count())))
        first, last = history.first, history.state
        assets = collect_assets(loaded.asset_folders, first)
        recording = Recording(history, loaded.art, assets, first.terms.title, DATE)
        write_replay(FOLDER / f"{chapter.map.stem}.replay", recording)
        print(f"{first.terms.title}: seed {first.seed}, {last.turn} turns", flush=True)
        progress = after_victory(ready, map_name(CAMPAIGN, chapter), first, last)


if __name__ == "__main__":
    main()
