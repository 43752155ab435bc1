"""How strong and how quick Conquest's agents are. Name any of the `PARTS`, or none for all."""

import random
import sys
from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from benchmarks.measure import cpu_seconds, verdict
from srpg.conquest.agents import AGENTS, Veteran
from srpg.conquest.events import with_claims, with_pieces
from srpg.conquest.game import CONQUEST
from srpg.conquest.opening import set_up
from srpg.conquest.settings import Settings
from srpg.conquest.state import NOBODY, Piece, Player, State
from srpg.conquest.territory import claims_among
from srpg.playtest.summary import wilson_interval

FIRST_SEED = 10_000  # The agents were tuned on seeds below 100.


def tally(name: str, rival: str, games: range, settings: Settings | None = None) -> Counter[str]:
    """Wins by seat, and of `name` as "ours". Each board is played twice, with the seats exchanged."""
    wins = Counter[str]()
    for game in games:
        state = set_up(FIRST_SEED + game // 2, settings)
        ours, theirs = state.settings.seats[:: -1 if game % 2 else 1]
        agents = {ours: AGENTS[name](FIRST_SEED + 2 * game), theirs: AGENTS[rival](FIRST_SEED + 2 * game + 1)}
        while not state.outcome:
            command = agents[state.mover].choose(CONQUEST.view(state, state.mover))
            state = CONQUEST.apply(state, state.mover, command)[-1][1]
        wins.update([state.outcome.winner, *["ours"] * (state.outcome.winner == ours)])
    return wins


def rate(what: str, wins: int, games: int, draws: int, **target: float) -> bool:
    low, high = wilson_interval(wins, games)
    print(f"{wins} of {games} games, with {draws} drawn; 95 % interval {100 * low:.0f} to {100 * high:.0f} %")
    return verdict(what, 100 * wins / games, "%", **target)


def strength(name: str, rival: str, games: range, least: int) -> bool:
    wins = tally(name, rival, games)
    return rate(f"{name} beats {rival}", wins["ours"], len(games), wins[NOBODY], least=least)


def first_move(settings: Settings, most: float = 60) -> bool:
    wins = tally("veteran", "veteran", range(200), settings)
    decided = wins["blue"] + wins["red"]
    return rate(
        f"first to move wins, of games decided (late_pay {settings.late_pay})",
        wins["blue"],
        decided,
        wins[NOBODY],
        most=most,
    )


def crowded(size: int, units: int, seed: int) -> State:
    """Each player has so many units and half as many cities, scattered over its own half, and money for more."""
    first, dice = set_up(seed, Settings(size)), random.Random(seed)
    pieces: dict[tuple[int, int], Piece | None] = dict.fromkeys(first.placed())
    for half, seat in enumerate(first.settings.seats):
        tiles = dice.sample([tile for tile in first.geometry.tiles if 2 * tile[0] // size == half], units * 3 // 2)
        pieces |= {tile: Piece(seat, "unit" if count < units else "city", 1) for count, tile in enumerate(tiles)}
    players = tuple(Player(seat, units * 5) for seat in first.settings.seats)
    state = with_pieces(replace(first, turn=2, players=players), pieces)
    return with_claims(state, claims_among(state, state.geometry.tiles))


def seconds_a_turn(size: int, units: int) -> float:
    """Thinking, and carrying out the commands."""
    boards = [crowded(size, units, seed) for seed in range(1000 // units)]

    def play() -> None:
        for state in boards:
            agent = Veteran(1)
            while state.mover == "blue":
                state = CONQUEST.apply(state, "blue", agent.choose(CONQUEST.view(state, "blue")))[-1][1]

    return min(cpu_seconds(play) for _ in range(3)) / len(boards)


def speed() -> bool:
    small, large = seconds_a_turn(13, 10), seconds_a_turn(40, 100)
    print(f"A veteran turn: {1000 * small:.2f} ms on 13 x 13 with 10 units, {1000 * large:.1f} ms on 40 x 40 with 100")
    return verdict("the large turn against the small", large / small, "times", most=15)


PARTS: dict[str, Callable[[], bool]] = {
    "speed": speed,
    "random": lambda: strength("veteran", "random", range(200), 95),
    "first": lambda: first_move(Settings()),
    "unpaid": lambda: first_move(Settings(late_pay=0), 100),  # only to show what `late_pay` is for
    "search": lambda: strength("search", "veteran", range(100, 200), 60),
}

if __name__ == "__main__":
    sys.exit(not all([PARTS[name]() for name in sys.argv[1:] or PARTS]))  # noqa: C419
