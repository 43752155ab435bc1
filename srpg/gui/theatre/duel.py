"""A fight as an animated scene: two figures on a backdrop."""

from collections.abc import Generator
from dataclasses import dataclass

from PIL import Image, ImageDraw

from srpg.controls.director import Beat
from srpg.core.palette import Colour
from srpg.gui.clock import Animation, eased
from srpg.gui.layers import Layer
from srpg.gui.theatre.fight import Fight, effect_names, swing_sound
from srpg.gui.theatre.plates import is_on_the_left
from srpg.gui.theatre.stage import Flourish, Stage
from srpg.gui.ui import Ui
from srpg.paint.animation import Frame, Sheet, frame_at, length_ms, ms_until
from srpg.paint.canvas import Canvas
from srpg.paint.colours import INK, WHITE
from srpg.paint.overlays import Point
from srpg.paint.recolour import faded, mirrored, washed
from srpg.tactics.events import Struck
from srpg.tactics.tables import ItemKind
from srpg.tactics.unit import Unit

_SIZE = (320, 180)
_GROUND, _CHEST = 124, 28
_NEAR, _FAR, _STRIKING = 88, 150, 40
_GLOOM = (16, 14, 64)
_HIT_STOP, _CRITICAL_STOP = 0.08, 0.2
_SAME_BACKDROP = {"house": "village", "peak": "mountain", "wall": "floor", "door": "floor"}
_SNOW_BACKDROP = {"forest": "snow_forest", "mountain": "snow_mountain", "cliff": "snow_mountain"}
_INDOORS = ("floor", "pillar", "throne")


@dataclass
class _Actor:
    sheet: Sheet
    home: int
    facing: int  # 1 is to the right
    frames: tuple[Frame, ...] = ()
    since: float = 0.0
    travel: int = 0  # how far a reach of 100 takes it
    stays_down: bool = False
    opacity: float = 1.0
    flash: float = 0.0

    def pose(self, ms: float, idle_ms: int) -> tuple[Frame, float]:
        """The frame to show, and how far the figure has advanced."""
        elapsed, reach = ms - self.since, 0
        for frame in self.frames:
            if elapsed < frame.ms:
                return frame, self.travel * (reach + (frame.reach - reach) * eased(elapsed / frame.ms * 1.6)) / 100
            elapsed, reach = elapsed - frame.ms, frame.reach
        if self.stays_down:
            return self.frames[-1], 0
        idle = self.sheet.frames("idle")
        return frame_at(idle, idle_ms % length_ms(idle)) or idle[0], 0


class Duel(Fight):
    def __init__(self, stage: Stage, first: Unit, second: Unit, staff: ItemKind | None = None) -> None:
        super().__init__(stage, first, second, staff)
        self._is_close = stage.position.board.grid.distance(first.tile, second.tile) == 1
        self._gap = _NEAR if self._is_close else _FAR
        side = 1 if is_on_the_left(first, second) else -1
        self._actors = {first.id: self._cast_as(first, side), second.id: self._cast_as(second, -side)}
        self._backdrop = self._backdrop_for(second)
        self._ms = 0.0  # stands still during a hit-stop
        self._in_front = first.id
        self._flourishes: list[Flourish] = []
        self._missile: tuple[Image.Image, Point] | None = None
        self._curtain = 1.0
        self._is_open = False
        self._gloom = 0.0
        self._glare = 0.0

    def _cast_as(self, unit: Unit, facing: int) -> _Actor:
        held = self.plates.held_by(unit)
        sheet = self.stage.app.assets.figure(
            unit, self.stage.position.tables.jobs[unit.job], held.arm if held else None
        )
        return _Actor(sheet, _SIZE[0] // 2 - facing * self._gap // 2, facing)

    def _backdrop_for(self, unit: Unit) -> Image.Image:
        name, assets = self.stage.position.board.terrain_at(unit.tile).name, self.stage.app.assets
        name = _SAME_BACKDROP.get(name, name)
        if name not in _INDOORS and self.stage.field.is_snowy(unit.tile):
            name = _SNOW_BACKDROP.get(name, "snow")
        return assets.image(assets.first("backdrops", name, "plain")).resize(_SIZE, Image.Resampling.NEAREST)

    def scenery(self) -> Layer | None:
        if not self._is_open:
            return None
        canvas = Canvas(self._backdrop.copy())
        canvas.blit(self._backdrop, *self.stage.tremor)
        if self._gloom:
            canvas.fill(canvas.bounds, _GLOOM, round(130 * self._gloom))
        if self._glare and self.stage.settings.flashes:
            canvas.fill(canvas.bounds, WHITE, round(255 * self._glare))
        for _, actor in sorted(self._actors.items(), key=lambda entry: entry[0] == self._in_front):
            self._draw_actor(canvas, actor)
        if self._missile:
            picture, (x, y) = self._missile
            canvas.blit(picture, x - picture.width // 2, y - picture.height // 2)
        for flourish in self._flourishes:
            if frame := frame_at(flourish.sheet.frames("play"), self.stage.clock.ms - flourish.since):
                _place(canvas, flourish.sheet, flourish.sheet.picture(frame), flourish.at, flourish.mirrored)
        return Layer.covering(canvas.image, self.stage.app.size)

    def _draw_actor(self, canvas: Canvas, actor: _Actor) -> None:
        frame, advance = actor.pose(self._ms, self.stage.clock.ms)
        x = actor.home + actor.facing * advance + self.stage.tremor[0]
        shadow = Image.new("RGBA", (34, 8))
        ImageDraw.Draw(shadow).ellipse((0, 0, 33, 7), (*INK, round(90 * actor.opacity)))
        canvas.blend(shadow, round(x) - 17, _GROUND - 4)
        picture = actor.sheet.picture(frame)
        if actor.flash and self.stage.settings.flashes:
            picture = washed(picture, WHITE, actor.flash)
        picture = picture if actor.opacity == 1 else faded(picture, actor.opacity)
        _place(canvas, actor.sheet, picture, (x, _GROUND), actor.facing < 0)

    def draw(self, ui: Ui) -> None:
        if self._is_open:
            self.plates.draw(ui, compact=False)
        half = round(ui.bounds.height / 2 * (self._curtain if self._is_open else 1 - self._curtain) + 0.49)
        ui.fill(ui.bounds._replace(height=half), INK)
        ui.fill(ui.bounds._replace(y=ui.bounds.height - half), INK)

    def enter(self) -> Animation:
        for is_open in (False, True):
            self._is_open = is_open
            for share in self.stage.clock.over(0.14):
                self._curtain = 1 - share
                yield
        self._curtain, self.stage.popups = 0, []
        yield from self._run(220)

    def leave(self) -> Animation:
        self.plates.caption = ""
        yield from self._run(300)
        self.stage.popups = []
        for is_open in (True, False):
            self._is_open = is_open
            for share in self.stage.clock.over(0.12):
                self._curtain = share
                yield

    def pop_up(self, unit: Unit, text: str, colour: Colour) -> None:
        x = self._actors[unit.id].home
        self.stage.pop_up(text, colour, lambda: Layer.covering(self._backdrop, self.stage.app.size).to_window(x, 58))

    def strike(self, event: Struck, beat: Beat) -> Animation:
        weapon = beat.before.tables.items[event.weapon]
        actor, target = self._actors[event.unit], self._actors[event.target]
        is_thrown = not self._is_close and weapon.arm not in ("bow", "tome")
        names = ("throw",) if is_thrown else ("critical",) if event.result == "critical" else ()
        is_mounted = beat.before.kit(beat.before.by_id[event.target]).job.movement in ("horse", "flier")
        actor.travel = (self._gap - _STRIKING - 10 * is_mounted) * self._is_close
        self._in_front = event.unit
        launch = yield from self._wind_up(actor, actor.sheet.frames(*names, "attack"), weapon, is_thrown)
        if weapon.arm == "tome":
            yield from self._conjure(target, weapon, actor.facing)
        elif weapon.arm == "bow" or is_thrown:
            yield from self._shoot(actor, target, weapon, launch)
        self._land(event, beat)
        yield from self._react(target, event, actor.facing)
        yield from self._finish_moves()
        yield from self._let_bars_drain()

    def cast(self, kind: ItemKind) -> Animation:
        actor = self._actors[self.first.id]
        yield from self._wind_up(actor, actor.sheet.frames("attack"), kind, False)
        yield from self._conjure(self._actors[self.second.id], kind, actor.facing)

    def settle(self) -> Animation:
        self.plates.follow(self.stage.position)
        yield from self._finish_moves()
        yield from self._let_bars_drain()

    def fall(self, unit: Unit) -> Animation:
        actor = self._actors[unit.id]
        self.stage.sound("death")
        for share in self.stage.clock.over(0.55):
            actor.opacity, actor.flash = 1 - share, share
            yield
        actor.opacity = 0

    def _wind_up(
        self, actor: _Actor, frames: tuple[Frame, ...], kind: ItemKind, is_thrown: bool
    ) -> Generator[None, None, Frame]:
        """Play the animation up to its blow or release, and return that frame."""
        actor.frames, actor.since = frames, self._ms
        is_magic, due = kind.arm in ("tome", "staff"), ms_until(frames, "hit", "release")
        self.stage.sound("cast" if is_magic else "")
        start = 0
        for frame in frames:
            if start >= due:
                break
            if frame.mark == "swing" and kind.arm not in ("tome", "staff", "bow"):
                self.stage.sound(swing_sound(kind))
            start += frame.ms
            while self._ms - actor.since < start:
                self._gloom = min(1.0, self._gloom + self.stage.clock.step * 4) * is_magic
                # Never past the blow's own frame, however long a frame takes to draw.
                self._ms = min(self._ms + self.stage.clock.step * 1000, actor.since + due)
                yield
        self.stage.sound("bow" if kind.arm == "bow" else "throw" if is_thrown else "")
        return frame_at(frames, due) or frames[-1]

    def _shoot(self, actor: _Actor, target: _Actor, weapon: ItemKind, launch: Frame) -> Animation:
        name = {"bow": "arrow", "axe": "axe", "lance": "javelin"}.get(weapon.arm or "", "bolt")
        strip = self.stage.app.assets.image(f"effects/missile_{name}")
        side = strip.height
        start_x, start_y = actor.home + actor.facing * launch.origin[0], _GROUND + launch.origin[1]
        goal_x, goal_y = target.home - actor.facing * 10, _GROUND - _CHEST
        seconds, arc = (0.16, 4) if name == "arrow" else (0.32, 16)
        for share in self.stage.clock.over(seconds):
            cell = self.stage.clock.ms // 40 % max(1, strip.width // side)
            picture = strip.crop((cell * side, 0, (cell + 1) * side, side))
            y = start_y + (goal_y - start_y) * share - 4 * arc * share * (1 - share)
            self._missile = (
                picture if actor.facing > 0 else mirrored(picture),
                (start_x + (goal_x - start_x) * share, y),
            )
            self._ms += self.stage.clock.step * 1000
            yield
        self._missile = None

    def _conjure(self, target: _Actor, kind: ItemKind, facing: int) -> Animation:
        sheet = self._flourish(target, facing, *effect_names(kind))
        yield from self._run(ms_until(sheet.frames("play"), "hit"))
        self.stage.sound(*effect_names(kind))

    def _react(self, target: _Actor, event: Struck, facing: int) -> Animation:
        if event.result == "miss":
            target.frames, target.since = target.sheet.frames("dodge"), self._ms - 40
            return
        is_critical = event.result == "critical" and event.damage > 0
        self._flourish(target, facing, "critical" if is_critical else "hit" if event.damage else "blocked")
        if event.damage:
            target.frames, target.since = target.sheet.frames("hurt" if event.target_hp else "death"), self._ms
            target.stays_down, target.flash, self._glare = not event.target_hp, 1.0, 0.8 if is_critical else 0.25
            self.stage.shake(4 if is_critical else 2)
        yield from self.stage.clock.wait(_CRITICAL_STOP if is_critical else _HIT_STOP)
        target.flash = self._glare = 0.0

    def _flourish(self, target: _Actor, facing: int, *names: str) -> Sheet:
        sheet = self.stage.app.assets.effect(*names)
        self._flourishes.append(Flourish(sheet, (target.home, _GROUND), self.stage.clock.ms, facing < 0))
        return sheet

    def _finish_moves(self) -> Animation:
        ends = [actor.since + length_ms(actor.frames) - self._ms for actor in self._actors.values()]
        ends += [each.since + length_ms(each.sheet.frames("play")) - self.stage.clock.ms for each in self._flourishes]
        yield from self._run(max(ends))
        self._flourishes, self._gloom = [], 0.0

    def _run(self, ms: float) -> Animation:
        for _ in self.stage.clock.over(ms / 1000):
            yield
            self._ms += self.stage.clock.step * 1000


def _place(canvas: Canvas, sheet: Sheet, picture: Image.Image, at: Point, is_mirrored: bool) -> None:
    anchor_x = picture.width - sheet.anchor[0] if is_mirrored else sheet.anchor[0]
    canvas.blit(mirrored(picture) if is_mirrored else picture, at[0] - anchor_x, at[1] - sheet.anchor[1])
