"""A new game of Conquest, with the ground that it is played on."""

from collections.abc import Sequence

from srpg.conquest.game import CONQUEST
from srpg.conquest.opening import set_up
from srpg.conquest.settings import Settings
from srpg.conquest.state import State
from srpg.core.dice import roll
from srpg.core.map_art import MapArt
from srpg.files.recording import Recording
from srpg.files.saves import Save
from srpg.files.tmx_writer import art_of
from srpg.mapgen.sketch import Sketch
from srpg.match.history import History

REMOTE = "remote"
"""In place of a player's name: somebody who joins over the network."""

_FLOWERS = 14  # per cent of the tiles


def conquest_art(first: State) -> MapArt:
    """Only meadow, since anything taller would look as if it were in the way."""
    side = range(first.settings.size)
    rows = ("".join(".,"[roll(first.seed, "flowers", x, y) < _FLOWERS] for x in side) for y in side)
    return art_of(Sketch("countryside", " ".join(rows), seed=first.seed % 2**31))


def conquest_save(seed: int, settings: Settings, names: Sequence[str]) -> Save:
    """`names` say who plays each seat. Raises SrpgError if a setting is impossible."""
    first = set_up(seed, settings)
    title = f"Conquest, {settings.size} × {settings.size}"
    recording = Recording(History(CONQUEST, first), conquest_art(first), title=title)
    return Save(battle=recording, chapter=title, seats=dict(zip(settings.seats, names, strict=True)))
