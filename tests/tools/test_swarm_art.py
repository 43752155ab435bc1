from PIL import Image

from tools import SPRITES
from tools.swarm.things import things_sheet


def test_the_committed_sheet_is_as_documented_and_as_drawn():
    committed = Image.open(SPRITES / "swarm" / "things.png")
    assert (committed.size, committed.tobytes()) == ((128, 128), things_sheet().tobytes())
