"""A fight or a casting, played out on the map. `Duel` plays the same thing as a scene of its own."""

from collections.abc import Iterator

from srpg.controls.director import Beat
from srpg.core.palette import Colour
from srpg.gui.clock import Animation
from srpg.gui.layers import Layer
from srpg.gui.theatre.plates import Plates
from srpg.gui.theatre.stage import Stage
from srpg.gui.ui import Ui
from srpg.paint.animation import length_ms, ms_until
from srpg.paint.colours import GOLD, MUTED, WHITE
from srpg.paint.field import DOWN, LEFT, RIGHT, SELECTED, UP, Pose
from srpg.paint.overlays import Point
from srpg.tactics.events import Struck
from srpg.tactics.tables import ItemKind
from srpg.tactics.unit import Unit


def facing(start: Point, goal: Point) -> int:
    dx, dy = goal[0] - start[0], goal[1] - start[1]
    return (RIGHT if dx > 0 else LEFT) if abs(dx) >= abs(dy) else (DOWN if dy > 0 else UP)


def swing_sound(weapon: ItemKind) -> str:
    return {"bow": "bow", "tome": "cast", "staff": "cast", "axe": "swing_heavy"}.get(weapon.arm or "", "swing")


def effect_names(kind: ItemKind) -> tuple[str, str]:
    """The effect and the sound of a tome or a staff: its own, or a plain one for a campaign's that has none."""
    return kind.name, kind.does or "fire"


def fade_out(stage: Stage, unit: Unit) -> Animation:
    pose = stage.poses[unit.id] = Pose(stage.field.layout.centre(unit.tile))
    for share in stage.clock.over(0 if stage.animations == "off" else 0.4):
        pose.opacity, pose.flash = 0.99 - share, 0.7 * stage.settings.flashes
        yield
    del stage.poses[unit.id]


class Fight:
    def __init__(self, stage: Stage, first: Unit, second: Unit, staff: ItemKind | None = None) -> None:
        self.stage = stage
        self.first, self.second = first, second
        self.plates = Plates(stage, first, second, staff)

    def scenery(self) -> Layer | None:
        """What replaces the map, if anything."""
        return None

    def draw(self, ui: Ui) -> None:
        if self.stage.animations != "off":
            top = self.stage.camera.point_of(self.second.tile)[1] > self.stage.app.size[1] * 0.6
            self.plates.draw(ui, compact=True, at_top=top)

    def enter(self) -> Animation:
        yield from ()

    def leave(self) -> Animation:
        yield from self.stage.pause(0.2)

    def pop_up(self, unit: Unit, text: str, colour: Colour) -> None:
        self.stage.pop_up_at(unit.tile, text, colour)

    def strike(self, event: Struck, beat: Beat) -> Animation:
        stage, (striker, target) = self.stage, self._pair(event.unit)
        weapon = beat.before.tables.items[event.weapon]
        start, goal = stage.field.layout.centre(striker.tile), stage.field.layout.centre(target.tile)
        pose = stage.poses[striker.id] = Pose(start, facing(start, goal))
        struck = stage.poses[target.id] = Pose(goal)
        lunge = 0.5 / beat.before.board.grid.distance(striker.tile, target.tile)
        stage.sound(swing_sound(weapon) if stage.animations != "off" else "")
        for share in self._over(0.16):
            pose.at = _between(start, goal, lunge * (share * share * 1.4 - share * 0.4))
            yield
        if weapon.arm == "tome":
            yield from self._spell(target, weapon)
        self._land(event, beat)
        if event.result != "miss":
            stage.flourish(target.tile, "critical" if event.result == "critical" else "hit")
        for share in self._over(0.2):
            pose.at = _between(start, goal, lunge * (1 - share))
            if event.result == "miss":
                struck.at = goal[0] + stage.field.tile * share * (1 - share) * 1.6, goal[1]
            struck.flash = (1 - share) * stage.settings.flashes * bool(event.damage)
            yield
        del stage.poses[striker.id], stage.poses[target.id]
        yield from self._let_bars_drain()

    def cast(self, kind: ItemKind) -> Animation:
        """Up to the moment at which the staff takes effect."""
        stage = self.stage
        stage.poses[self.first.id] = Pose(stage.field.layout.centre(self.first.tile), SELECTED)
        yield from stage.pause(0.3)
        yield from self._spell(self.second, kind)
        del stage.poses[self.first.id]

    def settle(self) -> Animation:
        """After a staff has taken effect."""
        self.plates.follow(self.stage.position)
        yield from self._let_bars_drain()

    def fall(self, unit: Unit) -> Animation:
        self.stage.sound("death")
        yield from fade_out(self.stage, unit)

    def _spell(self, target: Unit, kind: ItemKind) -> Animation:
        frames = self.stage.flourish(target.tile, *effect_names(kind)).frames("play")
        for _ in self._over(min(length_ms(frames), ms_until(frames, "hit")) / 1000):
            yield
        self.stage.sound(*effect_names(kind))

    def _pair(self, unit_id: str) -> tuple[Unit, Unit]:
        return (self.first, self.second) if unit_id == self.first.id else (self.second, self.first)

    def _over(self, seconds: float) -> Iterator[float]:
        return self.stage.clock.over(0 if self.stage.animations == "off" else seconds)

    def _land(self, event: Struck, beat: Beat) -> None:
        """The moment of the blow: the health changes, with its sound and its number."""
        stage, target = self.stage, self._pair(event.target)[0]
        stage.position = beat.after
        self.plates.follow(beat.after)
        if event.result == "miss":
            stage.sound("miss")
            self.pop_up(target, "Miss", MUTED)
        elif not event.damage:
            stage.sound("blocked")
            self.pop_up(target, "No damage", MUTED)
        elif event.result == "critical":
            stage.sound("critical")
            stage.shake(3)
            self.pop_up(target, f"{event.damage}!", GOLD)
        else:
            stage.sound("hit" if event.target_hp else "kill")
            self.pop_up(target, str(event.damage), WHITE)

    def _let_bars_drain(self) -> Animation:
        while self.stage.animations != "off" and not self.plates.are_still:
            yield
        yield from self.stage.pause(0.15)


def _between(start: Point, goal: Point, share: float) -> Point:
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
