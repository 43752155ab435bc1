import pytest
from msgspec.structs import replace

from srpg.console.tactics.board import draw
from srpg.grid.layout import STAGGERS, Layout
from srpg.match.history import History
from srpg.tactics.game import TACTICS
from tests.recordings import first_state
from tests.scenario import scenario


def drawn(view, marks=None):
    return ["".join(span.text for span in line).rstrip() for line in draw(view, marks)]


def test_squares_read_without_colour():
    view = scenario("L * ~\n. # b").view("player")
    assert drawn(view, {(0, 1): "move", (2, 1): "strike"})[1:4] == [
        "      0  1  2",
        "  0  LO && ~~",
        "  1 + . ##*br",
    ]


@pytest.mark.parametrize("stagger", STAGGERS[1:])
def test_hexes_are_shifted_as_the_map_is(stagger):
    lines = drawn(scenario("L a\nb k", stagger=stagger).view("player"), {})[2:]
    layout, tiles = Layout(2, 2, 16, 16, stagger, 8), {"LO": (0, 0), "ar": (1, 0), "br": (0, 1), "kn": (1, 1)}
    places = {name: next((line.index(name), y) for y, line in enumerate(lines) if name in line) for name in tiles}
    for axis in (0, 1):
        by_text = sorted(tiles, key=lambda name: places[name][axis])
        assert by_text == sorted(tiles, key=lambda name: layout.centre(tiles[name])[axis])


def test_fog_shows_and_hides():
    first = first_state("L . . . . . . . . . . . b")
    state = History(TACTICS, replace(first, terms=replace(first.terms, fog=True))).state
    lines = drawn(TACTICS.view(state, "player"))
    assert lines[2].endswith(" ?")
    assert not any("br" in line for line in lines)
