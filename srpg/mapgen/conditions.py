"""Where a prop belongs. A tileset names one of these conditions for each of its props."""

from collections.abc import Callable
from functools import partial
from itertools import islice, product

from srpg.mapgen.lattice import HEX_SIDES, SIDES
from srpg.mapgen.legend import WALLS, WATERS

Look = Callable[[int, int], str]
"""Gives the sketch's character at a step from a cell."""

# A bridge that touches the map's edge seems to go on for ever, so the search for its ends has a limit.
_LARGEST_BRIDGE = 48  # cells


def span(across: bool, first_rail: bool, second_rail: bool) -> str:
    return f"span {'across' if across else 'down'}{', first rail' * first_rail}{', second rail' * second_rail}"


def wall_shadow(north: bool, east: bool) -> str:
    return f"wall to the {'north' * north}{'east' * east}"


def _runs_across(look: Look) -> bool:
    """A whole bridge turns its sides to the water, wherever more of that lies."""
    deck, seen, vote = [(0, 0)], {(0, 0)}, 0
    for x, y in islice(deck, _LARGEST_BRIDGE):
        for across, down in SIDES:
            if (spot := (x + across, y + down)) in seen:
                continue
            if (char := look(*spot)) == "B":
                deck.append(spot)
                seen.add(spot)
            elif char in WATERS + "%d":
                vote += 1 if down else -1
    return vote >= 0


def _spans(form: tuple[bool, ...], look: Look) -> bool:
    across, *rails = form
    x, y = (0, 1) if across else (1, 0)
    return rails == [look(-x, -y) != "B", look(x, y) != "B"] and across == _runs_across(look)


def _spans_hex(axis: int, look: Look) -> bool:
    """A bridge on a hex takes the line whose two ends give the best footing."""

    def footing(char: str) -> int:
        return 0 if char in WATERS else 5 if char in "B=" else 3

    lines = [footing(look(x, y)) + footing(look(-x, -y)) for x, y in HEX_SIDES[:3]]
    return lines.index(max(lines)) == axis


def _shaded(north: bool, east: bool, look: Look) -> bool:
    return look(0, 0) not in WALLS and (look(0, -1) in "#KD", look(1, 0) in WALLS) == (north, east)


def _flanked(look: Look) -> bool:
    return look(-1, 0) in WALLS and look(1, 0) in WALLS


def _sideways(look: Look) -> bool:
    return look(0, 1) in WALLS and look(-1, 0) not in WALLS and look(1, 0) not in WALLS


def _guards_side_gate(look: Look) -> bool:
    return any(look(0, y) == "G" and look(-1, y) not in WALLS and look(1, y) not in WALLS for y in (-1, 1))


def _bare_face(look: Look) -> bool:
    return look(-1, 0) == look(0, 0) == look(1, 0) == "#" and look(0, 1) not in WALLS + "GDT"


def _among_its_kind(look: Look) -> bool:
    return sum(look(*step).lower() == look(0, 0).lower() for step in HEX_SIDES) >= 3


CONDITIONS: dict[str, Callable[[Look], bool]] = {
    "": lambda _: True,
    "open ground": lambda look: look(0, 0) in ".,",
    "wood goes on": lambda look: look(1, 0) == "F",
    "wood ends": lambda look: look(1, 0) != "F",
    "among its kind": _among_its_kind,
    "on the fringe": lambda look: not _among_its_kind(look),
    "south of a bridge": lambda look: look(0, 0) in WATERS and look(0, -1) == "B",
    "west of a bridge": lambda look: look(0, 0) in WATERS and look(1, 0) == "B",
    "between walls": _flanked,
    "in a side wall": _sideways,
    "standing alone": lambda look: not _flanked(look) and not _sideways(look),
    "beside a side gate": _guards_side_gate,
    "bare face": _bare_face,
    **{span(*form): partial(_spans, form) for form in product((True, False), repeat=3)},
    **{f"hex span {axis}": partial(_spans_hex, axis) for axis in range(3)},
    **{wall_shadow(*sides): partial(_shaded, *sides) for sides in ((True, False), (False, True), (True, True))},
}
