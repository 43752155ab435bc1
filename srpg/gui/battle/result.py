"""The end of a battle on this machine, and the ways on from it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from srpg.controls.director import PERSON
from srpg.controls.settings import Action
from srpg.files.scores import record_score
from srpg.gui.battle import sitting_menu
from srpg.gui.battle.summary_page import SummaryPage
from srpg.gui.battle.timeline import open_timeline, rewind_button
from srpg.gui.games import watch
from srpg.tactics import waves

if TYPE_CHECKING:
    from srpg.gui.battle.screen import BattleScreen


class Result(SummaryPage):
    def __init__(self, battle: "BattleScreen") -> None:
        history, people = battle.sitting.history, list(battle.sitting.all_seats.values()).count(PERSON)
        is_neutral = battle.director.is_shared or (history.state.terms.skirmish and not people)
        team = None if is_neutral else battle.lookout.team
        assert history.state.outcome is not None
        super().__init__(battle.app, history, history.state.outcome, team)
        self._battle = battle
        if self._position.terms.gates:
            self._tell_score()

    def press(self, action: Action) -> bool:
        if action == "rewind":
            open_timeline(self._battle)
        return action == "rewind" or super().press(action)

    def _tell_score(self) -> None:
        """Only a person's score is kept."""
        points, title = waves.score(self._position), self._position.terms.title
        self.heading = f"Wave {self._position.wave}"
        self._reason = f"Score {points}"
        if self._battle.sitting.all_seats["player"] == PERSON:
            with self.app.reporting():
                best = record_score(self.app.home, title, points)
                self._reason += ": a new best!" if points > best else f". The best is {best}."

    def _choices(self) -> list[tuple[str, Callable[[], object] | None]]:
        battle, sitting = self._battle, self._battle.sitting
        rewind = rewind_button(battle)
        another_try = [(rewind.label, rewind.action), ("Retry", lambda: sitting_menu.restart(battle))]
        leaving = [("Watch replay", lambda: watch(self.app, sitting.recording)), (self.app.home_name, self.app.go_home)]
        if not self.is_victory:
            if retreat := sitting.retreat:
                another_try.append(("Prepare again", lambda: retreat(sitting)))
            return [*another_try, *leaving]
        if onward := sitting.onward:
            return [("Continue", lambda: onward(sitting)), *another_try, *leaving]
        return [*leaving, *another_try]
