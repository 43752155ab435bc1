"""The generator's maps against `srpg check`, how fair its mirrored maps are, and what generating and painting cost."""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from srpg.check import check
from srpg.editor.draft import Draft
from srpg.files.generated import generated_level, generated_map
from srpg.files.levels import load_level
from srpg.playtest.game import play_game
from srpg.playtest.summary import wilson_interval
from srpg.tactics.level import Setup, set_up


def soundness(seeds: int, folder: Path) -> None:
    for hexes, mirror in ((False, False), (False, True), (True, False), (True, True)):
        clean = 0
        for seed in range(seeds):
            (folder / "map.tmx").write_bytes(generated_map(seed, hexes=hexes, mirror=mirror))
            clean += not check([folder / "map.tmx"]).faults
        print(f"hexes {hexes}, mirror {mirror}: {clean} of {seeds} seeds have no error and no warning")


def fairness(games: int) -> None:
    """Each game has a map of its own, and every second map is of hexes."""
    winners: Counter[str] = Counter()
    for seed in range(games):
        level = generated_level(seed, hexes=seed % 2 == 1, mirror=True).level
        record, _ = play_game(set_up(level, Setup(seed)), "veteran", "veteran")
        winners[record.outcome.winner if record.outcome else "nobody"] += 1
    wins, decided = winners["player"], winners["player"] + winners["enemy"]
    low, high = wilson_interval(wins, decided)
    print(f"{dict(winners)}: the first to move wins {wins / decided:.0%} of those decided")
    print(f"95% Wilson interval: {low:.0%} to {high:.0%}")


def speed(folder: Path) -> None:
    def cost(work: Callable[[int], object]) -> float:
        work(0)
        start = time.process_time()
        for seed in range(1, 11):
            work(seed)
        return (time.process_time() - start) / 10

    def stroke(draft: Draft, seed: int) -> None:
        draft.paint([(x, seed) for x in range(5, 10)], "~")

    baseline = cost(lambda _: load_level("ford").art)
    print(f"loading a shipped map with its art: {baseline * 1000:.0f} ms")
    works: dict[str, Callable[[int], object]] = {
        "a generated level": generated_level,
        "a generated level with its art": lambda seed: generated_level(seed).art,
    }
    for size in ((22, 14), (64, 64)):
        works[f"a stroke at {size}"] = partial(stroke, Draft(folder / "draft.tmx", generated_map(1, size)))
    for name, work in works.items():
        seconds = cost(work)
        print(f"{name}: {seconds * 1000:.0f} ms, {seconds / baseline:.1f} times that")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--games", type=int, default=120)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        speed(Path(folder))
        soundness(options.seeds, Path(folder))
    if options.games:
        fairness(options.games)


if __name__ == "__main__":
    main()
