"""The brief of the `enemy` agent: every unit does as its `ai` says."""

from functools import cached_property

from srpg.ai import needs
from srpg.ai import personality as kinds
from srpg.ai.brief import Brief, Heading, heading_to, heading_to_strike
from srpg.ai.orders import Sliced
from srpg.ai.personality import Personality
from srpg.ai.survey import Piece, Survey
from srpg.tactics.actions.places import can_unlock, is_way_out
from srpg.tactics.combat import is_wounded
from srpg.tactics.objectives import aim_of
from srpg.tactics.unit import BAG_SIZE, Orders

WINNING = 1000
_LORD_PRIZE = 1.5
_SUPPORT_PRIZE = 1.15

_PERSONALITIES: dict[Orders, Personality] = {
    "hold": kinds.SENTRY,
    "heal": kinds.HEALER,
    "loot": kinds.LOOTER,
    "flee": kinds.LOOTER,
    "escort": kinds.BODYGUARD,
}
_WANTS = {"seize": WINNING, "open door": 14, "refresh": 20, "salve": 1}
_LOOTER_WANTS = {"burn": 80, "open chest": 80, "open door": 50, "steal": 40}


def by_orders(survey: Survey) -> Sliced[Brief]:
    yield
    return Duties(survey)


class Duties:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._position = survey.position
        self._foe_cells: tuple[int, ...] = ()

    def personality(self, piece: Piece) -> Personality:
        unit = piece.unit
        if unit.ai == "flee" and unit.team != "enemy":
            return kinds.REFUGEE
        if unit.ai == "retreat" and self._needs_rest(piece):
            return kinds.CONVALESCENT
        return _PERSONALITIES.get(unit.ai) or (kinds.CHARGER if piece.span else kinds.HEALER)

    def _needs_rest(self, piece: Piece) -> bool:
        survey, unit = self._survey, piece.unit
        if needs.heals_at(survey, piece.cell):
            return unit.hp * 4 <= unit.stats.hp * 3
        return is_wounded(unit) and bool(needs.has_salve(survey, piece) or needs.cures(survey, piece))

    def heading(self, piece: Piece) -> Sliced[Heading | None]:
        survey, unit = self._survey, piece.unit
        if unit.ai in ("guard", "hold") or (unit.ai == "patrol" and not unit.route):
            return None
        if unit.ai == "patrol" or (unit.ai == "flee" and unit.waypoint < len(unit.route)):
            waypoint = survey.grid.index(unit.route[unit.waypoint % len(unit.route)])
            return (yield from heading_to(survey, piece, (waypoint,)))
        if unit.ai in ("loot", "flee"):
            heading = yield from self._to_spoils(piece)
            return heading or (yield from heading_to(survey, piece, self._ways_out(piece)))
        if unit.ai == "escort" and (leader := self._leader(piece)):
            return (yield from heading_to(survey, piece, (leader.cell,), slack=1))
        if self.personality(piece) is kinds.CONVALESCENT:
            return (yield from heading_to(survey, piece, needs.cures(survey, piece)))
        if unit.ai == "heal" or not piece.span:
            return (yield from needs.heading_to_tend(survey, piece))
        heading = yield from heading_to(survey, piece, self._objective(piece))
        if len(self._foe_cells) != len(survey.foes):
            self._foe_cells = tuple(foe.cell for foe in survey.foes)
        return heading or (yield from heading_to_strike(survey, piece, self._foe_cells or survey.unexplored))

    def _objective(self, piece: Piece) -> tuple[int, ...]:
        survey, aim = self._survey, aim_of(self._position)
        if piece.unit.team == "enemy":
            return survey.place_cells(aim.guarded)
        return survey.place_cells(aim.sought) if not survey.foes and self._position.is_lord(piece.unit) else ()

    def _to_spoils(self, piece: Piece) -> Sliced[Heading | None]:
        survey, unit = self._survey, piece.unit
        if unit.ai != "loot":
            return None
        spoils = survey.place_cells("village") if unit.team == "enemy" else ()
        if can_unlock(self._position, unit, "chest"):
            room = BAG_SIZE - len(unit.items)
            chests = (p for p in self._position.places if (p.kind, p.state) == ("chest", "untouched"))
            spoils += tuple(survey.grid.index(pos) for p in chests if len(p.items) <= room for pos in p.cells)
        return (yield from heading_to(survey, piece, spoils))

    def _ways_out(self, piece: Piece) -> tuple[int, ...]:
        survey, movement = self._survey, piece.kit.job.movement
        marked = survey.place_cells("escape")
        by_edge = self._edge and is_way_out(self._position, piece.unit, survey.grid.cells[self._edge[0]])
        cells = marked + self._edge if by_edge else marked
        return tuple(cell for cell in cells if survey.board.passable(survey.grid.cells[cell], movement))

    @cached_property
    def _edge(self) -> tuple[int, ...]:
        """The cells round the map that are not marked as exits."""
        return tuple(sorted(self._survey.grid.edge.difference(self._survey.place_cells("escape"))))

    def _leader(self, piece: Piece) -> Piece | None:
        """The group's boss, or its first member who is no escort, or else the side's own lord or boss."""
        others = [other for other in self._survey.friends if other.unit.ai != "escort"]
        group = [other for other in others if piece.unit.group and other.unit.group == piece.unit.group]
        chiefs = (other for other in others if other.unit.boss or other.kit.job.lord)
        return max(group, key=lambda other: other.unit.boss) if group else next(chiefs, None)

    def prize(self, foe: Piece) -> float:
        return _LORD_PRIZE if foe.kit.job.lord else 1 if foe.span else _SUPPORT_PRIZE

    def worth(self, friend: Piece) -> float:
        return 0

    def wants(self, piece: Piece, deed: str) -> float:
        unit = piece.unit
        match deed:
            case "breach":
                return WINNING if unit.team == "enemy" and aim_of(self._position).guarded else 0
            case "escape" if unit.team == "player":
                return WINNING if self._position.is_lord(unit) or unit.ai == "flee" else 0
            case "escape":
                return unit.ai == "loot" or (unit.ai == "flee" and unit.waypoint >= len(unit.route))
            case "salve":
                return is_wounded(unit)
        return (_LOOTER_WANTS.get(deed) if unit.ai == "loot" else 0) or _WANTS.get(deed, 0)

    def is_in_the_way(self, piece: Piece, cell: int) -> bool:
        return piece.unit.ai != "loot" and piece.unit.team == "enemy" and cell in self._survey.place_cells("village")
