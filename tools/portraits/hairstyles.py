"""Cuts of hair and beard that several people share."""

from tools.portraits.canvas import Canvas
from tools.portraits.hair import cropped, locks
from tools.portraits.paths import oval


def swept_back(c: Canvas) -> None:
    locks(
        c,
        "7: 63,23 62,16 52,11 | 6: 38,41 36,35 27,37 | 8: 40,32 34,28 25,31 | 8: 43,25 37,20 26,23"
        "| 8: 58,21 52,13 39,11 | 8: 51,22 43,15 30,16",
        "28,40 27,24 36,13 52,11 62,16! 52,21! 43,24! 39,38! 32,38! 33,49!",
        16,
    )


def tousled(c: Canvas) -> None:
    locks(
        c,
        "8: 34,30 30,40 31,52 | 9: 44,16 32,24 23,34 | 9: 50,14 37,13 24,19 | 7: 54,15 48,9 39,6"
        "| 8: 54,14 63,17 72,25 | 7: 56,15 64,25 67,36 | 8: 48,15 39,27 38,45 | 8: 52,14 45,23 42,34"
        "| 7: 54,14 59,22 60,32 | 8: 53,13 52,23 52,35",
        "29,38 29,20 44,11 60,13 64,24! 44,26! 38,38!",
    )


def short_sides(c: Canvas) -> None:
    """What shows below a hat."""
    locks(c, "7: 33,26 29,37 31,50 | 7: 40,22 38,33 39,46 | 5: 62,22 66,29 67,37", "28,24! 42,22! 38,38! 29,38!", 0)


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


def moustache(c: Canvas, droop: int, width: float = 4.5) -> None:
    locks(c, f"{width - 0.5}: 58,51 62,52 65,{droop - 1} | {width}: 55,51 50,52 45,{droop}", shine=50)


def beard(c: Canvas, end: int, spread: int = 0) -> None:
    """A full beard down to the row `end`, `spread` pixels wider than the jaw."""
    middle, left, right = (57 + end) // 2, 40 - spread, 65 + spread // 2
    locks(
        c,
        f"8: 64,50 {right},{middle - 4} {right - 3},{end - 4} | 9: 39,45 {left},{middle - 7} {left + 3},{end - 6}"
        f"| 9: 43,52 {left + 5},{middle - 2} {left + 8},{end - 2} | 8: 60,57 61,{middle} 58,{end}"
        f"| 9: 51,57 52,{middle} 54,{end + 1}",
        f"37,42! 40,43! 43,50 50,52 62,51 66,46! {right + 1},57 60,{end - 4} 47,{end - 5} {left - 2},54",
        60,
    )
    c.fill(oval(55, 55, 4.5, 1.5), c.skin, 2)


def close_beard(c: Canvas) -> None:
    cropped(
        c,
        "37,42! 39,42! 42,51 47,54! 50,51 56,50.5 62,51 63,53! 66,48! 65,57 61,64 53,65 42,59 37,51",
        "40,51 42,56 | 45,57 47,60 | 50,60 51,63 | 55,60 55,63 | 59,60 59,63 | 63,56 62,59",
    )
    c.fill(oval(55.5, 55, 5, 1.5), c.skin, 2.5)
