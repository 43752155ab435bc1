import json
import string
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tools.icons.fonts import FACES, LETTERS, compose, write_font
from tools.icons.grids import read_grids
from tools.icons.pictures import FALLBACKS, badges, items, skills

SPRITES = Path(__file__).parents[2] / "sprites"
SIGNS = {"text": "×÷−–—‘’“”…•·←→↑↓▲▼◀▶★✓♥±", "heading": "–’…"}
every_face = pytest.mark.parametrize("face", FACES, ids=lambda face: face.name)


@pytest.mark.parametrize(("draw", "size"), [(items, 16), (skills, 16), (badges, 8)])
def test_committed_icons_are_current_and_of_the_documented_size(draw, size):
    icons = draw()
    assert {path.stem for path in (SPRITES / draw.__name__).iterdir()} == set(icons)
    for name, icon in icons.items():
        assert icon.size == (size, size), name
        assert np.array_equal(Image.open(SPRITES / draw.__name__ / f"{name}.png"), icon), name


@pytest.mark.parametrize("draw", [items, skills, badges])
def test_no_two_icons_are_alike(draw):
    pictures = [icon.tobytes() for name, icon in draw().items() if name not in FALLBACKS]
    assert len(set(pictures)) == len(pictures)


def test_team_badges_differ_in_outline():
    outlines = {icon.getchannel("A").tobytes() for name, icon in badges().items() if name.startswith("team_")}
    assert len(outlines) == 3


@every_face
def test_committed_font_is_current_and_white(face, tmp_path):
    write_font(face, tmp_path)
    made, committed = tmp_path / face.name, SPRITES / "font" / face.name
    assert json.loads(made.with_suffix(".json").read_text(encoding="utf-8")) == json.loads(
        committed.with_suffix(".json").read_text(encoding="utf-8")
    )
    pixels = np.array(Image.open(committed.with_suffix(".png")))
    assert np.array_equal(pixels, Image.open(made.with_suffix(".png")))
    assert set(pixels[pixels[..., 3] > 0].flat) == {255}


@every_face
def test_font_covers_european_text_within_its_line(face):
    glyphs = compose(face)
    assert set(glyphs) >= {*map(chr, range(32, 127)), *LETTERS, *SIGNS[face.name]}
    for char, glyph in glyphs.items():
        assert all(0 <= x < glyph.width and 0 <= y < face.height for x, y in glyph.dots), char


@every_face
def test_digits_share_one_width(face):
    glyphs = compose(face)
    assert len({glyphs[digit].width for digit in string.digits}) == 1


def test_a_strip_with_a_missing_drawing_names_its_line(tmp_path):
    path = tmp_path / "art.txt"
    path.write_text("= one two\n## ##\n##\n")
    with pytest.raises(ValueError, match=r"art\.txt:3: 1 drawings under 2 names"):
        read_grids(path)
