"""Preparing an army for a chapter as a sensible player does: who goes, with what, and where they stand."""

from collections.abc import Callable, Sequence
from functools import partial

from srpg.campaign import lineup, supplies
from srpg.campaign.supplies import CONVOY, member
from srpg.grid.shape import Pos
from srpg.tactics.kit import kit_of, why_not_wield
from srpg.tactics.level import Army, Level
from srpg.tactics.tables import ItemKind
from srpg.tactics.unit import BAG_SIZE, Unit

_STRIKES_A_CHAPTER = 25
_HEALS_A_CHAPTER = 12
_UNITS_A_HEALER = 6
_WORTHWHILE_GAIN = 1.1  # how much better a weapon must be to earn a place in the bag

Wanted = Callable[[ItemKind], bool]


def prepare(army: Army, level: Level, shop: Sequence[str], difficulty: str) -> Army:
    """A chapter with no deploy tiles has no preparations."""
    return _Quartermaster(army, level, shop, difficulty).prepared() if level.deploy_tiles else army


def _strength(unit: Unit) -> float:
    stats = unit.stats
    return stats.hp / 2 + 2 * (stats.power + stats.speed + stats.defence) + stats.skill + stats.resistance + stats.move


def _worth(unit: Unit, kind: ItemKind) -> float:
    """About the damage, or the healing, of one use."""
    if not kind.is_weapon:
        return kind.might
    blow = (unit.stats.power / 2 + kind.might) * (1 + kind.crit / 50) * (1 + kind.brave)
    return blow * min(100, kind.hit + unit.stats.skill) / 100 - max(0, kind.weight - unit.stats.build) / 3


def _is_sidearm(kind: ItemKind) -> bool:
    return kind.is_weapon and not kind.siege


def _is_thrown(kind: ItemKind) -> bool:
    return _is_sidearm(kind) and kind.range[0] == 1 < kind.range[1]


def _is_healing_staff(kind: ItemKind) -> bool:
    return kind.arm == "staff" and kind.does == "heal"


def _does(power: str, kind: ItemKind) -> bool:
    return kind.arm is None and kind.does == power


class _Quartermaster:
    def __init__(self, army: Army, level: Level, shop: Sequence[str], difficulty: str) -> None:
        self._army, self._level, self._tables = army, level, level.tables
        self._shop = [level.tables.items[name] for name in shop]
        self._picked = self._pick(lineup.choosable(army, level, difficulty))
        going = {*self._picked, *lineup.required(army, level, difficulty)}
        self._going = [unit.id for unit in sorted(army.units, key=self._precedence) if unit.id in going]

    def prepared(self) -> Army:
        self._pool_spares()
        self._improve()
        for key in self._going:
            self._stock(key, _is_healing_staff, _HEALS_A_CHAPTER)
            self._stock(key, _is_sidearm, _STRIKES_A_CHAPTER)
        self._hand_out_keys()
        self._buy_seals()
        for key in self._going:
            self._stock(key, partial(_does, "heal"), 1)
        for key in self._going:
            self._stock(key, _is_thrown, 5)
            self._upgrade(key)
        return lineup.placed(self._army, self._formation())

    def _precedence(self, unit: Unit) -> tuple[bool, float]:
        return not self._tables.jobs[unit.job].lord, -_strength(unit)

    def _pick(self, units: list[Unit]) -> list[str]:
        """The lord, the specialists that the map calls for, and then the strongest."""
        tables, room = self._tables, len(self._level.deploy_tiles)
        units = sorted(units, key=self._precedence)
        has_locks = any(place.kind in ("door", "chest") for place in self._level.places)
        lords = [unit for unit in units if tables.jobs[unit.job].lord]
        healers = [unit for unit in units if "staff" in tables.jobs[unit.job].arms][: 1 + room // (_UNITS_A_HEALER + 2)]
        thieves = [unit for unit in units if has_locks and "picklock" in kit_of(tables, unit).abilities][:1]
        players = [unit for unit in units if room > _UNITS_A_HEALER and "refresh" in kit_of(tables, unit).abilities][:1]
        armed = [unit for unit in units if tables.jobs[unit.job].arms]
        return list(dict.fromkeys(unit.id for unit in (*lords, *healers, *thieves, *players, *armed)))[:room]

    def _pool_spares(self) -> None:
        """Whatever its holder will not use goes to the convoy, and what is only good for selling is sold."""
        for unit in self._army.units:
            for slot, item in reversed(list(enumerate(unit.items))):
                kind = self._tables.items[item.name]
                is_used = not why_not_wield(self._tables, unit, kind) if kind.arm else kind.does == "heal"
                if unit.id not in self._going or not is_used or (kind.is_weapon and item.uses <= 2 < len(unit.items)):
                    self._army = supplies.hand_over(self._army, unit.id, slot, CONVOY)
        for slot, kind in reversed(self._in_convoy(lambda kind: not kind.arm and not kind.does)):
            if kind.price:
                self._army = supplies.sell(self._tables, self._army, CONVOY, slot)

    def _improve(self) -> None:
        """Seals go to the most seasoned. Boosters go to the lord, on whom everything hangs."""
        for slot, kind in reversed(self._in_convoy(supplies.improves)):
            if takers := self._takers(kind):
                taker = max(takers, key=lambda unit: unit.level) if kind.does == "promote" else takers[0]
                self._army = supplies.use(self._tables, self._army, CONVOY, slot, taker.id)

    def _takers(self, kind: ItemKind) -> list[Unit]:
        units = (member(self._army, key) for key in self._going)
        return [unit for unit in units if not supplies.why_not_use(self._tables, unit, kind)]

    def _buy_seals(self) -> None:
        for kind in filter(partial(_does, "promote"), self._shop):
            while kind.price <= self._army.gold and self._takers(kind):
                self._army = supplies.buy(self._tables, self._army, kind.name, CONVOY)
                self._improve()

    def _hand_out_keys(self) -> None:
        runners = sorted(self._going, key=lambda key: -member(self._army, key).stats.move)
        for lock in ("door", "chest"):
            locks = sum(place.kind == lock for place in self._level.places)
            for key in runners[:locks]:
                self._stock(key, partial(_does, lock), 1)

    def _stock(self, key: str, wanted: Wanted, uses: int) -> None:
        """Until the unit has so many uses of such items: the convoy's best, else the shop's cheapest."""
        while len((unit := member(self._army, key)).items) < BAG_SIZE:
            suits = partial(self._suits, unit, wanted)
            if sum(item.uses for item in unit.items if suits(self._tables.items[item.name])) >= uses:
                return
            if not self._obtain(unit, suits, lambda kind: -kind.price / kind.uses):
                return

    def _upgrade(self, key: str) -> None:
        unit = member(self._army, key)
        worth = partial(_worth, unit)
        best = max(map(worth, kit_of(self._tables, unit).weapons.values()), default=0)
        if len(unit.items) < BAG_SIZE:
            better = partial(
                self._suits, unit, lambda kind: _is_sidearm(kind) and worth(kind) > best * _WORTHWHILE_GAIN
            )
            self._obtain(unit, better, worth)

    def _obtain(self, unit: Unit, suits: Wanted, appeal_in_shop: Callable[[ItemKind], float]) -> bool:
        if stored := self._in_convoy(suits):
            slot, _ = max(stored, key=lambda entry: _worth(unit, entry[1]))
            self._army = supplies.hand_over(self._army, CONVOY, slot, unit.id)
        elif offered := [kind for kind in self._shop if suits(kind) and kind.price <= self._army.gold]:
            self._army = supplies.buy(self._tables, self._army, max(offered, key=appeal_in_shop).name, unit.id)
        else:
            return False
        return True

    def _suits(self, unit: Unit, wanted: Wanted, kind: ItemKind) -> bool:
        return wanted(kind) and not (kind.arm and why_not_wield(self._tables, unit, kind))

    def _in_convoy(self, wanted: Wanted) -> list[tuple[int, ItemKind]]:
        kinds = enumerate(self._tables.items[item.name] for item in self._army.convoy)
        return [(slot, kind) for slot, kind in kinds if wanted(kind)]

    def _formation(self) -> dict[str, Pos]:
        """The sturdiest stand nearest the foe."""
        level = self._level
        foes = [spec.pos for spec in level.units if spec.team == "enemy" and spec.pos and not level.is_reserve(spec)]
        distance = level.board.grid.distance
        tiles = sorted(level.deploy_tiles, key=lambda pos: min((distance(pos, foe) for foe in foes), default=0))
        units = [member(self._army, key) for key in self._picked]
        units.sort(key=lambda unit: -unit.stats.hp - 3 * unit.stats.defence)
        return {unit.id: pos for unit, pos in zip(units, tiles, strict=False)}
