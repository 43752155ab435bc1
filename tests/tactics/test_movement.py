import random
from itertools import pairwise

import pytest

from srpg.files.tables import shipped_tables
from srpg.grid.layout import STAGGERS
from srpg.tactics import rules
from srpg.tactics.battle import Battle
from srpg.tactics.board import Board
from srpg.tactics.level import Level, Setup, set_up
from srpg.tactics.state import Terms
from tests.grid import oracle
from tests.scenario import altered, play, reserve, scenario, unit

TABLES = shipped_tables()
# One job for each movement class, and the weapons that it may carry.
ARSENAL = {
    "warrior": ("iron axe", "hand axe", "iron bow", "longbow", "arbalest"),
    "knight": ("iron lance", "javelin"),
    "cavalier": ("iron sword", "javelin"),
    "pegasus rider": ("iron lance", "javelin"),
    "mage": ("fire", "starfall"),
    "brigand": ("iron axe", "hand axe"),
}
on_random_maps = pytest.mark.parametrize(("stagger", "seed"), [(s, seed) for s in STAGGERS for seed in range(8)])


def random_battle(stagger, seed):
    dice = random.Random(f"{stagger} {seed}")
    width, height, kinds = dice.randint(4, 13), dice.randint(4, 11), tuple(TABLES.terrain.values())
    board = Board(width, height, kinds, tuple(dice.choices(range(len(kinds)), k=width * height)), stagger)
    specs = []
    for index, pos in enumerate(dice.sample(oracle.cells_of(width, height), 12)):
        job = list(ARSENAL)[index % 6]
        team = ("player", "enemy")[index] if index < 2 else dice.choice(("player", "enemy", "ally"))
        items = tuple(dice.sample(ARSENAL[job], dice.randint(0, 2)))
        specs.append(reserve(str(index), pos, job, team=team, items=items, figures={"move": dice.randint(0, 9)}))
    return Battle(rules.start(set_up(Level(Terms(), board, TABLES, tuple(specs)), Setup()))[-1][1])


def entry_cost(battle, mover, pos):
    return getattr(battle.terrain_at(pos).cost, TABLES.jobs[mover.job].movement)


def dijkstra(battle, stagger, mover, goal=None):
    cells = oracle.cells_of(battle.width, battle.height)
    foes = {other.pos for other in battle.units if (other.team == "enemy") != (mover.team == "enemy")} - {goal}
    costs = [0 if pos in foes else entry_cost(battle, mover, pos) % 99 for pos in cells]
    return oracle.cheapest(battle.width, battle.height, stagger, costs, cells.index(mover.pos))


@on_random_maps
def test_reach_agrees_with_dijkstra(stagger, seed):
    battle = random_battle(stagger, seed)
    for mover in battle.units:
        costs = dijkstra(battle, stagger, mover).items()
        expected = {
            pos: cost for pos, cost in costs if cost <= mover.stats.move and battle.unit_at(pos) in (None, mover)
        }
        assert battle.reachable(mover) == expected


@on_random_maps
def test_paths_agree_with_dijkstra(stagger, seed):
    battle, dice = random_battle(stagger, seed), random.Random(seed)
    cells, touching = (
        oracle.cells_of(battle.width, battle.height),
        oracle.touching(battle.width, battle.height, stagger),
    )
    for mover in battle.units:
        for goal in (*dice.sample(cells, 3), dice.choice(battle.units).pos):
            costs, path = dijkstra(battle, stagger, mover, goal), battle.path(mover, goal)
            if goal not in costs:
                assert path is None
                continue
            assert (path[0], path[-1]) == (mover.pos, goal)
            assert set(path) <= set(costs)
            assert all(touching[cells.index(a), cells.index(b)] for a, b in pairwise(path))
            assert sum(entry_cost(battle, mover, pos) for pos in path[1:]) == costs[goal]


@on_random_maps
def test_danger_agrees_with_a_search_for_each_unit(stagger, seed):
    battle = random_battle(stagger, seed)
    cells, steps = oracle.cells_of(battle.width, battle.height), oracle.steps(battle.width, battle.height, stagger)
    expected = {"player": set(), "enemy": set(), "ally": set()}
    for mover in battle.units:
        stands = [
            cells.index(pos) for pos, cost in dijkstra(battle, stagger, mover).items() if cost <= mover.stats.move
        ]
        for item in mover.items:
            nearest, farthest = TABLES.items[item.name].range
            struck = ((steps[stands] >= nearest) & (steps[stands] <= farthest)).any(axis=0)
            expected[mover.team] |= {pos for pos, is_struck in zip(cells, struck, strict=True) if is_struck}
    assert {team: battle.danger(team) for team in expected} == expected


def test_friends_let_a_unit_pass_and_foes_do_not():
    battle = scenario(". b . L* K . .")
    assert battle.reachable(unit(battle, "lord 1")) == {(2, 0): 1, (3, 0): 0, (5, 0): 2, (6, 0): 3}


def test_a_foe_blocks_a_path_unless_it_is_the_goal():
    battle = scenario("L . b .")
    paths = [battle.path(unit(battle, "lord 1"), (x, 0)) for x in (0, 2, 3, 4, -1)]
    assert paths == [[(0, 0)], [(0, 0), (1, 0), (2, 0)], None, None, None]


def test_a_unit_that_has_moved_reaches_only_its_own_tile():
    battle = scenario("L . . b")
    assert battle.play("move 0,0 1,0").reachable(unit(battle, "lord 1")) == {(1, 0): 0}


def test_a_carried_unit_goes_nowhere_and_threatens_nothing():
    battle = scenario("H L . b", H={"build": 20}).play("rescue 0,0 1,0")
    lord = unit(battle, "lord 1")
    assert (battle.reachable(lord), battle.path(lord, (2, 0)), battle.danger("player")) == ({}, None, set())


def test_danger_counts_only_usable_weapons():
    battle = scenario("L . . b", b={"move": 0, "items": ["iron bow", "hand axe", "iron axe"]})
    assert battle.danger("enemy") == {(1, 0), (2, 0)}
    assert scenario("L . . b", b={"items": ["iron bow"]}).danger("enemy") == set()


def test_danger_is_for_the_next_phase():
    battle = scenario("L . . b", L={"move": 1})
    assert battle.play("wait 0,0").danger("player") == {(0, 0), (1, 0), (2, 0)}
    drowsy = altered(battle, "brigand 1", sleep=1)
    assert drowsy.danger("enemy") == set()
    assert play(drowsy, "end").danger("enemy") == battle.danger("enemy")


def test_long_stride_adds_a_tile_to_reach_and_danger():
    battle = scenario("L . . . b", L={"move": 1, "skills": ["long stride"]})
    assert max(battle.reachable(unit(battle, "lord 1"))) == (2, 0)
    assert max(battle.danger("player")) == (3, 0)
