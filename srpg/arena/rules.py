"""What comes of the fighters' orders."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from srpg.arena import events as ev
from srpg.arena.state import DIRECTIONS, NOBODY, Fighter, Order, Score, State, step_from
from srpg.core.dice import below, roll
from srpg.core.errors import IllegalCommand
from srpg.core.game import Outcome
from srpg.grid.shape import Pos

RULES_VERSION = 1
_FACING = {Order(direction): direction for direction in DIRECTIONS}


def start(state: State) -> list[ev.Step]:
    return [_step(state, _new_round(state))]


def to_act(state: State) -> tuple[str, ...]:
    if state.outcome:
        return ()
    return tuple(
        [each.seat for each in state.fighters if each.alive and not each.recoil and each.seat not in state.orders]
    )


def apply(state: State, seat: str, order: Order) -> list[ev.Step]:
    """Note the order. The last one of a turn sets them all off."""
    waiting = to_act(state)
    if seat not in waiting:
        raise IllegalCommand("the match is over" if state.outcome else "that fighter has no order to give just now")
    steps = [_step(state, ev.Ordered(seat, order))]
    if len(waiting) == 1:
        _play_turn(steps)
        # Recoil may leave nobody to ask.
        while not (state := steps[-1][1]).outcome and not to_act(state):
            _play_turn(steps)
    return steps


def _step(state: State, event: ev.Event) -> ev.Step:
    return event, ev.evolve(state, event)


def _play_turn(steps: list[ev.Step]) -> None:
    def happen(event: ev.Event) -> State:
        steps.append(_step(steps[-1][1], event))
        return steps[-1][1]

    state = happen(_clash(steps[-1][1]))
    living = [fighter.seat for fighter in state.fighters if fighter.alive]
    if len(living) <= 1 or state.quiet >= state.settings.patience:
        state = happen(_end_of_round(state, living[0] if len(living) == 1 else NOBODY))
        happen(_new_round(state) if state.round < state.settings.rounds else ev.MatchEnded(_outcome(state)))


def _new_round(state: State) -> ev.RoundBegan:
    number, taken = state.round + 1, set[Pos]()
    seats = sorted((score.seat for score in state.scores), key=lambda seat: below(2**32, state.seed, number, seat))
    fighters = []
    for place, seat in enumerate(seats):
        taken.add(pos := _free_tile(state, taken, number, "start", place))
        fighters.append(Fighter(seat, pos, DIRECTIONS[below(4, state.seed, number, "facing", place)]))
    return ev.RoundBegan(number, tuple(fighters), (_free_tile(state, taken, number, "first pickup"),))


def _free_tile(state: State, taken: Container[Pos], *key: int | str) -> Pos:
    """Every free tile is as likely as any other. There must be one."""
    attempt = 0
    while (pos := divmod(below(state.size**2, state.seed, *key, attempt), state.size)) in taken:
        attempt += 1
    return pos


def _clash(state: State) -> ev.Clashed:
    orders = state.orders
    forfeits = tuple([each.seat for each in state.fighters if orders.get(each.seat) is Order.FORFEIT])
    standing = [each for each in state.fighters if each.alive and each.seat not in forfeits]
    shots = tuple(
        ev.Shot(shooter.seat, tuple(other.seat for other in standing if shooter.aims_at(other.pos)))
        for shooter in standing
        if shooter.ammo and orders.get(shooter.seat) is Order.SHOOT
    )
    killed = [seat for shot in shots for seat in shot.victims]
    fallen = (*forfeits, *killed)
    fighters = tuple([_after_turn(state, each, each.seat in fallen) for each in state.fighters])
    return ev.Clashed(
        fighters,
        _pickups_after(state, fighters),
        0 if killed else state.quiet + 1,
        shots,
        forfeits,
        tuple(_scored(state, score, shots, fallen) for score in state.scores) if fallen else (),
    )


def _after_turn(state: State, fighter: Fighter, falls: bool) -> Fighter:
    order = state.orders.get(fighter.seat)
    if order is Order.SHOOT and fighter.ammo:
        return replace(fighter, ammo=fighter.ammo - 1, recoil=state.settings.recoil, alive=not falls)
    if falls:
        return replace(fighter, alive=False)
    if order is Order.MOVE:
        pos = step_from(fighter.pos, fighter.direction, state.size)
        return replace(fighter, pos=pos, ammo=fighter.ammo + (pos in state.pickups))
    if order in _FACING:
        return replace(fighter, direction=_FACING[order])
    return replace(fighter, recoil=fighter.recoil - 1) if fighter.recoil else fighter


def _pickups_after(state: State, fighters: Sequence[Fighter]) -> tuple[Pos, ...]:
    settings, trodden = state.settings, {fighter.pos for fighter in fighters if fighter.alive}
    left = tuple([pos for pos in state.pickups if pos not in trodden])
    is_scarce = len(left) * settings.fighters_to_ten_pickups < 10 * len(fighters)
    chance = settings.chance_if_scarce if is_scarce else settings.chance_if_plenty
    if roll(state.seed, state.round, state.turn) >= chance or len(trodden) + len(left) == state.size**2:
        return left
    return (*left, _free_tile(state, trodden.union(left), state.round, "pickup", state.turn))


def _scored(state: State, score: Score, shots: Sequence[ev.Shot], fallen: Container[str]) -> Score:
    kills = sum(len(shot.victims) for shot in shots if shot.seat == score.seat)
    return replace(
        score,
        points=score.points + kills * state.settings.kill_points,
        kills=score.kills + kills,
        streak=0 if score.seat in fallen else score.streak + kills,
        best_streak=max(score.best_streak, score.streak + kills),
    )


def _end_of_round(state: State, winner: str) -> ev.RoundEnded:
    def crowned(score: Score) -> Score:
        return replace(score, points=score.points + state.settings.round_points, wins=score.wins + 1)

    return ev.RoundEnded(winner, tuple(crowned(score) if score.seat == winner else score for score in state.scores))


def _outcome(state: State) -> Outcome:
    most = max(score.points for score in state.scores)
    leaders = [score for score in state.scores if score.points == most]
    if len(leaders) > 1:
        return Outcome(NOBODY, f"a tie on {most} points")
    return Outcome(leaders[0].seat, f"{leaders[0].name} scored {most} points")
