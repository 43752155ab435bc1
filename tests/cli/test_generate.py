import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from srpg.cli import app
from srpg.files.generated import generated_level
from srpg.files.levels import load_level
from srpg.paint.ground import Ground


def generate(*arguments):
    return CliRunner().invoke(app, ["generate", *map(str, arguments)])


@pytest.mark.parametrize("flags", [(), ("--hex", "--mirror")])
def test_the_file_is_the_same_in_any_folder_and_is_the_level_that_the_game_generates(flags, tmp_path):
    paths = tmp_path / "a.tmx", tmp_path / "deep" / "er" / "b.tmx"
    assert [generate("-o", path, "--seed", 3, "--size", "16x11", *flags).exit_code for path in paths] == [0, 0]
    assert paths[0].read_bytes() == paths[1].read_bytes()
    written, direct = load_level(paths[1]), generated_level(3, (16, 11), hexes=bool(flags), mirror=bool(flags))
    assert (written.level, written.art) == (direct.level, direct.art)


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
@pytest.mark.parametrize("flags", [(), ("--hex",), ("--hex", "--size", "16x11")])
def test_tiled_draws_it_as_we_do(flags, tmp_path, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    level, picture = tmp_path / "map.tmx", tmp_path / "map.png"
    generate("-o", level, "--seed", 1, *flags)
    subprocess.run(["tmxrasterizer", "--hide-layer", "objects", level, picture], check=True, capture_output=True)
    with Image.open(picture) as theirs:
        ours = Ground(load_level(level).art).whole()
        gap = np.abs(np.array(theirs.convert("RGBa"), int) - np.array(ours.convert("RGBa"), int))
    assert gap.max() <= 4


@pytest.mark.parametrize(
    ("name", "size", "complaint"),
    [("a.png", "22x14", "end in .tmx"), ("a.tmx", "big", "such as 22x14"), ("a.tmx", "3x3", "from 10x8")],
)
def test_wrong_usage_is_explained_and_writes_nothing(name, size, complaint, tmp_path):
    result = generate("-o", tmp_path / name, "--size", size)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert complaint in result.output
