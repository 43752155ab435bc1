import re

import pytest

from srpg.check import check
from srpg.files.levels import load_level
from srpg.files.shipped import data_folder
from srpg.grid.search import flood
from tools.maps.__main__ import SKETCHES, build

MAPS = sorted((data_folder() / "levels" / "skirmish").glob("*.tmx"))


def test_every_layout_has_a_map_and_check_finds_nothing():
    staggers = sorted(load_level(path).level.board.stagger for path in MAPS)
    assert staggers == ["", "", "even columns", "even rows", "odd columns", "odd rows"]
    assert check(MAPS).faults == ()


@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.stem)
def test_the_map_is_what_its_sketch_builds(path, tmp_path):
    build(SKETCHES / "skirmish" / f"{path.stem}.toml", tmp_path / "level.tmx")
    assert re.sub(
        r'source=".*/sprites', 'source="../../sprites', (tmp_path / "level.tmx").read_text(encoding="utf-8")
    ) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.stem)
def test_each_army_has_the_same_units_the_same_march_from_the_other_lord(path):
    level = load_level(path.stem).level
    board, marches = level.board, []
    for lord in (unit for unit in level.units if unit.job == "lord"):
        away = flood(board.grid, board.costs["armour"], board.grid.index(lord.pos), 60)
        foes = (unit for unit in level.units if unit.team != lord.team)
        marches.append(sorted((unit.job, unit.level, away[board.grid.index(unit.pos)]) for unit in foes))
    assert level.terms.skirmish
    assert marches == [marches[0]] * 2
