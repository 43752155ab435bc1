"""Endless battles: ever stronger waves, the relief that comes between them, and the score."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from srpg.core.dice import roll
from srpg.tactics import belongings, roster
from srpg.tactics import events as ev
from srpg.tactics.growth import TOP_LEVEL, standing_level
from srpg.tactics.ledger import Ledger
from srpg.tactics.muster import UnitSpec, muster
from srpg.tactics.state import Position, Reserve, State
from srpg.tactics.stats import Stats
from srpg.tactics.tables import Job, Tables
from srpg.tactics.unit import Team, Unit

T = TypeVar("T")

TURNS_A_WAVE = 6
_LARGEST_WAVE = 14
_RECRUIT_EVERY, _CAPTAIN_EVERY = 3, 5
_GIFTS = ("salve", "power charm", "elixir", "seal", "speed charm", "seal", "defence charm", "life charm")
_POINTS_A_WAVE, _POINTS_A_LEVEL = 100, 10


def call_next(ledger: Ledger) -> None:
    """As the player's phase opens: call a wave for next turn, if the last one is beaten or its time is up."""
    state = ledger.state
    if not state.terms.gates or state.reserves:
        return
    if state.team("enemy") and state.turn < state.wave_called + TURNS_A_WAVE:
        return
    wave = state.wave + 1
    ledger.emit(ev.WaveCalled(wave))
    if wave > 1:
        _relieve(ledger, wave - 1)
    ledger.emit(ev.ReservesChanged(tuple(Reserve(unit, state.turn + 1) for unit in wave_of(state, wave))))


def wave_of(state: State, wave: int) -> list[Unit]:
    gates, level = state.terms.gates, (3 * wave) // 2
    size, foes = min(_LARGEST_WAVE, 3 + (2 * wave) // 3), []
    for number in range(size):
        is_captain = number == 0 and wave % _CAPTAIN_EVERY == 0
        foe = _trooper(state, "enemy", f"wave {wave}, foe {number + 1}", level + 5 * is_captain, 400 + 110 * wave)
        foes.append(replace(foe, pos=gates[number % len(gates)], boss=is_captain))
    return foes


def score(position: Position) -> int:
    """For each wave outlasted, and each level of every foe felled."""
    levels = sum(standing_level(position.tables, unit) for unit in position.fallen if unit.team == "enemy")
    return _POINTS_A_WAVE * max(0, position.wave - 1) + _POINTS_A_LEVEL * levels


def _relieve(ledger: Ledger, outlasted: int) -> None:
    """Everyone regains half their health and has their arms mended. A gift comes, and now and then a recruit."""
    state, army = ledger.state, ledger.state.team("player")
    for unit in army:
        if unit.hp < unit.stats.hp:
            ledger.emit(ev.HealthChanged(unit.id, min(unit.stats.hp, unit.hp + unit.stats.hp // 2), "rest"))
        kinds = (state.tables.items[item.name] for item in unit.items)
        items = tuple(
            replace(it, uses=kind.uses) if kind.arm else it for it, kind in zip(unit.items, kinds, strict=True)
        )
        if items != unit.items:
            ledger.emit(ev.BagChanged(unit.id, items, "traded", ""))
    if (gift := _GIFTS[(outlasted - 1) % len(_GIFTS)]) in state.tables.items:
        belongings.send_to_convoy(ledger, belongings.new_item(state.tables, gift))
    if army and outlasted % _RECRUIT_EVERY == 0:
        recruit = _trooper(state, "player", f"recruit {outlasted}", 5 + (3 * outlasted) // 2, 600 + 110 * outlasted)
        roster.arrive(ledger, [replace(recruit, pos=max(army, key=state.is_lord).pos)], winded=False)


def _trooper(state: State, team: Team, unit_id: str, standing: int, purse: int) -> Unit:
    """Past level 20 it is promoted, and past 40 it outgrows its caps."""

    def pick(choices: Sequence[T], purpose: str) -> T:
        return choices[roll(state.seed, unit_id, purpose) % len(choices)]

    tables = state.tables
    fighters = [job for job in tables.jobs.values() if job.weapon and tables.items[job.weapon].is_weapon]
    job = pick([job for job in fighters if not job.lord and job.promoted == (standing > TOP_LEVEL)] or fighters, "job")
    level = max(1, min(TOP_LEVEL, standing - TOP_LEVEL * job.promoted))
    items = (pick(_best_arms(tables, job, purse), "arm"),)
    spec = UnitSpec(id=unit_id, name=job.name.title(), job=job.name, team=team, level=level, items=items)
    unit = muster(tables, spec, None)
    more = max(0, standing - 2 * TOP_LEVEL) // 3
    stats = unit.stats + Stats(hp=2 * more, power=more, counter=more, skill=more)
    return replace(unit, stats=stats, hp=stats.hp)


def _best_arms(tables: Tables, job: Job, purse: int) -> list[str]:
    arms = [kind for kind in tables.items.values() if kind.is_weapon and kind.arm in job.arms and not kind.siege]
    dearest = sorted((kind for kind in arms if kind.price <= purse), key=lambda kind: -kind.price)
    return [job.weapon, *(kind.name for kind in dearest[:3])]
