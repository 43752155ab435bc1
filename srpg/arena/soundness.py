"""Checks on a match that comes from a file or another machine. They raise ValueError at what could not be shown."""

from collections.abc import Sequence

from srpg.arena import events as ev
from srpg.arena.state import FEWEST_FIGHTERS, NOBODY, SEATS, Field, State, View
from srpg.core.errors import ensure

LONGEST_NAME = 80
MOST_RECOIL = 26
MOST_ROUNDS = 100
_SIZES = range(4, 14)
_LARGEST_FIGURE = 1_000_000


def check_field(field: Field) -> None:
    settings, seats = field.settings, tuple(score.seat for score in field.scores)
    ensure(settings.size in _SIZES, "the floor is of a size that cannot be drawn")
    ensure(0 < settings.rounds <= MOST_ROUNDS and 0 <= settings.recoil <= MOST_RECOIL, "a setting is out of range")
    ensure(len(seats) >= FEWEST_FIGHTERS and seats == SEATS[: len(seats)], "the seats are not the Arena's")
    ensure(all(len(score.name) <= LONGEST_NAME for score in field.scores), "a name is too long")
    present = sorted(fighter.seat for fighter in field.fighters)
    ensure(present == (sorted(seats) if field.round else []), "the fighters are not those of the seats")
    ensure(field.outcome is None or field.outcome.winner in (*seats, NOBODY), "the winner has no seat")
    tiles = [*field.pickups, *(fighter.pos for fighter in field.fighters)]
    ensure(all(0 <= part < settings.size for pos in tiles for part in pos), "something is off the floor")
    ensure(len(set(field.pickups)) == len(field.pickups), "two pickups share a tile")
    ensure(all(0 <= fighter.recoil <= MOST_RECOIL for fighter in field.fighters), "a recoil is out of range")
    figures = [field.round, field.turn, field.quiet, settings.patience - 1, settings.round_points, settings.kill_points]
    figures += [fighter.ammo for fighter in field.fighters]
    figures += [n for each in field.scores for n in (each.points, each.wins, each.kills, each.streak, each.best_streak)]
    ensure(all(0 <= figure <= _LARGEST_FIGURE for figure in figures), "a figure is out of range")


def check_event(field: Field, event: ev.Event) -> None:
    """That it names only fighters who are there."""
    named: list[str] = []
    if isinstance(event, ev.Clashed):
        named = [*event.forfeits, *(seat for shot in event.shots for seat in (shot.seat, *shot.victims))]
    elif isinstance(event, ev.Ordered):
        named = [event.seat]
    elif isinstance(event, ev.RoundEnded) and event.winner != NOBODY:
        named = [event.winner]
    ensure(len(named) <= len(SEATS) ** 2, "too much happens at once")
    ensure(set(named) <= {fighter.seat for fighter in field.fighters}, "it names a fighter who is not there")


def check_action(state: State, events: Sequence[ev.Event]) -> None:
    for event in events:
        check_event(state, event)
        after = ev.evolve(state, event)
        ensure(len(after.scores) == len(state.scores), "the seats change")
        check_field(state := after)


def check_view(view: View) -> None:
    check_field(view)
    is_seated = any(fighter.seat == view.seat for fighter in view.fighters)
    ensure(not view.may_act or (is_seated and view.me.alive), "it asks for an order from nobody")


def check_told(view: View, steps: Sequence[tuple[ev.Event, View]]) -> None:
    for event, after in steps:
        check_event(view, event)
        check_view(view := after)
