"""Questions about a battle. None of them changes it."""

from srpg.console.answer import Answer, Mark, Span, in_columns, plainly
from srpg.console.tactics.board import badge, roster
from srpg.controls.words import ORDERS, about_item, percent
from srpg.core.errors import IllegalCommand, MalformedCommand
from srpg.grid.shape import Pos
from srpg.tactics import movement
from srpg.tactics.actions.checks import require, unit_at
from srpg.tactics.actions.fighting import weapon_slot
from srpg.tactics.battle import View, position_of
from srpg.tactics.commands import Attack, spell, tiles_and_words
from srpg.tactics.evolve import with_unit
from srpg.tactics.forecast import Odds, forecast
from srpg.tactics.risk import risk_at
from srpg.tactics.state import Position
from srpg.tactics.stats import STAT_NAMES
from srpg.tactics.unit import Unit

FORECAST = "forecast X,Y X,Y [from X,Y] [WEAPON]"


def units(view: View, _rest: str) -> Answer:
    return Answer(roster(position_of(view)))


def look(view: View, rest: str) -> Answer:
    position, (pos,) = position_of(view), _tiles(view, rest, "look X,Y", 1)
    ground = position.board.terrain_at(pos)
    places = [f", {place.kind} ({place.state})" for place in position.places if pos in place.cells]
    texts = [f"{spell(pos)}: {ground.name}, defence {ground.defence}, avoid {ground.avoid}{''.join(places)}"]
    if (shop := position.place_at(pos, "shop")) is not None:
        wares = (f"{name} {position.tables.items[name].price}" for name in position.places[shop].items)
        texts.append(f"For sale: {', '.join(wares)}. The army has {position.gold} gold.")
    unit = position.by_pos.get(pos)
    return plainly(*texts, *(_sheet(position, unit) if unit else ()))


def reach(view: View, rest: str) -> Answer:
    position, (pos,) = position_of(view), _tiles(view, rest, "range X,Y", 1)
    unit, grid = unit_at(position, pos), position.board.grid
    budget = None if unit.team == position.phase else movement.full_move(position, unit)
    stops = movement.reachable(position, unit, budget)
    ranges = position.kit(unit).ranges if unit.can_act or budget is not None else ()
    struck = {tile for stop in stops for span in ranges for tile in grid.ring(stop, *span)}
    marks: dict[Pos, Mark] = {tile: "move" if tile in stops else "strike" for tile in (*struck, *stops)}
    foes = [f"{foe.name} at {spell(foe.tile)}" for foe in position.foes_of(unit.team) if foe.pos in struck]
    return plainly(f"In reach of {unit.name}: {', '.join(foes) or 'nobody'}.", marks=marks)


def danger(view: View, _rest: str) -> Answer:
    position = position_of(view)
    tiles = movement.danger(position, position.foes_of(view.team), obey_hold=True)
    return plainly(f"Foes can strike {len(tiles)} tiles.", marks=dict.fromkeys(tiles, "strike"))


def risk(view: View, rest: str) -> Answer:
    position, (pos, stop) = position_of(view), _tiles(view, rest, "risk X,Y X,Y", 2)
    unit = unit_at(position, pos)
    _require_stop(position, unit, stop)
    found = risk_at(position, unit, stop)
    threats = [f"{each.foe.name}: {each.damage} damage, {each.hit} hit" for each in found.threats]
    total = f"{found.damage} damage if all hit. Chance of dying: {percent(found.death_chance)}."
    return plainly(*threats, total if threats else f"No foe can strike {spell(stop)}.")


def odds(view: View, rest: str) -> Answer:
    """With no `from`, a target that is out of range is struck from the nearest tile that reaches it."""
    position, (tiles, words) = position_of(view), tiles_and_words(rest)
    if len(tiles) not in (2, 3):
        raise MalformedCommand(f"Write: {FORECAST}")
    unit, target, weapon = unit_at(position, tiles[0]), unit_at(position, tiles[1]), words.removeprefix("from").strip()
    require(unit.is_foe_of(target), f"{target.name} is not a foe of {unit.name}")
    for stop in tiles[2:]:
        _require_stop(position, unit, stop)
    stops = movement.reachable(position, unit)
    stop, slot = _first_in_range(position, unit, target, weapon, tiles[2:] or sorted(stops, key=stops.__getitem__))
    position = with_unit(position, unit.id, pos=stop)
    fight = forecast(position, position.by_id[unit.id], target, slot)
    heading = f"{unit.name} attacks {target.name} from {spell(stop)} with the {unit.items[slot].name}"
    rows = _odds_row(unit, fight.attacker), _odds_row(target, fight.defender)
    return Answer([[Span(heading, "heading")], *in_columns(rows)])


def _first_in_range(position: Position, unit: Unit, target: Unit, weapon: str, stops: list[Pos]) -> tuple[Pos, int]:
    refusals = []
    for stop in stops:
        try:
            return stop, weapon_slot(position, unit, Attack(stop, target.tile, weapon))
        except IllegalCommand as refusal:
            refusals.append(refusal)
    raise IllegalCommand(f"{unit.name} cannot attack {target.name} in this phase: {refusals[0]}")


def _odds_row(unit: Unit, side: Odds) -> list[Span]:
    blows = f"damage {side.damage} x{side.strikes}", f"hit {side.hit} ({percent(side.true_hit)})", f"crit {side.crit}"
    return [
        Span(unit.name, unit.team),
        Span(f"{unit.hp}/{unit.stats.hp}"),
        *map(Span, blows if side.strikes else ("cannot strike", "", "")),
        Span(f"dies {percent(side.death_chance)}", "bad" if side.death_chance else "muted"),
    ]


def _sheet(position: Position, unit: Unit) -> list[str]:
    tables = position.tables
    return [
        f"{badge(unit).text} {unit.name}: {unit.team} {unit.job}, level {unit.level}, exp {unit.exp},"
        f" health {unit.hp}/{unit.stats.hp}",
        "  " + ", ".join(f"{name} {getattr(unit.stats, name)}" for name in STAT_NAMES[1:]),
        *(f"  {item.name} ({item.uses}): {about_item(tables.items[item.name])}" for item in unit.items),
        *(f"  {name}: {tables.skills[name].text}" for name in unit.skills),
        *([] if position.terms.is_army(unit.team) else [f"  {ORDERS[unit.ai]}."]),
    ]


def _require_stop(position: Position, unit: Unit, stop: Pos) -> None:
    require(stop in movement.reachable(position, unit), f"{unit.name} cannot stop at {spell(stop)}")


def _tiles(view: View, text: str, usage: str, count: int) -> list[Pos]:
    tiles, words = tiles_and_words(text)
    if len(tiles) != count or words:
        raise MalformedCommand(f"Write: {usage}")
    for pos in tiles:
        require(pos in position_of(view).board.grid, f"{spell(pos)} is off the map")
    return tiles
