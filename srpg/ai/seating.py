"""How many units can strike at once, when each needs a cell of its own."""

from collections.abc import Collection, Sequence


def most_seated(choices: Sequence[Collection[int]], taken: int) -> int:
    """The size of the largest matching of units to their choices of cell, with one cell taken."""
    seated: dict[int, int] = {}

    def seat(unit: int, tried: set[int]) -> bool:
        for cell in choices[unit]:
            if cell not in tried:
                tried.add(cell)
                if cell not in seated or seat(seated[cell], tried):
                    seated[cell] = unit
                    return True
        return False

    return sum(seat(unit, {taken}) for unit in range(len(choices)))
