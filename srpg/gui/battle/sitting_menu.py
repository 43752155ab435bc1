"""What only a battle on this machine offers, in its menu and on its command line."""

from typing import TYPE_CHECKING

from srpg.console.answer import Answer, plainly
from srpg.console.dialect import Verb
from srpg.console.saving import USUAL_SLOT, count_before_undo, find_save, saving_verbs
from srpg.core.errors import SrpgError
from srpg.gui.battle.timeline import rewind_button
from srpg.gui.dialogs import Choice, Question, do_nothing
from srpg.gui.games import resume
from srpg.gui.menus.slots import LoadSlots, SaveSlots
from srpg.tactics.battle import View

if TYPE_CHECKING:
    from srpg.gui.battle.screen import BattleScreen


def choices(screen: "BattleScreen") -> tuple[list[Choice], list[Choice]]:
    app, rewind = screen.app, rewind_button(screen)
    own = [
        Choice(rewind.label, rewind.action, rewind.tip),
        Choice("Save", lambda: _save(screen)),
        Choice("Load", lambda: app.push(LoadSlots(app))),
    ]
    kept = "The battle is saved: Continue brings you back." if screen.sitting.autosaver else "This trial is not saved."
    return own, [Choice("Restart", lambda: _ask_to_restart(screen)), Choice(app.home_name, app.go_home, kept)]


def verbs(screen: "BattleScreen") -> list[Verb[View]]:
    app, sitting = screen.app, screen.sitting

    def undo(_view: View, _rest: str) -> Answer:
        count = count_before_undo(sitting.history, sitting.all_seats)
        if sitting.rewinds == 0:
            raise SrpgError("No rewinds are left. Options has free rewinds.")
        if sitting.history.first.terms.fog and sitting.history.actions[count].seat != screen.director.viewer:
            raise SrpgError("Under fog, only your own commands can be taken back.")
        command = sitting.history.actions[count].command
        sitting.rewind(count)
        screen.resume_from_history()
        return plainly(f"Took back: {command}")

    def save(_view: View, name: str) -> Answer:
        app.saves.write(sitting.save, name or USUAL_SLOT)
        return plainly(f"Saved as '{name or USUAL_SLOT}'.")

    def load(_view: View, name: str) -> Answer:
        path = find_save(app.saves, name)
        resume(app, app.saves.load(path), path)
        return Answer()

    return saving_verbs(app.saves, undo, save, load)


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
