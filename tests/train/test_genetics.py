from random import Random

from srpg.train import genetics


def test_it_climbs_to_a_peak():
    peak, dice = (2, -1, 0.5, 3), Random(1)
    population = genetics.founders(20, len(peak), 0.4, dice)
    for _ in range(40):
        fitness = [-sum((gene - best) ** 2 for gene, best in zip(genes, peak, strict=True)) for genes in population]
        parents = genetics.fittest(population, fitness)
        population = genetics.offspring(parents, 20, 0.4, dice)
    assert all(abs(gene - best) < 0.3 for gene, best in zip(genetics.blend(parents), peak, strict=True))


def test_the_best_lives_on_and_no_gene_leaves_its_limits():
    parents = [(6.0, -6.0), (5.0, -5.0)]
    children = genetics.offspring(parents, 50, 10, Random(1))
    assert (children[0], len(children)) == (parents[0], 50)
    assert max(abs(gene) for genes in children for gene in genes) == genetics.GENE_LIMIT
