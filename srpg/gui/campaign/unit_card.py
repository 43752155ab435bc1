"""The pieces that show a unit and its items in the preparations."""

from collections.abc import Callable

from srpg.controls.words import title
from srpg.gui.theatre.conversation import blink
from srpg.gui.ui import Ui
from srpg.paint.assets import FACE, Assets
from srpg.paint.canvas import Rect
from srpg.paint.colours import FAINT, GOLD, MUTED, PANEL, SKY, WHITE
from srpg.tactics.kit import why_not_wield
from srpg.tactics.tables import ItemKind, Tables, rank_at
from srpg.tactics.unit import Unit

ITEM_ROW = 17
FACE_SIDE = FACE[2] - FACE[0] + 2


def page(ui: Ui, close: Callable[[], object], heading: str, note: str) -> Rect:
    """The frame that these screens share, with a note beside its Back button. Returns the area inside."""
    area = ui.dialog(560, 310, heading, close)
    ui.text(note, area.right - 46, area.y - 21, GOLD, "right")
    return area


def draw_identity(ui: Ui, assets: Assets, tables: Tables, unit: Unit, area: Rect) -> None:
    """A face, with the name, job, level and ranks beside it."""
    ui.well(Rect(area.x, area.y, FACE_SIDE, FACE_SIDE), PANEL[3])
    ui.blit(assets.portrait_of(unit, tables.jobs[unit.job], blink(ui.now, unit.id)).crop(FACE), area.x + 1, area.y + 1)
    x, width = area.x + FACE_SIDE + 5, area.width - FACE_SIDE - 5
    ranks = "  ".join(f"{title(arm)} {rank_at(points).upper()}" for arm, points in unit.ranks)
    lines = (unit.name, GOLD), (title(unit.job), WHITE), (f"Level {unit.level}  Exp {unit.exp}", MUTED), (ranks, SKY)
    for row, (text, colour) in enumerate(lines):
        ui.text(text, x, area.y + 1 + 12 * row, colour, width=width)


def draw_item(ui: Ui, assets: Assets, kind: ItemKind, row: Rect, detail: str, *, is_useful: bool) -> None:
    ui.blit(assets.item_icon(kind), row.x + 2, row.y)
    taken = ui.text(detail, row.right - 3, row.y + 2, MUTED if is_useful else FAINT, "right")
    ui.text(title(kind.name), row.x + 21, row.y + 2, WHITE if is_useful else FAINT, width=row.width - taken - 27)


def is_useful_to(tables: Tables, unit: Unit | None, kind: ItemKind) -> bool:
    return unit is None or kind.arm is None or not why_not_wield(tables, unit, kind)
