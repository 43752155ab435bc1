"""The forecast: what an attack would bring, before it is ordered."""

from collections.abc import Callable, Sequence
from functools import partial

from srpg.controls.targeting import Aim
from srpg.controls.words import blows, percent, title
from srpg.gui.tips import item_tip, strike_tips
from srpg.gui.ui import Tip, Ui
from srpg.paint.assets import Assets
from srpg.paint.canvas import Rect, health_tones, team_tones
from srpg.paint.colours import BAD, GOLD, GOOD, MUTED, WHITE
from srpg.tactics import combat
from srpg.tactics.forecast import Odds, face_off, forecast, if_all_hit

HALF = (126, 112)
_ROW = 13


def draw_forecast(
    ui: Ui, assets: Assets, aim: Aim, halves: Sequence[Rect], cycle: Callable[[int], object] | str, *, focusable: bool
) -> None:
    """`cycle` changes the weapon, or says how to."""
    position, unit, target = aim.stance.supposed, aim.stance.unit, aim.target
    *fighters, fight = face_off(position, unit, target, aim.slot)
    both = forecast(position, unit, target, aim.slot)
    odds, healths = (both.attacker, both.defender), if_all_hit(fight, (unit.hp, target.hp))
    for side, (fighter, half) in enumerate(zip(fighters, halves, strict=True)):
        other = fighters[1 - side]
        ui.panel(half, team_tones(assets.colours.team(fighter.unit.team)))
        area = half.inset(6, 5)
        ui.text(fighter.unit.name, area.x + 1, area.y, GOLD, width=area.width - 40)
        _draw_health(ui, area, fighter, healths[side], focusable)
        _draw_weapon(ui, assets, Rect(area.x, area.y + 21, area.width, 17), fighter, other, focusable)
        tips = strike_tips(fighter, other, odds[side], position.terms.luck)
        for row, (label, figure, colour, tip) in enumerate(_rows(odds[side], tips)):
            line = Rect(area.x, area.y + 38 + row * _ROW, area.width, _ROW)
            if ui.spot(line, tip=tip, focusable=focusable):
                ui.highlight(line)
            ui.text(label, line.x + 1, line.y, MUTED)
            ui.text(figure, line.right - 1, line.y, colour, "right")
        footer = Rect(area.x, area.bottom - 13, area.width, 13)
        remark = _remark(fighter, other, odds[side])
        if side or aim.choices == 1:
            ui.text(remark, footer.centre[0], footer.y, GOLD, "centre")
        elif isinstance(cycle, str):
            ui.text(remark or cycle, footer.centre[0], footer.y, GOLD if remark else MUTED, "centre", width=area.width)
        else:
            ui.button(footer, f"◀ {remark or 'Weapon'} ▶", partial(cycle, 1), focusable=focusable, sound="page")


def _rows(odds: Odds, tips: tuple[Tip, Tip, Tip]) -> list[tuple[str, str, tuple[int, int, int], Tip]]:
    damage = blows(odds)
    figures = (damage, f"{odds.hit} ({percent(odds.true_hit)})", str(odds.crit)) if odds.strikes else ("--",) * 3
    dying = Tip("Exact, over every way in which the blows can hit, miss, be critical or break a weapon.")
    return [
        *(
            (label, figure, WHITE, tip)
            for label, figure, tip in zip(("Damage", "Hit", "Critical"), figures, tips, strict=True)
        ),
        ("Dies", percent(odds.death_chance), BAD if odds.death_chance else GOOD, dying),
    ]


def _draw_health(ui: Ui, area: Rect, fighter: combat.Fighter, left: int, focusable: bool) -> None:
    hp, most = fighter.unit.hp, fighter.unit.stats.hp
    ui.text(f"{hp}→{left}" if left != hp else str(hp), area.right - 1, area.y, align="right")
    ui.bar(Rect(area.x, area.y + 13, area.width, 6), hp / most, health_tones(hp / most), after=min(hp, left) / most)
    terms = ("Health", hp), ("This exchange", f"{left - hp:+}")
    ui.spot(
        area._replace(height=20), tip=Tip("If every strike hits, and none is critical.", "", terms), focusable=focusable
    )


def _draw_weapon(
    ui: Ui, assets: Assets, line: Rect, fighter: combat.Fighter, other: combat.Fighter, focusable: bool
) -> None:
    if fighter.weapon is None:
        ui.text("Unarmed", line.x + 1, line.y + 2, MUTED)
        return
    ui.spot(line, tip=item_tip(fighter.weapon), focusable=focusable)
    ui.blit(assets.item_icon(fighter.weapon), line.x, line.y)
    edge = combat.triangle(fighter.weapon, other.weapon)
    taken = ui.text({1: "▲", -1: "▼", 0: ""}[edge], line.right - 1, line.y + 2, GOOD if edge > 0 else BAD, "right")
    ui.text(title(fighter.weapon.name), line.x + 18, line.y + 2, width=line.width - 20 - taken)


def _remark(fighter: combat.Fighter, other: combat.Fighter, odds: Odds) -> str:
    if fighter.weapon is None or not odds.strikes:
        return "No counterattack"
    if fighter.uses <= odds.strikes:
        return "Weapon may break"
    return "Effective!" if combat.is_effective(fighter.weapon, other.kit) else ""
