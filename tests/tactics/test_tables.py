"""The shipped tables, against the figures that the rules promise."""

import pytest
from msgspec.structs import astuple

from srpg.files.tables import shipped_tables
from srpg.tactics.tables import rank_at

TABLES = shipped_tables()
X = 99
# Defence, avoid and healing, then the cost for foot, armour, horse, flier, mage and bandit.
TERRAIN = {
    "plain road bridge floor": (0, 0, 0, 1, 1, 1, 1, 1, 1),
    "village house": (0, 10, 0, 1, 1, 1, 1, 1, 1),
    "forest pillar": (1, 20, 0, 2, 2, 3, 1, 2, 2),
    "fort": (2, 20, 20, 2, 2, 2, 1, 2, 2),
    "gate throne": (3, 30, 10, 1, 1, 1, 1, 1, 1),
    "desert": (0, 5, 0, 2, 3, 4, 1, 1, 2),
    "swamp": (-1, -10, 0, 3, 4, 4, 1, 2, 2),
    "mountain": (1, 30, 0, 4, X, X, 1, 4, 3),
    "peak": (2, 40, 0, X, X, X, 1, X, 4),
    "river": (0, 0, 0, X, X, X, 1, X, 5),
    "sea cliff": (0, 0, 0, X, X, X, 1, X, X),
    "wall door": (0, 0, 0, X, X, X, X, X, X),
}
JOBS = {
    "lord": ("foot", 5, ("sword",), "iron sword"),
    "mercenary": ("foot", 5, ("sword",), "iron sword"),
    "soldier": ("foot", 5, ("lance",), "iron lance"),
    "fighter": ("foot", 5, ("axe",), "iron axe"),
    "knight": ("armour", 4, ("lance",), "iron lance"),
    "cavalier": ("horse", 7, ("sword", "lance"), "iron sword"),
    "archer": ("foot", 5, ("bow",), "iron bow"),
    "mage": ("mage", 5, ("tome",), "fire"),
    "cleric": ("mage", 5, ("staff",), "heal"),
    "thief": ("foot", 6, ("sword",), "iron sword"),
    "brigand": ("bandit", 5, ("axe",), "iron axe"),
    "pegasus rider": ("flier", 7, ("lance",), "iron lance"),
}
WEAPONS = {
    "iron sword": ("sword", 5, 90, 0, 5, 46, (1, 1), ()),
    "iron lance": ("lance", 7, 80, 0, 8, 45, (1, 1), ()),
    "iron axe": ("axe", 8, 75, 0, 10, 45, (1, 1), ()),
    "iron bow": ("bow", 6, 85, 0, 5, 45, (2, 2), ("flier",)),
    "javelin": ("lance", 6, 65, 0, 11, 20, (1, 2), ()),
    "hand axe": ("axe", 7, 60, 0, 12, 20, (1, 2), ()),
    "fire": ("tome", 5, 90, 0, 4, 40, (1, 2), ()),
    "killer sword": ("sword", 9, 75, 30, 7, 20, (1, 1), ()),
}


def test_terrain():
    shipped = {name: (row.defence, row.avoid, row.heal, *astuple(row.cost)) for name, row in TABLES.terrain.items()}
    assert shipped == {name: figures for names, figures in TERRAIN.items() for name in names.split()}


@pytest.mark.parametrize("name", JOBS)
def test_jobs(name):
    job = TABLES.jobs[name]
    assert (job.movement, job.bases.move, job.arms, job.weapon) == JOBS[name]
    assert TABLES.jobs[job.promotion].promoted
    early = [TABLES.skills[skill] for skill, level in job.skills.items() if level < 5]
    assert all(skill.ability in ("canter", "steal", "picklock") and not skill.bonus for skill in early)


@pytest.mark.parametrize("name", WEAPONS)
def test_weapons(name):
    kind = TABLES.items[name]
    assert (kind.arm, kind.might, kind.hit, kind.crit, kind.weight, kind.uses, kind.range, kind.effective) == WEAPONS[
        name
    ]


def test_some_jobs_hit_back_harder_and_some_softer():
    offsets = {name: job.bases.counter - job.bases.power for name, job in TABLES.jobs.items()}
    assert min(offsets["knight"], offsets["soldier"]) > 0 > max(offsets["mage"], offsets["thief"])


def test_there_is_plenty_to_choose_from():
    assert len(TABLES.items) >= 45
    assert len(TABLES.skills) >= 16
    assert list(TABLES.difficulty) == ["easy", "normal", "hard"]


def test_ranks():
    assert "".join(map(rank_at, (0, 14, 15, 39, 40, 74, 75, 119, 120))) == "eeddccbba"
