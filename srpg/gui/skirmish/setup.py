"""The page on which a skirmish is set up."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from srpg.catalog import AGENT_NAMES
from srpg.controls.director import PERSON, USUAL_SEATS
from srpg.controls.words import army_name, title
from srpg.files.first_save import fresh_seed
from srpg.files.levels import LoadedLevel
from srpg.files.saves import Save
from srpg.files.scores import best_scores
from srpg.files.tiled import is_tiled_map
from srpg.gui.app import App
from srpg.gui.battle.sitting import new_save
from srpg.gui.dialogs import ChoiceMenu
from srpg.gui.menus.opening import sit_down
from srpg.gui.menus.terms import setting_row
from srpg.gui.network.forms import JoinForm, host_match
from srpg.gui.screen import Screen
from srpg.gui.skirmish.barracks import Barracks
from srpg.gui.skirmish.maps import MapChoice, ground_of
from srpg.gui.skirmish.rivals import draw_rivals
from srpg.gui.skirmish.wishes import wishes_of
from srpg.gui.ui import ROW, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import MUTED
from srpg.skirmish.arrangement import arrange
from srpg.skirmish.buyer import buy_army
from srpg.skirmish.market import BUDGETS, USUAL_BUDGET, Purse, Recruit
from srpg.tactics.unit import SIDES, Team

_AS_DRAWN = 0  # in place of a budget
_REMOTE = "remote"
_SEATS = {
    _REMOTE: "Somebody who joins over the network. An agent buys their army.",
    PERSON: "Somebody at this screen. Two people take turns, behind a curtain if there is fog.",
    "veteran": "A careful agent. It guards its lord and picks its fights.",
    "evolved": "The veteran, with its weights bred for skirmishes.",
    "search": "The strongest agent. It tries out its plans, and your replies.",
    "enemy": "Fights as a chapter's foes do: it charges.",
    "chaser": "Runs at the nearest foe.",
    "random": "Does anything at all.",
    "idle": "Never moves.",
}


class _Setting(NamedTuple):
    label: str
    value: Any
    shown: Mapping[Any, str]  # every value that it may take
    change: Callable[[Any], object]
    about: str


class SkirmishSetup(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._wishes = wishes_of(app)
        self._seats = self._wishes.seats
        self._scores: dict[str, int] = {}
        with app.reporting():
            self._scores = best_scores(app.home)
        self._maps = MapChoice(app, self._wishes.pick, self._follow_map)
        self._maps.show()

    @property
    def music(self) -> str:
        return "preparations"

    @property
    def _sides(self) -> tuple[Team, ...]:
        return SIDES[:1] if self._wishes.rules.endless else SIDES

    def drop(self, path: Path) -> bool:
        if is_map := is_tiled_map(path) and self.app.top is self:
            self._maps.take(path)
        return is_map

    def draw(self, ui: Ui) -> None:
        if not (self.app.top is self or isinstance(self.app.top, ChoiceMenu)):
            return
        area = ui.dialog(590, 310, "Skirmish", self.back)
        join, tip = Rect(area.right - 118, area.y - 23, 76, 15), "Play in a match that somebody else hosts."
        host = partial(self._host, self._maps.loaded) if self._maps.loaded else None
        ui.button(join._replace(x=join.x - 80), "Host a match", host, "Play this map against somebody on the network.")
        ui.button(join, "Join a match", lambda: self.app.push(JoinForm(self.app)), tip)
        width = 196
        self._maps.draw(ui, area._replace(width=area.width - width - 8))
        column = Rect(area.right - width, area.y, width, area.height)
        top, about = self._draw_settings(ui, column)
        note = Rect(column.x, top + 3, width, column.bottom - top - 26)
        if note.height > 110:
            draw_rivals(
                ui,
                self.app.assets,
                note._replace(height=80),
                endless=self._wishes.rules.endless,
                fog=self._wishes.rules.fog,
            )
            note = note._replace(y=note.y + 83, height=note.height - 83)
        ui.well(note)
        ui.paragraph(about or self._summary(), note.x + 6, note.y + 3, width - 12, MUTED)
        start = Rect(column.x, column.bottom - 20, width, 20)
        ui.default = start
        is_buying = self._spending and PERSON in (self._seats[team] for team in self._sides)
        begin = partial(self._raise_armies, self._maps.loaded, {}) if self._maps.loaded else None
        ui.button(start, "Raise an army" if is_buying else "Begin", begin, lit=begin is not None)

    @property
    def _spending(self) -> int:
        """Endless battles all start from one budget, so that their scores compare."""
        return USUAL_BUDGET if self._wishes.rules.endless else self._wishes.budget

    def _summary(self) -> str:
        if self._maps.loaded is None:
            return "Choose a map."
        ground, name = ground_of(self._maps.loaded.level.board), self._maps.loaded.level.terms.title
        if self._wishes.rules.endless:
            return f"{ground}. Outlast as many waves as you can.\nBest score here: {self._scores.get(name, 'none')}"
        return f"{ground}, with room for {len(self._maps.camps['player'])} a side. The side whose lord falls loses."

    def _draw_settings(self, ui: Ui, area: Rect) -> tuple[int, str]:
        """Returns where they end, and what there is to say of the one under the pointer."""
        pitch, note = ROW + 3 * (area.height > 220), ""
        for index, (label, value, shown, change, about) in enumerate(self._settings()):
            row = Rect(area.x, area.y + index * pitch, area.width, ROW)
            setting_row(ui, row, label, value, list(shown), change, shown=shown[value])
            note = about if row.holds(ui.pointer) else note
        return row.bottom, note

    def _settings(self) -> Iterator[_Setting]:
        def rule(label: str, name: str, shown: dict[bool, str], about: str) -> _Setting:
            return _Setting(label, getattr(self._wishes.rules, name), shown, partial(self._set_rule, name), about)

        about = "Battle: two armies, one winner. Endless: ever stronger waves, for a score."
        yield rule("Mode", "endless", {False: "Battle", True: "Endless"}, about)
        for team in self._sides:
            seat, seats = self._seats[team], {name: title(name) for name in (PERSON, *AGENT_NAMES[::-1], _REMOTE)}
            yield _Setting(army_name(team), seat, seats, partial(self._seats.__setitem__, team), _SEATS.get(seat, ""))
        if not self._wishes.rules.endless:
            budgets = {budget: f"{budget:,} gold" for budget in BUDGETS} | {_AS_DRAWN: "The map's"}
            about = "The gold that each side has for its army, or else the units drawn on the map."
            yield _Setting("Armies", self._wishes.budget, budgets, partial(setattr, self._wishes, "budget"), about)
        about = "Each side knows only what its units see. Beware of ambushes."
        yield rule("Fog", "fog", {False: "Off", True: "On"}, about)
        about = "With no luck, every strike lands for its share of the damage."
        yield rule("Luck", "luck", {True: "Dice", False: "No luck"}, about)

    def _set_rule(self, name: str, value: bool) -> None:
        self._wishes.rules = replace(self._wishes.rules, **{name: value})

    def _follow_map(self) -> None:
        self._wishes.pick = self._maps.pick
        if self._maps.loaded and self._maps.loaded.level.terms.fog:
            self._wishes.rules = replace(self._wishes.rules, fog=True)

    def _host(self, loaded: LoadedLevel) -> None:
        self._set_rule("endless", False)
        if _REMOTE not in self._seats.values():
            self._seats["enemy"] = _REMOTE
        self._raise_armies(loaded, {})

    def _raise_armies(self, loaded: LoadedLevel, armies: dict[Team, list[Recruit]]) -> None:
        """Each person in turn goes to the barracks, and then the battle begins."""
        purse = Purse(loaded.level.tables, self._spending, len(self._maps.camps["player"]), self._wishes.rules.fog)
        team = next((team for team in self._sides if team not in armies), None)
        if team is None or not purse.budget:
            self._begin(
                new_save(self.app, loaded, arrange(loaded.level, self._wishes.rules, armies or None, fresh_seed()))
            )
            return

        def march(army: list[Recruit]) -> None:
            self._raise_armies(loaded, armies | {team: army})

        # Of two people, neither's army is kept, since the other could go back and look at it.
        is_kept = [side for side in self._sides if self._seats[side] == PERSON] == [team]
        army = self._wishes.army_for(purse) if is_kept else buy_army(purse, fresh_seed())
        if self._seats[team] == PERSON:
            self.app.push(Barracks(self.app, purse, team, army, march))
        else:
            march(army)

    def _begin(self, save: Save) -> None:
        remote = [team for team in self._sides if self._seats[team] == _REMOTE]
        seats = {team: PERSON if team in remote else self._seats[team] for team in self._sides}
        save = replace(save, seats=USUAL_SEATS | seats)
        host_match(self.app, save, remote) if remote else sit_down(self.app, save)
