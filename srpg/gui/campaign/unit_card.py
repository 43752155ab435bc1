"""The pieces that show a unit and its items in the preparations."""

from collections.abc import Callable

from srpg.controls.words import title
from srpg.core import palette
from srpg.core.palette import Colour
from srpg.gui.theatre.cards import STAT_LABELS
from srpg.gui.theatre.conversation import blink
from srpg.gui.ui import Ui
from srpg.paint.assets import FACE, Assets
from srpg.paint.canvas import Rect
from srpg.paint.colours import FAINT, GOLD, MUTED, PANEL, SKY, WHITE
from srpg.paint.text import LINE
from srpg.tactics.kit import why_not_wield
from srpg.tactics.stats import STAT_NAMES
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
        ui.text(text, x, area.y + 1 + LINE * row, colour, width=width)


def draw_figures(ui: Ui, tables: Tables, unit: Unit, area: Rect) -> None:
    """In one column or two, as the height allows, and with bars if the width does."""
    columns = 1 if area.height >= LINE * len(STAT_NAMES) else 2
    rows, width = len(STAT_NAMES) // columns, area.width // columns
    for index, name in enumerate(STAT_NAMES):
        x, y = area.x + index // rows * width + 2, area.y + index % rows * (area.height // rows)
        value = getattr(unit.stats, name)
        ui.text(STAT_LABELS[name], x, y, MUTED)
        ui.text(str(value), x + 76, y, align="right")
        if width > 120:
            share = value / max(1, getattr(tables.jobs[unit.job].caps, name))
            ui.bar(Rect(x + 82, y + 4, width - 88, 5), share, palette.GREEN if share >= 1 else palette.GOLD)


def draw_item(
    ui: Ui, assets: Assets, kind: ItemKind, row: Rect, detail: str, tone: Colour = MUTED, *, is_useful: bool
) -> None:
    ui.blit(assets.item_icon(kind), row.x + 2, row.y)
    taken = ui.text(detail, row.right - 3, row.y + 2, tone, "right")
    colour = WHITE if is_useful else MUTED if row.holds(ui.pointer) else FAINT
    ui.text(title(kind.name), row.x + 21, row.y + 2, colour, width=row.width - taken - 27)


def is_useful_to(tables: Tables, unit: Unit | None, kind: ItemKind) -> bool:
    return unit is None or kind.arm is None or not why_not_wield(tables, unit, kind)
