"""The agent behind `enemy` and `veteran`, which differ only in their brief.

A phase goes in three parts: deeds that cannot wait, the attack, and then everyone else, the frail last. The plan is a
generator that lives from command to command. It is thrown away whenever the next view is not what it expects.
"""

from collections.abc import Callable, Iterator
from itertools import repeat
from operator import is_

from srpg.ai.assault import Assault
from srpg.ai.brief import Brief
from srpg.ai.choice import best_order, pressing_deed
from srpg.ai.judge import Judge, Order
from srpg.ai.orders import Sliced, Thinker
from srpg.ai.scouting import Scout
from srpg.ai.strikes import order_for
from srpg.ai.survey import Piece, Survey
from srpg.tactics.commands import Command, End, Equip, Move, Rescue, Wait
from srpg.tactics.rules import refusal
from srpg.tactics.state import Position

_PRESSING = 12

# Commands, with None wherever the thinking may pause.
Plan = Iterator[Command | None]


class Planner(Thinker):
    def __init__(self, write_brief: Callable[[Survey], Sliced[Brief]]) -> None:
        self._write_brief = write_brief
        self._scout = Scout()
        self._underway: tuple[Survey, Plan, Command] | None = None

    def _decide(self, position: Position) -> Sliced[Command]:
        # The plan is put back only with an answer, so thinking that is cut short leaves nothing half done.
        underway, self._underway = self._underway, None
        if underway and _was_carried_out(underway[2], underway[0], position) and underway[0].follow(position):
            survey, plan, _ = underway
        else:
            survey = Survey(position, self._scout.unexplored(position))
            yield from survey.muster()
            plan = _Phase(Judge(survey, (yield from self._write_brief(survey)))).plan()
        for command in plan:
            if command:
                self._underway = survey, plan, command
                return command
            yield
        return End()


def _was_carried_out(command: Command, survey: Survey, position: Position) -> bool:
    actor = survey.at[survey.grid.index(command.at)].unit  # type: ignore[union-attr]
    return not any(map(is_, position.units, repeat(actor)))


class _Phase:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._survey = judge.survey
        self._assault = Assault(judge)

    def plan(self) -> Plan:
        survey, judge, assault = self._survey, self._judge, self._assault
        if any(piece.is_ready and judge.brief.personality(piece).loyalty for piece in survey.own):
            yield from judge.wards.review()
        for piece in [piece for piece in survey.own if piece.unit.stage != "ready"]:
            yield from self._do_its_best(piece)
        for piece in list(survey.own):
            if piece.is_ready and (order := (yield from pressing_deed(judge, piece, _PRESSING))):
                yield from self._carry_out(piece, order)
            yield None
        yield from assault.open()
        while strike := (yield from assault.next_strike()):
            origin = strike.piece.cell
            yield from self._carry_out(strike.piece, order_for(judge, strike))
            assault.note(strike, origin)
        turns = {}
        for piece in survey.own:
            if piece.is_ready:
                turns[piece] = yield from self._turn_of(piece)
                yield None
        for piece in sorted(turns, key=turns.__getitem__):
            yield from self._do_its_best(piece)

    def _turn_of(self, piece: Piece) -> Sliced[tuple[float, ...]]:
        """The careful send the sturdy first, to stand in front. Others send the foremost, to make room."""
        weights, unit = self._judge.brief.personality(piece), piece.unit
        lateness = weights.lateness + ("refresh" in piece.kit.abilities)
        if weights.fear:
            return lateness, -piece.toughness - unit.stats.speed
        # Whoever still has a foe in reach is waiting for a friend to leave the cell that it needs.
        is_blocked = any(map(self._survey.stands, self._assault.posts(piece)))
        heading = yield from self._judge.brief.heading(piece)
        return lateness + is_blocked * weights.hunts * 4, heading.route.left[piece.cell] if heading else 0

    def _do_its_best(self, piece: Piece) -> Plan:
        if piece.is_ready:
            yield from self._carry_out(piece, (yield from best_order(self._judge, self._assault, piece)))
            yield None

    def _carry_out(self, piece: Piece, order: Order) -> Plan:
        survey = self._survey
        goal = survey.grid.cells[order.cell]
        if order.cell != piece.cell or _must_pass_waypoint(piece):
            yield Move(piece.unit.tile, goal)
        # A script may have changed things in the meantime.
        if order.action and piece.is_ready and not refusal(survey.position, order.action):
            yield order.action
            if isinstance(order.action, Rescue) and (passenger := survey.piece(piece.unit.carrying)):
                self._judge.threats.lift(passenger)
            if not isinstance(order.action, Equip):
                # A rider may ride on, and fetching from the convoy leaves a unit its action.
                yield from self._do_its_best(piece)
        if piece.is_ready and piece.unit.stage != "ready":
            yield Wait(piece.unit.tile)
        self._judge.settle(piece)


def _must_pass_waypoint(piece: Piece) -> bool:
    """Only a move ticks off a waypoint, even for a unit that stands on it or beside whoever does."""
    unit = piece.unit
    return bool(unit.route) and unit.can_move and unit.ai in ("patrol", "flee")
