"""Arena positions drawn as text."""

from msgspec.structs import replace

from srpg.arena.state import SEATS, Fighter, Settings, set_up

FACINGS = {"^": "north", ">": "east", "v": "south", "<": "west"}


def floor(picture, *, ammo=1, **settings):
    """Fighters are arrows, seated in reading order, and a pickup is a star. No other pickup appears."""
    cells = [((x, y), cell) for y, row in enumerate(picture.strip().splitlines()) for x, cell in enumerate(row.split())]
    stances = [(pos, FACINGS[cell]) for pos, cell in cells if cell in FACINGS]
    fighters = tuple(Fighter(seat, *stance, ammo) for seat, stance in zip(SEATS, stances, strict=False))
    rules = Settings(chance_if_scarce=0, chance_if_plenty=0, **settings)
    pickups = tuple(pos for pos, cell in cells if cell == "*")
    return replace(set_up(1, SEATS[: len(fighters)], rules), round=1, turn=1, fighters=fighters, pickups=pickups)
