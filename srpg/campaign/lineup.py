"""Who fights in the coming battle, and where they start. A unit with no `pos` stays behind, unless it is required."""

from collections.abc import Mapping

from msgspec.structs import replace

from srpg.core.errors import IllegalCommand
from srpg.grid.shape import Pos
from srpg.tactics.level import Army, Level
from srpg.tactics.unit import Unit


def required(army: Army, level: Level, difficulty: str) -> set[str]:
    """The ids of those whom the map itself places."""
    placed = {spec.id for spec in level.units if spec.hero and (not spec.difficulty or difficulty in spec.difficulty)}
    return placed & {unit.id for unit in army.units}


def choosable(army: Army, level: Level, difficulty: str) -> list[Unit]:
    bound = required(army, level, difficulty)
    return [unit for unit in army.units if unit.id not in bound]


def placed(army: Army, tiles: Mapping[str, Pos]) -> Army:
    """With these units on these tiles, and everyone else left behind."""
    return replace(army, units=tuple(replace(unit, pos=tiles.get(unit.id)) for unit in army.units))


def settled(army: Army, level: Level, difficulty: str, *, fill: bool) -> Army:
    """With every place a real deploy tile, even if the map was edited. `fill` gives out the free ones, in order."""
    units, free = choosable(army, level, difficulty), level.deploy_tiles
    tiles: dict[str, Pos] = {}
    for unit in units:
        if unit.pos and unit.pos in free:
            free.remove(unit.pos)
            tiles[unit.id] = unit.pos
    waiting = [unit.id for unit in units if unit.id not in tiles and (fill or unit.pos)]
    return placed(army, tiles | dict(zip(waiting, free, strict=False)))


def toggled(army: Army, level: Level, difficulty: str, unit: Unit) -> Army:
    """With the unit picked, or left behind if it was picked. Raises IllegalCommand."""
    tiles = _tiles(army)
    if unit.id in required(army, level, difficulty) or (unit.pos and level.tables.jobs[unit.job].lord):
        raise IllegalCommand(f"{unit.name} must fight in this chapter")
    if tiles.pop(unit.id, None) is None:
        free = [pos for pos in level.deploy_tiles if pos not in tiles.values()]
        if not free:
            raise IllegalCommand("every place is taken: leave someone behind first")
        tiles[unit.id] = free[0]
    return placed(army, tiles)


def swapped(army: Army, first: Pos, second: Pos) -> Army:
    """Whoever stands on either deploy tile goes to the other."""
    other = {first: second, second: first}
    return placed(army, {key: other.get(pos, pos) for key, pos in _tiles(army).items()})


def _tiles(army: Army) -> dict[str, Pos]:
    return {unit.id: unit.pos for unit in army.units if unit.pos}
