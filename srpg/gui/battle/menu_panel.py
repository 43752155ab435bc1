"""Drawing the phase machine's menus."""

from collections.abc import Callable, Sequence
from functools import partial

from srpg.controls.menu import Column, Entry, Menu
from srpg.controls.words import sentence
from srpg.gui.ui import ROW, Scroller, Ui
from srpg.paint.assets import Assets
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, FAINT, GOLD, PANEL, WHITE
from srpg.paint.text import LINE, text_width, wrapped

_MOST_ROWS = 8
_ITEM_COLUMN = 150
_HEADING = 15


def _column_width(column: Column) -> int:
    if not column.entries or any(entry.item for entry in column.entries):
        return max(_ITEM_COLUMN, min(200, text_width(column.heading) + 12))
    return min(
        200, max(text_width(column.heading) + 12, 56, *(text_width(entry.label) + 20 for entry in column.entries))
    )


def _place(size: tuple[int, int], bounds: Rect, beside: Rect, foes: Sequence[Rect]) -> Rect:
    """Next to `beside`, and over as little of it, and then of the foes, as there is room for."""
    width, height = size
    places = (
        Rect(x, y, width, height).kept_within(bounds)
        for y in (beside.centre[1] - height // 2, beside.y, beside.bottom - height)
        for x in (beside.right, beside.x - width)
    )
    return min(places, key=lambda rect: (rect.overlap(beside), sum(map(rect.overlap, foes))))


def draw_menu(
    ui: Ui,
    assets: Assets,
    menu: Menu,
    bounds: Rect,
    beside: Rect,
    foes: Sequence[Rect],
    scrollers: Sequence[Scroller],
    choose: Callable[[Entry], object],
    close: Callable[[], object],
) -> None:
    widths = [_column_width(column) for column in menu.columns]
    heading = _HEADING if menu.columns[0].heading else 0
    lists_items = any(entry.item for column in menu.columns for entry in column.entries)
    longest = max(1, *(len(column.entries) for column in menu.columns))
    rows = min(longest, _MOST_ROWS if lists_items else (bounds.height - 12) // ROW)
    about_lines = (2 if len(widths) > 1 else 4) if lists_items else 0
    width, height = sum(widths) + 8 + 2 * len(widths), heading + rows * ROW + 10 + about_lines * LINE + 4 * lists_items
    rect = _place((width, height), bounds, beside, foes)
    shift = ui.slide(menu.name, 6)
    ui.panel(rect._replace(y=rect.y + shift))
    ui.block(rect)
    if has_back := lists_items and heading and menu.back:
        ui.button(Rect(rect.right - 40, rect.y + 4 + shift, 35, 15), "Back", close, focusable=False, sound="")
    x, pointed = rect.x + 5, None
    for column, column_width, scroller in zip(menu.columns, widths, scrollers, strict=False):
        room = column_width - (46 if has_back and column is menu.columns[-1] else 8)
        ui.text(column.heading, x + 6, rect.y + 5 + shift, GOLD, width=room)
        area = Rect(x, rect.y + 5 + heading + shift, column_width, rows * ROW)
        if not column.entries:
            ui.text("Nothing", x + 10, area.y + 2, FAINT)
        for index, row in ui.rows(area, len(column.entries), scroller):
            entry = column.entries[index]
            icon, tip = (
                (assets.item_icon(entry.item), "") if entry.item else (None, entry.refusal and sentence(entry.refusal))
            )
            action = partial(choose, entry)
            if ui.row(row, entry.label, action, entry.detail, tip, icon=icon, enabled=not entry.refusal):
                pointed = entry
        x += column_width + 2
    if lists_items:
        _describe(ui, pointed, Rect(rect.x + 8, rect.bottom - about_lines * LINE - 8 + shift, width - 16, about_lines))
    elif pointed and pointed.about:
        ui.text(pointed.about, bounds.centre[0], bounds.bottom - 14, WHITE, "centre", outlined=True)


def _describe(ui: Ui, entry: Entry | None, area: Rect) -> None:
    """`area.height` is in lines."""
    ui.fill(area._replace(height=1), PANEL[3])
    if entry:
        lines = wrapped(sentence(entry.refusal) if entry.refusal else entry.about, area.width)
        shown = [*lines[: area.height - 1], " ".join(lines[area.height - 1 :])]
        for row, line in enumerate(shown):
            ui.text(line, area.x, area.y + 3 + row * LINE, BAD if entry.refusal else WHITE, width=area.width)
