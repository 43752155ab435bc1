"""Banners and panels that appear in front of the map for a moment."""

from PIL import Image

from srpg.controls.words import title
from srpg.core import palette
from srpg.core.palette import Ramp
from srpg.gui.clock import Animation, eased
from srpg.gui.theatre.stage import Stage
from srpg.gui.ui import Ui
from srpg.paint.canvas import Rect, mix
from srpg.paint.colours import GOLD, GOOD, INK, MUTED, PANEL, SKY, WHITE
from srpg.paint.recolour import enlarged
from srpg.paint.text import shortened, text_image, text_width
from srpg.tactics.growth import LEVEL_EXP
from srpg.tactics.stats import STAT_NAMES
from srpg.tactics.unit import Unit

STAT_LABELS = {name: "Health" if name == "hp" else title(name) for name in STAT_NAMES}


class _Card:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def _play(self) -> Animation:
        raise NotImplementedError

    def show(self) -> Animation:
        self._stage.card = self
        yield from self._play()
        self._stage.card = None


class Banner(_Card):
    def __init__(self, stage: Stage, heading: str, line: str, tones: Ramp, seconds: float = 1.1) -> None:
        super().__init__(stage)
        self._heading, self._line, self._tones, self._seconds = heading, line, tones, seconds
        self._share = 0.0

    def _play(self) -> Animation:
        for share in self._stage.clock.over(self._seconds * (0.6 if self._stage.animations == "off" else 1)):
            self._share = share
            yield

    def draw(self, ui: Ui) -> None:
        edge = 0.2 / self._seconds
        coming, going = eased(self._share / edge), eased((1 - self._share) / edge)
        band = ui.bounds.centred(ui.bounds.width, round(60 * min(coming, going)))
        for row in range(0, band.height, 2):
            tone = mix(self._tones[1], self._tones[0], abs(2 * row / band.height - 1))
            ui.fill(Rect(0, band.y + row, band.width, 2), tone, 235)
        for y in (band.y, band.bottom):
            ui.fill(Rect(0, y - 2, band.width, 4), INK)
            ui.fill(Rect(0, y - 1, band.width, 2), palette.GOLD[2])
        if band.height > 44:
            heading = shortened(self._heading, band.width // 2 - 8, "heading")
            words = enlarged(text_image(heading, WHITE, "heading", outlined=True), 2)
            x, y = ui.bounds.centre
            drift = round(160 * (going - coming))
            ui.blit(words, x - words.width // 2 + drift, y - (28 if self._line else 22))
            ui.text(self._line, x - drift, y + 12, GOLD, "centre", width=band.width - 16)


class Announcement(_Card):
    """One line, such as an item found."""

    def __init__(self, stage: Stage, text: str, icon: Image.Image | None = None) -> None:
        super().__init__(stage)
        self._text, self._icon = text, icon

    def _play(self) -> Animation:
        yield from self._stage.pause(0.3)
        yield from self._stage.await_nudge(0 if self._stage.skipping else 1.0)

    def draw(self, ui: Ui) -> None:
        indent = 20 if self._icon else 0
        rect = ui.bounds.centred(min(ui.bounds.width, text_width(self._text) + indent + 24), 28)
        rect = rect._replace(y=ui.bounds.height // 4 + ui.slide(self))
        ui.panel(rect)
        if self._icon:
            ui.blit(self._icon, rect.x + 10, rect.y + 6)
        ui.text(self._text, rect.x + 12 + indent, rect.y + 8, width=rect.width - indent - 20)


class ExperienceBar(_Card):
    def __init__(self, stage: Stage, start: int, amount: int) -> None:
        super().__init__(stage)
        self._start, self._amount, self._gained = start, amount, 0

    def _play(self) -> Animation:
        for share in self._stage.clock.over(0.25 + self._amount / 160):
            if (gained := round(self._amount * share)) // 4 != self._gained // 4:
                self._stage.sound("exp")
            self._gained = gained
            yield
        self._gained = self._amount
        yield from self._stage.pause(0.3)

    def draw(self, ui: Ui) -> None:
        rect = ui.bounds.centred(220, 24)._replace(y=ui.bounds.height // 8 + 14 - ui.slide(self))
        exp = (self._start + self._gained) % LEVEL_EXP
        ui.panel(rect)
        ui.text(f"Exp +{self._amount}", rect.x + 8, rect.y + 5, GOLD)
        ui.bar(Rect(rect.x + 58, rect.y + 8, 134, 8), exp / LEVEL_EXP, palette.GOLD)
        ui.text(str(exp), rect.right - 9, rect.y + 5, align="right")


class GrowthPanel(_Card):
    """A level, a promotion or a charm: the figures that rose light up one by one."""

    def __init__(self, stage: Stage, heading: str, before: Unit, after: Unit) -> None:
        super().__init__(stage)
        self._heading, self._before, self._after = heading, before, after
        self._gains = after.stats - before.stats
        self.revealed: list[str] = []

    def _play(self) -> Animation:
        yield from self._stage.clock.wait(0.55)
        for name in STAT_NAMES:
            if getattr(self._gains, name):
                self.revealed.append(name)
                self._stage.app.sound.play("stat_up")
                yield from self._stage.clock.wait(0.2)
        yield from self._stage.await_nudge(1.2 if self._stage.unattended else 3.0)

    def draw(self, ui: Ui) -> None:
        unit, assets = self._after, self._stage.app.assets
        rect = ui.bounds.centred(330, 136)
        rect = rect._replace(y=max(20, rect.y - 96) + ui.slide(self, 14))  # clear of the figures, where there is room
        ui.panel(rect)
        frame = Rect(rect.x + 9, rect.y + 9, 98, 98)
        ui.well(frame, PANEL[3])
        job = self._stage.position.tables.jobs[unit.job]
        portrait = assets.portrait_of(unit, job, expression="happy" if self.revealed else "neutral")
        ui.blit(portrait, frame.x + 1, frame.y + 1)
        ui.text(unit.name, frame.centre[0], frame.bottom + 4, GOLD, "centre", width=frame.width)
        left = frame.right + 10
        ui.text(self._heading, left, rect.y + 6, GOLD, face="heading")
        ui.text(f"{title(unit.job)}, level {unit.level}", left, rect.y + 25, MUTED, width=200)
        for index, name in enumerate(STAT_NAMES):
            cell = Rect(left + index // 5 * 104, rect.y + 41 + index % 5 * 14, 100, 13)
            has_risen = name in self.revealed
            if has_risen:
                ui.highlight(cell)
                ui.text(
                    f"+{getattr(self._gains, name)}", cell.right - 2, cell.y - ui.slide((self, name), 6), GOOD, "right"
                )
            ui.text(STAT_LABELS[name], cell.x + 3, cell.y, WHITE if has_risen else MUTED)
            figure = getattr((unit if has_risen else self._before).stats, name)
            ui.text(str(figure), cell.right - 20, cell.y, GOLD if has_risen else WHITE, "right")
        if learned := [title(name) for name in unit.skills if name not in self._before.skills]:
            ui.text(f"Learns {', '.join(learned)}", left + 3, rect.bottom - 21, SKY, width=200)
