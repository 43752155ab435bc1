"""What an agent makes of the board: the targets, and what each is worth."""

from msgspec import Struct
from msgspec.structs import replace

from srpg.conquest.routes import Routes
from srpg.conquest.rules import claims_if
from srpg.conquest.state import NOBODY, Board
from srpg.grid.shape import Pos

_WHEN_AHEAD = 2.5


class Doctrine(Struct, frozen=True):
    """A way to play: the weight of each kind of target. A tile of income that a new city brings weighs `site`."""

    site: float = 1.0
    city: float = 0.45
    intruder: float = 10.0  # a foe's unit that can take a city at once; less for each step further off
    alarm: int = 3  # steps from a city within which a foe's unit is an intruder
    trade: float = 1.0  # any other unit of a foe's
    least_blow: float = 2  # a unit is not spent to kill one that is worth less
    razes: bool = True  # a city that is about to fall for good


def capture_gain(board: Board, seat: str, tile: Pos) -> int:
    """The income that the seat would win by taking this city, plus the income that its rivals would lose."""
    city = board.at(tile)
    assert city is not None
    claims = claims_if(board, tile, replace(city, seat=seat))
    won = sum(owner == seat for _, owner in claims)
    lost = sum(board.owner(pos) not in (seat, NOBODY) for pos, _ in claims)
    return won + lost + 2 * board.riches(city)


class Survey:
    """The mover's targets. The worth of a site or a city is worked out when it is first asked for."""

    def __init__(self, board: Board, doctrine: Doctrine) -> None:
        self._board, self._doctrine, self._seat = board, doctrine, board.mover
        self._beside = board.geometry.beside
        self._tiles = board.tile_count(board.mover)
        self.pieces = board.placed()
        self.foes = {tile: piece for tile, piece in self.pieces.items() if piece.seat != board.mover}
        self._unowned = {tile for tile, mark in zip(board.geometry.tiles, board.land, strict=True) if mark == "."}
        self._worth: dict[Pos, float] = {}
        self._foe_routes: dict[str, Routes] = {}
        self.menaces: dict[Pos, list[Pos]] = {}
        """Each tile that foes can step into on their next turn, with those foes."""
        for tile, piece in self.foes.items():
            if piece.kind == "unit":
                for landing in self._routes_of(piece.seat).landings(tile).values():
                    self.menaces.setdefault(landing, []).append(tile)
        self.targets = self._unowned | self.foes.keys()

    def worth(self, tile: Pos) -> float:
        if tile not in self._worth:
            self._worth[tile] = self._appraise(tile)
        return self._worth[tile]

    def claim(self, tile: Pos) -> None:
        """A unit is on its way there, so the next looks elsewhere. A city can use a second attacker."""
        if foe := self.foes.get(tile):
            self._worth[tile] = self.worth(tile) * (0.5 if foe.kind == "city" else 0.05)
        else:
            self.targets.difference_update(
                near for near, _ in self._board.geometry.within(tile, 4) if near not in self.foes
            )

    def forget(self, tile: Pos) -> None:
        """A foe's piece has been killed or taken."""
        self.targets.discard(tile)
        del self.foes[tile]

    def is_menaced(self, tile: Pos) -> bool:
        return any(foe in self.foes for foe in self.menaces.get(tile, ()))

    def _routes_of(self, seat: str) -> Routes:
        if seat not in self._foe_routes:
            self._foe_routes[seat] = Routes(self._board, seat)
        return self._foe_routes[seat]

    def _appraise(self, tile: Pos) -> float:
        foe, doctrine = self.foes.get(tile), self._doctrine
        if foe is None:
            return self._site_worth(tile)
        if foe.kind == "city":
            return doctrine.city * max(2, capture_gain(self._board, self._seat, tile))
        # Even trades wear down whoever has less to spend.
        least = doctrine.trade * (_WHEN_AHEAD if self._board.tile_count(foe.seat) < self._tiles else 1)
        routes = self._routes_of(foe.seat)
        rings = routes.rings(routes.landings(tile).values(), self.pieces)
        for steps, ring in zip(range(doctrine.alarm), rings, strict=False):
            if any((met := self.pieces.get(pos)) and met.seat == self._seat and met.kind == "city" for pos in ring):
                return max(least, doctrine.intruder * (1 - steps / (doctrine.alarm + 1)))
        return least

    def _site_worth(self, tile: Pos) -> float:
        """A new city wins its unowned neighbours and cancels a rival's. Under a foe's nose it would be a gift."""
        owner, near = self._board.owner, self._beside[tile].values()
        gain = 1 + sum(pos in self._unowned or owner(pos) != self._seat for pos in near)
        is_exposed = tile in self.menaces or not self.menaces.keys().isdisjoint(near)
        return self._doctrine.site * gain * gain / 5 * (0.2 if is_exposed else 1)
