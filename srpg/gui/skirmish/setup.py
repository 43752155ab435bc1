"""The page on which a skirmish is set up."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from srpg.catalog import AGENT_NAMES
from srpg.controls.director import AUTOPILOT, PERSON, USUAL_SEATS
from srpg.controls.words import army_name
from srpg.files.levels import LoadedLevel
from srpg.files.scores import best_scores
from srpg.gui.app import App
from srpg.gui.battle.sitting import new_save
from srpg.gui.menus.opening import fresh_seed, sit_down
from srpg.gui.menus.terms import setting_row
from srpg.gui.screen import Screen
from srpg.gui.skirmish.barracks import Barracks
from srpg.gui.skirmish.maps import SUFFIXES, MapChoice
from srpg.gui.ui import ROW, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import MUTED
from srpg.skirmish.arrangement import Rules, arrange
from srpg.skirmish.buyer import buy_army
from srpg.skirmish.market import BUDGETS, USUAL_BUDGET, Recruit
from srpg.tactics.unit import SIDES, Team

_AS_DRAWN = 0  # in place of a budget
_SEATS = {
    PERSON: "Somebody at this screen. Two people take turns, behind a curtain if there is fog.",
    "veteran": "The strongest agent. It guards its lord and picks its fights.",
    "enemy": "Fights as a chapter's foes do: it charges.",
    "chaser": "Runs at the nearest foe.",
    "random": "Does anything at all.",
    "idle": "Never moves.",
}


class SkirmishSetup(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rules, self._budget = Rules(), USUAL_BUDGET
        self._seats: dict[str, str] = {"player": PERSON, "enemy": AUTOPILOT}
        self._scores: dict[str, int] = {}
        with app.reporting():
            self._scores = best_scores(app.home)
        self._about = ""
        self._maps = MapChoice(app, self._follow_map)
        self._maps.show()

    @property
    def music(self) -> str:
        return "preparations"

    @property
    def _sides(self) -> tuple[Team, ...]:
        return SIDES[:1] if self._rules.endless else SIDES

    def drop(self, path: Path) -> bool:
        if is_map := path.suffix.lower() in SUFFIXES and self.app.top is self:
            self._maps.take(path)
        return is_map

    def draw(self, ui: Ui) -> None:
        if not (self.app.top is self or self.app.top.overlay):
            return
        area = ui.dialog(590, 310, "Skirmish", self.back)
        width = 176 if area.width < 500 else 196
        self._maps.draw(ui, area._replace(width=area.width - width - 8))
        column = Rect(area.right - width, area.y, width, area.height)
        top = self._draw_settings(ui, column) + 3
        note = Rect(column.x, top, width, column.bottom - top - 23)
        ui.well(note)
        ui.paragraph(self._about or self._summary(), note.x + 6, note.y + 3, width - 12, MUTED)
        start = Rect(column.x, column.bottom - 20, width, 20)
        ui.default = start
        is_buying = self._spending and PERSON in (self._seats[team] for team in self._sides)
        begin = partial(self._raise_armies, self._maps.loaded, {}) if self._maps.loaded else None
        ui.button(start, "Raise an army" if is_buying else "Begin", begin, lit=begin is not None)

    @property
    def _spending(self) -> int:
        """Endless battles all start from one budget, so that their scores compare."""
        return USUAL_BUDGET if self._rules.endless else self._budget

    def _summary(self) -> str:
        if self._maps.loaded is None:
            return "Choose a map."
        board, title = self._maps.loaded.level.board, self._maps.loaded.level.terms.title
        ground = f"{board.width} x {board.height} {'hexes' if board.stagger else 'squares'}"
        if self._rules.endless:
            return f"{ground}. Outlast as many waves as you can.\nBest score here: {self._scores.get(title, 'none')}"
        return f"{ground}, with room for {len(self._maps.camps['player'])} a side. The side whose lord falls loses."

    def _draw_settings(self, ui: Ui, area: Rect) -> int:
        """Returns where they end. The note below them tells of the one under the pointer."""
        rules, height, self._about = self._rules, ROW + 3 * (area.height > 220), ""
        row = area._replace(y=area.y - height, height=ROW)

        def offer(
            label: str, value: object, values: tuple[object, ...], name: str, about: str, shown: str = ""
        ) -> None:
            nonlocal row
            row = row._replace(y=row.y + height)
            setting_row(ui, row, label, value, values, partial(self._change, name), shown=shown)
            self._about = about if row.holds(ui.pointer) else self._about

        about = "Battle: two armies, one winner. Endless: ever stronger waves, for a score."
        offer("Mode", rules.endless, (False, True), "endless", about, "Endless" if rules.endless else "Battle")
        for team in self._sides:
            seat = self._seats[team]
            offer(army_name(team), seat, (PERSON, *AGENT_NAMES[::-1]), team, _SEATS.get(seat, ""))
        if not rules.endless:
            about = "The gold that each side has for its army, or else the units drawn on the map."
            shown = f"{self._budget:,} gold" if self._budget else "The map's"
            offer("Armies", self._budget, (*BUDGETS, _AS_DRAWN), "budget", about, shown)
        offer("Fog", rules.fog, (False, True), "fog", "Each side knows only what its units see. Beware of ambushes.")
        about = "With no luck, every strike lands for its share of the damage."
        offer("Luck", rules.luck, (True, False), "luck", about, "Dice" if rules.luck else "No luck")
        return row.bottom

    def _change(self, name: str, value: object) -> None:
        if name in SIDES:
            self._seats[name] = str(value)
        elif name == "budget":
            self._budget = int(str(value))
        else:
            self._rules = replace(self._rules, **{name: value})

    def _follow_map(self) -> None:
        if self._maps.loaded and self._maps.loaded.level.terms.fog:
            self._rules = replace(self._rules, fog=True)

    def _raise_armies(self, loaded: LoadedLevel, armies: dict[Team, list[Recruit]]) -> None:
        """Each person in turn goes to the barracks, and then the battle begins."""
        tables, room = loaded.level.tables, len(self._maps.camps["player"])
        for team in (team for team in self._sides if self._spending and team not in armies):
            offer = partial(buy_army, tables, self._spending, room, fog=self._rules.fog)
            if self._seats[team] == PERSON:
                self._visit(Barracks(self.app, tables, team, self._spending, room, offer), loaded, armies)
                return
            armies = armies | {team: offer(fresh_seed())}
        save = new_save(self.app, loaded, arrange(loaded.level, self._rules, armies or None, fresh_seed()))
        sit_down(self.app, replace(save, seats=USUAL_SEATS | {team: self._seats[team] for team in self._sides}))

    def _visit(self, barracks: Barracks, loaded: LoadedLevel, armies: dict[Team, list[Recruit]]) -> None:
        def go_on() -> None:
            self.app.pop(barracks)  # The second buyer cannot step back to the first one's army.
            self._raise_armies(loaded, armies | {barracks.team: barracks.army})

        barracks.done = go_on
        self.app.push(barracks)
