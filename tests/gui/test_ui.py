from srpg.gui.ui import Scroller, Tip, Ui
from srpg.paint.canvas import Rect


def blank(pointer=None):
    return Ui((400, 200), 1, pointer, 0.0, {})


def test_a_tooltip_leaves_the_other_rows_of_its_menu_in_view():
    ui = blank()
    for row in range(5):
        ui.spot(Rect(100, 50 + 16 * row, 100, 16), print)
    ui.tooltip(ui.spots[2], Tip("Turn 2"))
    assert ui.finish().getbbox()[0] >= 200


def test_a_scroll_bar_goes_where_it_is_pointed():
    scroller = Scroller()
    for y, first in ((159, 30), (80, 15), (0, 0)):
        ui = blank((97, y))
        list(ui.rows(Rect(0, 0, 100, 160), 40, scroller))
        ui.spot_at(ui.pointer).action()
        assert scroller.first == first
