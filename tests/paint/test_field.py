import numpy as np
import pytest
from msgspec.structs import replace

from srpg.controls.phase import Marks
from srpg.core import palette
from srpg.core.map_art import MapArt
from srpg.grid.layout import Layout
from srpg.paint.assets import Assets
from srpg.paint.canvas import Rect
from srpg.paint.field import Field, Tableau
from srpg.tactics.level import Setup, set_up
from tests.scenario import level

WHOLE = Rect(0, 0, 48, 32)
BAR = np.s_[14, 4:14]  # of the top left tile
TEAM_SHAPE = np.s_[12:16, 1:3]


def painted(picture, *, lost=0, box=WHOLE, **shown):
    """The first unit has 40 health, less what it has `lost`."""
    state = set_up(level(picture), Setup(1))
    first, *others = state.units
    state = replace(state, units=(replace(first, stats=replace(first.stats, hp=40), hp=40 - lost), *others))
    art = MapArt(Layout(state.board.width, state.board.height, 16, 16))
    bare = replace(state.board, cells=tuple(cell + 1 for cell in state.board.cells))  # so that every tile is drawn
    return np.array(Field(art, bare, Assets()).paint(box, Tableau(state, **shown)).convert("RGB")).astype(int)


@pytest.mark.parametrize(("lost", "red"), [(0, 0), (1, 1), (20, 5), (39, 9)])
def test_any_wound_shows_on_the_health_bar_and_so_does_any_life(lost, red):
    assert (painted("L . b\n. . .", lost=lost)[BAR] == palette.RED[2]).all(axis=-1).sum() == red


@pytest.mark.parametrize("shown", [{}, {"selected": "pegasus rider 1"}])
def test_a_tall_neighbour_hides_neither_health_nor_team(shown):
    alone, crowded = painted("L . b\n. . .", lost=9), painted("L . b\nP . .", lost=9, **shown)
    assert np.array_equal(alone[BAR], crowded[BAR])
    assert np.array_equal(alone[TEAM_SHAPE], crowded[TEAM_SHAPE])


@pytest.mark.parametrize(("kind", "channel"), [("move", 2), ("strike", 0), ("aid", 1)])
def test_a_range_is_saturated_and_a_forest_shows_through_it(kind, channel):
    picture, forest, plain = ". * .\nL . b", np.s_[1:14, 17:30], np.s_[1:14, 33:46]
    bare, marked = painted(picture), painted(picture, marks=Marks(**{kind: {(1, 0), (2, 0)}}))
    assert marked[forest].mean(axis=-1).std() > 0.8 * bare[forest].mean(axis=-1).std()
    tone = marked[plain].mean(axis=(0, 1))
    assert tone[channel] > np.delete(tone, channel).max() + 80


def test_a_range_stays_on_its_tiles_as_the_view_scrolls():
    picture, marks = ". * .\nL . b", Marks(move={(0, 0), (1, 0)})
    whole, part = painted(picture, marks=marks), painted(picture, marks=marks, box=Rect(21, 5, 20, 20))
    assert np.array_equal(whole[5:25, 21:41], part)
