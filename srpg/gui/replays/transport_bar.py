"""The bar along the bottom of a replay of any game."""

from collections.abc import Sequence
from functools import partial

from srpg.controls.settings import Settings
from srpg.core import palette
from srpg.gui.battle.top_bar import Button
from srpg.gui.replays.transport import Mark, Transport
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, INK, MUTED, PANEL
from srpg.paint.text import text_width

HEIGHT = 42
_SHORTEST_CAPTION = 90


def draw_transport_bar(ui: Ui, transport: Transport, keys: Settings, buttons: Sequence[Button], caption: str) -> None:
    """`buttons` go on the right, and `caption` between if there is room."""
    bar = Rect(0, ui.bounds.height - HEIGHT, ui.bounds.width, HEIGHT)
    for down, colour in enumerate((INK, palette.GOLD[1], PANEL[1])):
        ui.fill(bar._replace(y=bar.y + down, height=HEIGHT - down), colour)
    ui.block(bar)
    _draw_scrub_bar(ui, transport, Rect(8, bar.y + 9, bar.width - 16, 7))
    controls = (
        (24, Button("◀◀", partial(transport.step_turn, -1), f"Back a turn ({keys.key_name('rewind')})")),
        (20, Button("◀", partial(transport.step, -1), f"Back an action ({keys.key_name('previous')})")),
        (40, Button("Pause" if transport.is_playing else "Play", transport.toggle, lit=True)),
        (20, Button("▶", partial(transport.step, 1), f"On an action ({keys.key_name('next')})")),
        (24, Button("▶▶", partial(transport.step_turn, 1), f"On a turn ({keys.key_name('end')})")),
        (30, Button(f"{transport.speed:g}×", transport.change_speed, "Speed")),
    )
    left, right, y = 4, bar.right - 2, bar.bottom - 19
    for width, (label, action, tip, lit) in controls:
        ui.button(rect := Rect(left, y, width, 17), label, action, tip, lit=lit)
        ui.default = rect if lit else ui.default
        left += width + 1
    for label, action, tip, lit in reversed(buttons):
        right -= (width := text_width(label) + 10) + 1
        ui.button(Rect(right, y, width, 17), label, action, tip, lit=lit)
    if right - left > _SHORTEST_CAPTION:
        ui.well(well := Rect(left + 2, y, right - left - 5, 17))
        ui.text(caption, well.x + 5, y + 2, width=well.width - 9)


def _draw_scrub_bar(ui: Ui, transport: Transport, track: Rect) -> None:
    landmarks = transport.landmarks
    length = max(1, landmarks.length)

    def x_of(count: int) -> int:
        return track.x + round(track.width * count / length)

    def seek() -> None:
        if ui.pointer:
            transport.seek_near((ui.pointer[0] - track.x) / track.width)

    is_hot = ui.spot(track.inset(-8, -6), seek, adjust=transport.skip, sound="page", label="Scrub bar", drags=True)
    ui.bar(track, transport.count / length, palette.GOLD)
    for count in landmarks.turns.values():
        ui.fill(Rect(x_of(count), track.y + 1, 1, track.height - 2), INK if count <= transport.count else MUTED)
    for mark in landmarks.marks:
        _draw_mark(ui, transport, mark, x_of(mark.action), track)
    knob = Rect(x_of(transport.count) - 3, track.y - 3, 7, 13)
    ui.well(knob.inset(-1) if is_hot else knob, GOLD if is_hot else palette.CLOTH[3])


def _draw_mark(ui: Ui, transport: Transport, mark: Mark, x: int, track: Rect) -> None:
    rect = Rect(x - 4, track.y - 7 if mark.is_above else track.bottom, 9, 7)
    ui.text("▼" if mark.is_above else "▲", x + 1, rect.y - 3, mark.colour, "centre")
    start = max((stop for stop in transport.landmarks.stops if stop <= mark.action), default=0)
    ui.spot(rect, partial(transport.seek, start), mark.text, focusable=False, sound="page", label=mark.text)
