"""A training run from one generation to the next, and the checkpoint from which it carries on after a stop."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from srpg.core.dice import below
from srpg.core.errors import Fault, FileError
from srpg.files.atomic import write_atomically
from srpg.files.envelope import Name, Unsound, blamed_on, seal, unseal
from srpg.files.trained import Trained
from srpg.spread import Workers
from srpg.train import genetics
from srpg.train.courses import COURSES
from srpg.train.genetics import GENE_LIMIT, Genes

# Training keeps to seeds from here up, so those below are fresh for measuring.
_FIRST_SEED = 10**6

_Gene = Annotated[float, Meta(ge=-GENE_LIMIT, le=GENE_LIMIT)]
_Fitness = Annotated[float, Meta(ge=-1000, le=1000)]


class Regime(Struct, frozen=True):
    """Everything that decides a run's course. How long it goes on does not, so a run can be made longer."""

    game: Name
    seed: int
    population: int
    games: int

    def __str__(self) -> str:
        return f"{self.game} --seed {self.seed} --population {self.population} --games {self.games}"


class Marks(Struct, frozen=True):
    best: _Fitness
    mean: _Fitness


class Run(Struct, frozen=True):
    regime: Regime
    curve: tuple[Marks, ...] = ()
    parents: tuple[tuple[_Gene, ...], ...] = ()  # the fittest of the last generation

    @property
    def agent(self) -> Trained:
        return COURSES[self.regime.game].express(genetics.blend(self.parents))


def next_generation(run: Run, workers: Workers, watch: Callable[[Iterable[float], int], Iterable[float]]) -> Run:
    """`watch` passes on the games' scores, and is told how many there will be."""
    regime, course, age = run.regime, COURSES[run.regime.game], len(run.curve)
    dice = Random(f"{regime.seed} {age}")
    if run.parents:
        population = genetics.offspring(run.parents, regime.population, course.spread, dice)
    else:
        population = genetics.founders(regime.population, course.length, course.spread, dice)
    # All play the same games, so that luck counts for less. The next generation has new ones, not to learn by rote.
    first = 2 * (_FIRST_SEED + below(10**9, regime.seed, age))
    trials = [(genes, first + game) for genes in population for game in range(regime.games)]
    scores = list(watch(workers.spread(partial(_score, regime.game), trials), len(trials)))
    fitness = [fmean(scores[start : start + regime.games]) for start in range(0, len(scores), regime.games)]
    marks = Marks(round(max(fitness), 3), round(fmean(fitness), 3))
    return Run(regime, (*run.curve, marks), tuple(genetics.fittest(population, fitness)))


def _score(game: str, trial: tuple[Genes, int]) -> float:
    course, (genes, number) = COURSES[game], trial
    return course.score(course.express(genes), number)


def write_checkpoint(path: Path, run: Run) -> None:
    write_atomically(path, seal("checkpoint", asdict(run)))


def resume(path: Path, regime: Regime) -> Run:
    """The run that the checkpoint holds, or a new one if there is no such file. Raises FileError."""
    if not path.exists():
        return Run(regime)
    run = unseal(path, "checkpoint", Run)
    if run.regime != regime:
        remedy = "Give the same options to carry on with it, or delete it to start afresh."
        raise FileError(Fault(str(path), "", f"this checkpoint is of another run: {run.regime}", remedy))
    with blamed_on(path, "checkpoint"):
        lengths = [len(genes) for genes in run.parents]
        if run.curve and (len(lengths) < 2 or set(lengths) != {COURSES[regime.game].length}):
            raise Unsound("parents", "they do not fit the game")
    return run if run.curve else Run(regime)
