"""Random legal play that checks the rules' invariants at each command. The benchmarks run it at length."""

import random
from collections import Counter, defaultdict
from functools import cache
from typing import get_args

import msgspec

from srpg.tactics import commands as cmd
from srpg.tactics import events as ev
from srpg.tactics import rules
from srpg.tactics import script as sc
from srpg.tactics.evolve import evolve
from srpg.tactics.legal import legal_commands
from srpg.tactics.unit import Item

LAST_TURN = 30
_MOST_COMMANDS_A_PHASE = 1000
_fields_of = cache(msgspec.structs.fields)


def play_out(state, seed, last_turn=LAST_TURN):
    """Play to the end, or through `last_turn`. Returns the last state, and the count of each kind of command."""
    dice, played, in_this_phase = random.Random(seed), Counter(), 0
    while not state.outcome and state.turn <= last_turn:
        legal = legal_commands(state)
        _check_listing(state, legal, dice)
        command = _choose(state, legal, dice)
        steps = rules.apply(state, command)
        _check_steps(state, steps)
        _check_conservation(state, steps)
        state = steps[-1][1]
        _check_state(state)
        played[cmd.verb(type(command))] += 1
        in_this_phase = 0 if any(isinstance(event, ev.PhaseBegan) for event, _ in steps) else in_this_phase + 1
        assert in_this_phase < _MOST_COMMANDS_A_PHASE, "the phase does not end"
    assert not state.pending
    assert msgspec.json.decode(msgspec.json.encode(state), type=type(state)) == state
    return state, played


def _choose(state, legal, dice):
    """By kind first, so that rare commands have their turn. Half of the moves close in, so that armies meet."""
    by_kind = defaultdict(list)
    for command in legal:
        by_kind[type(command)].append(command)
    weights = {cmd.Move: 4, cmd.Attack: 3, cmd.End: 0.4, cmd.Discard: 0.2, cmd.Store: 0.3, cmd.Equip: 0.3}
    (kind,) = dice.choices(list(by_kind), [weights.get(kind, 1) for kind in by_kind])
    if kind is cmd.Move and (foes := state.foes_of(state.phase)) and dice.random() < 0.5:
        mover, distance = dice.choice(by_kind[kind]).at, state.board.grid.distance
        goal = min((foe.pos for foe in foes), key=lambda pos: distance(mover, pos))
        return min((move for move in by_kind[kind] if move.at == mover), key=lambda move: distance(move.to, goal))
    return dice.choice(by_kind[kind])


def _check_listing(state, legal, dice):
    listed = set(legal)
    assert len(listed) == len(legal)
    for command in dice.sample(legal, min(4, len(legal))):
        assert cmd.parse(str(command)) == command
        assert not rules.refusal(state, command), command
    for _ in range(12):
        command = _guess(state, dice)
        if command not in listed and not rules.refusal(state, command) and not _is_idle(state, command):
            result = rules.apply(state, command)[-1][1]
            alike = (other for other in legal if type(other) is type(command) and other.at == command.at)
            assert any(rules.apply(state, other)[-1][1] == result for other in alike), command


def _guess(state, dice):
    """A plausible command, made without asking what is legal."""
    unit = dice.choice(state.team(state.phase) or [unit for unit in state.units if unit.pos])
    near = [(unit.pos[0] + dice.randint(-span, span), unit.pos[1] + dice.randint(-span, span)) for span in (1, 3)]
    target = dice.choice(near)
    holders = (unit, state.by_pos.get(target, unit))
    own, theirs = (dice.choice(cmd.references(holder.items) or ["salve"]) for holder in holders)
    stored = dice.choice(cmd.references(state.convoy) or ["javelin"])
    values = {
        "at": unit.pos, "target": target, "to": near[1], "item": dice.choice((own, theirs, stored)),
        "weapon": own, "staff": own, "give": own, "take": theirs,
    }  # fmt: skip
    kind = dice.choice(get_args(cmd.Command))
    fields = [field for field in _fields_of(kind) if field.required or dice.random() < 0.6]
    return kind(**{field.name: values[field.name] for field in fields if field.name in values})


def _is_idle(state, command):
    """Moving nowhere and equipping the equipped weapon are allowed, but not worth listing."""
    if isinstance(command, cmd.Equip):
        unit = state.by_pos[command.at]
        return cmd.references(unit.items).index(command.item) == state.kit(unit).equipped
    return isinstance(command, cmd.Move) and command.at == command.to


_EVENTS = msgspec.json.Decoder(ev.Event)


def _check_steps(state, steps):
    """Recorded events alone rebuild every state."""
    assert steps
    for event, after in steps:
        state = evolve(state, _EVENTS.decode(msgspec.json.encode(event)))
        assert state == after, event


def _check_state(state):
    everyone = [unit.id for unit in (*state.units, *state.fallen, *state.departed)]
    tiles = [unit.pos for unit in state.units if unit.pos]
    assert len(set(everyone)) == len(everyone)
    assert len(set(tiles)) == len(tiles)
    assert all(pos in state.board.grid for pos in tiles)
    carried = sorted(unit.carrying for unit in state.units if unit.carrying)
    assert carried == sorted(unit.id for unit in state.units if unit.pos is None)
    assert state.gold >= 0
    for unit in state.units:
        assert 0 < unit.hp <= unit.stats.hp
        assert 0 <= unit.exp < 100
        assert len(unit.items) <= 5
        assert all(item.uses > 0 for item in unit.items)
        assert not (unit.carrying and (unit.pos is None or unit.is_foe_of(state.by_id[unit.carrying])))
        assert not (unit.winded and state.phase == "enemy" and unit.can_act)
    assert all(len(state.by_id[overflow.unit].items) == 5 for overflow in state.pending)
    assert not state.pending or state.phase == "player"


def _worth(items, gold):
    worth = Counter({"gold": gold})
    for item in items:
        worth[item.name] += item.uses
    return worth


def _contents(state, place):
    return _worth((Item(name, state.tables.items[name].uses) for name in place.items), place.gold)


def _wealth(state):
    """All the gold, and all the uses of each item, wherever they are."""
    holders = (*state.units, *state.departed)
    items = [*state.convoy, *(overflow.item for overflow in state.pending)]
    items += [item for unit in holders for item in unit.items]
    items += [item for unit in state.fallen for item in unit.items if not item.drops]
    wealth = _worth(items, state.gold + sum(unit.gold for unit in holders))
    for site in state.places:
        if site.kind in ("chest", "village") and site.state == "untouched":
            wealth.update(_contents(state, site))
    return wealth


def _check_conservation(state, steps):
    """Wealth changes only by wear, discarding, shopping, burning, arrivals and the script's gifts."""
    # No event tells that a repeating trigger has fired, so what those give cannot be counted.
    uncounted = {name for trigger in state.script.triggers if trigger.repeat for name in _gifts(state, trigger)}
    expected = _wealth(state)
    for event, after in steps:
        match event:
            case ev.BagChanged(cause="wore" | "broke" | "used"):
                expected[event.item] -= 1
            case ev.BagChanged(cause="bought"):
                kind = state.tables.items[event.item]
                expected.update({event.item: kind.uses, "gold": -kind.price})
            case ev.BagChanged(cause="discarded" | "sold"):
                kind = state.tables.items[event.item]
                (item,) = Counter(state.by_id[event.unit].items) - Counter(event.items)
                expected[item.name] -= item.uses
                expected["gold"] += kind.price * item.uses // kind.uses // 2 if event.cause == "sold" else 0
            case ev.PlaceChanged(state="ruined"):
                expected.subtract(_contents(state, state.places[event.place]))
            case ev.Arrived():
                for unit in event.units:
                    expected.update(_worth(unit.items, unit.gold))
            case ev.TriggerFired():
                trigger = state.script.triggers[event.trigger]
                expected.update(_gifts(state, trigger))
                # A gift by name may go to a foe with a full bag, who has no convoy to send it to.
                uncounted.update(name for gift in _gives(trigger) if gift.who for name in gift.items)
        state = after
    expected.subtract(_wealth(state))
    assert not {name: lost for name, lost in expected.items() if lost and name not in uncounted}


def _gifts(state, trigger):
    return sum((_contents(state, gift) for gift in _gives(trigger)), Counter())


def _gives(trigger):
    return [effect for effect in trigger.effects if isinstance(effect, sc.Give)]
