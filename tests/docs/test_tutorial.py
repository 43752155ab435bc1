"""Follows the tutorial's own text: its commands are run, its TOML is added, and its tables are done to the map."""

import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

from typer.testing import CliRunner

import srpg
from srpg.cli import app
from tests.tiled_maps import properties

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "tutorial.md").read_text(encoding="utf-8")
STEP = re.compile(
    r"```console\n(?P<console>.*?)```"
    r"|`(?P<file>[\w/]+\.toml)`:\s+```toml\n(?P<toml>.*?)```"
    r"|^\| `(?P<row>[^\n]*)\|$"
    r"|set `(?P<key>\w+) = (?P<value>\w+)`",
    re.DOTALL | re.MULTILINE,
)


def tile(text):
    return tuple(map(int, text.split(",")))


class Editor:
    """Does to a map's file what Tiled does."""

    def __init__(self, path):
        self.path, self.tree = path, ElementTree.parse(path)
        self.root = self.tree.getroot()

    def tileset(self, name):
        source = f"tilesets/{name}.tsx"
        return int(self.root.find(f"tileset[@source='{source}']").get("firstgid")), ElementTree.parse(
            self.path.parent / source
        )

    def put(self, layer, x, y, gid):
        data = self.root.find(f"layer[@name='{layer}']/data")
        cells = data.text.split(",")
        cells[y * int(self.root.get("width")) + x] = str(gid)
        data.text = ",".join(cells)

    def stamp(self, layer, terrain, at):
        first, tiles = self.tileset("basics")
        self.put(
            layer, *tile(at), first + int(tiles.find(f"tile/properties/property[@value='{terrain}']/../..").get("id"))
        )

    def brush(self, layer, brush, start, end):
        (left, top), (right, bottom) = tile(start), tile(end)
        first, tiles = self.tileset("countryside")
        edges = "1,0,0,0,1,0,0,0" if left == right else "0,0,1,0,0,0,1,0"
        gid = first + int(tiles.find(f".//wangset[@name='{brush}']/wangtile[@wangid='{edges}']").get("tileid"))
        for y in range(top, bottom + 1):
            for x in range(left, right + 1):
                self.put(layer, x, y, gid)

    def drop(self, layer, template, at, name, values):
        number, (x, y) = int(self.root.get("nextobjectid")), tile(at)
        self.root.set("nextobjectid", str(number + 1))
        place = {"id": str(number), "x": str(16 * x), "y": str(16 * y + 16 * (layer == "units")), "name": name}
        thing = ElementTree.SubElement(self.root.find(f"objectgroup[@name='{layer}']"), "object", place)
        thing.set("template", f"templates/{template}")
        thing.append(ElementTree.fromstring(properties(**dict(re.findall(r"(\w+) = (\w+)", values)))))


def follow(step, folder):
    if step["console"]:
        for command, output in re.findall(r"\$ srpg (.*)\n((?:[^$].*\n)*)", step["console"]):
            result = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
            assert result.exit_code == int("error:" in output)
            assert not output or (result.stderr + result.stdout).replace("\\", "/") == output
    elif step["file"]:
        path = folder / step["file"]
        path.parent.mkdir(exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write("\n" + step["toml"])
    else:
        editor = Editor(folder / "chapter2.tmx")
        if step["key"]:
            editor.root.find(f"properties/property[@name='{step['key']}']").set("value", step["value"])
        else:
            cells = [cell.strip() for cell in step["row"].replace("`", "").split("|")]
            {3: editor.stamp, 4: editor.brush, 5: editor.drop}[len(cells)](*cells)
        editor.tree.write(editor.path)


def test_the_tutorial_makes_a_second_chapter_that_plays_as_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SRPG_HOME", str(tmp_path / "home"))
    for step in STEP.finditer(PAGE):
        follow(step, Path("millers-war"))
    assert (tmp_path / "chapter2.png").exists()

    battle = srpg.load("millers-war/chapter2.tmx")
    assert [battle.terrain_at((7, y)).name for y in (4, 5, 6)] == ["river", "bridge", "river"]
    for command in ("move 1,4 5,5", "end", "end", "move 5,5 8,3", "talk 8,3 9,3", *["end"] * 4):
        battle = battle.play(command)
    teams = {unit.id: unit.team for unit in battle.units}
    assert (teams["quill"], teams["cavalier 1"]) == ("player", "enemy")
