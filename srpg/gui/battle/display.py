"""What the battle screen shows in each phase."""

from typing import TYPE_CHECKING

from srpg.controls.menu import Menu
from srpg.controls.phase import EnemyTurn, Marks, Stance
from srpg.controls.selection import ChooseMove, SelectUnit, waiting_units
from srpg.controls.targeting import Aim, SelectTarget
from srpg.controls.words import title
from srpg.gui.battle import field_menu, forecast_panel, risk_panel
from srpg.gui.battle.menu_panel import draw_menu
from srpg.gui.battle.timeline import draw_pause
from srpg.gui.battle.top_bar import Button, danger_button, draw_top_bar
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import GOLD
from srpg.paint.field import Tableau
from srpg.paint.text import text_width
from srpg.tactics import combat
from srpg.tactics.actions.staves import healing
from srpg.tactics.commands import Staff, references
from srpg.tactics.risk import risk_at
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit

if TYPE_CHECKING:
    from srpg.gui.battle.field_screen import FieldScreen

_HIGH_CRITICAL = 15


def warnings_for(position: Position, unit: Unit) -> dict[str, list[str]]:
    """Badges for the foes whose weapons are effective against this unit, or apt to land a critical on it."""
    own = combat.defender(position, unit)
    warnings: dict[str, list[str]] = {}
    for foe in position.foes_of(unit.team):
        for slot, weapon in position.kit(foe).weapons.items():
            if combat.is_effective(weapon, own.kit):
                warnings.setdefault(foe.id, []).append("effective")
            striker = combat.fighter(position, foe, foe.tile, slot, attacking=True)
            if position.terms.luck and max(weapon.crit, sum(combat.sums(striker, weapon, own).crit)) >= _HIGH_CRITICAL:
                warnings.setdefault(foe.id, []).append("critical")
    return warnings


_FOES_KEPT_CLEAR = 8  # tiles from a menu's unit


class Display:
    def __init__(self, screen: "FieldScreen") -> None:
        self._screen = screen
        self._scrollers: tuple[str, tuple[Scroller, Scroller]] = "", (Scroller(), Scroller())
        self.is_inspecting = False  # keys move among the forecast's figures, to show their sums
        self.typed_marks: Marks | None = None  # what the command line was asked to show

    @property
    def aim(self) -> Aim | None:
        phase = self._screen.phase
        return phase.aim if isinstance(phase, ChooseMove | SelectTarget) else None

    @property
    def has_focus(self) -> bool:
        """Whether direction keys work a panel rather than the map."""
        return isinstance(self._screen.phase, Menu) or (self.is_inspecting and self.aim is not None)

    def tableau(self) -> Tableau:
        screen, phase, lookout = self._screen, self._screen.phase, self._screen.lookout
        tableau = lookout.tableau(screen.position, previews_range=isinstance(phase, SelectUnit))
        if isinstance(phase, Menu) or screen.theatre.stage.target:
            tableau.cursor = None
        if isinstance(phase, SelectTarget):
            tableau.target = phase.target
        if stance := phase.stance:
            real, unit = stance.position, stance.position.by_id[stance.unit_id]
            warnings = lookout.remember("warnings", real, unit.id, lambda: warnings_for(real, unit))
            tableau.selected, tableau.marks, tableau.badges = unit.id, phase.marks, {**tableau.badges, **warnings}
        if isinstance(phase, ChooseMove):
            tableau.path, tableau.target = phase.plan.path, phase.foe
            tableau.marks = Marks(phase.stops, (phase.foe,)) if phase.foe else phase.marks
        if self.typed_marks:
            tableau.marks, tableau.faint_marks = self.typed_marks, False
        return tableau

    def draw(self, ui: Ui) -> None:
        screen, phase, theatre = self._screen, self._screen.phase, self._screen.theatre
        self.is_inspecting &= self.aim is not None
        if not theatre.hides_map:
            if screen.app.top is screen and not theatre.performance.fight:
                screen.lookout.draw_compass(ui)
                self._draw_phase(ui)
            draw_top_bar(ui, screen.position, [*screen.own_buttons(), *self._buttons()], screen.lookout.team)
        elif screen.director.position.phase != screen.director.viewer and not theatre.conversation:
            ui.button(Rect(ui.bounds.width - 36, 4, 32, 16), "Skip", screen.skip_phase, focusable=False)
        theatre.draw(ui)
        ui.scope = id(screen), phase.name if isinstance(phase, Menu) else self.is_inspecting

    def _draw_phase(self, ui: Ui) -> None:
        screen, phase, lookout = self._screen, self._screen.phase, self._screen.lookout
        if aim := self.aim:
            self._draw_forecast(ui, aim, is_pinned=isinstance(phase, SelectTarget))
        elif isinstance(phase, Menu):
            if self._scrollers[0] != phase.name:
                self._scrollers = phase.name, (Scroller(), Scroller())
            beside = lookout.around(ui, phase.actor.at, 1.6)
            position = screen.position
            foes = [
                lookout.around(ui, foe.tile, 0.5)
                for foe in position.foes_of(lookout.team)
                if position.board.grid.distance(foe.tile, phase.actor.at) <= _FOES_KEPT_CLEAR
            ]
            bounds, scrollers = lookout.bounds(ui), self._scrollers[1]
            draw_menu(ui, screen.app.assets, phase, bounds, beside, foes, scrollers, screen.choose, screen.step_back)
        elif isinstance(phase, ChooseMove):
            lookout.draw_unit(ui, screen.position, screen.position.by_pos.get(lookout.cursor, phase.mover))
            terrain = lookout.draw_terrain(ui, screen.position, phase.mover)
            if lookout.cursor == phase.plan.at and lookout.cursor in phase.stops:
                self._draw_risk(ui, phase.plan, lookout.around(ui, lookout.cursor, 1.5), [terrain])
        else:
            lookout.draw_panels(ui, screen.position)
        if screen.is_paused:
            draw_pause(ui, screen)
        if isinstance(phase, SelectTarget):
            prompt = _prompt(phase)
            rect = Rect(0, 21, text_width(prompt) + 20, 20)
            ui.panel(rect := rect._replace(x=(ui.bounds.width - rect.width) // 2))
            ui.text(prompt, rect.centre[0], rect.y + 3, GOLD, "centre")

    def _draw_forecast(self, ui: Ui, aim: Aim, *, is_pinned: bool) -> None:
        """In a corner, or with a half on each side of the fighters where no corner is clear of them."""
        screen, lookout = self._screen, self._screen.lookout
        fighters = lookout.around(ui, aim.stance.at, 0.8).spanning(lookout.around(ui, aim.command.target, 0.8))
        width, height = forecast_panel.HALF
        bounds, approach = lookout.bounds(ui), fighters.spanning(lookout.around(ui, aim.stance.path[0], 0.8))
        left, right = bounds.x, bounds.right - width
        layouts = [
            [Rect(x, y, width, height) for x in pair]
            for pair in ((left, left + width), (right - width, right), (left, right))
            for y in (bounds.bottom - height, bounds.y)
        ]
        clear = [halves for halves in layouts[:4] if not any(map(approach.overlap, halves))]
        halves = min(clear or layouts, key=lambda halves: sum(map(fighters.overlap, halves)))
        for half in halves if is_pinned else ():
            ui.block(half)
        # Until it is pinned, the forecast goes when the pointer leaves the foe, so it can hold no button.
        hint = "Wheel: next weapon" if screen.app.input.mouse else f"{screen.app.settings.key_name('next')}: weapon"
        slid = [half._replace(y=half.y + ui.slide("forecast")) for half in halves]
        cycle = screen.cycle if is_pinned else hint
        forecast_panel.draw_forecast(ui, screen.app.assets, aim, slid, cycle, focusable=self.is_inspecting)
        self._draw_risk(ui, aim.stance, fighters, halves, aim.slot)

    def _draw_risk(self, ui: Ui, stance: Stance, action: Rect, taken: list[Rect], slot: int | None = None) -> None:
        """In a corner that covers neither the action nor other panels, without its list of foes if it must."""
        lookout, position = self._screen.lookout, stance.position
        unit, bounds = position.by_id[stance.unit_id], lookout.bounds(ui)
        risk = lookout.remember(
            "risk", position, (unit.id, stance.at, slot), lambda: risk_at(position, unit, stance.at, slot)
        )
        choices = [
            (Rect(x, y, width, height), listed)
            for listed in (True, False)
            for width, height in [risk_panel.size_of(risk, listed)]
            for x in (bounds.right - width, max(bounds.x, taken[-1].x - width - 2), bounds.x)
            for y in (bounds.y, bounds.bottom - height)
        ]
        rect, listed = min(choices, key=lambda each: 9 * sum(map(each[0].overlap, taken)) + action.overlap(each[0]))
        focusable = self.is_inspecting if self.is_inspecting or isinstance(self._screen.phase, SelectTarget) else None
        risk_panel.draw_risk(ui, risk, rect, lists_foes=listed, is_foggy=position.terms.fog, focusable=focusable)

    def _buttons(self) -> list[Button]:
        screen, key = self._screen, self._screen.app.settings.key_name
        lookout, director = screen.lookout, screen.director
        danger = danger_button(lookout, f" ({key('danger')}). Click a foe to mark it alone")
        menu = Button("Menu", lambda: field_menu.open_menu(screen), f"Units, log, saving and options ({key('menu')}).")
        if screen.is_paused:
            return [danger, menu]
        if director.on_autopilot:
            return [danger, menu, Button("Take control", lambda: director.set_autopilot(False))]
        if not screen.position.outcome and (isinstance(screen.phase, EnemyTurn) or not director.is_persons_turn):
            hurry = f"Skip the rest of this phase ({key('end')}). Hold {key('hurry')} to hurry."
            return [
                danger,
                menu,
                Button("Skip", screen.skip_phase if screen.can_skip else None, hurry, screen.theatre.stage.skipping),
            ]
        is_free, waiting = screen.is_at_rest, len(waiting_units(screen.position))
        return [
            Button(
                "Next",
                (lambda: screen.cycle(1)) if is_free and waiting else None,
                f"{waiting} yet to act ({key('next')}).",
            ),
            danger,
            menu,
            Button(
                "End turn", (lambda: field_menu.end_phase(screen)) if is_free else None, f"({key('end')})", not waiting
            ),
        ]


def _prompt(phase: SelectTarget) -> str:
    command, position, unit = phase.command, phase.actor.supposed, phase.actor.unit
    if isinstance(command, Staff):
        kind = position.tables.items[unit.items[references(unit.items).index(command.staff)].name]
        target = position.by_pos[command.target]
        if kind.does == "heal":
            return (
                f"{title(kind.name)} {target.name}: {target.hp} → {target.hp + healing(position, unit, kind, target)}"
            )
    return phase.prompt
