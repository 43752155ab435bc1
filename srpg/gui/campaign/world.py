"""The world map: the road so far, the party's marker, and the chapters along the way."""

from functools import partial
from itertools import pairwise, product
from math import dist
from typing import TYPE_CHECKING

from PIL import Image, ImageDraw, ImageOps

from srpg.campaign.plan import WORLD_SIZE
from srpg.controls.settings import Action
from srpg.core import palette
from srpg.gui.campaign.scenes import CampaignScreen
from srpg.gui.layers import Layer
from srpg.gui.menus.slots import SaveSlots
from srpg.gui.ui import Ui
from srpg.paint.canvas import Canvas, Rect
from srpg.paint.colours import GOLD, INK, MUTED, SKY, WHITE
from srpg.paint.field import IDLE, LEFT, RIGHT
from srpg.paint.recolour import enlarged, washed
from srpg.paint.text import LINE, shortened, text_image, wrapped
from srpg.tactics.muster import muster

if TYPE_CHECKING:
    from srpg.gui.campaign.journey import Journey

Point = tuple[int, int]

_WALK_SECONDS = 1.4
_PANEL_WIDTH, _SUMMARY_LINES = 270, 4
_STEP = 9  # between the road's dots


class WorldMap(CampaignScreen):
    def __init__(self, journey: "Journey") -> None:
        super().__init__(journey.app)
        self._journey, campaign = journey, journey.campaign
        count, (width, height) = len(campaign.chapters), WORLD_SIZE
        self._stops = [
            chapter.at or (width * (index + 1) // (count + 1), height * 3 // 4 - index % 2 * 16)
            for index, chapter in enumerate(campaign.chapters)
        ]
        self._here = self._chosen = min(journey.index, count - 1)
        self._title = journey.title
        self._walked = 1.0 if journey.progress.has_arrived or journey.is_over or not self._here else 0.0
        self._ground = self._paint_ground()
        x, y = self._stops[self._here]
        view = Rect(x - 96, y - 54, 192, 108).kept_within(Rect(0, 0, width, height))
        journey.picture(self._ground.crop(view.edges))

    @property
    def music(self) -> str:
        return "preparations"

    def update(self, seconds: float) -> None:
        self._walked = min(1.0, self._walked + seconds / _WALK_SECONDS)

    def back(self) -> None:
        """Only its button leaves."""

    def press(self, action: Action) -> bool:
        step = {"next": 1, "up": 1, "previous": -1, "down": -1}.get(action)
        if step:
            self.app.sound.play("page")
            self._choose(self._chosen + step)
        return bool(step)

    def _choose(self, index: int) -> None:
        self._chosen = index % (self._here + 1)

    def _paint_ground(self) -> Image.Image:
        assets = self.app.assets
        scene = assets.image(assets.first("scenes", self._journey.campaign.world, "road"))
        ground = ImageOps.fit(scene, WORLD_SIZE, Image.Resampling.NEAREST)
        pen, stops = ImageDraw.Draw(ground), self._stops[: self._here + 1]
        for start, end in pairwise(stops):
            dots = max(1, round(dist(start, end) / _STEP))
            for x, y in (_between(start, end, dot / dots) for dot in range(1, dots)):
                pen.ellipse((x - 2, y - 2, x + 2, y + 2), palette.GOLD[3], palette.GOLD[0])
        for index, (x, y) in enumerate(stops):
            tones = assets.colours.team("player" if index < self._journey.index else "enemy")
            pen.ellipse((x - 6, y - 4, x + 6, y + 5), palette.GOLD[2], INK)
            pen.ellipse((x - 4, y - 2, x + 4, y + 3), tones[2], tones[0])
            pen.line((x - 2, y - 1, x, y - 1), tones[3])
            if index < self._here:
                _plant_flag(pen, x, y, tones)
        return ground

    def _framed(self, picture: Image.Image) -> Layer:
        """Where the window cannot show it all, the chosen chapter is kept in view."""
        layer = Layer.covering(picture, self.app.size)
        left, top = (
            max(window - side * layer.scale, min(0, window // 2 - at * layer.scale))
            for window, side, at in zip(self.app.size, WORLD_SIZE, self._stops[self._chosen], strict=True)
        )
        return layer._replace(offset=(left, top))

    def scenery(self) -> Layer:
        canvas, campaign = Canvas(self._ground.copy()), self._journey.campaign
        start, end = self._stops[max(0, self._here - 1)], self._stops[self._here]
        heroes = self._journey.army.units or [muster(campaign.tables, spec) for spec in campaign.heroes.values()]
        if leader := max(heroes, key=lambda unit: campaign.tables.jobs[unit.job].lord, default=None):
            row = IDLE if self._walked == 1 else LEFT if end[0] < start[0] else RIGHT
            frame = int(self.app.now * (3 if row == IDLE else 8)) % 4
            sprite = self.app.assets.map_sprite(leader, campaign.tables.jobs[leader.job], row, frame)
            x, y = _between(start, end, self._walked)
            x, y, halo = x - sprite.width // 2, y - sprite.height + 2, washed(sprite, WHITE)
            # The halo keeps the marker apart from the town that it stands on.
            for dx, dy in product(range(-1, 2), repeat=2):
                canvas.blit(halo, x + dx, y + dy)
            canvas.blit(sprite, x, y)
        x, y = self._stops[self._chosen]
        rise = (44 if self._chosen == self._here else 38) + int(self.app.now * 3) % 2
        if self._walked == 1:
            arrow = enlarged(text_image("▼", GOLD, outlined=True), 2)
            canvas.blit(arrow, x - arrow.width // 2 + 1, y - rise - 4)
        return self._framed(canvas.image)

    def draw(self, ui: Ui) -> None:
        if self.app.top is not self:
            return
        layer, marks = self._framed(self._ground), []
        for index, stop in enumerate(self._stops[: self._here + 1]):
            x, y = (round(at / ui.scale) for at in layer.to_window(*stop))
            ui.spot(Rect(x - 8, y - 8, 16, 16), partial(self._choose, index), self._name(index), focusable=False)
            marks.append(Rect(x - 24, y - 40, 48, 50))
        self._draw_panel(ui, marks)

    def _name(self, index: int) -> str:
        journey, chapter = self._journey, self._journey.campaign.chapters[index]
        if (record := journey.record_of(index)) is not None:
            return journey.progress.records[record].title
        return self._title if index == journey.index else chapter.title or chapter.map.stem

    def _draw_panel(self, ui: Ui, marks: list[Rect]) -> None:
        journey, index = self._journey, self._chosen
        width = _PANEL_WIDTH
        summaries = [_fitted(chapter.summary, width - 20) for chapter in journey.campaign.chapters[: self._here + 1]]
        height, bounds = 70 + LINE * max(map(len, summaries)), ui.bounds.inset(14 if ui.bounds.width >= 600 else 3)
        # It takes the corner where it hides least of the road, and above all not the party.
        corners = [
            Rect(x, y, width, height)
            for y in (bounds.y, bounds.bottom - height)
            for x in (bounds.right - width, bounds.x)
        ]
        panel = min(corners, key=lambda rect: sum(map(rect.overlap, marks)) + 20 * rect.overlap(marks[-1]))
        ui.panel(panel)
        ui.block(panel)
        area, record = panel.inset(10, 7), journey.record_of(index)
        taken = ui.text(f"Chapter {index + 1}", area.x, area.y, MUTED)
        if record is not None:
            ui.text(f"Won on turn {journey.progress.records[record].turns}", area.x + taken + 8, area.y, SKY)
        ui.text(self._name(index), area.x, area.y + 11, GOLD, face="heading", width=area.width)
        for row, line in enumerate(summaries[index]):
            ui.text(line, area.x, area.y + 32 + row * LINE, WHITE)
        for label, x, step in (("◀", 38, -1), ("▶", 18, 1)) if self._here else ():
            turn = partial(self._choose, index + step)
            ui.button(Rect(area.right - x, area.y, 18, 14), label, turn, focusable=False, sound="page")
        onward = [("Ending" if journey.is_over else "March", journey.go_on)] if index == self._here else []
        again = [] if record is None else [("Play again", partial(journey.play_again, index, record))]
        save = "Save", lambda: self.app.push(SaveSlots(self.app, journey.save))
        ui.buttons(area, [*onward, *again, save, ("Title screen", self.app.go_home)])


def _plant_flag(pen: ImageDraw.ImageDraw, x: int, y: int, tones: palette.Ramp) -> None:
    top = y - 19
    pen.polygon([(x, top), (x + 13, top), (x + 9, top + 4), (x + 13, top + 8), (x, top + 8)], tones[2], INK)
    pen.line((x + 1, top + 1, x + 10, top + 1), tones[3])
    pen.line((x + 1, top + 7, x + 10, top + 7), tones[1])
    pen.rectangle((x - 1, top - 2, x + 1, y), WHITE, INK)
    pen.rectangle((x + 4, top + 3, x + 5, top + 5), palette.GOLD[3])


def _fitted(summary: str, width: int) -> list[str]:
    lines = wrapped(summary, width)
    if len(lines) <= _SUMMARY_LINES:
        return list(lines)
    return [*lines[: _SUMMARY_LINES - 1], shortened(" ".join(lines[_SUMMARY_LINES - 1 :]), width)]


def _between(start: Point, end: Point, share: float) -> Point:
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)
