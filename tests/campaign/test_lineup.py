import pytest

from srpg.campaign import lineup
from srpg.core.errors import IllegalCommand
from tests.tiny_campaign import arrived, at_second_chapter, level_ahead, won


def places(army):
    return [unit.pos for unit in army.units]


def test_picking_keeps_to_the_maps_room_and_to_those_it_requires(tiny):
    progress = arrived(tiny, won(tiny, at_second_chapter(tiny)))
    army, level = progress.army, level_ahead(tiny, progress)
    wren, bram, isa = army.units
    for unit, reason in ((wren, "must fight"), (isa, "every place is taken")):
        with pytest.raises(IllegalCommand, match=reason):
            lineup.toggled(army, level, "normal", unit)
    army = lineup.toggled(lineup.toggled(army, level, "normal", bram), level, "normal", isa)
    assert places(army) == [None, None, (0, 1)]


def test_units_change_places_and_leave_tiles_that_are_no_longer_for_deploying(tiny):
    progress = arrived(tiny, at_second_chapter(tiny))
    assert places(lineup.swapped(progress.army, (0, 1), (0, 2))) == [None, (0, 2), (0, 1)]
    strayed = lineup.placed(progress.army, {"isa": (9, 9)})
    assert places(lineup.settled(strayed, level_ahead(tiny, progress), "normal", fill=False)) == [None, None, (0, 1)]
