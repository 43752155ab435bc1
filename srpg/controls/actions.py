"""Choosing an action. The menu offers whatever the rules allow on that tile."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from srpg.controls import item_menus
from srpg.controls.menu import Column, Entry, Menu, item_entry
from srpg.controls.phase import Phase, Reply, Stance
from srpg.controls.targeting import SelectTarget
from srpg.grid.shape import Pos
from srpg.tactics import commands as cmd
from srpg.tactics.actions.bag import at_convoy
from srpg.tactics.legal import actions_of

C = TypeVar("C")

_AT_ONCE: dict[type, str] = {
    cmd.Seize: "Take this place, and win the battle.",
    cmd.Escape: "Leave the field. The battle ends when the lord does.",
    cmd.Visit: "Knock at the door.",
    cmd.Burn: "Burn the village.",
}
_AIMED: dict[type, tuple[str, str]] = {
    cmd.Talk: ("Talk to whom?", "Have a word."),
    cmd.Attack: ("Attack whom?", "See the forecast, then decide."),
    cmd.Refresh: ("Refresh whom?", "Let a friend who has finished act again."),
    cmd.Open: ("Open what?", "Unlock a door or a chest."),
    cmd.Drop: ("Set down where?", "Put down the friend being carried."),
}


class ChooseAction(Menu):
    """The unit stands where it would move to. Stepping back undoes the move."""

    def confirm(self, pos: Pos) -> Reply:
        """Picking a foe on the map is as good as choosing Attack."""
        attacks = [self.choose(entry) for entry in self.columns[0].entries if entry.label == "Attack"]
        aimed = (aim.point(pos) for aim in attacks if isinstance(aim, SelectTarget) and pos in aim.options)
        return next(aimed, self)


def action_menu(stance: Stance, back: Callable[[Stance], Phase]) -> ChooseAction:
    """`back` gives the phase to which stepping back from a stance leads."""
    legal = actions_of(stance.supposed, stance.unit)
    entries = (
        *_plain_entries(stance, legal),
        *_item_entries(stance, legal, lambda after: action_menu(after, back)),
        Entry("Wait", lambda _: stance.order(cmd.Wait(stance.at)), about="Finish this unit's phase here."),
    )
    return ChooseAction(stance, "Actions", (Column("", entries),), back(stance))


def _of(kind: type[C], legal: Sequence[cmd.Command]) -> list[C]:
    return [command for command in legal if isinstance(command, kind)]


def _aimed(
    stance: Stance,
    commands: Sequence[cmd.Command],
    prompt: str,
    about: str,
    then: Callable[[SelectTarget], Reply] | None = None,
) -> Iterator[Entry]:
    pairs = [(getattr(command, "target", stance.at), command) for command in commands]
    if pairs:
        label = type(commands[0]).__name__
        yield Entry(label, lambda menu: SelectTarget.among(stance, prompt, pairs, menu, then), about=about)


def _plain_entries(stance: Stance, legal: Sequence[cmd.Command]) -> Iterator[Entry]:
    def at_once(command: cmd.Command) -> Entry:
        return Entry(type(command).__name__, lambda _: stance.order(command), about=_AT_ONCE[type(command)])

    yield from (at_once(command) for command in legal if type(command) in _AT_ONCE)
    for kind, (prompt, about) in _AIMED.items():
        yield from _aimed(stance, _of(kind, legal), prompt, about)
    if casts := _of(cmd.Staff, legal):
        yield Entry("Staff", lambda menu: _staff_menu(menu, casts), about="Heal a friend, or work some other magic.")


def _item_entries(stance: Stance, legal: Sequence[cmd.Command], reopen: item_menus.Reopen) -> Iterator[Entry]:
    def steal(chosen: SelectTarget) -> Phase:
        return item_menus.steal_menu(stance, chosen.target, chosen)

    def trade(chosen: SelectTarget) -> Phase:
        return item_menus.trade_menu(stance, chosen.target, reopen)

    unit, position = stance.unit, stance.supposed
    yield from _aimed(stance, _of(cmd.Steal, legal), "Steal from whom?", "Take an item from a slower foe.", steal)
    if unit.team == "player" and (shop := position.place_at(stance.at, "shop")) is not None:
        yield Entry("Shop", lambda _: item_menus.shop_menu(stance, shop, reopen), about="Buy and sell.")
    if unit.items:
        yield Entry("Items", lambda _: item_menus.bag_menu(stance, reopen), about="Equip, use or discard.")
    carry = "Carry a lighter friend to safety, at half skill and speed."
    yield from _aimed(stance, _of(cmd.Rescue, legal), "Rescue whom?", carry)
    yield from _aimed(stance, _of(cmd.Trade, legal), "Trade with whom?", "Pass items, and still act.", trade)
    if at_convoy(position, unit) and (unit.items or position.convoy):
        yield Entry("Convoy", lambda _: item_menus.convoy_menu(stance, reopen), about="Store or fetch, and still act.")


def _staff_menu(actions: Menu, casts: Sequence[cmd.Staff]) -> Phase:
    stance = actions.actor

    def aim(name: str, back: Phase) -> SelectTarget:
        own = [cast for cast in casts if cast.staff == name]

        def warp(chosen: SelectTarget) -> Reply:
            sends = [(cast.to, cast) for cast in own if cast.target == chosen.target and cast.to]
            return SelectTarget.among(stance, "Send where?", sends, chosen)

        pairs = [(cast.target, cast) for cast in own]
        return SelectTarget.among(stance, "Cast on whom?", pairs, back, warp if own[0].to else None)

    def entry(slot: int) -> Entry:
        return item_entry(stance.position.tables, stance.unit.items[slot], lambda menu: aim(names[slot], menu))

    names = cmd.references(stance.unit.items)
    slots = [slot for slot, name in enumerate(names) if any(cast.staff == name for cast in casts)]
    if len(slots) == 1:
        return aim(names[slots[0]], actions)
    return Menu(stance, "Staff", (Column("Which staff?", tuple(map(entry, slots))),), actions)
