"""What a network match adds to its screen: a bar with the players, their clocks and chat, and a banner."""

from collections.abc import Callable
from functools import partial

from srpg.console.network_words import RECONNECTING, minutes_and_seconds
from srpg.core import palette
from srpg.core.errors import printable
from srpg.core.palette import Colour
from srpg.gui.app import App
from srpg.gui.network.attendance import Attendance
from srpg.gui.network.seats import seat_colour
from srpg.gui.theatre.theatre import BAR_HEIGHT
from srpg.gui.ui import Ui
from srpg.net import protocol as wire
from srpg.net.guest import Guest
from srpg.net.pace import PROPOSALS
from srpg.net.turn_clock import SPEEDS
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, GOLD, INK, MUTED, PANEL, SKY, WHITE
from srpg.paint.text import text_width

_NAME_WIDTH = 64
_HURRY_SECONDS, _CHAT_SECONDS, _NEWS_SECONDS = 10, 12, 3


def draw_match_bar(ui: Ui, app: App, attendance: Attendance, open_chat: Callable[[], object]) -> None:
    guest, bar = attendance.guest, Rect(0, ui.bounds.height - BAR_HEIGHT, ui.bounds.width, BAR_HEIGHT)
    for rows, colour in enumerate((INK, palette.GOLD[1], PANEL[1])):
        ui.fill(bar._replace(y=bar.y + rows), colour)
    ui.block(bar)
    x, y = 5, bar.y + 4
    for player in guest.status.players:
        x = _draw_player(ui, app, guest, player, x, y) + 10
    said, since = attendance.last_said or (None, 0)
    is_fresh = ui.now - since < (_CHAT_SECONDS if said and said.name else _NEWS_SECONDS)
    button = Rect(bar.right - 35, bar.y + 2, 34, 16)
    tip = f"Chat ({app.settings.key_name('chat')}). Spectators: {guest.status.spectators}."
    ui.button(button, "Chat", open_chat, tip, lit=bool(said and said.name and is_fresh), focusable=False)
    if (room := button.x - x - 10) > 20:
        ui.fill(Rect(x - 2, y, 1, 11), PANEL[3])
        if said and is_fresh:
            words, colour = (f"{said.name}: {said.text}", WHITE) if said.name else (said.text, MUTED)
        else:
            words, colour = _whose_turn(guest)
        ui.text(words, x + 6, y, colour, width=room)


def _whose_turn(guest: Guest) -> tuple[str, Colour]:
    if guest.is_finished:
        return "", MUTED
    if guest.seat in guest.to_act:
        return "Your turn", GOLD
    names = ", ".join(printable(player.name) for player in guest.status.players if player.seat in guest.to_act)
    return f"Waiting for {names}" * bool(names), MUTED


def _draw_player(ui: Ui, app: App, guest: Guest, player: wire.Player, x: int, y: int) -> int:
    """Returns where it ends."""
    is_to_act = player.seat in guest.to_act
    ui.fill(Rect(x, y + 1, 4, 10), seat_colour(app.assets, player.seat))
    x += 7 + ui.text(printable(player.name), x + 7, y, WHITE if is_to_act else MUTED, width=_NAME_WIDTH)
    if not player.present:
        x += 4 + ui.text("left" if guest.is_finished else "dropped", x + 4, y, BAD)
    elif player.seat == guest.seat:
        x += 4 + ui.text("(you)", x + 4, y, MUTED)
    if (left := guest.seconds_left(player)) is not None:
        is_slowed = player.rate < SPEEDS.get(guest.status.speed, 1)
        colour = SKY if is_slowed else BAD if left <= _HURRY_SECONDS else GOLD
        ui.text(minutes_and_seconds(left), x + 5, y, colour)
        ui.bar(Rect(x + 33, y + 4, 30, 5), min(1, left / max(1, guest.status.clock)), palette.GOLD)
        x += 63
    return x


def draw_banner(ui: Ui, app: App, guest: Guest) -> None:
    """A cut connection, a vote or a pause."""
    motion, buttons = guest.status.motion, dict[str, wire.Vote]()
    if guest.is_finished:
        return
    if not guest.is_connected:
        words = RECONNECTING
    elif motion and guest.open_motion:
        words = f"Vote: {PROPOSALS[motion]}?"
        buttons = {"Yes": wire.Vote(motion, agree=True), "No": wire.Vote(motion, agree=False)}
    elif motion:
        words = f"Waiting for the vote to {PROPOSALS[motion]}"
    elif guest.status.paused:
        words, buttons = "Paused", {"Resume": wire.Vote("resume", agree=True)} if guest.seat else {}
    else:
        return
    widths = [text_width(label) + 16 for label in buttons]
    rect = ui.bounds.centred(text_width(words) + sum(widths) + 4 * len(widths) + 20, 28)
    rect = rect._replace(y=21 - ui.slide("match banner"))
    ui.panel(rect)
    ui.block(rect)
    x = rect.x + 16 + ui.text(words, rect.x + 10, rect.y + 7, GOLD if guest.is_connected else BAD)
    tip = f"Also in the menu ({app.settings.key_name('menu')})."
    for (label, vote), width in zip(buttons.items(), widths, strict=True):
        ui.button(Rect(x, rect.y + 6, width, 16), label, partial(guest.send, vote), tip, focusable=False)
        x += width + 4
