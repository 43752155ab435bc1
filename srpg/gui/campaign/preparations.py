"""The menu before a battle, over its map."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from srpg.campaign import lineup, story
from srpg.campaign.progress import first_state
from srpg.controls.director import seen
from srpg.controls.phase import Marks
from srpg.gui.campaign.bonds import Bonds
from srpg.gui.campaign.counter import Shop, Trade
from srpg.gui.campaign.placing import Placing
from srpg.gui.campaign.roster import PickUnits, Promotions, Roster
from srpg.gui.campaign.scenes import CampaignScreen, backdrop
from srpg.gui.dialogs import Choice, Question, do_nothing
from srpg.gui.layers import Layer
from srpg.gui.menus.options import Options
from srpg.gui.menus.slots import SaveSlots
from srpg.gui.screen import Screen
from srpg.gui.theatre.theatre import Theatre
from srpg.gui.ui import ROW, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD, INK, MUTED, WHITE
from srpg.tactics import objectives
from srpg.tactics.level import Army
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit

if TYPE_CHECKING:
    from srpg.gui.campaign.journey import Journey

_MENU_WIDTH = 132


class Preparations(CampaignScreen):
    def __init__(self, journey: "Journey") -> None:
        super().__init__(journey.app)
        self.journey, self.level = journey, journey.level
        self.tables, self.difficulty = self.level.tables, journey.progress.setup.difficulty
        self.tiles = self.level.deploy_tiles
        self.required = lineup.required(journey.army, self.level, self.difficulty)
        self.position = self._preview()
        self.theatre = Theatre(self.app, journey.loaded.art, self.level.board, self.position)
        journey.picture(self.theatre.snapshot(self.position))

    @property
    def music(self) -> str:
        return "preparations"

    @property
    def army(self) -> Army:
        return self.journey.army

    @property
    def headcount(self) -> str:
        return f"{sum(map(self.is_going, self.army.units))}/{len(self.tiles) + len(self.required)}"

    def is_going(self, unit: Unit) -> bool:
        return unit.pos is not None or unit.id in self.required

    def change(self, army: Army) -> None:
        self.journey.change_army(army)
        self.position = self.theatre.stage.position = self._preview()

    def _preview(self) -> Position:
        return seen(first_state(self.journey.progress, self.level, 0), "player")

    def scenery(self) -> Layer:
        if any(isinstance(screen, Roster | Shop | Bonds) for screen in self.app.screens):
            return backdrop(self.app)
        tableau = self.theatre.tableau()
        tableau.marks = Marks(move=self.tiles)
        return self.theatre.scenery(tableau)

    def restyle(self) -> None:
        self.theatre.restyle()

    def back(self) -> None:
        """As in a battle, stepping back from the menu shows the map."""
        self.app.push(Placing(self))

    def _choices(self) -> list[Choice]:
        app, journey = self.app, self.journey

        def opens(make: Callable[[], Screen], offered: object = True) -> Callable[[], object] | None:
            return (lambda: app.push(make())) if offered else None

        bonds = story.open_bonds(journey.campaign, journey.progress)
        unread = sum(bond.key not in journey.progress.read for bond in bonds)
        ready = sum(not Promotions.obstacle(self, unit) for unit in self.army.units)
        outfit = partial(Roster, self, "Whose items?", lambda unit: app.push(Trade(self, unit.id)))
        return [
            Choice("Pick units", opens(partial(PickUnits, self)), "Choose who fights.", self.headcount),
            Choice("View map", opens(partial(Placing, self)), "Study the foe, and choose where each unit starts."),
            Choice("Items", opens(outfit), "Trade, use the convoy, equip weapons and use charms."),
            Choice(
                "Shop",
                opens(partial(Shop, self), journey.chapter.shop),
                "Buy and sell." if journey.chapter.shop else "Nobody is selling here.",
            ),
            Choice("Promote", opens(partial(Promotions, self)), "A seal gives a unit its next job.", str(ready or "")),
            Choice(
                "Bonds",
                opens(partial(Bonds, journey, bonds), bonds),
                "Hear what friends say to each other." if bonds else "Units who stand side by side grow close.",
                f"{unread} new" if unread else "",
            ),
            Choice(
                "Save",
                opens(lambda: SaveSlots(app, journey.save), not journey.origin),
                "A chapter that is played again changes nothing." if journey.origin else "Keep a save under a name.",
            ),
            Choice("Options", opens(partial(Options, app)), "Sound, speed, display and keys."),
            Choice("World map", journey.show_world, "Go back to the road."),
            Choice("Fight!", self._ask_to_fight, "Begin the battle."),
        ]

    def _ask_to_fight(self) -> None:
        going = list(filter(self.is_going, self.army.units))
        kits = [(unit, self.position.kit(unit)) for unit in going]
        unarmed = [unit.name for unit, kit in kits if kit.is_unarmed]
        doubts = [f"Nothing to fight with: {', '.join(unarmed)}."] if unarmed else []
        if len(going) < min(len(self.army.units), len(self.tiles) + len(self.required)):
            doubts.append("There is room for more of the army.")
        if doubts:
            answers = ("Go back", do_nothing), ("Fight", self.journey.fight)
            self.app.push(Question(self.app, "Begin like this?", " ".join(doubts), answers))
        else:
            self.journey.fight()

    def draw(self, ui: Ui) -> None:
        if self.app.top is not self:
            return
        ui.fill(ui.bounds, INK, 50)
        is_roomy, choices = ui.bounds.height >= 330, self._choices()
        bounds, step = ui.bounds.inset(10 if is_roomy else 2), 20 if is_roomy else ROW
        head = bounds._replace(height=38, y=bounds.y - ui.slide(self, 20))
        self._draw_heading(ui, head)
        menu = Rect(bounds.x - ui.slide(self, 40), bounds.y + 40, _MENU_WIDTH, len(choices) * step + 12)
        ui.panel(menu)
        about = ""
        for index, (label, action, tip, detail) in enumerate(choices):
            row = Rect(menu.x + 6, menu.y + 6 + index * step, menu.width - 12, step)
            about = tip if ui.row(row, label, action, detail, enabled=action is not None) else about
        if about:
            foot = Rect(bounds.x, bounds.bottom - 22, bounds.width, 22)
            ui.panel(foot)
            ui.text(about, foot.x + 10, foot.y + 5, width=foot.width - 20)

    def _draw_heading(self, ui: Ui, panel: Rect) -> None:
        ui.panel(panel)
        area, position = panel.inset(10, 4), self.position
        ui.text(f"Chapter {self.journey.index + 1}: preparations", area.x, area.y, MUTED)
        deadline = f" in {turns} turns" if (turns := objectives.turns_left(position)) else ""
        goal = objectives.describe(position) + deadline
        taken = ui.text(goal, area.right, area.y + 15, WHITE, "right", width=area.width // 2)
        ui.text(position.terms.title, area.x, area.y + 11, GOLD, face="heading", width=area.width - taken - 8)
        taken = ui.text(f"{self.army.gold:,} gold", area.right, area.y + 2, GOLD, "right")
        if not position.terms.fog:
            ui.text(f"Foes: {len(position.team('enemy'))}", area.right - taken - 10, area.y + 2, MUTED, "right")
