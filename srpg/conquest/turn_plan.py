"""A whole turn, worked out from the targets: strike, march, buy, and raze what cannot be held."""

from collections.abc import Iterator, Mapping
from itertools import islice

from srpg.conquest import rules
from srpg.conquest.commands import Buy, Command, End, Found, Move, Raze
from srpg.conquest.routes import Routes
from srpg.conquest.state import MARKS, Board
from srpg.conquest.survey import Doctrine, Survey
from srpg.grid.shape import Pos

_SIGHT = 6  # steps within which a unit weighs targets; with none there it makes for the front
_FURTHER_LOOK = 3  # steps past the nearest target within which a better one may be preferred
_PATIENCE = 2.5  # a target so many steps away is worth half
_BUYING_ROUNDS = 4


class TurnPlan:
    """`whims` are small numbers by tile, which break ties. `trail` says where each unit stood before its last step."""

    def __init__(self, board: Board, doctrine: Doctrine, whims: Mapping[Pos, float], trail: Mapping[Pos, Pos]) -> None:
        self.board, self._seat = board, board.mover
        self._doctrine, self._whims, self._old_trail = doctrine, whims, trail
        self.trail: dict[Pos, Pos] = {}
        self._survey = Survey(board, doctrine)
        self._taken = set(self._survey.pieces)
        self._routes = Routes(board, self._seat)
        self._front: dict[Pos, int] | None = None

    def commands(self) -> Iterator[Command]:
        """While each is yielded, `board` is still the board on which it is to be played."""
        for command in self._intentions():
            if self.board.outcome or self.board.mover != self._seat:
                return
            if not rules.refusal(self.board, command):
                yield command
                self.board = rules.apply(self.board, command)[-1][1]

    def _intentions(self) -> Iterator[Command]:
        units = self.board.ready_units()
        yield from self._strikes(units)
        self._routes = Routes(self.board, self._seat)
        for unit in units:
            if self.board.is_ready(unit):
                yield from self._march(unit)
        yield from self._purchases()
        if self._doctrine.razes:
            yield from self._razings()
        yield End()

    def _strikes(self, units: list[Pos]) -> Iterator[Command]:
        """The best blows first. A capture is worth half while a foe stands ready to take the city back."""
        survey, blows = self._survey, []
        for unit in units:
            for way, tile in self._routes.landings(unit).items():
                foe = survey.foes.get(tile)
                if foe and (foe.kind == "city" or survey.worth(tile) >= self._doctrine.least_blow):
                    boldness = 1 if foe.kind == "unit" else 0.5 if self._is_guarded(tile) else 3
                    blows.append((survey.worth(tile) * boldness + self._whims[unit], unit, way, tile))
        for _, unit, way, tile in sorted(blows, reverse=True):
            if tile in survey.foes and self.board.is_ready(unit):
                yield Move(unit, way)
                survey.forget(tile)
                self._taken -= {pos for pos in (unit, tile) if not self.board.at(pos)}

    def _is_guarded(self, city: Pos) -> bool:
        foes = self._survey.foes
        return any(pos in foes and foes[pos].kind == "unit" for pos in self.board.geometry.beside[city].values())

    def _march(self, unit: Pos) -> Iterator[Command]:
        came_from = self._old_trail.get(unit)
        is_back_through_city = came_from not in self.board.geometry.beside[unit].values()
        ways = {
            tile: way
            for way, tile in self._routes.landings(unit).items()
            if tile not in self._taken and not (tile == came_from and is_back_through_city)
        }
        target, step = self._best_target(unit, list(ways))
        if target:
            self._survey.claim(target)
        if target == unit:
            yield Found(unit)
        elif step := step or self._towards_front(unit, list(ways)):
            yield Move(unit, ways[step])
            if not self.board.at(unit):
                self._taken ^= {unit, step}
                self.trail[step] = unit

    def _best_target(self, unit: Pos, steps: list[Pos]) -> tuple[Pos | None, Pos | None]:
        """The target, and the first step of the way to it round everything that stands on the board."""
        survey, last_ring = self._survey, _SIGHT
        best: tuple[float, Pos | None, Pos | None] = 0, None, None
        if unit in survey.targets:
            best, last_ring = (survey.worth(unit) / _PATIENCE, unit, None), _FURTHER_LOOK
        steps.sort(key=self._whims.__getitem__)
        for away, ring in enumerate(self._routes.rings(steps, self._taken), 1):
            for tile in survey.targets.intersection(ring):
                if tile in survey.foes or tile not in self._taken:
                    appeal = self._appeal(tile, away - (tile in survey.foes))
                    best = (appeal, tile, ring[tile]) if appeal > best[0] else best
                    last_ring = min(last_ring, away + _FURTHER_LOOK)
            if away >= last_ring:
                break
        return best[1:]

    def _appeal(self, target: Pos, steps: int) -> float:
        return (self._survey.worth(target) + self._whims[target]) / (_PATIENCE + steps)

    def _towards_front(self, unit: Pos, steps: list[Pos]) -> Pos | None:
        if self._front is None:
            rings = self._routes.rings(self._survey.foes, ())
            self._front = {tile: away for away, ring in enumerate(rings) for tile in ring}
        front = self._front
        return next((step for step in steps if step in front and front[step] < front.get(unit, 0)), None)

    def _purchases(self) -> Iterator[Command]:
        """The target comes first, and then the tile of ours from which it is soonest reached."""
        survey, mark = self._survey, MARKS[self._seat]
        for _ in range(_BUYING_ROUNDS):
            if not self._can_buy:
                return
            land = zip(self.board.geometry.tiles, self.board.land, strict=True)
            yards = sorted((tile for tile, owner in land if owner == mark), key=self._whims.__getitem__)
            rings = self._routes.rings((tile for tile in yards if tile not in self._taken), self._taken)
            offers = [
                (self._appeal(tile, away - (tile in survey.foes)), survey.worth(tile), tile, ring[tile])
                for away, ring in enumerate(islice(rings, self.board.settings.size))
                for tile in survey.targets.intersection(ring)
                if tile in survey.foes or tile not in self._taken
            ]
            for _, worth, target, yard in sorted(offers, reverse=True):
                if self._can_buy and target in survey.targets and survey.worth(target) == worth:
                    if yard in self._taken:
                        continue
                    yield Buy(yard)
                    self._taken.add(yard)
                    survey.claim(target)

    @property
    def _can_buy(self) -> bool:
        return self.board.player(self._seat).money >= self.board.settings.unit_cost

    def _razings(self) -> Iterator[Command]:
        """Only a city that a foe will take and no unit of ours can take back, and never the last."""
        cities = self.board.cities(self._seat)
        for city in [city for city in cities if self._survey.is_menaced(city)][: len(cities) - 1]:
            near = map(self.board.at, self._routes.landings(city).values())
            if not any(piece and piece.seat == self._seat for piece in near):
                yield Raze(city)
