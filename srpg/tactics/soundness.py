"""Whether a state or an action from a file or a host is one that the rules and the screens can work with.

It need not be one that the rules would have produced, since other rules may have. Each check raises ValueError.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import compress
from operator import is_not
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from srpg.core import limits
from srpg.core.errors import ensure
from srpg.grid.layout import Layout
from srpg.grid.shape import Pos
from srpg.tactics import events as ev
from srpg.tactics import script as sc
from srpg.tactics.board import Board, Place
from srpg.tactics.combat import TRUE_HIT
from srpg.tactics.evolve import evolve
from srpg.tactics.growth import LEVEL_EXP
from srpg.tactics.level import Army
from srpg.tactics.state import Position, State
from srpg.tactics.stats import Stats
from srpg.tactics.tables import Tables
from srpg.tactics.unit import BAG_SIZE, Unit

_LARGEST_NUMBER = 2**31 - 1
_LARGEST_FIGURE = 9_999
_LONGEST_TEXT = 100_000
_MOST_ROWS = 10_000

_UNIT_FIELDS = frozenset({"unit", "target", "other", "killer"})
_MAY_HIDE_A_UNIT = ev.TeamChanged | ev.Rescued
_Scene = ev.FightBegan | ev.StaffRaised | None


def check_state(state: State, layout: Layout) -> None:
    """For a state between two actions, on a map that is drawn with this layout."""
    board = state.board
    shape = board.width, board.height, board.stagger
    ensure(shape == (layout.width, layout.height, layout.stagger), "the board and its art differ in shape")
    _check_sizes(replace(state, seed=0, growth_seed=0))
    _check_tables(state.tables)
    _check_board(board)
    _require_rows(state.tables.difficulty, [state.terms.difficulty], "difficulty")
    _require_on_map(board, state.terms.gates)
    is_armed = any(job.weapon and state.tables.items[job.weapon].is_weapon for job in state.tables.jobs.values())
    ensure(is_armed or not state.terms.gates, "no wave can be mustered")
    ensure(state.seen_by is None, "the battle is only one side's view of it")
    ensure(state.terms.turns >= 0, "the limit of turns is negative")
    for unit in (*state.fallen, *state.departed):
        _check_unit(state, unit)
    for place in state.places:
        _check_place(state, place)
    for trigger in state.script.triggers:
        for effect in trigger.effects:
            _check_effect(state, effect)
    _check_changes(replace(state, units=(), reserves=(), convoy=(), pending=(), expected=(), revealed=()), state)
    _check_at_rest(state)


def check_action(state: State, events: Sequence[ev.Event]) -> None:
    """For the events of one action from a sound state."""
    scene: _Scene = None
    for number, event in enumerate(events, 1):
        try:
            _check_sizes(event)
            _check_event(state, event)
            scene = _scene_after(scene, event)
            before, state = state, evolve(state, event)
            _check_changes(before, state)
        except ValueError as error:
            raise ValueError(f"at step {number}, {error}") from None
    ensure(scene is None, "a fight never ends")
    _check_at_rest(state)


def check_armies(tables: Tables, armies: Iterable[Army]) -> None:
    """For armies between battles, which stand on no map."""
    _check_sizes(tables)
    _check_tables(tables)
    for army in armies:
        _check_sizes(army)
        ensure(len({unit.id for unit in army.units}) == len(army.units) <= limits.UNITS, "two units have one id")
        ensure(army.gold >= 0 and all(item.uses > 0 for item in army.convoy), "the gold or the convoy is impossible")
        _require_rows(tables.items, [item.name for item in army.convoy], "item")
        for unit in army.units:
            _check_person(tables, unit)


def check_view(position: Position, layout: Layout) -> None:
    """For what one side knows between two actions."""
    check_state(_with_no_secrets(position), layout)


def check_told(position: Position, steps: Sequence[tuple[ev.Event, Position]]) -> None:
    """For what one side is told of an action from a sound view: each event, and the view after it."""
    scene: _Scene = None
    state = _with_no_secrets(position)
    for event, view in steps:
        before, state = state, _with_no_secrets(view)
        ensure(state.terms is before.terms and state.tables is before.tables, "the terms or the tables change")
        _check_sizes(event)
        if isinstance(event, ev.Glimpsed):
            _check_glimpse(before, event)
        elif not isinstance(event, ev.FogShifted):
            _check_event(before, event)
            scene = _scene_after(scene, event)
        due = evolve(before, event)
        if state != due:  # Otherwise the event accounts for every change, as in `check_action`.
            _check_new_parts(before, state)
            _check_outcome_of(event, due, state)
        _check_changes(before, state)
    ensure(scene is None, "a fight never ends")
    _check_at_rest(state)


def effort_of(state: State, events: Sequence[ev.Event]) -> int:
    """About how many values `evolve` copies for these events, of which a few bytes could take gigabytes."""
    lists = len(state.units) + len(state.fallen) + len(state.departed) + len(state.places) + len(state.fired)
    effort = 0
    for event in events:
        if isinstance(event, ev.Arrived):
            lists += len(event.units)
        elif isinstance(event, ev.TriggerFired):
            lists += 1
        elif isinstance(event, ev.TilesChanged):
            # A board counts several times over, since checkpoints keep it alive.
            effort += 4 * (len(state.board.cells) + len(state.board.kinds))
        effort += lists
    return effort


def _check_sizes(whole: object) -> None:
    """Bounds every number and text at any depth, so that a new field needs no code here."""
    values: list[Any] = [whole]
    for value in values:
        kind = type(value)
        if kind is int:
            if abs(value) > _LARGEST_NUMBER:
                raise ValueError("a number is too large")
        elif kind is str:
            if len(value) > _LONGEST_TEXT:
                raise ValueError("a text is too long")
        elif kind is tuple:
            values += value
        elif kind is dict:
            values += value.items()
        elif isinstance(value, Struct):
            values += astuple(value)


def _with_no_secrets(position: Position) -> State:
    return State(**asdict(replace(position, seen_by=None)), seed=0, growth_seed=0)


def _check_new_parts(before: State, state: State) -> None:
    """What `evolve` would have left alone or kept sound, but a view that is sent may change at will."""
    new: dict[str, list[Any]] = {}
    for name in compress(State.__struct_fields__, map(is_not, astuple(before), astuple(state))):
        if (was := getattr(before, name)) != (now := getattr(state, name)):
            old = set(map(id, was)) if type(was) is tuple else ()
            new[name] = [part for part in now if id(part) not in old] if type(now) is tuple else [now]
    units = new.pop("units", [])
    _check_sizes(tuple(part for parts in new.values() for part in parts))
    for unit in units:
        earlier = before.by_id.get(unit.id)
        _check_sizes(tuple(compress(astuple(unit), map(is_not, astuple(unit), astuple(earlier)))) if earlier else unit)
    for board in new.get("board", ()):
        ensure(replace(board, kinds=before.board.kinds, cells=before.board.cells) == before.board, "the map changes")
        _check_board(board)
    for unit in (*new.get("fallen", ()), *new.get("departed", ())):
        _check_unit(state, unit)
    for place in new.get("places", ()):
        _check_place(state, place)


def _check_glimpse(before: State, event: ev.Glimpsed) -> None:
    _check_unit(before, event.walker)
    tiles = [pos for stretch in event.stretches for pos in stretch]
    ensure(all(event.stretches) and 0 < len(tiles) <= _LARGEST_FIGURE, "a path is empty or too long")
    _require_on_map(before.board, tiles)
    ensure(event.walker.pos == tiles[-1], "a path ends away from its unit")


def _check_outcome_of(event: ev.Event, due: State, state: State) -> None:
    """A screen shows an event on the view after it, so whoever is in both must be as the event leaves them."""
    if due.units != state.units and not isinstance(event, ev.Glimpsed | ev.FogShifted):
        ensure(state.terms.fog, "an event does not lead to its view")
        named = {getattr(event, field, "") for field in ("unit", "target", "other")}
        named |= {unit.id for unit in event.units} if isinstance(event, ev.Arrived) else set()
        stay = {(unit.id, unit.pos, unit.job) for unit in due.units if unit.id in named}
        is_kept = stay <= {(unit.id, unit.pos, unit.job) for unit in state.units}
        ensure(is_kept or isinstance(event, _MAY_HIDE_A_UNIT), "an event does not lead to its view")


def _check_tables(tables: Tables) -> None:
    for rows in astuple(tables):
        ensure(len(rows) <= _MOST_ROWS, "a table is too long")
        ensure(all(name and name == row.name for name, row in rows.items()), "a table's row is misnamed")
    _require_rows(tables.terrain, ["floor"], "terrain")  # What an opened door leaves.
    for job in tables.jobs.values():
        _require_rows(tables.items, filter(None, [job.weapon]), "item")
        _require_rows(tables.jobs, filter(None, (job.promotion, job.looks_like)), "job")
        _require_rows(tables.skills, job.skills, "skill")
        _check_figures(job.name, job.bases, job.growths, job.caps)
    for kind in tables.items.values():
        _check_figures(kind.name, kind.boost)


def _check_board(board: Board) -> None:
    ensure(len(board.cells) == board.width * board.height, "the board has the wrong number of tiles")
    ensure(min(board.cells) >= 0 and max(board.cells) < len(board.kinds), "a tile's terrain is missing")


def _check_place(state: State, place: Place) -> None:
    ensure(bool(place.cells) and place.gold >= 0, "a place has no tiles, or owes gold")
    _require_on_map(state.board, place.cells)
    _require_rows(state.tables.items, place.items, "item")


@lru_cache(maxsize=1024)  # A unit is checked at each of its steps, and its figures seldom change.
def _check_figures(owner: str, *figures: Stats) -> None:
    for stats in figures:
        # Promotion to a slower job takes the difference from `move`, which may leave less than none.
        values = astuple(replace(stats, move=-stats.move) if stats.move < 0 else stats)
        ensure(min(values) >= 0 and max(values) <= _LARGEST_FIGURE, f"a figure of '{owner}' is out of range")


def _check_unit(state: State, unit: Unit) -> None:
    _check_person(state.tables, unit)
    _require_on_map(state.board, (unit.pos, *unit.route) if unit.pos else unit.route)


def _check_person(tables: Tables, unit: Unit) -> None:
    name = unit.id
    ensure(bool(name), "a unit has no id")
    _require_rows(tables.jobs, [unit.job], "job")
    _require_rows(tables.skills, unit.skills, "skill")
    _require_rows(tables.items, [item.name for item in unit.items], "item")
    ensure(len(unit.items) <= BAG_SIZE and all(item.uses > 0 for item in unit.items), f"'{name}' has a bad bag")
    _check_figures(name, unit.stats, unit.growths)
    ensure(0 <= unit.hp <= unit.stats.hp > 0, f"the health of '{name}' is out of range")
    ensure(0 < unit.level <= _LARGEST_FIGURE and 0 <= unit.exp < LEVEL_EXP, f"the level of '{name}' is out of range")
    points = (points for _, points in (*unit.ranks, *unit.bonds))
    counts = unit.gold, unit.waypoint, unit.walked, unit.poison, unit.sleep, unit.torch, *points
    ensure(min(counts) >= 0, f"a count of '{name}' is negative")


def _check_effect(state: State, effect: sc.Effect) -> None:
    match effect:
        case sc.SetTiles():
            _require_on_map(state.board, effect.cells)
            _require_rows(state.tables.terrain, [effect.terrain], "terrain")
        case sc.Give():
            _require_rows(state.tables.items, effect.items, "item")
            ensure(effect.gold >= 0, "a gift of gold is negative")


def _check_changes(before: State, state: State) -> None:
    """Whatever one event can change. A part that is the same object as before has been checked already."""
    ensure(min(state.turn, state.gold, state.draws) >= 0, "the turn, the gold or the count of draws is negative")
    ensure(0 <= state.wave <= state.turn, "there are more waves than turns")
    if state.units is not before.units:
        ensure(len(state.units) <= limits.UNITS, f"there are more than {limits.UNITS:,} units")
        for unit in _new_units(before, state):
            _check_unit(state, unit)
    if state.reserves is not before.reserves:
        ensure(len(state.reserves) <= limits.UNITS, f"there are more than {limits.UNITS:,} units in reserve")
        for reserve in state.reserves:
            _check_unit(state, reserve.unit)
            is_waiting = reserve.unit.pos and reserve.unit.hp and not reserve.unit.carrying
            ensure(bool(is_waiting) and min(reserve.turn, reserve.repeat) >= 0, f"'{reserve.unit.id}' cannot arrive")
    if state.convoy is not before.convoy or state.pending is not before.pending:
        items = *state.convoy, *(overflow.item for overflow in state.pending)
        _require_rows(state.tables.items, [item.name for item in items], "item")
        ensure(all(item.uses > 0 for item in items), "an item has no uses left")
    if state.expected is not before.expected:
        _require_on_map(state.board, state.expected)
    if state.revealed is not before.revealed:
        _require_on_map(state.board, (pos for _, pos in state.revealed))


def _new_units(before: State, state: State) -> Iterable[Unit]:
    if len(state.units) == len(before.units):
        return compress(state.units, map(is_not, state.units, before.units))
    checked = set(map(id, before.units))
    return [unit for unit in state.units if id(unit) not in checked]


def _check_at_rest(state: State) -> None:
    """What may be untrue for a step or two, but never when somebody is to act."""
    units = {unit.id: unit for unit in state.units}
    ensure(len(units) == len(state.units), "two units have one id")
    tiles = [unit.pos for unit in state.units if unit.pos]
    ensure(len(tiles) == len(set(tiles)), "two units stand on one tile")
    ensure(all(unit.hp for unit in state.units), "a unit with no health has not fallen")
    carriers = [unit for unit in state.units if unit.carrying]
    passengers = sorted(unit.id for unit in state.units if not unit.pos)
    is_paired = passengers == sorted(unit.carrying for unit in carriers) and all(unit.pos for unit in carriers)
    ensure(is_paired, "a unit is neither on the map nor carried")
    ensure(all(overflow.unit in units for overflow in state.pending), "an item waits for a unit that is not there")


def _check_event(before: State, event: ev.Event) -> None:
    """What an event names without leaving it in the state."""
    board, tables = before.board, before.tables
    named = {getattr(event, field) for field in _UNIT_FIELDS.intersection(event.__struct_fields__)}
    by_script = isinstance(event, ev.PlaceChanged) and not event.unit
    units = {unit.id: unit for unit in before.units if unit.id in named}
    _require_rows(units, [] if by_script else sorted(named), "unit")
    match event:
        case ev.Moved():
            ensure(0 < len(event.path) <= _LARGEST_FIGURE, "a path is empty or too long")
            _require_on_map(board, event.path)
            ensure(event.path[0] == units[event.unit].pos, "a path starts away from its unit")
        case ev.FightBegan() | ev.StaffRaised() | ev.Rescued() | ev.Refreshed() | ev.Talked() | ev.Ambushed():
            ensure(all(unit.pos for unit in units.values()), "a carried unit takes part")
            ensure(len(named) == 2, "a unit is its own target")
            _require_rows(tables.items, [event.staff] if isinstance(event, ev.StaffRaised) else [], "item")
        case ev.Struck():
            _require_rows(tables.items, [event.weapon], "item")
            ensure(tables.items[event.weapon].is_weapon, f"the {event.weapon} is not a weapon")
            ensure(event.damage >= 0 and 0 <= event.chance <= TRUE_HIT[100], "a strike is out of range")
        case ev.Fell():
            ensure(bool(units[event.unit].pos), "a carried unit falls")
        case ev.ExpGained():
            ensure(0 <= event.amount <= LEVEL_EXP, "a gain of experience is out of range")
        case ev.BagChanged():
            _require_rows(tables.items, [event.item] if event.item or event.cause != "traded" else [], "item")
        case ev.ConvoyChanged():
            _require_rows(tables.items, filter(None, [event.sent]), "item")
        case ev.PlaceChanged():
            ensure(0 <= event.place < len(before.places), "a place is missing")
        case ev.TilesChanged():
            _require_on_map(board, event.cells)
        case ev.Arrived():
            ensure(bool(event.units) and all(unit.pos for unit in event.units), "an arrival has no tile")
        case ev.Glimpsed() | ev.FogShifted():
            raise ValueError("an event is only what one side was told")
        case ev.TriggerFired():
            ensure(0 <= event.trigger < len(before.script.triggers), "a trigger is missing")


def _scene_after(scene: _Scene, event: ev.Event) -> _Scene:
    match event:
        case ev.FightBegan() | ev.StaffRaised():
            ensure(scene is None, "a fight begins inside another")
            return event
        case ev.SceneEnded():
            ensure(scene is not None, "a fight ends that never began")
            return None
        case ev.Struck():
            is_fought = isinstance(scene, ev.FightBegan) and {scene.unit, scene.target} == {event.unit, event.target}
            ensure(is_fought, "a strike is no part of a fight")
    return scene


def _require_rows(table: Mapping[str, object], names: Iterable[str], what: str) -> None:
    for name in names:
        if name not in table:
            raise ValueError(f"there is no {what} '{name}'")


def _require_on_map(board: Board, tiles: Iterable[Pos]) -> None:
    for x, y in tiles:
        if not (0 <= x < board.width and 0 <= y < board.height):
            raise ValueError(f"tile {x},{y} is off the map")
