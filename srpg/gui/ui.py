"""The interface is drawn afresh each frame, and notes as it goes what can be pointed at.

Keys and gamepads move the same pointer as the mouse, from spot to spot, so every screen works with all three.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from PIL import Image

from srpg.core import palette
from srpg.gui.clock import eased
from srpg.paint.canvas import Rect
from srpg.paint.colours import FAINT, GOLD, INK, MUTED, PANEL, WHITE
from srpg.paint.deferred import DeferredCanvas
from srpg.paint.text import LINE, text_width, wrapped

ROW = 16
_TIP_WIDTH = 190
_ENTRANCE_SECONDS = 0.16


@dataclass(frozen=True)
class Tip:
    """A tooltip. With `terms` it shows how a figure adds up."""

    text: str = ""
    heading: str = ""
    terms: Sequence[tuple[str, object]] = ()


@dataclass(frozen=True)
class Spot:
    rect: Rect
    action: Callable[[], object] | None = None
    tip: Tip | None = None
    adjust: Callable[[int], object] | None = None  # left and right change it, instead of moving on
    focusable: bool = True
    sound: str = "confirm"
    label: str = ""
    drags: bool = False  # its action repeats as the mouse moves with the button down; it is known by its label


@dataclass
class Scroller:
    """How far a list is scrolled. Its owner keeps it from frame to frame."""

    first: int = 0
    most: int = 0

    def scroll(self, rows: int) -> bool:
        before, self.first = self.first, max(0, min(self.most, self.first + rows))
        return self.first != before


class Ui(DeferredCanvas):
    def __init__(
        self,
        size: tuple[int, int],
        scale: int,
        pointer: tuple[int, int] | None,
        now: float,
        first_seen: dict[Hashable, float],
    ) -> None:
        super().__init__(size)
        self.scale = scale
        self.pointer = pointer
        self.now = now
        self.spots: list[Spot] = []
        self.lists: list[tuple[Rect, int, Scroller]] = []
        self.scope: Hashable = None  # set by a screen; when it changes, the keyboard's pointer starts afresh
        self.default: Rect | None = None  # where it starts, if not at the first spot
        self.seen: dict[Hashable, float] = {}
        self._seen_before = first_seen

    def entrance(self, key: Hashable) -> float:
        """From 0 to 1 over the first moments in which `key` is drawn."""
        self.seen[key] = self._seen_before.get(key, self.now)
        return eased((self.now - self.seen[key]) / _ENTRANCE_SECONDS)

    def slide(self, key: Hashable, pixels: int = 8) -> int:
        return round(pixels * (1 - self.entrance(key)))

    def spot(
        self,
        rect: Rect,
        action: Callable[[], object] | None = None,
        tip: Tip | str = "",
        *,
        adjust: Callable[[int], object] | None = None,
        focusable: bool = True,
        sound: str = "confirm",
        label: str = "",
        drags: bool = False,
    ) -> bool:
        """Note something to point at, and return whether the pointer is on it."""
        tooltip = tip if isinstance(tip, Tip) else Tip(tip) if tip else None
        self.spots.append(Spot(rect, action, tooltip, adjust, focusable, sound, label, drags))
        return rect.holds(self.pointer)

    def spot_at(self, point: tuple[int, int] | None) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.rect.holds(point)), None)

    def block(self, rect: Rect) -> None:
        """Keep clicks from reaching what lies under a panel."""
        self.spot(rect, focusable=False)

    def dialog(self, width: int, height: int, heading: str = "", close: Callable[[], object] | None = None) -> Rect:
        """A centred panel over a dimmed screen. Returns the area for its contents."""
        key = "dialog", heading
        self.fill(self.bounds, INK, round(120 * self.entrance(key)))
        rect = self.bounds.centred(min(width, self.bounds.width - 4), min(height, self.bounds.height - 4))
        rect = rect._replace(y=rect.y + self.slide(key))
        self.panel(rect)
        inner = rect.inset(10, 8)
        if close:
            self.button(Rect(inner.right - 38, inner.y, 38, 15), "Back", close, focusable=False, sound="cancel")
        if not heading:
            return inner
        self.text(heading, inner.x, inner.y - 2, GOLD, face="heading", width=inner.width - (44 if close else 0))
        self.fill(Rect(inner.x, inner.y + 18, inner.width, 1), PANEL[3])
        return Rect(inner.x, inner.y + 23, inner.width, inner.height - 23)

    def highlight(self, rect: Rect) -> None:
        self.fill(rect, PANEL[3])
        self.fill(rect._replace(y=rect.bottom - 1, height=1), palette.GOLD[2])

    def row(
        self,
        rect: Rect,
        label: str,
        action: Callable[[], object] | None,
        detail: str = "",
        tip: Tip | str = "",
        *,
        icon: Image.Image | None = None,
        enabled: bool = True,
        adjust: Callable[[int], object] | None = None,
    ) -> bool:
        """One line of a menu."""
        hot = self.spot(rect, action, tip, adjust=adjust, sound="confirm" if enabled else "", label=label)
        y = rect.y + (rect.height - LINE) // 2
        if hot:
            self.highlight(rect)
            self.text("▶", rect.x + 1 + int(self.now * 4) % 2, y, GOLD)
        x = rect.x + 10
        if icon:
            self.blit(icon, x, rect.y + (rect.height - icon.height) // 2)
            x += icon.width + 3
        taken = self.text(detail, rect.right - 4, y, GOLD if enabled else FAINT, "right") + 6 if detail else 0
        self.text(label, x, y, WHITE if enabled else FAINT, width=rect.right - x - taken - 2)
        return hot

    def button(
        self,
        rect: Rect,
        label: str,
        action: Callable[[], object] | None,
        tip: Tip | str = "",
        *,
        lit: bool = False,
        focusable: bool = True,
        sound: str = "confirm",
    ) -> None:
        """With no action it is greyed."""
        hot = self.spot(rect, action, tip, focusable=focusable, sound=sound, label=label)
        self.well(rect, palette.GOLD[2] if hot or lit else PANEL[3])
        self.fill(rect.inset(2), PANEL[3] if hot else palette.GOLD[0] if lit else PANEL[1])
        y = rect.y + (rect.height - LINE + 1) // 2 - 1
        self.text(label, rect.centre[0] + 1, y, WHITE if action else FAINT, "centre", width=rect.width - 3)

    def card(self, rect: Rect, label: str, action: Callable[[], object]) -> bool:
        """A large blank button for the caller to draw on. Returns whether it is pointed at."""
        hot = self.spot(rect, action, label=label)
        self.well(rect, palette.GOLD[2] if hot else PANEL[0])
        self.fill(rect.inset(2), PANEL[3] if hot else PANEL[0])
        return hot

    def buttons(self, area: Rect, choices: Sequence[tuple[str, Callable[[], object] | None]]) -> None:
        """A centred line of buttons along the bottom of `area`."""
        widths = [text_width(label) + 16 for label, _ in choices]
        x = area.centre[0] - (sum(widths) + 6 * (len(widths) - 1)) // 2
        for (label, action), width in zip(choices, widths, strict=True):
            self.button(Rect(x, area.bottom - 18, width, 18), label, action)
            x += width + 6

    def rows(self, area: Rect, count: int, scroller: Scroller, height: int = ROW) -> Iterator[tuple[int, Rect]]:
        """The index and place of each row that shows, with a scroll bar if some do not."""
        fitting = max(1, area.height // height)
        scroller.most = max(0, count - fitting)
        scroller.scroll(0)
        self.lists.append((area._replace(height=fitting * height), height, scroller))
        if scroller.most:
            self._scroll_bar(Rect(area.right - 7, area.y, 7, fitting * height), scroller, fitting)
            area = area._replace(width=area.width - 9)
        for place in range(min(count, fitting)):
            yield scroller.first + place, Rect(area.x, area.y + place * height, area.width, height)

    def _scroll_bar(self, track: Rect, scroller: Scroller, fitting: int) -> None:
        self.well(track)
        length = max(8, track.height * fitting // (scroller.most + fitting))
        top = track.y + (track.height - length) * scroller.first // scroller.most
        self.well(Rect(track.x, top, track.width, length), palette.GOLD[2])

        def follow() -> None:
            if self.pointer:
                share = (self.pointer[1] - track.y - length / 2) / max(1, track.height - length)
                scroller.scroll(round(share * scroller.most) - scroller.first)

        self.spot(track, follow, focusable=False, sound="page", label=f"Scroll bar {len(self.lists)}", drags=True)

    def tooltip(self, spot: Spot, tip: Tip) -> None:
        lines = wrapped(tip.text, _TIP_WIDTH)
        widths = [text_width(tip.heading), *map(text_width, lines)]
        widths += [text_width(f"{label}{value}") + 16 for label, value in tip.terms]
        width, height = min(max(widths), 260) + 12, (bool(tip.heading) + len(tip.terms) + len(lines)) * LINE + 9
        rect = self._place_beside(spot.rect, width, height)
        self.well(rect, palette.GOLD[1])
        self.fill(rect.inset(2), PANEL[0])
        x, y = rect.x + 6, rect.y + 4
        if tip.heading:
            self.text(tip.heading, x, y, GOLD, width=width - 12)
            y += LINE
        for label, value in tip.terms:
            taken = self.text(str(value), rect.right - 6, y, WHITE, "right")
            self.text(label, x, y, MUTED, width=width - 14 - taken)
            y += LINE
        self.paragraph(tip.text, x, y, _TIP_WIDTH)

    def _place_beside(self, rect: Rect, width: int, height: int) -> Rect:
        """Below it or above, unless a place at its side hides less of what can be chosen."""
        corners = (
            (rect.x + 6, rect.bottom + 2),
            (rect.x + 6, rect.y - height - 2),
            (rect.right + 8, rect.y),
            (rect.x - width - 8, rect.y),
        )
        places = (Rect(x, y, width, height).kept_within(self.bounds) for x, y in corners)
        choices = [spot.rect for spot in self.spots if spot.action]
        return min(places, key=lambda place: (place.overlap(rect), sum(map(place.overlap, choices))))
