"""Two lists of items side by side: trading, the convoy and the shop."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import asdict

from srpg.campaign import supplies
from srpg.campaign.supplies import CONVOY
from srpg.controls.settings import Action
from srpg.controls.words import about_item, title, uses_left
from srpg.core.errors import IllegalCommand
from srpg.core.palette import Colour
from srpg.gui.campaign.promotion import Promotion
from srpg.gui.campaign.roster import refuse
from srpg.gui.campaign.unit_card import FACE_SIDE, ITEM_ROW, draw_figures, draw_identity, draw_item, is_useful_to, page
from srpg.gui.dialogs import Choice, ChoiceMenu, Question, do_nothing
from srpg.gui.screen import Screen
from srpg.gui.theatre.cards import STAT_LABELS
from srpg.gui.theatre.conversation import blink
from srpg.gui.ui import Scroller, Ui
from srpg.paint.assets import FACE
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, FAINT, GOLD, MUTED, PANEL, WHITE
from srpg.paint.text import LINE, wrapped
from srpg.tactics.belongings import resale_price
from srpg.tactics.level import Army
from srpg.tactics.tables import ARMS, ItemKind
from srpg.tactics.unit import BAG_SIZE, Unit

if TYPE_CHECKING:
    from srpg.gui.campaign.preparations import Preparations

_SIDE_BUTTON = 38


class _Line(NamedTuple):
    kind: ItemKind
    detail: str
    action: Callable[[], object]
    verb: str  # what the action does, in a few words
    button: tuple[str, Callable[[], object]] | None = None
    tone: Colour = MUTED  # of the detail


@dataclass
class _Pane:
    holder: str
    scroller: Scroller = field(default_factory=Scroller)


class _Counter(Screen):
    overlay = True
    heading = ""
    hint = ""

    def __init__(self, camp: "Preparations", holder: str) -> None:
        super().__init__(camp.app)
        self._camp, self._tables = camp, camp.tables
        self._left, self._right = _Pane(holder), _Pane(CONVOY)
        self._pointed: _Line | None = None
        self._warning = ""  # about the line that is pointed at

    def _line(self, pane: _Pane, slot: int) -> _Line:
        raise NotImplementedError

    def _draw_right(self, ui: Ui, area: Rect) -> None:
        raise NotImplementedError

    def _holders(self, pane: _Pane) -> list[str]:
        return [*(unit.id for unit in self._camp.army.units), CONVOY]

    def _unit(self, pane: _Pane) -> Unit | None:
        return None if pane.holder == CONVOY else supplies.member(self._camp.army, pane.holder)

    def _name(self, holder: str) -> str:
        return "Convoy" if holder == CONVOY else supplies.member(self._camp.army, holder).name

    def _try(self, deed: Callable[[], Army], sound: str) -> None:
        try:
            self._camp.change(deed())
            self.app.sound.play(sound)
        except IllegalCommand as error:
            refuse(self.app, error)

    def press(self, action: Action) -> bool:
        if action in ("next", "previous"):
            self._turn(self._left, 1 if action == "next" else -1)
            return True
        return super().press(action)

    def _turn(self, pane: _Pane, step: int) -> None:
        holders = self._holders(pane)
        pane.holder = holders[(holders.index(pane.holder) + step) % len(holders)]
        self.app.sound.play("page")

    def _ask_whose(self, pane: _Pane) -> None:
        choices = [Choice(self._name(key), partial(setattr, pane, "holder", key)) for key in self._holders(pane)]
        self.app.push(ChoiceMenu(self.app, "Whose items?", choices))

    def draw(self, ui: Ui) -> None:
        if isinstance(self.app.top, Promotion):
            return
        area = page(ui, self.back, self.heading, f"{self._camp.army.gold:,} gold")
        self._pointed, width = None, (area.width - 6) // 2
        foot = Rect(area.x, area.bottom - 2 * LINE - 3, area.width, 2 * LINE + 5)
        left = Rect(area.x, area.y - 1, width, foot.y - area.y - 1)
        self._draw_holder(ui, self._left, left)
        self._draw_right(ui, left._replace(x=area.right - width))
        self._draw_foot(ui, foot)

    def _draw_foot(self, ui: Ui, foot: Rect) -> None:
        ui.well(foot)
        area = foot.inset(5, 2)
        if (line := self._pointed) is None:
            ui.paragraph(self.hint, area.x, area.y, area.width, MUTED)
            return
        first, *rest = wrapped(" ".join(about_item(line.kind).split()), area.width) or [""]
        ui.text(first, area.x, area.y, WHITE)
        taken = ui.text(line.verb, area.right, area.y + LINE, GOLD, "right", width=area.width // 2)
        second, colour = (" ".join(rest), WHITE) if rest else (self._warning, BAD)
        ui.text(second, area.x, area.y + LINE, colour, width=area.width - taken - 8)

    def _draw_holder(self, ui: Ui, pane: _Pane, area: Rect) -> None:
        army, tab = self._camp.army, Rect(area.x + 20, area.y, area.width - 40, 16)
        for label, x, step in (("◀", area.x, -1), ("▶", tab.right + 2, 1)):
            ui.button(Rect(x, area.y, 18, 16), label, partial(self._turn, pane, step), focusable=False, sound="")
        ui.button(tab, self._name(pane.holder), partial(self._ask_whose, pane))
        items, body = supplies.items_of(army, pane.holder), _below(area, 18)
        slots = list(range(len(items)))
        if unit := self._unit(pane):
            draw_identity(ui, self.app.assets, self._tables, unit, body)
            body, bag = _below(body, FACE_SIDE + 2), BAG_SIZE * ITEM_ROW + 2
            if body.height > bag + 5 * LINE:
                draw_figures(ui, self._tables, unit, _below(body, bag + 4))
                body = body._replace(height=bag)
        else:
            slots.sort(key=lambda slot: self._shelf_order(self._tables.items[items[slot].name]))
        self._draw_lines(
            ui, [self._line(pane, slot) for slot in slots], body, pane.scroller, unit or self._unit(self._left)
        )

    def _shelf_order(self, kind: ItemKind) -> tuple[bool, int, int, str]:
        """What the unit can use comes first."""
        is_useless = not is_useful_to(self._tables, self._unit(self._left), kind)
        return is_useless, ARMS.index(kind.arm) if kind.arm else len(ARMS), kind.price, kind.name

    def _draw_lines(self, ui: Ui, lines: list[_Line], area: Rect, scroller: Scroller, user: Unit | None) -> None:
        ui.well(area)
        if not lines:
            ui.text("Nothing", area.centre[0], area.centre[1] - 6, FAINT, "centre")
        for index, whole in ui.rows(area.inset(1), len(lines), scroller, ITEM_ROW):
            line = lines[index]
            has_buttons = any(each.button for each in lines)
            row = whole._replace(width=whole.width - _SIDE_BUTTON * has_buttons)
            if ui.spot(row, line.action, label=title(line.kind.name), sound=""):
                ui.highlight(row)
            if whole.holds(ui.pointer):
                self._pointed = line if row.holds(ui.pointer) else line._replace(verb="")
                self._warning = (
                    "" if is_useful_to(self._tables, user, line.kind) or not user else f"{user.name} cannot use it."
                )
            ui.default = ui.default or row
            is_useful = is_useful_to(self._tables, user, line.kind)
            draw_item(ui, self.app.assets, line.kind, row, line.detail, line.tone, is_useful=is_useful)
            if line.button:
                ui.button(Rect(row.right + 1, row.y + 1, _SIDE_BUTTON - 2, 15), *line.button, sound="")


def _below(area: Rect, pixels: int) -> Rect:
    return Rect(area.x, area.y + pixels, area.width, area.height - pixels)


class Trade(_Counter):
    heading = "Items"
    hint = "Choose an item to pass it across. The names above the lists change who is trading."

    def _holders(self, pane: _Pane) -> list[str]:
        other = self._right if pane is self._left else self._left
        return [key for key in super()._holders(pane) if key != other.holder]

    def _draw_right(self, ui: Ui, area: Rect) -> None:
        self._draw_holder(ui, self._right, area)

    def _line(self, pane: _Pane, slot: int) -> _Line:
        army, other = self._camp.army, self._right if pane is self._left else self._left
        item = supplies.items_of(army, pane.holder)[slot]
        kind, owner = self._tables.items[item.name], self._unit(pane)
        button: tuple[str, Callable[[], object]] | None = None
        if supplies.improves(kind) and (user := owner or self._unit(other)):
            button = "Use", partial(self._use, pane.holder, slot, user, kind)
        elif owner and slot in list(self._camp.position.kit(owner).weapons)[1:]:
            button = "Equip", partial(self._try, partial(supplies.equip, army, pane.holder, slot), "select")
        give = partial(self._try, partial(supplies.hand_over, army, pane.holder, slot, other.holder), "confirm")
        verb = "Store" if other.holder == CONVOY else f"Give to {self._name(other.holder)}"
        return _Line(kind, uses_left(item, kind), give, verb, button)

    def _use(self, holder: str, slot: int, user: Unit, kind: ItemKind) -> None:
        if reason := supplies.why_not_use(self._tables, user, kind):
            refuse(self.app, reason)
        elif kind.does == "promote":
            self.app.push(Promotion(self._camp, user, holder, slot))
        else:
            after = supplies.use(self._tables, self._camp.army, holder, slot, user.id)
            old, new = asdict(user.stats), asdict(supplies.member(after, user.id).stats)
            gains = ", ".join(
                f"{STAT_LABELS[name]} {old[name]} → {new[name]}" for name in old if old[name] != new[name]
            )
            answers = ("Keep it", do_nothing), ("Use it", partial(self._try, lambda: after, "stat_up"))
            self.app.push(Question(self.app, title(kind.name), f"{user.name}: {gains}.", answers))


class Shop(_Counter):
    heading = "Shop"
    hint = "Choose on the right to buy, and on the left to sell. What does not fit the bag goes to the convoy."

    def __init__(self, camp: "Preparations") -> None:
        super().__init__(camp, camp.army.units[0].id)

    def _line(self, pane: _Pane, slot: int) -> _Line:
        army = self._camp.army
        item = supplies.items_of(army, pane.holder)[slot]
        price = resale_price(self._tables, item)
        sell = partial(self._try, partial(supplies.sell, self._tables, army, pane.holder, slot), "gold")
        text, answers = f"The {item.name} fetches {price:,} gold.", (("Keep it", do_nothing), ("Sell", sell))
        ask = partial(self.app.push, Question(self.app, "Sell it?", text, answers))
        kind = self._tables.items[item.name]
        return _Line(kind, uses_left(item, kind), ask, f"Sell for {price:,}")

    def _draw_right(self, ui: Ui, area: Rect) -> None:
        army, holder = self._camp.army, self._left.holder
        if area.height > 200:
            ui.well(Rect(area.x, area.y, FACE_SIDE, FACE_SIDE), PANEL[3])
            ui.blit(self.app.assets.portrait("merchant", blink(ui.now, "shop")).crop(FACE), area.x + 1, area.y + 1)
            words = "Look as long as you like. Looking is the only thing here that is free."
            ui.paragraph(words, area.x + FACE_SIDE + 6, area.y + 12, area.width - FACE_SIDE - 8)
            area = _below(area, FACE_SIDE + 2)
        ui.text("For sale", area.x + 3, area.y + 2, GOLD)
        ui.text("Price", area.right - 4, area.y + 2, MUTED, "right")
        verb = f"Buy for {self._name(holder) if holder and supplies.has_room(army, holder) else 'the convoy'}"
        lines = []
        for kind in (self._tables.items[name] for name in self._camp.journey.chapter.shop):
            buy = partial(self._try, partial(supplies.buy, self._tables, army, kind.name, holder), "gold")
            is_dear = kind.price > army.gold
            lines.append(
                _Line(kind, f"{kind.price:,}", buy, "Too dear" if is_dear else verb, tone=BAD if is_dear else GOLD)
            )
        ui.default = None
        self._draw_lines(ui, lines, _below(area, 18), self._right.scroller, self._unit(self._left))
