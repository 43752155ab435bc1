"""A genetic algorithm over lists of numbers, which knows nothing of games."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

Genes = tuple[float, ...]

GENE_LIMIT = 6
_DECIMALS = 3  # so that a checkpoint holds a population exactly, whichever machine bred it
_PARENTS_ONE_IN = 3
_MUTATION_CHANCE = 0.5


def founders(count: int, length: int, spread: float, dice: Random) -> list[Genes]:
    return [tuple(_tidy(dice.gauss(0, spread)) for _ in range(length)) for _ in range(count)]


def fittest(population: Sequence[Genes], fitness: Sequence[float]) -> list[Genes]:
    """Those who breed, the best first."""
    ranked = sorted(zip(population, fitness, strict=True), key=lambda pair: -pair[1])
    return [genes for genes, _ in ranked[: max(2, len(population) // _PARENTS_ONE_IN)]]


def offspring(parents: Sequence[Genes], count: int, spread: float, dice: Random) -> list[Genes]:
    """The best parent as it is, then children who take each gene from one of two parents, and may mutate it."""

    def gene(choices: tuple[float, ...]) -> float:
        return _tidy(dice.choice(choices) + (dice.gauss(0, spread) if dice.random() < _MUTATION_CHANCE else 0))

    return [parents[0], *(tuple(map(gene, zip(*dice.sample(parents, 2), strict=True))) for _ in range(count - 1))]


def blend(parents: Sequence[Genes]) -> Genes:
    """Their average, which owes less to luck than the winner of a few games does."""
    return tuple(_tidy(fmean(genes)) for genes in zip(*parents, strict=True))


def _tidy(gene: float) -> float:
    return round(max(-GENE_LIMIT, min(GENE_LIMIT, gene)), _DECIMALS)
