"""Random legal play that checks the rules' invariants at each command. The benchmarks run it at length."""

import random
from collections import Counter, defaultdict
from typing import get_args

import msgspec
from msgspec.structs import replace

from srpg.grid.layout import STAGGERS
from srpg.tactics import commands as cmd
from srpg.tactics import events as ev
from srpg.tactics import rules
from srpg.tactics import script as sc
from srpg.tactics.battle import state_of
from srpg.tactics.evolve import evolve
from srpg.tactics.legal import legal_commands
from srpg.tactics.state import OBJECTIVES
from srpg.tactics.unit import ORDERS, TEAMS, Item
from tests.scenario import altered, place, reserve, scenario, trigger

FIELD = """
    L H N . * b . #
    C T Y . + t . .
    P M K V = y h n
    . A . . ~ c m a
"""
PLACES = [
    place("village", (3, 0), items=("boots", "gem"), gold=100, text="Welcome.", name="mill"),
    place("village", (5, 0), items=("seal",), gold=20),
    place("chest", (0, 3), items=("elixir", "brave sword"), gold=50, name="chest"),
    place("chest", (6, 1), items=("life charm",), gold=70),
    place("door", (7, 0)),
    place("shop", (2, 1), (2, 3), items=("salve", "javelin")),
    place("region", (3, 1), (4, 1), (4, 2), name="gap"),
    *(place(kind, (6, 0), (3, 3)) for kind in ("seize", "escape")),
    place("defend", (0, 0)),
]
UNITS = {
    "L": {"items": ["iron sword", "killer sword", "salve", "chest key", "door key"], "hp": 60},
    "H": {"items": ["heal", "far heal", "restore", "sleep", "warp"], "level": 10},
    "Y": {"items": ["venom sword", "seal", "power charm"], "level": 10, "skills": ["forestall"]},
    "M": {"items": ["leech", "starfall", "fire"]},
    "K": {"items": ["brave lance", "javelin", "gem", "gem", "salve"]},
    "A": {"items": ["longbow", "arbalest", "chest key"]},
    "V": {"job": "cavalier", "team": "ally", "ai": "flee"},
    "b": {"items": ["venom axe", "hand axe", "salve"], "drops": ["gem", "boots"], "gold": 30, "group": "band"},
    "t": {"ai": "loot", "drops": ["door key"]},
    "y": {"talk": ["lord 1", "knight 1", "mercenary 1"], "gold": 10, "drops": ["elixir"], "group": "band"},
    "h": {"items": ["heal", "sleep", "warp"]},
    "c": {"boss": True, "ai": "guard", "group": "band", "drops": ["seal"]},
    "a": {"ai": "patrol", "route": [(6, 1), (7, 3)]},
}
RESERVES = [reserve("wave", (6, 0), turn=2, repeat=2, gold=5), reserve("called", (4, 1), "thief", drops=("gem",))]
GIFT = "antidote"  # the one item that a script conjures, so the count of items leaves it out
# A script may answer these again and again, since none of its effects brings them about.
_ACTIONS = ("turn", "talk", "fight", "death", "visit")


def random_battle(seed):
    """The odd seeds have a script that meddles at every chance."""
    dice = random.Random(seed)
    script = [_random_trigger(dice) for _ in range(14 * (seed % 2))]
    battle = scenario(
        FIELD, seed=seed, luck=dice.random() < 0.8, casual=dice.random() < 0.5, stagger=dice.choice(STAGGERS),
        difficulty=dice.choice(("easy", "normal", "hard")), objective=dice.choice(OBJECTIVES), turns=5, gold=900,
        places=PLACES, extra=RESERVES, triggers=script, **UNITS,
    )  # fmt: skip
    for unit in battle.units:
        worn = tuple(replace(item, uses=dice.choice((1, 2, item.uses))) for item in unit.items)
        battle = altered(battle, unit.id, items=worn, exp=dice.randrange(100), hp=dice.randint(unit.hp // 2, unit.hp))
    return battle


def _random_trigger(dice):
    names = ("band", "called", "wave", "lord 1", "knight 1", "cavalier 1", "mercenary 1", "mercenary 2", "thief 1")

    def effect():
        who, tiles = dice.choice(names), tuple((dice.randrange(8), dice.randrange(4)) for _ in range(3))
        return dice.choice(
            (
                sc.Remove(who), sc.SetTeam(who, dice.choice(TEAMS)), sc.SetOrders(who, dice.choice(ORDERS)),
                sc.SetTiles(tiles, dice.choice(("wall", "sea", "plain"))), sc.Reinforce("called"),
                sc.Give((GIFT, GIFT)), sc.Give((GIFT,), who=who), sc.SetFlag("a", dice.random() < 0.5),
                sc.Say((sc.Line("Hold.", unit=who),)),
            )
        )  # fmt: skip

    on = dice.choice((*sc.OCCASIONS, "fight", "fight", "enter"))
    team = dice.choice((None, "enemy")) if on in ("turn", "enter") else None
    return trigger(on, effect(), effect(), team=team, repeat=on in _ACTIONS and dice.random() < 0.5)


def play_out(seed: int) -> Counter[str]:
    """Play one battle to its end, and count the commands of each kind."""
    dice, state, played = random.Random(seed), state_of(random_battle(seed)), Counter()
    while not state.outcome:
        legal = legal_commands(state)
        _check_listing(state, legal, dice)
        command = _choose(legal, dice)
        steps = rules.apply(state, command)
        _check_steps(state, steps)
        _check_conservation(state, steps)
        state = steps[-1][1]
        _check_state(state)
        played[cmd.verb(type(command))] += 1
        assert played.total() < 3000, "the battle does not end"
    assert not state.pending
    assert msgspec.json.decode(msgspec.json.encode(state), type=type(state)) == state
    return played


def _choose(legal, dice):
    """By kind first, so that rare commands have their turn."""
    by_kind = defaultdict(list)
    for command in legal:
        by_kind[type(command)].append(command)
    weights = {cmd.Move: 4, cmd.Attack: 3, cmd.End: 0.4, cmd.Discard: 0.2, cmd.Store: 0.3, cmd.Equip: 0.3}
    (kind,) = dice.choices(list(by_kind), [weights.get(kind, 1) for kind in by_kind])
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
    fields = [field for field in msgspec.structs.fields(kind) if field.required or dice.random() < 0.6]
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
    """Wealth changes only by wear, discarding, shopping, burning and arrivals."""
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
        state = after
    expected.subtract(_wealth(state))
    assert not {name: lost for name, lost in expected.items() if lost and name != GIFT}
