"""The panel that says what standing on a tile may cost."""

from srpg.controls.words import percent, title
from srpg.gui.battle.panels import panel_height
from srpg.gui.tips import summed
from srpg.gui.ui import Tip, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, GOLD, GOOD, MUTED, WHITE
from srpg.paint.text import LINE
from srpg.tactics import combat
from srpg.tactics.risk import Risk, Threat

_WIDTH = 156
_THREATS_LISTED = 4
_ASSUMPTIONS = Tip("Exact, if every foe in reach attacks this unit and nothing else happens first. Help has more.")


def size_of(risk: Risk, lists_foes: bool) -> tuple[int, int]:
    return _WIDTH, panel_height(len(_foes(risk) if lists_foes else ()) + len(_totals(risk)))


def draw_risk(ui: Ui, risk: Risk, rect: Rect, *, lists_foes: bool, is_foggy: bool, focusable: bool | None) -> None:
    """`focusable` is None while the panel follows the cursor, and so cannot be pointed at."""
    ui.panel(rect)
    count, foes, totals = len(risk.threats), _foes(risk) if lists_foes else [], _totals(risk)
    heading = f"{count or 'No'} {'seen ' * is_foggy}{'foes' if count > 1 else 'foe'} can strike here"
    ui.text(heading, rect.x + 7, rect.y + 5, GOLD if count else GOOD)
    for index, (label, value, tip) in enumerate((*foes, *totals), 1):
        line = Rect(rect.x + 5, rect.y + 5 + index * (LINE - 1), rect.width - 10, LINE - 1)
        if focusable is not None and ui.spot(line, tip=tip, focusable=focusable):
            ui.highlight(line)
        colour = (BAD if risk.death_chance else GOOD) if tip is _ASSUMPTIONS else WHITE
        taken = ui.text(value, line.right - 2, line.y, colour, "right")
        ui.text(label, line.x + 2, line.y, MUTED if index <= len(foes) else colour, width=line.width - 8 - taken)


def _foes(risk: Risk) -> list[tuple[str, str, Tip]]:
    listed, rest = risk.threats[:_THREATS_LISTED], risk.threats[_THREATS_LISTED:]
    figures = {threat.foe.id: f"{threat.damage} dmg, {threat.hit} hit" for threat in risk.striking}
    rows = [(threat.foe.name, figures.get(threat.foe.id, "no room"), _sum_of(threat)) for threat in listed]
    more = Tip(terms=[(threat.foe.name, threat.damage) for threat in rest[:12]])
    return rows + ([(f"and {len(rest)} more", "", more)] if rest else [])


def _sum_of(threat: Threat) -> Tip:
    weapon = title(threat.foe.items[threat.slot].name)
    return summed(f"{weapon}, each strike", combat.DAMAGE_TERMS, threat.damage_terms)


def _totals(risk: Risk) -> list[tuple[str, str, Tip]]:
    if not risk.threats:
        return []
    crowded = "The others have no tile to strike from." if len(risk.striking) < len(risk.threats) else ""
    terms = [(threat.foe.name, threat.damage) for threat in risk.striking[:12]]
    rows = [("Damage if all hit", str(risk.damage), Tip(crowded, terms=terms))]
    if risk.damage_with_criticals > risk.damage:
        worst = Tip("Triple for each foe that has any chance of a critical.")
        rows.append(("If all are critical", str(risk.damage_with_criticals), worst))
    return [*rows, ("Chance of dying", percent(risk.death_chance), _ASSUMPTIONS)]
