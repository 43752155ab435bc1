"""What a unit might do at places, with its bag and to its neighbours, and what each is worth."""

from collections.abc import Collection, Iterator

from srpg.ai.brief import Heading
from srpg.ai.duels import exactly
from srpg.ai.judge import Judge, Order
from srpg.ai.routes import FAR
from srpg.ai.survey import Piece, within
from srpg.tactics import commands as cmd
from srpg.tactics.actions.neighbours import has_words_for
from srpg.tactics.actions.places import can_unlock
from srpg.tactics.evolve import with_unit
from srpg.tactics.kit import why_not_wield
from srpg.tactics.rules import refusal

_SPARE_USES = 6
_LIGHT = 3


def is_legal(judge: Judge, piece: Piece, order: Order) -> bool:
    """These modules only propose: the rules are asked about the one order that is chosen."""
    survey = judge.survey
    there = with_unit(survey.position, piece.unit.id, pos=survey.grid.cells[order.cell])
    return order.action is None or not refusal(there, order.action)


def at_places(judge: Judge, piece: Piece, stops: Collection[int], heading: Heading | None) -> Iterator[Order]:
    survey, wants = judge.survey, judge.brief.wants
    cells = survey.grid.cells
    if survey.position.places:
        for cell in survey.place_cells("defend"):
            if cell in stops and (value := wants(piece, "breach")):
                yield Order(value, cell, cmd.Wait(cells[cell]), exposure=0)
        for cell in survey.place_cells("seize"):
            if cell in stops and (value := wants(piece, "seize")):
                yield Order(value, cell, cmd.Seize(cells[cell]), exposure=0)
        for cell in survey.place_cells("village"):
            for deed, command in (("visit", cmd.Visit), ("burn", cmd.Burn)) if cell in stops else ():
                if value := wants(piece, deed):
                    yield Order(value, cell, command(cells[cell]))
        yield from _locks(judge, piece, stops, heading)
    if value := wants(piece, "escape"):
        # A looter or a refugee leaves only where it is bound, so not while there are spoils to be had.
        goals = [cell for cell in stops if heading and not heading.route.left[cell]]
        exits = survey.place_cells("escape") if piece.unit.team == "player" else goals
        yield from (Order(value, cell, cmd.Escape(cells[cell]), exposure=0) for cell in exits if cell in stops)


def _locks(judge: Judge, piece: Piece, stops: Collection[int], heading: Heading | None) -> Iterator[Order]:
    survey, wants = judge.survey, judge.brief.wants
    cells, adjacent = survey.grid.cells, survey.grid.adjacent
    if can_unlock(survey.position, piece.unit, "chest") and (value := wants(piece, "open chest")):
        for chest in survey.place_cells("chest"):
            for cell in (chest, *adjacent[chest]):
                if cell in stops:
                    yield Order(value, cell, cmd.Open(cells[cell], cells[chest]))
    if heading and can_unlock(survey.position, piece.unit, "door") and (value := wants(piece, "open door")):
        left, doors = heading.route.left, survey.place_cells("door")
        for door in doors:
            for cell in adjacent[door]:
                if cell in stops and left[door] < left[cell] < FAR:
                    opened = tuple(other for other in doors if survey.distance(door, other) <= 2)
                    yield Order(value, cell, cmd.Open(cells[cell], cells[door]), opens=opened)


def with_bag(judge: Judge, piece: Piece, stops: Collection[int]) -> Iterator[Order]:
    survey, unit, wants = judge.survey, piece.unit, judge.brief.wants
    weights, cells = judge.brief.personality(piece), survey.grid.cells
    for slot, item in enumerate(unit.items):
        kind = survey.position.tables.items[item.name]
        if kind.arm or not kind.does or item.drops:
            continue
        value, healths = 0.0, None
        if kind.does == "heal" and wants(piece, "salve"):
            cured = min(kind.might, unit.stats.hp - unit.hp)
            need = 1 - unit.hp / unit.stats.hp
            value = 2 * need * weights.care * cured - weights.thrift * kind.price / kind.uses
            healths = exactly(unit.hp + cured) if cured else None
        elif kind.does == "restore" and unit.poison:
            value = weights.care * unit.poison
        elif kind.does == "light" and survey.position.is_foggy and not unit.torch:
            value = _LIGHT
        elif kind.does in ("boost", "promote") and wants(piece, "improve"):
            here = Order(0, piece.cell, cmd.Use(unit.tile, item.name))
            value = wants(piece, "improve") * is_legal(judge, piece, here)
        if value > 0 or healths:
            name = cmd.references(unit.items)[slot]
            yield from (Order(value, cell, cmd.Use(cells[cell], name), healths) for cell in stops)


def wanted_from_convoy(judge: Judge, piece: Piece) -> str:
    """The cheapest weapon or staff there that the piece could use, if its own are all but worn out."""
    position, unit, kit = judge.survey.position, piece.unit, piece.kit
    if not position.convoy or sum(unit.items[slot].uses for slot in kit.weapons | kit.staves) > _SPARE_USES:
        return ""
    kinds = [position.tables.items[item.name] for item in position.convoy]
    usable = [slot for slot, kind in enumerate(kinds) if not why_not_wield(position.tables, unit, kind)]
    return cmd.references(position.convoy)[min(usable, key=lambda slot: kinds[slot].price)] if usable else ""


def talks(judge: Judge, piece: Piece, stops: Collection[int]) -> Iterator[Order]:
    survey, unit = judge.survey, piece.unit
    cells = survey.grid.cells
    if value := judge.brief.wants(piece, "talk"):
        for other in within(survey.at.values(), piece, piece.move + 1):
            if other.unit.team != unit.team and has_words_for(survey.position, unit, other.unit):
                for cell in (cell for cell in survey.grid.adjacent[other.cell] if cell in stops):
                    yield Order(value, cell, cmd.Talk(cells[cell], cells[other.cell]), removes=other)


def with_neighbours(judge: Judge, piece: Piece, stops: Collection[int]) -> Iterator[Order]:
    survey, unit, wants = judge.survey, piece.unit, judge.brief.wants
    position, cells, abilities = survey.position, survey.grid.cells, piece.kit.abilities

    def beside(other: Piece) -> list[int]:
        return [cell for cell in survey.grid.adjacent[other.cell] if cell in stops]

    if "steal" in abilities and (value := wants(piece, "steal")):
        for foe in within(survey.foes, piece, piece.move + 1):
            kinds = [position.tables.items[item.name] for item in foe.unit.items]
            for kind in (kind for kind in kinds if not kind.arm and unit.stats.speed >= foe.unit.stats.speed):
                worth = value * (1 + min(2, kind.price / 2000))
                yield from (Order(worth, c, cmd.Steal(cells[c], cells[foe.cell], kind.name)) for c in beside(foe))
    if "refresh" in abilities and (value := wants(piece, "refresh")):
        for friend in within(survey.own, piece, piece.move + 1):
            if friend.unit.stage == "done":
                worth = value * _use_of_a_second_turn(judge, friend)
                yield from (Order(worth, c, cmd.Refresh(cells[c], cells[friend.cell])) for c in beside(friend))
    if (value := wants(piece, "fetch")) and (name := wanted_from_convoy(judge, piece)):
        for lord in (friend for friend in survey.own if friend.kit.job.lord):
            yield from (Order(value, c, cmd.Fetch(cells[c], name)) for c in (stops if lord is piece else beside(lord)))


def _use_of_a_second_turn(judge: Judge, friend: Piece) -> float:
    survey = judge.survey
    has_target = friend.span and any(survey.distance(friend.cell, foe.cell) <= friend.move for foe in survey.foes)
    strength = friend.unit.stats.power / 50
    return (1 + strength if has_target else 0.3) + judge.stake(friend) / 15
