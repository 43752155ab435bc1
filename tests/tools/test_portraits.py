import re
import tomllib
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from srpg.core.palette import BLUE, OUTLINE
from srpg.tactics.script import EXPRESSIONS
from tools.portraits.gallery import EVERYONE, NAMED, looks_table
from tools.portraits.troops import TROOPS

FOLDER = Path(__file__).parents[2] / "sprites" / "portraits"


def pixels(name):
    with Image.open(FOLDER / f"{name}.png") as image:
        return np.array(image.convert("RGBA"))


def cells(name, row=0):
    return np.hsplit(np.vsplit(pixels(name), len(EXPRESSIONS))[row], 5)


def changed(before, after):
    return np.argwhere((before != after).any(axis=-1))


def test_the_folder_holds_everyone_and_no_one_else():
    assert {path.stem for path in FOLDER.glob("*.png")} == set(EVERYONE)


@pytest.mark.parametrize("name", EVERYONE)
def test_a_sheet_is_five_cells_for_each_expression_on_transparency(name):
    assert pixels(name).shape == (96 * len(EXPRESSIONS), 480, 4)
    assert set(np.unique(pixels(name)[..., 3])) == {0, 255}


@pytest.mark.parametrize("name", EVERYONE)
def test_only_the_foot_of_a_portrait_is_cut_off(name):
    rest = cells(name)[0]
    border = np.concatenate([rest[0], rest[:, 0], rest[:, -1]])
    assert {tuple(pixel[:3]) for pixel in border if pixel[3]} <= {OUTLINE}


@pytest.mark.parametrize("name", EVERYONE)
def test_eyes_and_mouth_move_inside_the_face_crop(name):
    for row in range(len(EXPRESSIONS)):
        rest, half_shut, shut, half_open, wide_open = cells(name, row)
        for steps, top, bottom in (((rest, half_shut, shut), 32, 50), ((rest, half_open, wide_open), 48, 64)):
            for before, after in combinations(steps, 2):
                moved = changed(before, after)
                assert len(moved) >= 4
                assert ((moved >= (top, 24)) & (moved < (bottom, 72))).all()


@pytest.mark.parametrize("name", EVERYONE)
def test_expressions_differ_in_both_the_eyes_and_the_mouth(name):
    for one, other in combinations((cells(name, row)[0] for row in range(len(EXPRESSIONS))), 2):
        rows = changed(one, other)[:, 0]
        assert (rows < 48).sum() >= 20
        assert (rows >= 48).sum() >= 4


@pytest.mark.parametrize("name", TROOPS)
def test_troops_show_their_team_even_in_the_face_crop(name):
    crop = cells(name)[0][16:64, 24:72, :3]
    assert sum((crop == tone).all(axis=-1).sum() for tone in BLUE) > 100


def test_looks_give_each_named_person_three_ramps_from_dark_to_light():
    text = (FOLDER / "looks.toml").read_text(encoding="utf-8")
    assert text == looks_table()
    looks = tomllib.loads(text)
    assert looks.pop("version") == 1
    assert set(looks) == set(NAMED)
    for person in looks.values():
        assert set(person) == {"hair", "skin", "accent"}
        for tones in person.values():
            assert re.fullmatch(r"([0-9a-f]{6} ){3}[0-9a-f]{6}", tones)
            brightness = [sum(bytes.fromhex(tone)) for tone in tones.split()]
            assert brightness == sorted(brightness)


@pytest.mark.parametrize("name", ["odile", "torvald", "aumery", "child", "soldier"])
def test_the_committed_sheet_is_what_the_tool_paints(name):
    # Another processor may round a curve differently at a few pixels.
    assert len(changed(pixels(name), np.array(EVERYONE[name].image()))) <= 25
