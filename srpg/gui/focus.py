"""Moving the pointer with keys or a gamepad."""

from collections.abc import Hashable

from srpg.controls.settings import Action
from srpg.gui.ui import Spot, Ui

DIRECTIONS: dict[Action, tuple[int, int]] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_SCOPES_REMEMBERED = 12


class Focus:
    def __init__(self) -> None:
        self.point: tuple[int, int] | None = None
        self._scope: Hashable = None
        self._left_at: dict[Hashable, tuple[int, int] | None] = {}

    def take_over(self, ui: Ui, point: tuple[int, int] | None) -> None:
        self.point, self._scope = point, ui.scope

    def settle(self, ui: Ui) -> bool:
        """Keep the pointer on a spot, returning to where it was in a menu that reopens. True if it had to move."""
        before = self.point
        if ui.scope != self._scope:
            # Going back finds the old place; going forward again starts at the top.
            if ui.scope in self._left_at:
                while self._left_at:
                    scope, self.point = self._left_at.popitem()
                    if scope == ui.scope:
                        break
            else:
                self._left_at = dict([*self._left_at.items(), (self._scope, self.point)][-_SCOPES_REMEMBERED:])
                self.point = None
            self._scope = ui.scope
        spots = [spot for spot in ui.spots if spot.focusable]
        if not spots:
            self.point = None
        elif self.point is None:
            self.point = (ui.default or spots[0].rect).centre
        else:
            x, y = self.point
            held = [spot for spot in spots if spot.rect.holds(self.point)]
            nearest = min(held or spots, key=lambda spot: abs(spot.rect.centre[0] - x) + abs(spot.rect.centre[1] - y))
            self.point = nearest.rect.centre
        return self.point != before

    def step(self, ui: Ui, dx: int, dy: int) -> bool:
        """Go to the next spot in that direction, or scroll, or adjust a setting. False if nothing changed."""
        here = ui.spot_at(self.point)
        if self.point is None or here is None:
            return False
        if dx and here.adjust:
            here.adjust(dx)
            return True
        x, y = self.point
        for area, height, scroller in ui.lists if dy else ():
            if area.holds(self.point) and not area.holds((x, y + dy * height)) and scroller.scroll(dy):
                return True

        def ahead(spot: Spot) -> int:
            return (spot.rect.centre[0] - x) * dx + (spot.rect.centre[1] - y) * dy

        def aside(spot: Spot) -> int:
            rect = spot.rect
            return max(0, rect.x - x, x - rect.right) if dy else max(0, rect.y - y, y - rect.bottom)

        others = [spot for spot in ui.spots if spot.focusable and spot is not here]
        # At the end of a column the pointer wraps round to its other end.
        choices = [spot for spot in others if ahead(spot) > 2] or [spot for spot in others if dy and not aside(spot)]
        if choices:
            self.point = min(choices, key=lambda spot: ahead(spot) + 3 * aside(spot)).rect.centre
        return bool(choices)
