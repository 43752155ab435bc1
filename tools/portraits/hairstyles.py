"""Cuts of hair and beard that several people share."""

from tools.portraits.canvas import Canvas
from tools.portraits.hair import cropped, locks
from tools.portraits.paths import area, grown, oval, shifted


def swept_back(c: Canvas) -> None:
    locks(
        c,
        "7: 63,23 62,16 52,11 | 6: 38,41 36,35 27,37 | 8: 40,32 34,28 25,31 | 8: 43,25 37,20 26,23"
        "| 8: 58,21 52,13 39,11 | 8: 51,22 43,15 30,16",
        "28,40 27,24 36,13 52,11 62,16! 52,21! 43,24! 39,38! 32,38! 33,49!",
        16,
    )


def short_sides(c: Canvas) -> None:
    """What shows below a hat."""
    locks(c, "7: 33,28 30,38 33,51 | 6: 41,25 39,33 39,46 | 3: 63,25 65,29 66,36", "29,28! 42,24! 38,38! 29,38!", 0)


def fringe(c: Canvas) -> None:
    """What shows inside a hood."""
    locks(
        c,
        "7: 56,17 65,27 66,44 | 9: 44,20 36,34 38,53 | 7: 55,16 60,24 63,33 | 8: 53,16 44,24 40,37"
        "| 7: 54,16 51,24 47,33",
        "32,44 32,22 48,13 64,20! 50,24!",
        24,
    )


def centre_parting(c: Canvas, end: int) -> None:
    """Two curtains of hair that hang to the row `end`."""
    locks(
        c,
        f"8: 56,14 65,21 68,38 66,{end - 3} | 10: 50,12 35,17 28,33 27,{end - 4} | 9: 53,13 39,20 33,37 34,{end + 1}"
        f"| 8: 55,14 44,22 39,36 40,{end} | 6: 56,15 61,23 65,35 | 6: 55,15 49,23 42,33",
        "28,36 30,17 44,10 58,11 65,20! 55,21! 38,34!",
    )


def long_back(c: Canvas) -> None:
    locks(
        c,
        "12: 60,24 68,48 74,76 | 10: 60,36 62,56 65,76 | 12: 33,20 22,46 18,62 10,76 | 12: 34,26 26,54 20,82"
        "| 13: 38,30 34,56 31,80",
        "30,30! 64,30! 64,72! 28,72!",
        58,
    )


def close_crop(c: Canvas) -> None:
    cropped(
        c,
        "33,48! 28,37 28,24 35,15 48,12 60,15 64.5,23! 54,21 44,23! 42,30 39,35 39,44! 37,44! 36,38! 31,39!",
        "58,19 53,15 | 52,19 46,15 | 46,20 39,17 | 40,24 33,22 | 39,29 31,28 | 36,34 31,33",
    )


def moustache(c: Canvas, droop: int, width: float = 4.5, reach: int = 0) -> None:
    """Its tips follow the corners of the mouth."""
    droop += {"happy": -4, "sad": 2}.get(c.expression, 0)
    locks(
        c, f"{width - 0.5}: 58,52 62,52 {65 + reach},{droop - 1} | {width}: 56,52 50,52 {45 - reach},{droop}", shine=50
    )


def beard(c: Canvas, end: int, spread: int = 0) -> None:
    """A full beard down to the row `end`, `spread` pixels wider than the jaw."""
    middle, left, right = (59 + end) // 2, 40 - spread, 65 + spread // 2
    locks(
        c,
        f"7: 65,53 {right},{middle - 3} {right - 3},{end - 4} | 8: 38,48 {left},{middle - 6} {left + 3},{end - 6}"
        f"| 9: 43,55 {left + 5},{middle - 1} {left + 8},{end - 2} | 8: 60,60 61,{middle} 58,{end}"
        f"| 9: 51,60 52,{middle} 54,{end + 1}",
        f"37,40! 39,40! 41,49 47,54 62,53 {65 + max(spread, 0)},48! {max(right + 3, 65)},56 "
        f"60,{end - 4} 47,{end - 5} {min(left - 3, 38)},55",
        middle - 1,
    )
    c.fill(oval(55, 56, 5.5, 2.5), c.skin, 2.5)


def close_beard(c: Canvas) -> None:
    """Follows the jaw, so it is painted straight after the head."""
    jaw = grown(c.last) | shifted(c.last, 0, 2)
    cropped(
        c,
        area("37,42! 39,42! 42,52 47,55! 50,52 56,51.5 62,52 63,54! 71,47! 70,66! 34,66! 33,51!") & jaw,
        "40,51 42,56 | 45,57 47,60 | 50,60 51,63 | 55,60 55,63 | 59,60 59,63 | 63,56 62,59",
    )
    c.fill(oval(55.5, 55.5, 5, 1.5), c.skin, 2.5)
