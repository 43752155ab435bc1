"""The panels that follow the cursor: the unit and the terrain."""

from srpg.controls.words import ORDERS, title
from srpg.grid.search import IMPASSABLE
from srpg.grid.shape import Pos
from srpg.gui.theatre.conversation import blink
from srpg.gui.ui import Ui
from srpg.paint.assets import FACE, Assets
from srpg.paint.canvas import Rect, health_tones, team_tones
from srpg.paint.colours import BAD, GOLD, MUTED, PANEL, SKY, WHITE
from srpg.paint.text import LINE
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit

UNIT_PANEL = (184, 62)
TERRAIN_WIDTH = 96
_PLACE_NOTES = {
    "seize": "Seize here", "escape": "Exit", "defend": "Defend this", "village": "Visit here", "chest": "Chest",
    "door": "Locked", "shop": "Shop",
}  # fmt: skip


def draw_face(ui: Ui, assets: Assets, position: Position, unit: Unit, x: int, y: int) -> None:
    ui.well(Rect(x, y, 50, 50), assets.colours.team(unit.team)[2])
    ui.fill(Rect(x + 1, y + 1, 48, 48), PANEL[3], 150)
    portrait = assets.portrait_of(unit, position.tables.jobs[unit.job], blink(ui.now, unit.id))
    ui.blit(portrait.crop(FACE), x + 1, y + 1)


def condition_of(position: Position, unit: Unit) -> str:
    """The most pressing thing to know about a unit; empty if there is none."""
    talkers = [position.by_id[name].name for name in unit.talk if name in position.by_id]
    talkers += [
        position.by_id[name].name for name, other in position.talks if other == unit.id and name in position.by_id
    ]
    notes = (
        (unit.sleep, f"Asleep for {unit.sleep}"),
        (unit.poison, f"Poisoned for {unit.poison}"),
        (unit.torch, f"Torch for {unit.torch}"),
        (unit.carrying, f"Carries {position.by_id.get(unit.carrying, unit).name}"),
        (talkers, f"Talk: {talkers[0] if len(set(talkers)) == 1 else 'several'}"),
    )
    return next((text for holds, text in notes if holds), "")


def draw_unit_panel(ui: Ui, assets: Assets, position: Position, unit: Unit, rect: Rect) -> None:
    ui.panel(rect, team_tones(assets.colours.team(unit.team)))
    draw_face(ui, assets, position, unit, rect.x + 6, rect.y + 6)
    x, width, right = rect.x + 61, rect.width - 68, rect.right - 7
    taken = ui.text(f"Lv {unit.level}", right, rect.y + 5, MUTED, "right")
    ui.text(unit.name, x, rect.y + 5, GOLD, width=width - taken - 3)
    note = condition_of(position, unit)
    is_nameless = unit.name.lower() == unit.job and not position.terms.is_army(unit.team)
    ui.text(
        note or (ORDERS[unit.ai] if is_nameless else title(unit.job)),
        x,
        rect.y + 17,
        SKY if note else MUTED,
        width=width,
    )
    share = unit.hp / unit.stats.hp
    ui.bar(Rect(x, rect.y + 32, width - 40, 6), share, health_tones(share))
    ui.text(f"{unit.hp}/{unit.stats.hp}", right, rect.y + 28, align="right")
    kit = position.kit(unit)
    if held := next(iter((kit.weapons or kit.staves).values()), None):
        ui.blit(assets.item_icon(held), x - 1, rect.y + 40)
        ui.text(title(held.name), x + 18, rect.y + 42, width=width - 18)


def terrain_rows(position: Position, pos: Pos, mover: Unit | None) -> list[tuple[str, str]]:
    terrain = position.board.terrain_at(pos)
    cost = getattr(terrain.cost, position.kit(mover).job.movement if mover else "foot")
    rows = [("Defence", str(terrain.defence)), ("Avoid", str(terrain.avoid))]
    rows += [("Heals", f"{terrain.heal}%")] if terrain.heal else []
    rows += [("Move cost", str(cost)) if cost < IMPASSABLE else ("Entry" if mover else "On foot", "No way")]
    rows += [("Blocks sight", "")] if terrain.opaque and position.is_foggy else []
    places = (place.kind for place in position.places if place.state == "untouched" and pos in place.cells)
    rows += [(_PLACE_NOTES[kind], "") for kind in places if kind in _PLACE_NOTES]
    return rows + ([("Foes arrive here", "")] if pos in position.expected else [])


def draw_terrain_panel(ui: Ui, name: str, rows: list[tuple[str, str]], rect: Rect) -> None:
    ui.panel(rect)
    ui.text(title(name), rect.x + 7, rect.y + 5, GOLD, width=rect.width - 14)
    for index, (label, value) in enumerate(rows, 1):
        y = rect.y + 5 + index * (LINE - 1)
        ui.text(label, rect.x + 7, y, MUTED if value else SKY)
        ui.text(value, rect.right - 7, y, BAD if value == "No way" else WHITE, "right")


def panel_height(rows: int) -> int:
    """For a heading and so many rows."""
    return (rows + 1) * (LINE - 1) + 12
