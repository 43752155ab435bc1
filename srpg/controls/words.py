"""The battle in plain words: log lines, timeline entries and item descriptions."""

from srpg.core.wording import one
from srpg.tactics import events as ev
from srpg.tactics import objectives
from srpg.tactics.commands import spell
from srpg.tactics.forecast import Odds
from srpg.tactics.state import Position
from srpg.tactics.stats import STAT_NAMES
from srpg.tactics.tables import ItemKind, rank_at
from srpg.tactics.unit import Item, Orders, bond_level

_FEW_TURNS = 3
ORDERS: dict[Orders, str] = {
    "charge": "Advances and attacks",
    "guard": "Waits for a foe in reach",
    "hold": "Never moves",
    "patrol": "Walks a patrol",
    "heal": "Tends the wounded",
    "retreat": "Falls back when hurt",
    "loot": "Raids villages and chests",
    "flee": "Makes for the exit",
    "escort": "Stays by its leader",
}
_KINDS = {
    "armour": "armour",
    "horse": "riders",
    "flier": "fliers",
    "foot": "foot",
    "mage": "mages",
    "bandit": "bandits",
}
_BAG_VERBS: dict[ev.BagCause, str] = {
    "equipped": "equips", "used": "uses up", "discarded": "discards", "traded": "takes", "stored": "stores",
    "fetched": "fetches", "bought": "buys", "sold": "sells", "got": "gets", "lost": "is robbed of",
}  # fmt: skip
_HEALTH_SOURCES = {"staff": "", "item": " from an item", "rest": " by resting"}


def title(name: str) -> str:
    """A table's name as the interface shows it."""
    return " ".join(word[:1].upper() + word[1:] for word in name.split())


def army_name(team: str) -> str:
    """What a skirmish calls its sides, of which neither is the enemy."""
    return {"player": "Player 1", "enemy": "Player 2"}.get(team, team.title())


def goal_of(position: Position, team: str) -> str:
    """A level's objective is the player's, so whoever plays its enemy is out to prevent it."""
    goal = objectives.describe(position)
    return (
        f"Stop them. Their goal: {goal[:1].lower()}{goal[1:]}"
        if team == "enemy" and not position.terms.skirmish
        else goal
    )


def time_warning(position: Position) -> str:
    """Empty unless a deadline is near."""
    left = objectives.turns_left(position)
    if left is None or left > _FEW_TURNS or position.outcome:
        return ""
    return "Last turn" if left == 1 else f"{left} turns left"


def phase_name(position: Position, team: str) -> str:
    return f"{army_name(team) if position.terms.skirmish else team} phase"


def uses_left(item: Item, kind: ItemKind) -> str:
    return f"{item.uses}/{kind.uses}"


def blows(odds: Odds) -> str:
    return f"{odds.damage} ×{odds.strikes}" if odds.strikes > 1 else str(odds.damage)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def percent(chance: float) -> str:
    """Never rounds a possibility to 0 or a doubt to 100."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1 - 1e-9:
        return ">99.9%"
    return f"{chance * 100:.1f}".removesuffix(".0") + "%"


def span(kind: ItemKind) -> str:
    nearest, farthest = kind.range
    return str(nearest) if nearest == farthest else f"{nearest}-{farthest}"


def about_item(kind: ItemKind, *, needs_rank: bool = True) -> str:
    parts = []
    if kind.is_weapon:
        parts.append(f"Might {kind.might}, hit {kind.hit}, critical {kind.crit}, weight {kind.weight}.")
    if kind.arm:
        parts.append(f"Range {span(kind)}." + f" Needs {kind.arm} rank {kind.rank.upper()}." * needs_rank)
    if kind.effective:
        parts.append(f"Triple might against {' and '.join(_KINDS[kind] for kind in kind.effective)}.")
    traits = (
        (kind.brave, "Strikes twice each time."),
        (kind.reverses, "Reverses the triangle."),
        (kind.siege, "Never counters or strikes twice."),
        (kind.poisons, "Poisons."),
        (kind.drains, "Heals its user by the damage dealt."),
    )
    return " ".join(filter(None, (_purpose(kind), *parts, *(text for has, text in traits if has), kind.text)))


def _purpose(kind: ItemKind) -> str:
    boosts = ", ".join(f"{name} by {getattr(kind.boost, name)}" for name in STAT_NAMES if getattr(kind.boost, name))
    return {
        None: "",
        "heal": f"Restores {kind.might} health{' plus the power of its user' if kind.arm else ''}.",
        "restore": "Cures poison and sleep." if kind.arm else "Cures poison.",
        "sleep": f"Puts a foe, but no boss, to sleep for {kind.might} turns.",
        "warp": f"Sends a friend up to {kind.might} tiles.",
        "boost": f"Raises {boosts} for good.",
        "promote": "Promotes a unit of level 10 or more.",
        "light": f"Under fog, its user sees {kind.might} tiles farther, and one less each turn.",
        "door": "Opens a door.",
        "chest": "Opens a chest.",
    }[kind.does]


def narrate(event: ev.Event, before: Position) -> str:
    """The event as a line of the log; empty if it is not worth one."""
    match event:
        case ev.PhaseBegan():
            return f"Turn {event.turn}, {phase_name(before, event.phase)}"
        case ev.Ended() if before.terms.skirmish:
            return f"{army_name(event.outcome.winner)} wins: {event.outcome.reason}"
        case ev.Ended():
            return f"{'Victory' if event.outcome.winner == 'player' else 'Defeat'}: {event.outcome.reason}"
        case ev.Arrived():
            first = event.units[0]
            return f"{first.name} arrives" if len(event.units) == 1 else f"{len(event.units)} {first.team} units arrive"
        case ev.Announced():
            return "Reinforcements arrive next turn"
        case ev.WaveCalled():
            return f"Wave {event.wave} is coming"
        case ev.Glimpsed():
            return f"{event.walker.name} is seen at {spell(event.walker.tile)}"
        case ev.GoldChanged():
            change = event.gold - before.gold
            return f"{'Got' if change > 0 else 'Paid'} {abs(change)} gold"
        case ev.ConvoyChanged() if event.sent:
            return f"{title(event.sent)} goes to the convoy"
    unit = before.by_id.get(getattr(event, "unit", ""))
    predicate = _predicate(event, before) if unit else ""
    return f"{unit.name}{'' if predicate.startswith('’') else ' '}{predicate}" if unit and predicate else ""


def _predicate(event: ev.Event, before: Position) -> str:
    unit = before.by_id[getattr(event, "unit", "")]
    other = before.by_id.get(getattr(event, "target", getattr(event, "other", "")), unit)
    match event:
        case ev.Moved() if len(event.path) > 1:
            return f"moves to {spell(event.path[-1])}"
        case ev.Ambushed():
            return f"is ambushed by {other.name}"
        case ev.TorchChanged() if event.torch > unit.torch:
            return "lights a torch"
        case ev.FightBegan():
            return f"attacks {other.name}"
        case ev.Struck():
            verb = "lands a critical on" if event.result == "critical" else "hits"
            return f"misses {other.name}" if event.result == "miss" else f"{verb} {other.name} for {event.damage}"
        case ev.StaffRaised():
            return f"casts {title(event.staff)} on {other.name}"
        case ev.Fell():
            return "withdraws, wounded" if before.terms.casual and unit.team == "player" else "falls"
        case ev.HealthChanged() if event.cause == "poison":
            return f"loses {unit.hp - event.hp} health to poison"
        case ev.HealthChanged():
            return f"regains {event.hp - unit.hp} health{_HEALTH_SOURCES[event.cause]}"
        case ev.StatusChanged():
            changes = (
                (event.sleep > unit.sleep, "falls asleep"),
                (event.poison > unit.poison, "is poisoned"),
                (unit.sleep and not event.sleep, "wakes"),
                (unit.poison and not event.poison, "is free of poison"),
            )
            return " and ".join(text for happened, text in changes if happened)
        case ev.BagChanged() if event.cause == "broke":
            return f"’s {title(event.item)} breaks"
        case ev.BagChanged() if event.cause in _BAG_VERBS and event.item:
            return f"{_BAG_VERBS[event.cause]} {title(event.item)}"
        case ev.Grew():
            grown = {"level": f"reaches level {event.level}", "promotion": f"becomes {one(event.job)}"}
            return grown.get(event.cause, "grows stronger")
        case ev.Practised() if (rank := rank_at(dict(event.ranks)[event.arm])) != rank_at(unit.rank_points(event.arm)):
            return f"reaches {event.arm} rank {rank.upper()}"
        case ev.Bonded() if (level := bond_level(event.points)) > unit.bond_with(other):
            return f"and {other.name} reach bond {level}"
        case ev.Refreshed():
            return f"refreshes {other.name}"
        case ev.Rescued():
            return f"rescues {other.name}"
        case ev.Dropped():
            return f"sets {other.name} down"
        case ev.Talked():
            return f"talks to {other.name}"
        case ev.Left():
            return "leaves the field"
        case ev.TeamChanged():
            return {"player": "joins you", "ally": "takes your side", "enemy": "joins the enemy"}[event.team]
        case ev.PlaceChanged():
            kind = before.places[event.place].kind
            deeds = {"village": "burns a village" if event.state == "ruined" else "visits a village", "seize": "seizes"}
            return deeds.get(kind, f"opens a {kind}")
    return ""
