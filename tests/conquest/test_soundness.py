import pytest
from msgspec.structs import replace

from srpg.conquest import events as ev
from srpg.conquest.opening import set_up
from srpg.conquest.settings import Settings
from srpg.conquest.soundness import check_action, check_board, check_told, layout_of

FIRST = set_up(1)


@pytest.mark.parametrize(
    "change",
    [{"land": "."}, {"land": "4" * 100}, {"mover": "gold"}, {"turn": 0}, {"players": ()}, {"settings": Settings(99)}],
)
def test_a_board_that_could_not_be_shown_is_refused(change):
    with pytest.raises(ValueError, match=r"\w"):
        check_board(replace(FIRST, **change), layout_of(FIRST))


@pytest.mark.parametrize(
    "event",
    [ev.Moved(()), ev.Bought((10, 0), 0), ev.Ousted("gold"), ev.Paid(-1), ev.TurnBegan(2, "red", (((0, 0), "x"),))],
)
def test_so_is_such_an_event(event):
    with pytest.raises(ValueError, match=r"\w"):
        check_action(FIRST, [event])


def test_a_hosts_board_must_follow_from_its_event():
    with pytest.raises(ValueError, match="does not follow"):
        check_told(FIRST, [(ev.Paid(5), FIRST)])
