"""A promotion between battles: what it would change, and then what it has."""

from typing import TYPE_CHECKING

from srpg.campaign import supplies
from srpg.controls.words import title
from srpg.core import palette
from srpg.gui.screen import Screen
from srpg.gui.theatre.cards import STAT_LABELS
from srpg.gui.ui import Ui
from srpg.paint.canvas import Canvas, Rect, mix
from srpg.paint.colours import GOLD, GOOD, MUTED, PANEL, SKY, WHITE
from srpg.paint.recolour import enlarged, washed
from srpg.paint.text import wrapped
from srpg.tactics.stats import STAT_NAMES
from srpg.tactics.unit import Unit

if TYPE_CHECKING:
    from srpg.gui.campaign.preparations import Preparations

_GLOW_SECONDS = 1.2


class Promotion(Screen):
    overlay = True

    def __init__(self, camp: "Preparations", unit: Unit, holder: str, slot: int) -> None:
        """The seal is in this slot of that holder."""
        super().__init__(camp.app)
        self._camp, self._before = camp, unit
        self._army = supplies.use(camp.tables, camp.army, holder, slot, unit.id)
        self._after = supplies.member(self._army, unit.id)
        self._done_at: float | None = None

    def _promote(self) -> None:
        self._camp.change(self._army)
        self._done_at = self.app.now
        self.app.sound.play("promote")

    def draw(self, ui: Ui) -> None:
        before, after, is_done = self._before, self._after, self._done_at is not None
        area = ui.dialog(380, 220, f"{before.name} is promoted" if is_done else f"Promote {before.name}?")
        stage = Rect(area.x, area.y, 190, 156)
        self._draw_figure(ui, stage)
        jobs = title(after.job) if is_done else f"{title(before.job)} → {title(after.job)}"
        ui.text(jobs, stage.centre[0], stage.y + 4, GOLD, "centre", width=stage.width - 6)
        for row, name in enumerate(STAT_NAMES):
            x, y, old, new = (
                stage.right + 10,
                area.y + row * 12,
                getattr(before.stats, name),
                getattr(after.stats, name),
            )
            ui.text(STAT_LABELS[name], x, y, MUTED)
            ui.text(str(new if is_done else old), x + 100, y, GOLD if is_done and new != old else WHITE, "right")
            ui.text(f"{new - old:+}" if new != old else "", x + 130, y, GOOD, "right")
        gains = [f"{arm}s" for arm, _ in after.ranks if arm not in dict(before.ranks)]
        gains += [title(name) for name in after.skills if name not in before.skills]
        left, width = stage.right + 10, area.right - stage.right - 10
        ui.text("Level", left, area.y + 120, MUTED)
        ui.text("1" if is_done else f"{before.level} → 1", left + 130, area.y + 120, WHITE, "right")
        for row, line in enumerate(wrapped(f"Learns {', '.join(gains)}." if gains else "", width)[:2]):
            ui.text(line, left, area.y + 134 + 12 * row, SKY)
        ui.buttons(area, [("Done", self.back)] if is_done else [("Not yet", self.back), ("Promote", self._promote)])

    def _draw_figure(self, ui: Ui, stage: Rect) -> None:
        unit = self._before if self._done_at is None else self._after
        glow = 0 if self._done_at is None else max(0, 1 - (ui.now - self._done_at) / _GLOW_SECONDS)
        job = self._camp.tables.jobs[unit.job]
        sheet = self.app.assets.figure(unit, job, next(iter(job.arms), None))
        frames = sheet.frames("idle")
        picture = sheet.picture(frames[int(ui.now * 4) % len(frames)])
        ui.well(stage)
        window = Canvas(ui.image.crop(stage.inset(1).edges))
        for y in range(0, stage.height, 4):
            tone = mix(mix(PANEL[0], PANEL[3], y / stage.height), palette.GOLD[2], glow * y / stage.height)
            window.fill(Rect(0, y, stage.width, 4), tone)
        window.fill(Rect(0, stage.height - 16, stage.width, 16), PANEL[2])
        _, top, _, _ = sheet.picture(frames[0]).getbbox() or (0, 0, 0, 0)
        zoom = 2 if 2 * (sheet.anchor[1] - top) < stage.height - 24 else 1
        picture = enlarged(picture, zoom)
        x, y = stage.width // 2 - zoom * sheet.anchor[0], stage.height - 10 - zoom * sheet.anchor[1]
        window.blit(washed(picture, WHITE, glow) if glow else picture, x, y)
        ui.blit(window.image, stage.x + 1, stage.y + 1)
