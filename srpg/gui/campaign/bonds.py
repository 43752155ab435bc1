"""The list of bond conversations."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from srpg.campaign import story, supplies
from srpg.campaign.plan import Bond
from srpg.gui.campaign.scenes import StoryScene
from srpg.gui.dialogs import do_nothing
from srpg.gui.screen import Screen
from srpg.gui.theatre.conversation import blink
from srpg.gui.ui import Scroller, Ui
from srpg.paint.canvas import Rect
from srpg.paint.colours import BAD, GOLD, MUTED, PANEL
from srpg.paint.recolour import mirrored

if TYPE_CHECKING:
    from srpg.gui.campaign.journey import Journey


class Bonds(Screen):
    overlay = True

    def __init__(self, journey: "Journey", bonds: Sequence[Bond]) -> None:
        super().__init__(journey.app)
        self._journey, self._bonds, self._shown = journey, bonds, bonds[0]
        self._scroller = Scroller()

    def _read(self, bond: Bond) -> None:
        self._journey.change(story.having_read(self._journey.progress, bond))
        self.app.push(StoryScene(self.app, [bond.say], do_nothing))

    def draw(self, ui: Ui) -> None:
        area, army = ui.dialog(420, 200, "Bonds", self.back), self._journey.army
        frame = Rect(area.right - 194, area.y, 194, 98)
        ui.well(listing := area._replace(width=area.width - frame.width - 6))
        for index, row in ui.rows(listing.inset(1), len(self._bonds), self._scroller):
            bond = self._bonds[index]
            names = " and ".join(supplies.member(army, key).name for key in bond.between)
            is_new = bond.key not in self._journey.progress.read
            if ui.row(row, f"{names} {'♥' * bond.level}", partial(self._read, bond), "New" if is_new else ""):
                self._shown = bond
        ui.well(frame, PANEL[3])
        for side, key in enumerate(self._shown.between):
            unit, x = supplies.member(army, key), frame.x + 1 + 96 * side
            portrait = self.app.assets.portrait_of(
                unit, self._journey.campaign.tables.jobs[unit.job], blink(ui.now, key)
            )
            ui.blit(mirrored(portrait) if side else portrait, x, frame.y + 1)
            ui.text(unit.name, x + 48, frame.bottom + 3, GOLD, "centre", width=68)
        ui.text("♥" * self._shown.level, frame.centre[0], frame.bottom + 3, BAD, "centre")
        about = "Turns spent side by side build a bond, which helps both in a fight."
        ui.paragraph(about, frame.x, frame.bottom + 22, frame.width, MUTED, "centre")
