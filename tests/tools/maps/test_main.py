from random import Random

import pytest

from srpg.files.tiled import read_map
from srpg.mapgen.legend import LEGEND
from tests.tools.maps.terrain import terrain_by_cell
from tools.maps.__main__ import main

FIELD = 'tileset = "countryside"\nrows = "... ..."\n'


def build(folder, text):
    (folder / "sketch.toml").write_text(text, encoding="utf-8")
    return main([str(folder / "sketch.toml"), "-o", str(folder / "level.tmx")])


@pytest.mark.parametrize(
    "header",
    ['"countryside"', '"castle"', '"highlands"\nclimate = "desert"', '"highlands"\nclimate = "snow"'],
)
def test_every_cell_has_the_terrain_of_its_character_whatever_lies_beside_it(header, tmp_path):
    dice = Random(1)
    clumps = [dice.choices(list(LEGEND), k=12) for _ in range(12)]
    rows = [
        "".join(dice.choice(list(LEGEND)) if dice.random() < 0.3 else clumps[y // 2][x // 2] for x in range(24))
        for y in range(24)
    ]
    rows += ["KKK" * 8, "KGK" * 8]
    assert build(tmp_path, f'tileset = {header}\nrows = "{" ".join(rows)}"') == 0
    expected = {(x, y): LEGEND[char].terrain for y, row in enumerate(rows) for x, char in enumerate(row)}
    assert terrain_by_cell(read_map(tmp_path / "level.tmx")) == expected


def test_objects_and_properties_arrive_as_written(tmp_path):
    objects = """objects = [
        { class = "unit", name = "<Rook & Co>", cell = [2, 1], properties = { level = 3, boss = true } },
        { class = "deploy", cell = [0, 0], size = [2, 1] },
        { class = "", cell = [0, 1], polyline = [[2, 1], [2, 0]] },
    ]
    properties = { title = "Two\\nlines" }"""
    assert build(tmp_path, FIELD + objects) == 0
    level = read_map(tmp_path / "level.tmx")
    unit, deploy, beat = level.objects
    assert level.properties == {"title": "Two\nlines"}
    assert (unit.kind, unit.name, unit.cell) == ("unit", "<Rook & Co>", (2, 1))
    assert (unit.properties["level"], unit.properties["boss"].lower()) == ("3", "true")
    assert set(deploy.cells) == {(0, 0), (1, 0)}
    assert beat.route == ((0, 1), (2, 1), (2, 0))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("rows = ", "Invalid value"),
        ('tileset = "moon"\nrows = "."', "'moon'"),
        ('tileset = "highlands"\nrows = "."', "need a climate"),
        ('tileset = "castle"\nrows = ""', "empty"),
        ('tileset = "castle"\nrows = "__ _"', "row 1: It has 1 cells"),
        ('tileset = "castle"\nrows = "_?"', "cell 1,0: '?'"),
        (FIELD + 'objects = [{ class = "deploy", cell = [2, 0], size = [2, 1] }]', "object 1: It lies off the map"),
    ],
)
def test_a_faulty_sketch_is_explained_and_writes_nothing(text, complaint, tmp_path, capsys):
    assert build(tmp_path, text) == 1
    assert complaint in capsys.readouterr().err
    assert not (tmp_path / "level.tmx").exists()


def test_the_example_in_the_help_builds(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    example = capsys.readouterr().out.partition("a sketch:")[2].partition("legend (")[0]
    assert build(tmp_path, example) == 0
