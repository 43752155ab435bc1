"""Faults on the field: who stands where, and whether the objective can be met."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from srpg.check.keys import LOCKS
from srpg.check.reach import Reach
from srpg.core.errors import Fault
from srpg.core.wording import counted, one
from srpg.files.levels import LoadedLevel
from srpg.files.levels.sheet import tile_label
from srpg.grid.shape import Pos
from srpg.tactics import script as sc
from srpg.tactics.actions.places import can_unlock
from srpg.tactics.board import Place, PlaceKind
from srpg.tactics.conditions import is_called
from srpg.tactics.kit import why_not_wield
from srpg.tactics.level import Setup, set_up
from srpg.tactics.objectives import aim_of
from srpg.tactics.unit import Unit

Severity = Literal["error", "warning"]
_OBJECTIVE = "map properties"


def field_faults(loaded: LoadedLevel) -> list[Fault]:
    """A fault that shows only at some difficulties says which."""
    difficulties = list(loaded.level.tables.difficulty)
    if not any(spec.difficulty for spec in loaded.level.units):
        difficulties = ["normal"]
    seen_at: defaultdict[Fault, dict[str, None]] = defaultdict(dict)
    for difficulty in difficulties:
        for fault in _Inspection(loaded, difficulty).faults():
            seen_at[fault][difficulty] = None
    return [
        fault if len(levels) == len(difficulties) else replace(fault, cause=f"on {' and '.join(levels)}, {fault.cause}")
        for fault, levels in seen_at.items()
    ]


class _Inspection:
    def __init__(self, loaded: LoadedLevel, difficulty: str) -> None:
        self._loaded = loaded
        self._state = set_up(loaded.level, Setup(difficulty=difficulty))
        self._reach, self._aim = Reach(self._state), aim_of(self._state)
        self._labels = {(spec.id, spec.pos): spec.label for spec in loaded.level.units}
        self._places = list(zip(self._state.places, loaded.place_labels, strict=True))
        # Where the script can end the battle, the objective may be only for show.
        can_win = any(isinstance(effect, sc.Finish) and effect.won for effect in self._reach.effects)
        self._gravity: Severity = "warning" if can_win else "error"

    def faults(self) -> Iterator[Fault]:
        for unit in self._reach.everyone:
            yield from self._unit_faults(unit)
        yield from self._deploy_faults()
        if lack := self._lack():
            yield self._fault(
                _OBJECTIVE, f"the objective is {self._state.terms.objective}, but {lack[0]}", lack[1], self._gravity
            )
        if not any(unit.team == "player" for unit in self._reach.everyone):
            remedy = "Set a unit's `team` to player, or draw a `deploy` area and give the chapter an `army`."
            yield self._fault("", "there is no player unit", remedy)
            return
        yield from self._goal_faults()
        yield from self._sealed_foes()
        yield from self._fleeing_bosses()
        yield from self._lost_recruits()
        yield from self._place_faults()

    def _unit_faults(self, unit: Unit) -> Iterator[Fault]:
        state, label = self._state, self._labels.get((unit.id, unit.pos))
        if label is None:
            return
        kit = state.kit(unit)
        if not state.board.passable(unit.tile, kit.job.movement):
            cause = (
                f"{unit.name} stands on {state.board.terrain_at(unit.tile).name}, which {one(unit.job)} cannot enter"
            )
            yield self._fault(label, cause, "Move the unit, or change the terrain under it.")
        kinds = [state.tables.items[item.name] for item in unit.items if not item.drops]
        useless = [why_not_wield(state.tables, unit, kind) for kind in kinds if kind.arm]
        if kit.is_unarmed:
            cause = f"{unit.name} is unarmed" + (f": {useless[0]}" if useless else "")
            yield self._fault(label, cause, f"Add {one(kit.job.arms[0])} to its `items`.", "warning")
        if unit.ai == "patrol" and not unit.route:
            yield self._fault(label, f"{unit.name} patrols no route", "Draw a polyline, and set `route`.", "warning")

    def _deploy_faults(self) -> Iterator[Fault]:
        board = self._state.board
        for place, label in self._places:
            for pos in place.cells if place.kind == "deploy" else ():
                if not board.passable(pos, "foot"):
                    cause = (
                        f"the deploy area covers {board.terrain_at(pos).name} at {tile_label(pos, self._loaded.origin)}"
                    )
                    yield self._fault(label, f"{cause}, which nobody on foot can enter", "Move or shrink the area.")
                elif (unit := self._state.by_pos.get(pos)) and (unit.id, pos) not in self._labels:
                    movement = self._state.kit(unit).job.movement
                    if not board.passable(pos, movement):
                        ground = board.terrain_at(pos).name
                        cause = f"{unit.name} is deployed on {ground}, which {one(unit.job)} cannot enter"
                        yield self._fault(label, cause, "Move the area, or change the order of the army.")

    def _lack(self) -> tuple[str, str] | None:
        """What the objective needs and the level does not have, with the remedy."""
        terms = self._state.terms
        foes = [unit for unit in self._reach.everyone if unit.team == "enemy"]
        if self._aim.place and not self._state.cells_of(self._aim.place):
            return f"no object has the class {self._aim.place}", "Add one on the tile that is meant."
        if self._aim.outlasts and not terms.turns:
            return "`turns` is not set", "Set it to the number of turns that must pass."
        if self._aim.prey == "bosses" and not any(foe.boss for foe in foes):
            return "no enemy is a boss", "Set `boss` to true on one."
        if self._aim.prey == "foes" and not foes:
            return "there is no enemy", "Add one, or choose another objective."
        return None

    def _goal_faults(self) -> Iterator[Fault]:
        state, reach = self._state, self._reach
        goals = [(place, label) for place, label in self._places if place.kind == self._aim.sought]
        if not goals:
            return
        players = [unit for unit in reach.friends if unit.team != "ally"]
        lords = [unit for unit in players if state.is_lord(unit)]
        who = lords[0].name if lords else "the army"
        cells = reach.bits(pos for place, _ in goals for pos in place.cells)
        goal, label = goals[0]
        if not cells & reach.with_help(lords or players):
            cause = f"{who} cannot reach the {goal.kind} tile by any way"
            yield self._fault(label, cause, "Open a way to it, or move it.", self._gravity)
        elif not cells & reach.on_foot(lords or players):
            cause = f"{who} can reach the {goal.kind} tile only by being carried or warped"
            yield self._fault(label, cause, "Open a way to it, unless that is the puzzle.", "warning")

    def _sealed_foes(self) -> Iterator[Fault]:
        objective, reach = self._state.terms.objective, self._reach
        friends = {unit.id for unit in reach.friends}
        targets = [
            unit
            for unit in reach.everyone
            if unit.id not in friends and self._aim.hunts(unit) and not reach.is_scripted_away(unit)
        ]
        for foe in reach.out_of_reach(targets):
            cause = f"{foe.name} is sealed off where nobody can reach or strike, and the objective is {objective}"
            yield self._fault(self._labels[foe.id, foe.pos], cause, "Open a way to it, or move it.", self._gravity)

    def _fleeing_bosses(self) -> Iterator[Fault]:
        """A boss that has left has not fallen, so the battle goes on with nobody to defeat."""
        state = self._state
        bosses = [unit for unit in self._reach.everyone if unit.boss and unit.team == "enemy"]
        partings = (effect for trigger in state.script.triggers if trigger.on == "leave" for effect in trigger.effects)
        if self._aim.prey != "bosses" or any(isinstance(effect, sc.Finish) for effect in partings):
            return
        if bosses and all(map(self._may_leave, bosses)):
            boss = bosses[0]
            cause = f"{boss.name} may leave the map, and with no boss left to defeat the battle cannot be won"
            remedy = 'Give it other orders, or add a trigger with on = "leave" that does `lose` or `win`.'
            yield self._fault(self._labels[boss.id, boss.pos], cause, remedy, "warning")

    def _may_leave(self, unit: Unit) -> bool:
        changes = (effect for effect in self._reach.effects if isinstance(effect, sc.SetOrders))
        return bool({unit.ai, *(change.ai for change in changes if is_called(unit, change.who))} & {"loot", "flee"})

    def _lost_recruits(self) -> Iterator[Fault]:
        friends = {unit.id for unit in self._reach.friends}
        for unit in self._reach.everyone:
            if unit.talk and unit.id not in friends:
                cause = f"nobody can get near enough to talk to {unit.name}"
                yield self._fault(self._labels[unit.id, unit.pos], cause, "Open a way to it.", "warning")

    def _place_faults(self) -> Iterator[Fault]:
        reached = self._reach.with_help(self._reach.friends)
        near = self._reach.beside(reached)
        for place, label in self._places:
            cells = near if place.kind == "chest" else reached
            if place.kind in ("chest", "village", "shop") and not self._holds(cells, place):
                yield self._fault(label, f"nobody can reach the {place.kind}", "Open a way to it.", "warning")
        for lock in LOCKS:
            yield from self._lock_faults(lock, near)

    def _lock_faults(self, lock: PlaceKind, near: int) -> Iterator[Fault]:
        reach, keys = self._reach, self._reach.keys[lock]
        scripted = {pos for effect in reach.effects if isinstance(effect, sc.SetTiles) for pos in effect.cells}
        locks = [
            (place, label)
            for place, label in self._places
            if place.kind == lock and self._holds(near, place) and (lock == "chest" or place.cells[0] not in scripted)
        ]
        shut = [label for place, label in locks if not (self._holds(reach.opened, place) if lock == "door" else keys)]
        foe_opens = any(can_unlock(self._state, unit, lock) for unit in reach.everyone if unit.team == "enemy")
        severity: Severity = "error" if lock == "door" and not foe_opens else "warning"
        remedy = f"Put {'another' if keys else 'a'} {lock} key where the player can get it, or give the player a thief."
        for label in shut:
            lack = "the player's keys run out on the way to it" if keys else "the player can get no key"
            yield self._fault(label, f"the {lock} is locked, and {lack}", remedy, severity)
        cells = [place.cells[0] for place, _ in locks]
        if not shut and keys < (needed := self._doorways(cells) if lock == "door" else len(cells)):
            cause = f"there are {needed} locked {lock}s, and the player can get only {counted(int(keys), 'key')}"
            yield self._fault(locks[-1][1], cause, remedy, "warning")

    def _doorways(self, doors: list[Pos]) -> int:
        """Of doors that stand side by side, one is enough to open."""
        grid, count, left = self._state.board.grid, 0, self._reach.bits(doors)
        while edge := left & -left:
            count += 1
            while edge:
                left &= ~edge
                edge = grid.spread(edge) & left
        return count

    def _holds(self, cells: int, place: Place) -> bool:
        return bool(cells >> self._state.board.grid.index(place.cells[0]) & 1)

    def _fault(self, place: str, cause: str, remedy: str, severity: Severity = "error") -> Fault:
        return Fault(str(self._loaded.path), place, cause, remedy, severity)
