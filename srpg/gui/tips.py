"""Tooltips that show how figures add up."""

from collections.abc import Sequence

from srpg.controls.words import about_item, percent, title
from srpg.gui.ui import Tip
from srpg.tactics import combat
from srpg.tactics.forecast import Odds
from srpg.tactics.kit import kit_of
from srpg.tactics.tables import ItemKind, Tables
from srpg.tactics.unit import Unit

STAT_MEANINGS = {
    "hp": "The unit falls at 0.",
    "power": "Adds to damage when this unit attacks, and to healing.",
    "counter": "Replaces power when this unit hits back.",
    "skill": "Adds 2 to hit for each point, and half a point of critical.",
    "speed": f"Adds to avoid. A lead of {combat.DOUBLING_LEAD} strikes twice.",
    "luck": "Adds to avoid and hit, and wards off criticals.",
    "defence": "Comes off damage from weapons.",
    "resistance": "Comes off damage from magic.",
    "build": "A weapon heavier than this slows the unit.",
    "move": "Spent on the cost of each tile entered.",
}


def summed(heading: str, labels: Sequence[str], values: Sequence[int], text: str = "") -> Tip:
    """Terms that are zero are left out, but for the first."""
    terms = [(label, f"{value:+}") for label, value in list(zip(labels, values, strict=True))[1:] if value]
    return Tip(text, heading, [(labels[0], values[0]), *terms])


def item_tip(kind: ItemKind) -> Tip:
    return Tip(about_item(kind), title(kind.name))


def stat_tip(tables: Tables, unit: Unit, name: str, more: str = "", *, grows: bool = True) -> Tip:
    job, own = tables.jobs[unit.job], getattr(unit.stats, name)
    base = getattr(job.bases, name)
    terms: list[tuple[str, object]] = [(f"{title(job.name)} base", base), ("Levels and gifts", f"{own - base:+}")]
    if name == "move" and (extra := kit_of(tables, unit).move - unit.stats.move):
        terms.append(("Skills", f"{extra:+}"))
    terms.append(("Cap", getattr(job.caps, name)))
    rate = getattr(unit.growths, "power" if name == "counter" else name)
    if rate and grows:
        terms.append(("Chance to rise", f"{rate}%"))
    return Tip(STAT_MEANINGS[name] + more, "", terms)


def speed_tip(fighter: combat.Fighter, text: str = "") -> Tip:
    stats = fighter.unit.stats
    burden = max(0, (fighter.weapon.weight if fighter.weapon else 0) - stats.build)
    carried = stats.speed // 2 - stats.speed if fighter.unit.carrying else 0
    labels = "Speed", "Carrying a friend", "Weight over build"
    return summed(f"Attack speed {fighter.speed}", labels, (stats.speed, carried, -burden), text)


def avoid_tip(fighter: combat.Fighter) -> Tip:
    text = "A sleeper avoids nothing." if fighter.unit.sleep else ""
    return summed(f"Avoid {combat.avoid(fighter)}", combat.AVOID_TERMS, fighter.avoid_terms, text)


def unopposed_figures(fighter: combat.Fighter, weapon: ItemKind) -> list[tuple[str, int, Tip]]:
    sums = combat.unopposed_sums(fighter, weapon)
    figures = (
        ("Attack", combat.DAMAGE_TERMS, sums.damage),
        ("Hit", combat.HIT_TERMS, sums.hit),
        ("Critical", combat.CRIT_TERMS, sums.crit),
    )
    return [(name, sum(terms), summed(name, labels, terms)) for name, labels, terms in figures]


def strike_tips(striker: combat.Fighter, target: combat.Fighter, odds: Odds, luck: bool) -> tuple[Tip, Tip, Tip]:
    """For damage, hit and critical."""
    if striker.weapon is None or not odds.strikes:
        unable = Tip(f"{striker.unit.name} cannot strike back from there.")
        return unable, unable, unable
    sums = combat.sums(striker, striker.weapon, target)
    labels = ("Power" if striker.attacking else "Counter", *combat.DAMAGE_TERMS[1:])
    speeds = f"Attack speed {striker.speed} against {target.speed}: a lead of {combat.DOUBLING_LEAD} strikes twice."
    scaled = "" if luck else f"With no luck, {odds.hit}% of it lands. "
    rolled = f"Two dice are averaged, so this truly hits {percent(odds.true_hit)} of the time."
    return (
        summed(f"Damage {odds.damage}", labels, sums.damage, scaled + speeds),
        summed(f"Hit {odds.hit}", combat.HIT_TERMS, sums.hit, rolled if luck else "It scales the damage."),
        summed(
            f"Critical {odds.crit}",
            combat.CRIT_TERMS,
            sums.crit,
            "The chance that a hit does triple damage." if luck else "With no luck there are no criticals.",
        ),
    )
