"""The menu that opens on an empty tile, and the keys that stand for its entries."""

from typing import TYPE_CHECKING

from srpg.controls.selection import waiting_units
from srpg.controls.settings import Action
from srpg.gui.battle.command_line import CommandLine
from srpg.gui.battle.log import BattleLog
from srpg.gui.battle.unit_list import UnitList
from srpg.gui.dialogs import Choice, ChoiceMenu, Question, do_nothing
from srpg.gui.menus.help import Help
from srpg.gui.menus.options import Options

if TYPE_CHECKING:
    from srpg.gui.battle.field_screen import FieldScreen


def open_menu(screen: "FieldScreen") -> None:
    app, is_free = screen.app, screen.is_at_rest
    units = UnitList(app, screen.position, lambda unit: screen.lookout.go_to(unit.tile))
    own, ways_out = screen.own_choices()
    choices = [
        Choice("Units", lambda: app.push(units)),
        Choice("Battle log", lambda: app.push(BattleLog(app, screen.director.past()))),
        *own,
        Choice(
            "Command line", lambda: shortcut(screen, "command"), f"Type commands ({app.settings.key_name('command')})."
        ),
        Choice("Autopilot", screen.hand_to_autopilot if is_free else None, "The veteran plays the rest of this phase."),
        Choice("Options", lambda: app.push(Options(app))),
        Choice("Help", lambda: app.push(Help(app))),
        *ways_out,
        Choice("End turn", (lambda: end_phase(screen)) if is_free else None),
    ]
    app.push(ChoiceMenu(app, "Menu", choices))


def shortcut(screen: "FieldScreen", action: Action) -> None:
    match action:
        case "menu":
            open_menu(screen)
        case "end" if screen.director.is_persons_turn:
            end_phase(screen)
        case "end":
            screen.skip_phase()
        case "command":
            screen.app.push(CommandLine(screen))
        case "help":
            screen.app.push(Help(screen.app))


def end_phase(screen: "FieldScreen") -> None:
    idle = [unit.name for unit in waiting_units(screen.position) if unit.can_act]
    if not (idle and screen.is_at_rest and screen.app.settings.warn_before_ending):
        screen.end_phase()
        return
    who = f"{idle[0]} has" if len(idle) == 1 else f"{len(idle)} units have"
    answers = ("Go back", do_nothing), ("End turn", screen.end_phase)
    screen.app.push(Question(screen.app, "End the turn?", f"{who} not acted yet.", answers))
