import pytest
from PIL import Image

from srpg.core import palette
from tools import SPRITES
from tools.arena.__main__ import PICTURES


@pytest.mark.parametrize("name", ["fighter", "things"])
def test_the_committed_sheets_are_what_the_tool_draws_and_take_a_seats_colour(name):
    sheet = Image.open(SPRITES / "arena" / f"{name}.png")
    assert sheet.tobytes() == PICTURES[name]().tobytes()
    assert (*palette.BLUE[2], 255) in {colour for _, colour in sheet.getcolors()}


def test_every_picture_has_its_documented_size():
    sizes = {name: Image.open(SPRITES / "arena" / f"{name}.png").size for name in PICTURES}
    stands = {"colosseum": (896, 512), "colosseum_cheering": (896, 512)}
    assert sizes == {"fighter": (160, 128), "things": (64, 48), "poster": (132, 56), **stands}
