from itertools import islice
from random import Random

import pytest

from srpg.search.minimax import Search
from srpg.search.table import Finding, Table


class Thicket:
    """A random game. A position is the moves so far, in no order within a side, so that lines transpose."""

    def __init__(self, seed, width=5, length=99):
        self.seed, self.width, self.length = seed, width, length
        self.nodes = 0

    def moves(self, position):
        return range(self.width) if len(position) < self.length else ()

    def after(self, position, move):
        self.nodes += 1
        return (*position, move)

    def is_mine(self, position):
        return len(position) % 2 == 0

    def is_settled(self, position):
        return True

    def value(self, position):
        return Random(f"{self.seed}{self.key(position)}").randrange(-50, 50)

    def key(self, position):
        return tuple(sorted(position[::2])), tuple(sorted(position[1::2]))


class Uneven(Thicket):
    """Sides move twice running, and some positions must be seen to their end."""

    def is_mine(self, position):
        return len(position) % 4 < 2

    def is_settled(self, position):
        return len(position) % 3 != 2


def plain_minimax(tree, position, depth):
    settled = tree.is_settled(position)
    if not tree.moves(position) or (settled and not depth):
        return tree.value(position)
    values = [plain_minimax(tree, tree.after(position, move), depth - settled) for move in tree.moves(position)]
    return max(values) if tree.is_mine(position) else min(values)


@pytest.mark.parametrize("kind", [Thicket, Uneven])
@pytest.mark.parametrize("seed", range(12))
def test_it_finds_the_value_of_plain_minimax_and_a_move_that_earns_it(kind, seed):
    tree = kind(seed, width=3, length=4 + seed % 4)
    answer = Search(tree).best((), nodes=10**6, depth=4)
    assert answer.value == plain_minimax(tree, (), 4) == plain_minimax(tree, (answer.move,), 3)


def test_it_needs_far_fewer_nodes_than_plain_minimax():
    pruned, plain = Thicket(1), Thicket(1)
    assert Search(pruned).best((), nodes=10**6, depth=6).value == plain_minimax(plain, (), 6)
    assert pruned.nodes * 5 < plain.nodes


@pytest.mark.parametrize("nodes", [0, 1, 7, 100])
def test_it_keeps_to_its_budget_and_stopping_early_gives_the_same_answer(nodes):
    tree = Thicket(2)
    answer = Search(tree).best((), nodes)
    assert tree.nodes == nodes
    assert answer == list(islice(Search(Thicket(2)).think((), 10**6), nodes + 1))[-1]


def test_every_answer_on_the_way_is_true_at_its_depth():
    tree = Thicket(3, width=4)
    answers = set(Search(tree).think((), nodes=10**6, depth=4))
    assert {answer.depth for answer in answers} == {0, 1, 2, 3, 4}
    for answer in answers:
        assert not answer.depth or answer.value == plain_minimax(tree, (answer.move,), answer.depth - 1)


def test_it_stops_deepening_once_it_has_seen_the_end():
    assert Search(Thicket(4, length=3)).best((), nodes=10**6).depth == 4


def test_what_it_found_saves_work_after_a_move_and_its_reply():
    tree, fresh = Thicket(5), Thicket(5)
    search = Search(tree)
    position = (search.best((), nodes=10**6, depth=6).move, 0)
    tree.nodes = 0
    assert search.best(position, nodes=10**6, depth=4).value == Search(fresh).best(position, 10**6, 4).value
    assert tree.nodes * 2 < fresh.nodes


def test_the_table_forgets_what_two_searches_running_left_untouched():
    table, finding = Table(capacity=10), Finding(1, 0, 0, None, False)
    table.put("still ahead", finding)
    table.put("cut off", finding)
    table.age()
    table.get("still ahead")
    table.age()
    assert (table.get("still ahead"), table.get("cut off")) == (finding, None)


def test_the_table_keeps_to_its_capacity():
    table = Table(capacity=10)
    for key in range(100):
        table.put(key, Finding(1, 0, 0, None, False))
    assert len(table) <= 10


def test_groundwork_gives_more_pauses_and_uses_up_no_nodes():
    tree = Thicket(6)
    answers = list(Search(tree, groundwork=lambda position, move: [None] * 3).think((), nodes=10))
    assert (tree.nodes, len(answers), answers[-1]) == (10, 41, Search(Thicket(6)).best((), nodes=10))
