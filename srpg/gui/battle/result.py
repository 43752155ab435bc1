"""Victory and defeat."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from srpg.controls.words import sentence
from srpg.core import palette
from srpg.gui.battle import field_menu
from srpg.gui.screen import Screen
from srpg.gui.ui import Ui
from srpg.paint.colours import GOLD, MUTED
from srpg.paint.recolour import enlarged
from srpg.paint.text import text_image

if TYPE_CHECKING:
    from srpg.gui.battle.screen import BattleScreen


class Result(Screen):
    overlay = True

    def __init__(self, battle: "BattleScreen") -> None:
        super().__init__(battle.app)
        self._battle = battle
        outcome = battle.director.position.outcome
        assert outcome is not None
        self._reason = sentence(outcome.reason)
        self.is_victory = (outcome.winner == "enemy") == (battle.director.viewer == "enemy")
        self.app.sound.play("victory" if self.is_victory else "defeat")

    def back(self) -> None:
        """There is nothing to step back to: the player must choose."""

    def draw(self, ui: Ui) -> None:
        area = ui.dialog(320, 120)
        word, colour = ("Victory", GOLD) if self.is_victory else ("Defeat", palette.RED[3])
        heading = enlarged(text_image(word, colour, "heading", outlined=True), 2)
        ui.blit(heading, area.centre[0] - heading.width // 2, area.y)
        ui.text(self._reason, area.centre[0], area.y + 44, align="centre", width=area.width)
        ui.text(f"Turn {self._battle.director.position.turn}", area.centre[0], area.y + 58, MUTED, "centre")
        ui.buttons(area, self._choices())

    def _choices(self) -> list[tuple[str, Callable[[], object] | None]]:
        sitting = self._battle.sitting
        choices: list[tuple[str, Callable[[], object] | None]] = []
        if self.is_victory and (onward := sitting.onward):
            choices.append(("Continue", lambda: onward(sitting)))
        return [*choices, ("Retry", lambda: field_menu.restart(self._battle)), ("Title screen", self.app.go_home)]
