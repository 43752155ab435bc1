"""Where the player's side could ever go, given all the time in the world.

Every doubt is settled in the level's favour, so that what cannot be reached here truly cannot: foes step aside, every
change that the script can make has been made, and each door key opens all the doors that are within reach when it is
used. Sets of cells are bits.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from srpg.check.keys import LOCKS, Keys, count_keys
from srpg.grid.shape import Pos, bits_from_flags
from srpg.tactics import script as sc
from srpg.tactics.actions.neighbours import carrying_limit, is_mounted
from srpg.tactics.conditions import is_called
from srpg.tactics.movement import full_move
from srpg.tactics.state import State
from srpg.tactics.tables import Movement
from srpg.tactics.unit import Unit

Gait = tuple[Movement, int]
"""A movement class and a move, which together decide the cells that a unit can enter."""
_PLENTY = 30  # So many keys open every door at once, which keeps a maze of doors quick to judge.


class Reach:
    def __init__(self, state: State) -> None:
        self._state, self._grid = state, state.board.grid
        self.everyone = [*state.units, *(reserve.unit for reserve in state.reserves)]
        self.effects = [effect for trigger in state.script.triggers for effect in trigger.effects]
        self.friends = [unit for unit in self.everyone if unit.team != "enemy" or self._turns_coat(unit)]
        self.keys: Keys = dict.fromkeys(LOCKS, 0)
        self.opened = self._keys_used = 0
        self._doors = self.bits(state.cells_of("door"))
        self._deploy = self.bits(state.cells_of("deploy"))
        self._footing = cache(self._find_footing)
        self._flood = cache(self._find_flood)
        while self._advance():
            self._footing.cache_clear()
            self._flood.cache_clear()

    def bits(self, cells: Iterable[Pos]) -> int:
        flags = bytearray(len(self._grid.cells))
        for pos in cells:
            flags[self._grid.index(pos)] = 1
        return bits_from_flags(flags)

    def on_foot(self, units: Iterable[Unit]) -> int:
        """The cells that any of these friends can get to by itself."""
        starts: defaultdict[Gait, int] = defaultdict(int)
        for unit in units:
            cell = 1 << self._grid.index(unit.tile)
            # The player chooses who stands where among the deploy tiles.
            starts[self._gait(unit)] |= self._deploy if cell & self._deploy else cell
        reached = 0
        for gait, cells in starts.items():
            reached |= self._flood(gait, cells)
        return reached

    def with_help(self, units: list[Unit]) -> int:
        """The same, counting being carried and being warped."""
        state = self._state
        players = [unit for unit in self.friends if unit.team != "ally"]
        lightest = min((unit.stats.build for unit in units if not is_mounted(state, unit)), default=None)
        carriers = [unit for unit in players if lightest is not None and carrying_limit(state, unit) >= lightest]
        landings = self._grid.spread(self.on_foot(carriers)) | (own := self.on_foot(units))
        warps = [kind.might for unit in players for kind in state.kit(unit).staves.values() if kind.does == "warp"]
        for _ in range(max(warps, default=0)):
            landings |= self._grid.spread(landings)
        for gait in {self._gait(unit) for unit in units}:
            own |= self._flood(gait, landings & self._footing(gait))
        return own

    def out_of_reach(self, foes: Iterable[Unit]) -> list[Unit]:
        """The foes that no friend can strike, either where they stand or where they can go."""
        by_ranges: defaultdict[tuple[tuple[int, int], ...], list[Unit]] = defaultdict(list)
        for unit in self.friends:
            kit = self._state.kit(unit)
            may_find_a_weapon = any(arm != "staff" for arm in kit.job.arms)
            by_ranges[kit.ranges or (((1, 1),) if may_find_a_weapon else ())].append(unit)
        struck = 0
        for ranges, units in by_ranges.items():
            stands = self.with_help(units)
            for span in ranges:
                struck |= self._grid.spread(stands, *span)
        return [foe for foe in foes if not self._comes_within(foe, struck)]

    def is_scripted_away(self, unit: Unit) -> bool:
        return any(isinstance(effect, sc.Remove) and is_called(unit, effect.who) for effect in self.effects)

    def beside(self, cells: int) -> int:
        return cells | self._grid.spread(cells)

    def _comes_within(self, foe: Unit, cells: int) -> bool:
        gait = self._gait(foe)
        is_rooted = foe.ai == "hold" and not any(
            isinstance(effect, sc.SetOrders) and is_called(foe, effect.who) for effect in self.effects
        )
        reached = cells if is_rooted else cells | self._flood(gait, cells & self._footing(gait))
        return bool(reached >> self._grid.index(foe.tile) & 1)

    def _advance(self) -> bool:
        """Take the recruits and the keys that are within reach, or else use a key. Returns whether anything changed."""
        reached = self.with_help(self.friends)
        near, ids = self.beside(reached), {unit.id for unit in self.friends}
        recruits = [
            unit for unit in self.everyone if unit.talk and unit.id not in ids and self._comes_within(unit, near)
        ]
        self.friends += recruits
        before, self.keys = self.keys, self._keys_within(reached)
        return bool(recruits) or self.keys != before or self._unlock(near)

    def _keys_within(self, reached: int) -> Keys:
        foes = [unit for unit in self.everyone if unit.team == "enemy"]
        lost = {unit.id for unit in (*self.out_of_reach(foes), *self.friends)}
        by_chests = self.beside(reached) if self.keys["chest"] else 0
        places = [
            place
            for place in self._state.places
            if place.items and (by_chests if place.kind == "chest" else reached) >> self._grid.index(place.cells[0]) & 1
        ]
        return count_keys(self._state, self.friends, (foe for foe in foes if foe.id not in lost), places)

    def _unlock(self, near: int) -> bool:
        doors = self._doors & ~self.opened & (near if self.keys["door"] < _PLENTY else self._doors)
        if not doors or self._keys_used >= self.keys["door"]:
            return False
        self.opened |= doors
        self._keys_used += 1
        return True

    def _turns_coat(self, unit: Unit) -> bool:
        changes = (effect for effect in self.effects if isinstance(effect, sc.SetTeam))
        return any(change.team != "enemy" and is_called(unit, change.who) for change in changes)

    def _gait(self, unit: Unit) -> Gait:
        return self._state.tables.jobs[unit.job].movement, full_move(self._state, unit)

    def _find_footing(self, gait: Gait) -> int:
        """A cell that costs more than a unit's whole move is a wall to it."""
        movement, move = gait
        cells = sum(bits for cost, bits in self._state.board.cells_by_cost[movement].items() if cost <= move)
        terrain = self._state.tables.terrain
        changes = (effect for effect in self.effects if isinstance(effect, sc.SetTiles))
        eased = (
            pos for change in changes if getattr(terrain[change.terrain].cost, movement) <= move for pos in change.cells
        )
        return cells | self.bits(eased) | self.opened

    def _find_flood(self, gait: Gait, starts: int) -> int:
        footing, reached, edge = self._footing(gait), starts, starts
        while edge := self._grid.spread(edge) & footing & ~reached:
            reached |= edge
        return reached
