"""What was last chosen on the set-up page, so that a second skirmish starts from the first."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from msgspec import Struct

from srpg.controls.director import AUTOPILOT, PERSON
from srpg.files.first_save import fresh_seed
from srpg.gui.app import App
from srpg.skirmish.arrangement import Rules
from srpg.skirmish.buyer import buy_army
from srpg.skirmish.market import USUAL_BUDGET, Purse, Recruit

SHIPPED, OWN, GENERATED = SOURCES = "Shipped", "Yours", "Generated"


class Pick(Struct, frozen=True):
    """Which map."""

    source: str = SHIPPED
    index: int = 0
    seed: int = 0
    hexes: bool = False
    size: str = "medium"


@dataclass
class Wishes:
    pick: Pick = field(default_factory=lambda: Pick(seed=fresh_seed()))
    rules: Rules = field(default_factory=Rules)
    budget: int = USUAL_BUDGET
    seats: dict[str, str] = field(default_factory=lambda: {"player": PERSON, "enemy": AUTOPILOT})
    _purse: Purse | None = None
    _army: list[Recruit] = field(default_factory=list)

    def army_for(self, purse: Purse) -> list[Recruit]:
        """The last one, for the barracks to change in place, unless it was bought with other gold or does not fit."""
        last = self._purse
        if not last or (last.tables, last.budget) != (purse.tables, purse.budget) or len(self._army) > purse.room:
            self._purse, self._army = purse, buy_army(purse, fresh_seed())
        return self._army


_WISHES: WeakKeyDictionary[App, Wishes] = WeakKeyDictionary()


def wishes_of(app: App) -> Wishes:
    """They last until the game closes."""
    return _WISHES.setdefault(app, Wishes())
