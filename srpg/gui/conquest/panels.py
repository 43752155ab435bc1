"""The column beside the board: each player's standing, and what an order would change."""

from collections.abc import Callable, Mapping, Sequence

from srpg.conquest.commands import spell
from srpg.conquest.forecast import Forecast, Shift
from srpg.conquest.state import Board
from srpg.controls.words import sentence
from srpg.core.wording import counted
from srpg.grid.shape import Pos
from srpg.gui.battle.top_bar import Button, draw_bar
from srpg.gui.conquest import looks
from srpg.gui.conquest.stage import side_width
from srpg.gui.theatre.theatre import BAR_HEIGHT
from srpg.gui.ui import Ui
from srpg.paint.assets import Assets
from srpg.paint.canvas import Rect, team_tones
from srpg.paint.colours import BAD, FAINT, GOLD, GOOD, MUTED, PANEL, SKY, WHITE
from srpg.paint.text import LINE, text_width, wrapped


def side_of(ui: Ui, footer: int) -> Rect:
    width = side_width(ui.bounds.width)
    return Rect(ui.bounds.width - width, BAR_HEIGHT, width, ui.bounds.height - BAR_HEIGHT - footer)


def draw_heading(ui: Ui, assets: Assets, board: Board, buttons: Sequence[Button]) -> None:
    right = draw_bar(ui, buttons)
    x = 14 + ui.text(f"Turn {board.turn}/{board.settings.turns}", 5, 2, GOLD)
    if board.outcome:
        return
    ui.blit(looks.badge(assets, board.mover), x, 4)
    x += 21 + ui.text(f"{looks.name_of(assets, board.mover)} to move", x + 12, 2)
    ready, units = len(board.ready_units()), len(board.units(board.mover))
    extras = [f"{ready} of {counted(units, 'unit')} can act"] * bool(units)
    extras += [name.title() for name in ("torus", "richer", "growing") if getattr(board.settings, name)]
    for extra in extras:
        if x + text_width(extra) < right - 4:
            x += ui.text(extra, x, 2, MUTED) + 9


def draw_players(ui: Ui, assets: Assets, side: Rect, board: Board, names: Mapping[str, str]) -> Rect:
    """Returns what is left of the column. Where it is short, each player has one line."""
    is_roomy = side.height >= 110 + 42 * len(board.players)
    height, coin = 38 if is_roomy else 20, assets.image("conquest/coin")
    ui.block(side)
    for index, player in enumerate(board.players):
        seat, card = player.seat, Rect(side.x, side.y + index * height, side.width, height)
        tones, tiles = looks.tones_of(assets, seat), board.tile_count(seat)
        ui.panel(card, team_tones(tones) if seat == board.mover else PANEL)
        x, y = card.x + 6, card.y + (6 if is_roomy else 4)
        ui.blit(looks.badge(assets, seat), x, y + 1)
        taken = ui.text(looks.name_of(assets, seat), x + 12, y, FAINT if player.is_out else WHITE)
        if player.is_out:
            ui.text("out", card.right - 7, y, FAINT, "right")
            continue
        income = ui.text(f"+{board.income(seat)}", card.right - 7, y, GOOD, "right")
        purse = card.right - 11 - income
        purse -= ui.text(str(player.money), purse, y, GOLD, "right") + 10
        ui.blit(coin, purse, y + 2)
        holdings = f"{counted(len(board.cities(seat)), 'city', 'cities')}, {counted(len(board.units(seat)), 'unit')}"
        who = names.get(seat) or looks.name_of(assets, seat)
        about = f"{who}: {counted(tiles, 'tile')}, {holdings}. Income is paid as its turn ends."
        ui.spot(card, tip=sentence(about), focusable=False)
        if is_roomy:
            ui.text(names.get(seat, ""), x + taken + 17, y, MUTED, width=max(1, purse - x - taken - 20))
            most = max(20, *map(board.tile_count, board.settings.seats))
            ui.bar(Rect(x, y + 17, card.width - 62, 6), tiles / most, tones)
            ui.text(counted(tiles, "tile"), card.right - 7, y + 14, WHITE, "right")
    used = height * len(board.players)
    return Rect(side.x, side.y + used, side.width, side.height - used)


def draw_forecast(ui: Ui, assets: Assets, area: Rect, told: Forecast, board: Board, tile: Pos | None) -> None:
    """The figures matter most, so the words give way to them, and the tile's name to both. No tile: End turn."""
    inner = _framed(ui, area)
    rows = [(shift.seat, *row) for shift in told.shifts for row in _rows_of(assets, shift)]
    summary = wrapped(sentence(looks.reworded(assets, told.summary)), inner.width)
    if (len(rows) + len(summary) + 1) * LINE + 4 <= inner.height:
        ui.text(f"Tile {spell(tile)}" if tile else f"Turn {board.turn}", inner.x, inner.y, GOLD)
        if tile:
            ui.text(f"{looks.name_of(assets, board.owner(tile))}'s", inner.right, inner.y, MUTED, "right")
        ui.fill(Rect(inner.x, inner.y + LINE + 1, inner.width, 1), PANEL[3])
        inner = inner._replace(y=inner.y + LINE + 4, height=inner.height - LINE - 4)
    room = inner.height // LINE
    words = summary[: max(1, room - len(rows))]
    for index, line in enumerate(words):
        ui.text(line, inner.x, inner.y + index * LINE, MUTED if told.is_refused else WHITE)
    top = inner.y + len(words) * LINE + min(4, max(0, inner.height - (len(words) + len(rows)) * LINE))
    for index, (seat, label, figure, is_gain) in enumerate(rows[: room - len(words)]):
        y = top + index * LINE
        ui.blit(looks.badge(assets, seat), inner.x, y + 1)
        ui.text(label, inner.x + 12, y, MUTED)
        ui.text(figure, inner.right, y, GOOD if is_gain else BAD, "right")


def draw_news(ui: Ui, assets: Assets, area: Rect, news: Sequence[tuple[str, str]], hint: str = "") -> None:
    """The latest first, under the hint if that fits."""
    inner = _framed(ui, area)
    y = inner.y
    if hint and len(wrapped(hint, inner.width)) * LINE <= inner.height:
        y += ui.paragraph(hint, inner.x, y, inner.width, SKY) + 4
    for age, (seat, report) in enumerate(reversed(news)):
        words = looks.reworded(assets, report)
        if y + len(wrapped(words, inner.width - 12)) * LINE > inner.bottom:
            break
        ui.blit(looks.badge(assets, seat), inner.x, y + 1)
        y += ui.paragraph(words, inner.x + 12, y, inner.width - 12, MUTED if age else WHITE) + 2


def draw_buttons(ui: Ui, row: Rect, buttons: Sequence[Button], hovered: Callable[[str], object]) -> None:
    """They share the row by the length of their labels."""
    spare, x = (row.width - sum(text_width(button.label) for button in buttons)) / len(buttons), float(row.x)
    for label, action, tip, lit in buttons:
        left, x = round(x), x + text_width(label) + spare
        ui.button(rect := Rect(left, row.y, round(x) - left, row.height), label, action, tip, lit=lit, focusable=False)
        if rect.holds(ui.pointer):
            hovered(label)


def _framed(ui: Ui, area: Rect) -> Rect:
    ui.panel(area)
    return area.inset(7, 5)


def _rows_of(assets: Assets, shift: Shift) -> list[tuple[str, str, bool]]:
    if shift.is_out:
        return [(looks.name_of(assets, shift.seat), "is out", False)]
    tiles = " ".join(f"{sign}{count}" for sign, count in (("+", shift.won), ("−", shift.lost)) if count)
    sums = ("Income", shift.income), ("Money", shift.money)
    rows = [("Tiles", tiles, shift.won >= shift.lost)] * bool(tiles)
    return rows + [(label, f"{old} → {new}", new > old) for label, (old, new) in sums if old != new]
