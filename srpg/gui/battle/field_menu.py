"""The menu that opens on an empty tile, and the keys that stand for its entries."""

from typing import TYPE_CHECKING

from srpg.controls.selection import waiting_units
from srpg.controls.settings import Action
from srpg.gui.battle.log import BattleLog
from srpg.gui.battle.timeline import open_timeline, rewind_button
from srpg.gui.battle.unit_list import UnitList
from srpg.gui.dialogs import Choice, ChoiceMenu, Question, do_nothing
from srpg.gui.menus.help import Help
from srpg.gui.menus.options import Options
from srpg.gui.menus.slots import LoadSlots, SaveSlots

if TYPE_CHECKING:
    from srpg.gui.battle.screen import BattleScreen


def open_menu(screen: "BattleScreen") -> None:
    app, is_free = screen.app, screen.is_at_rest
    units = UnitList(app, screen.position, lambda unit: screen.lookout.go_to(unit.tile))
    rewind = rewind_button(screen)
    choices = [
        Choice("Units", lambda: app.push(units)),
        Choice("Battle log", lambda: app.push(BattleLog(app, screen.sitting.history, screen.director.viewer))),
        Choice(rewind.label, rewind.action, rewind.tip),
        Choice("Save", lambda: _save(screen)),
        Choice("Load", lambda: app.push(LoadSlots(app))),
        Choice("Autopilot", screen.hand_to_autopilot if is_free else None, "The veteran plays the rest of this phase."),
        Choice("Options", lambda: app.push(Options(app))),
        Choice("Help", lambda: app.push(Help(app))),
        Choice("Restart", lambda: _ask_to_restart(screen)),
        Choice("Title screen", app.go_home, "The battle is saved: Continue brings you back."),
        Choice("End turn", (lambda: end_phase(screen)) if is_free else None),
    ]
    app.push(ChoiceMenu(app, "Menu", choices))


def shortcut(screen: "BattleScreen", action: Action) -> None:
    match action:
        case "menu":
            open_menu(screen)
        case "end" if screen.director.is_persons_turn:
            end_phase(screen)
        case "end":
            screen.skip_phase()
        case "rewind":
            open_timeline(screen)
        case "help":
            screen.app.push(Help(screen.app))


def end_phase(screen: "BattleScreen") -> None:
    idle = [unit.name for unit in waiting_units(screen.position) if unit.can_act]
    if not (idle and screen.is_at_rest and screen.app.settings.warn_before_ending):
        screen.end_phase()
        return
    who = f"{idle[0]} has" if len(idle) == 1 else f"{len(idle)} units have"
    answers = ("Go back", do_nothing), ("End turn", screen.end_phase)
    screen.app.push(Question(screen.app, "End the turn?", f"{who} not acted yet.", answers))


def restart(screen: "BattleScreen") -> None:
    screen.app.pop(screen)
    screen.app.push(type(screen)(screen.app, screen.sitting.again()))


def _save(screen: "BattleScreen") -> None:
    screen.sitting.picture(screen.theatre.snapshot(screen.director.position))
    screen.app.push(SaveSlots(screen.app, screen.sitting.save))


def _ask_to_restart(screen: "BattleScreen") -> None:
    answers = [("Go back", do_nothing), ("Restart", lambda: restart(screen))]
    if retreat := screen.sitting.retreat:
        answers.append(("Prepare again", lambda: retreat(screen.sitting)))
    screen.app.push(Question(screen.app, "Restart the battle?", "This attempt will be kept as a replay.", answers))
