"""Placing the first cities: the only thing that the seed decides."""

from collections.abc import Iterator
from itertools import combinations

from srpg.conquest.events import with_claims, with_pieces
from srpg.conquest.geometry import Geometry, geometry_of
from srpg.conquest.settings import Settings
from srpg.conquest.state import MARKS, NOBODY, Piece, Player, State
from srpg.conquest.territory import claims_among
from srpg.core.dice import below
from srpg.grid.shape import Pos

LEAST_GAP = 4
_GAP_WITHOUT_OVERLAP = 3
_FUSSY_TRIES = 400


def set_up(seed: int, settings: Settings | None = None) -> State:
    """Raises SrpgError if a setting is impossible."""
    settings = settings or Settings()
    settings.check()
    geometry = geometry_of(settings.size, settings.torus)
    homes = dict(zip(settings.seats, _homes(seed, geometry, settings.players), strict=True))
    cities = {home: seat for seat, home in homes.items()}
    for seat, extra in zip(settings.seats, settings.handicap, strict=False):
        for _ in range(extra):
            cities[_annex(geometry, cities, homes[seat])] = seat
    area = len(geometry.tiles)
    players = tuple(Player(seat, settings.late_pay * place) for place, seat in enumerate(settings.seats))
    bare = State(seed=seed, settings=settings, players=players, pieces=(None,) * area, land=MARKS[NOBODY] * area)
    built = with_pieces(bare, {pos: Piece(seat, "city", 1) for pos, seat in cities.items()})
    return with_claims(built, claims_among(built, geometry.tiles))


def _homes(seed: int, geometry: Geometry, players: int) -> list[Pos]:
    """Well apart and clear of the edges, unless the board is too small for that."""
    for attempt, homes in enumerate(_arrangements(seed, geometry.size, players)):
        gaps = [geometry.steps_between(*pair) for pair in combinations(homes, 2)]
        is_inland = all(len(geometry.beside[home]) == 4 for home in homes)
        is_even = players != 3 or max(gaps) - min(gaps) <= 1
        is_roomy = min(gaps) >= geometry.size // 2
        if min(gaps) >= LEAST_GAP and (attempt >= _FUSSY_TRIES or (is_inland and is_even and is_roomy)):
            return homes
    raise AssertionError("the arrangements never run out")


def _arrangements(seed: int, size: int, players: int) -> Iterator[list[Pos]]:
    """Turned about the centre. Three cities, or four that do not fit that way, are mirrored in the diagonal."""
    last, attempt = size - 1, 0
    while True:
        x, y, near, far = (below(size, seed, "home", attempt, part) for part in range(4))
        if players == 3 or attempt > 2 * _FUSSY_TRIES:
            homes = [(x, y), (y, x), (near, near), (far, far)][:players]
            yield homes[x % players :] + homes[: x % players]
        else:
            yield [(x, y), (last - y, x), (last - x, last - y), (y, last - x)][:: 4 // players]
        attempt += 1


def _annex(geometry: Geometry, cities: dict[Pos, str], home: Pos) -> Pos:
    """A handicap's city: as near home as it can be without crowding any other."""

    def badness(tile: Pos) -> tuple[int, int, int]:
        crowding = sum(
            max(0, (_GAP_WITHOUT_OVERLAP if seat == cities[home] else LEAST_GAP) - geometry.steps_between(tile, pos))
            for pos, seat in cities.items()
        )
        return crowding, -len(geometry.beside[tile]), geometry.steps_between(tile, home)

    return min((tile for tile in geometry.tiles if tile not in cities), key=badness)
