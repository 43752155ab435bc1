import pytest
from PIL import Image

from srpg.core import palette
from tools import SPRITES
from tools.conquest.__main__ import PICTURES


@pytest.mark.parametrize(("name", "size"), [("cities", (54, 18)), ("badges", (36, 18))])
def test_cities_and_badges_are_as_documented_and_can_be_recoloured(name, size):
    committed = Image.open(SPRITES / "conquest" / f"{name}.png")
    assert (committed.size, committed.tobytes()) == (size, PICTURES[name]().tobytes())
    assert (*palette.BLUE[2], 255) in dict(map(reversed, committed.getcolors()))
