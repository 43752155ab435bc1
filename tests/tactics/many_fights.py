"""Many fights from one position, to hold the forecast's odds against what happens."""

from msgspec.structs import replace

from srpg.tactics import events as ev
from srpg.tactics import rules
from srpg.tactics.battle import state_of
from srpg.tactics.commands import Attack
from srpg.tactics.unit import Item
from tests.scenario import altered, scenario

# The picture, the units, and the uses left in the attacker's weapon.
DUELS = {
    "criticals": ("Y b*", {"Y": {"items": ["killer sword"], "hp": 6, "speed": 12}}, 20),
    "a weapon near breaking": ("F y", {"F": {"items": ["brave axe"], "hp": 9, "build": 20}, "y": {"hp": 14}}, 1),
    "draining": ("M y", {"M": {"items": ["leech"]}, "y": {"hp": 18, "items": ["killer sword"], "speed": 12}}, 2),
    "forestalling": (
        "S s*",
        {"S": {"hp": 9}, "s": {"skills": ["forestall", "last stand"], "hp": 12, "counter": 2}},
        45,
    ),
}


def odds_and_frequencies(duel: str, fights: int) -> list[tuple[float, float]]:
    """The chance and the observed share of the attacker's death, the defender's, and a hit with the first strike."""
    picture, units, uses = DUELS[duel]
    battle = scenario(picture, **units)
    ours, theirs = battle.units
    battle = altered(battle, ours.id, items=(Item(ours.items[0].name, uses),), hp=min(ours.hp, 9))
    battle = altered(battle, theirs.id, hp=theirs.hp // 2)
    odds, state, counts = battle.forecast(ours, theirs), state_of(battle), [0, 0, 0]
    for seed in range(fights):
        steps = rules.apply(replace(state, seed=seed), Attack((0, 0), (1, 0)))
        first = next(event for event, _ in steps if isinstance(event, ev.Struck))
        left = steps[-1][1].by_id
        for index, happened in enumerate((ours.id not in left, theirs.id not in left, first.result != "miss")):
            counts[index] += happened
    opener = odds.attacker if first.unit == ours.id else odds.defender
    chances = odds.attacker.death_chance, odds.defender.death_chance, opener.true_hit
    return [(chance, count / fights) for chance, count in zip(chances, counts, strict=True)]


def standard_errors(chance: float, share: float, fights: int) -> float:
    """How far an observed share is from its chance. Whatever is certain or impossible must be exactly so."""
    return abs(share - chance) / max(1e-9, (chance * (1 - chance) / fights) ** 0.5)
