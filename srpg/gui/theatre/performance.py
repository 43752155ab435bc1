"""How each event is shown."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from srpg.controls import phase
from srpg.controls.director import Beat
from srpg.controls.words import narrate, phase_name, time_warning, title
from srpg.core import palette
from srpg.core.palette import Colour
from srpg.grid.shape import Pos
from srpg.gui.clock import Animation
from srpg.gui.theatre.cards import Announcement, Banner, ExperienceBar, GrowthPanel
from srpg.gui.theatre.conversation import Conversation
from srpg.gui.theatre.duel import Duel
from srpg.gui.theatre.fight import Fight, facing, fade_out
from srpg.gui.theatre.stage import Stage
from srpg.paint.colours import BAD, GOOD, SKY
from srpg.paint.field import Pose
from srpg.tactics import events as ev
from srpg.tactics import objectives
from srpg.tactics.unit import Unit

_SECONDS_A_TILE = 0.085
_STEP_SOUNDS = {"armour": "step_armour", "horse": "step_horse", "flier": "step_wing"}
_BAG_SOUNDS = {"got": "item", "broke": "break", "lost": "steal"}
_GROWTH = {"level": ("Level up", "level_up"), "promotion": ("Promoted", "promote"), "boost": ("Stronger", "item")}


def walk(stage: Stage, unit: Unit, path: Sequence[Pos]) -> Animation:
    if stage.animations == "off":
        return
    layout, clock = stage.field.layout, stage.clock
    sound = _STEP_SOUNDS.get(stage.position.tables.jobs[unit.job].movement, "step_foot")
    started = clock.now
    for count, (here, there) in enumerate(pairwise(path)):
        (x, y), (next_x, next_y) = layout.centre(here), layout.centre(there)
        stage.camera.reveal([there])
        stage.sound("" if count % 2 else sound)
        while (share := (clock.now - started) / _SECONDS_A_TILE - count) < 1:
            at = x + (next_x - x) * share, y + (next_y - y) * share
            stage.poses[unit.id] = Pose(at, facing((x, y), (next_x, next_y)))
            yield
    stage.poses.pop(unit.id, None)


class Performance:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.fight: Fight | None = None
        self.phase: phase.Phase | None = None  # attack or counterattack, while a blow is shown

    @property
    def is_duel(self) -> bool:
        return isinstance(self.fight, Duel)

    def update(self, seconds: float) -> None:
        if self.fight:
            self.fight.plates.update(seconds)

    def of(self, beat: Beat, ordered_here: bool, walk_shown: bool) -> Animation:
        """Whatever changes at a particular instant shows `beat.after` from then on; the rest, at the end."""
        stage, event = self._stage, beat.event
        if not (walk_shown and isinstance(event, ev.Moved)):
            stage.position = beat.before
            unit = beat.before.by_id.get(getattr(event, "unit", ""))
            yield from self._of_unit(beat, unit, ordered_here) if unit else self._of_the_field(beat)
        stage.position = beat.after

    def _of_unit(self, beat: Beat, unit: Unit, ordered_here: bool) -> Animation:
        stage, event = self._stage, beat.event
        match event:
            case ev.Moved():
                if not ordered_here:
                    yield from self._point_out(0.16, event.path[-1], event.path[0])
                yield from walk(stage, unit, event.path)
            case ev.FightBegan() | ev.StaffRaised():
                yield from self._open_fight(beat, unit, beat.before.by_id[event.target], ordered_here)
            case ev.Ambushed():
                yield from self._spring_ambush(unit, beat.before.by_id[event.target])
            case ev.TorchChanged() if event.torch > unit.torch:
                stage.sound("fire")
                stage.flourish(unit.tile, "fire")
                stage.position = beat.after
                yield from stage.pause(0.5)
            case ev.Struck() if self.fight:
                is_counter = event.unit != self.fight.first.id
                self.phase = phase.Counterattack() if is_counter else phase.Attack()
                self.fight.plates.caption = "Counterattack" if is_counter else ""
                yield from self.fight.strike(event, beat)
                self.fight.plates.caption = ""
            case ev.Fell() | ev.Left() if unit.pos:
                yield from self.fight.fall(unit) if self.fight else fade_out(stage, unit)
            case ev.HealthChanged() | ev.StatusChanged() | ev.Refreshed() | ev.Warped():
                yield from self._show_effect(beat, unit)
            case ev.ExpGained() if stage.animations != "off":
                yield from ExperienceBar(stage, unit.exp, event.amount).show()
            case ev.Grew():
                heading, sound = _GROWTH[event.cause]
                stage.app.sound.play(sound)
                if unit.pos and not self.is_duel:
                    stage.flourish(unit.pos, "promote" if event.cause == "promotion" else "level_up")
                    yield from stage.pause(0.6)
                yield from GrowthPanel(stage, heading, unit, beat.after.by_id[unit.id]).show()
            case ev.BagChanged() if event.cause in _BAG_SOUNDS:
                icon = stage.app.assets.item_icon(beat.before.tables.items[event.item])
                stage.sound(_BAG_SOUNDS[event.cause])
                yield from Announcement(stage, narrate(event, beat.before), icon).show()
            case ev.PlaceChanged():
                place = beat.before.places[event.place]
                yield from stage.look_at(place.cells[0])
                stage.position = beat.after
                stage.sound("burn" if event.state == "ruined" else "chest" if place.kind == "chest" else "door")
                if event.state == "ruined":
                    stage.flourish(place.cells[0], "blaze")
                yield from stage.pause(0.9 if event.state == "ruined" else 0.3)
            case ev.TeamChanged() | ev.Practised() | ev.Bonded() if news := narrate(event, beat.before):
                stage.position = beat.after
                stage.sound("recruit" if isinstance(event, ev.TeamChanged) else "stat_up")
                yield from Announcement(stage, news).show()

    def _of_the_field(self, beat: Beat) -> Animation:
        stage, event = self._stage, beat.event
        stage.position = beat.after
        match event:
            case ev.SceneEnded() if self.fight:
                yield from self.fight.leave()
                self.fight = self.phase = None
            case ev.PhaseBegan():
                yield from self._open_phase(beat, event)
            case ev.Spoke() if stage.settings.hints or not event.hint:
                foes = {unit.id for unit in (*beat.after.units, *beat.after.fallen) if unit.team == "enemy"}
                talk = Conversation(stage.app, event.lines, event.scene, unattended=stage.unattended, foes=foes)
                stage.card = talk
                while not talk.is_over:
                    talk.update(stage.clock.step)
                    yield
                stage.card = None
            case ev.WaveCalled():
                line = "Wounds are bound and arms mended" if event.wave > 1 else "Hold out as long as you can"
                stage.sound("reinforcements")
                yield from Banner(stage, f"Wave {event.wave}", line, palette.GOLD).show()
            case ev.Glimpsed():
                yield from self._show_glimpse(beat, event)
            case ev.Arrived():
                yield from self._bring_on(beat, event)
            case ev.Announced():
                yield from stage.look_at(event.expected[0])
                stage.sound("reinforcements")
                yield from Announcement(stage, "Foes will arrive on the marked tiles next turn").show()
            case ev.TilesChanged() if event.cells:
                yield from stage.look_at(event.cells[0])
                yield from stage.pause(0.3)
            case ev.GoldChanged():
                stage.sound("gold")
                if event.gold > beat.before.gold:
                    yield from Announcement(
                        stage, narrate(event, beat.before), stage.app.assets.image("items/gold")
                    ).show()
            case ev.ConvoyChanged() if event.sent:
                icon = stage.app.assets.item_icon(beat.before.tables.items[event.sent])
                yield from Announcement(stage, narrate(event, beat.before), icon).show()

    def _point_out(self, seconds: float, *tiles: Pos) -> Animation:
        """Bring the tiles into view, and rest the cursor on the last."""
        self._stage.target = tiles[-1]
        yield from self._stage.look_at(*tiles)
        yield from self._stage.pause(seconds)
        self._stage.target = None

    def _spring_ambush(self, unit: Unit, foe: Unit) -> Animation:
        stage = self._stage
        stage.sound("blocked")
        stage.shake(2)
        stage.pop_up_at(unit.tile, "Ambush!", BAD)
        yield from self._point_out(0.9, unit.tile, foe.tile)

    def _show_glimpse(self, beat: Beat, event: ev.Glimpsed) -> Animation:
        """The walker steps out of the fog at the start of each stretch, and into it at the end."""
        stage, walker = self._stage, event.walker
        others = tuple(unit for unit in beat.before.units if unit.id != walker.id)
        for stretch in event.stretches:
            is_there = stretch is event.stretches[0] and walker.id in beat.before.by_id
            stage.position = beat.before if is_there else replace(beat.before, units=others)
            yield from stage.look_at(stretch[0])
            stage.position = replace(beat.before, units=(*others, replace(walker, pos=stretch[0])))
            yield from () if is_there else self._fade(walker, stretch[0], appearing=True)
            yield from walk(stage, walker, stretch)
            if stretch is not event.stretches[-1] or walker.id not in beat.after.by_id:
                yield from self._fade(walker, stretch[-1], appearing=False)

    def _fade(self, unit: Unit, pos: Pos, *, appearing: bool) -> Animation:
        stage = self._stage
        pose = stage.poses[unit.id] = Pose(stage.field.layout.centre(pos))
        for share in stage.clock.over(0 if stage.animations == "off" else 0.22):
            pose.opacity = 0.99 * (share if appearing else 1 - share)
            yield
        del stage.poses[unit.id]

    def _open_fight(self, beat: Beat, unit: Unit, target: Unit, ordered_here: bool) -> Animation:
        stage, event = self._stage, beat.event
        staff = beat.before.tables.items[event.staff] if isinstance(event, ev.StaffRaised) else None
        yield from self._point_out(0 if ordered_here else 0.4, unit.tile, target.tile)
        is_full = stage.animations == "full" and not (staff and staff.does == "warp")
        self.fight = (Duel if is_full else Fight)(stage, unit, target, staff)
        yield from self.fight.enter()
        if staff:
            yield from self.fight.cast(staff)

    def _show_effect(self, beat: Beat, unit: Unit) -> Animation:
        stage, event = self._stage, beat.event
        if isinstance(event, ev.Refreshed):
            unit = beat.before.by_id[event.target]
        after = beat.after.by_id[unit.id]
        text, colour, effect = _effect_on(unit, after, event)
        if not effect or after.pos is None:
            return
        is_in_fight = self.fight is not None and not isinstance(event, ev.Warped)
        yield from () if is_in_fight else stage.look_at(after.pos)
        stage.position = beat.after
        if self.fight and is_in_fight:
            self.fight.pop_up(after, text, colour)
            yield from self.fight.settle()
        else:
            stage.sound(effect)
            stage.flourish(after.pos, effect)
            stage.pop_up_at(after.pos, text, colour)
            yield from stage.pause(0.55)

    def _open_phase(self, beat: Beat, event: ev.PhaseBegan) -> Animation:
        stage, position = self._stage, beat.after
        if stage.skipping or not (position.team(event.phase) or position.is_foggy):
            return
        limit = f" of {position.terms.turns}" if position.terms.turns else ""
        is_army = position.terms.is_army(event.phase)
        turn = time_warning(position) or f"Turn {event.turn}{limit}"
        line = turn + (f"  ·  {objectives.describe(position)}" if is_army else "")
        if is_army:
            lords = [unit.tile for unit in position.team(event.phase) if position.is_lord(unit)]
            stage.camera.reveal([*(unit.tile for unit in position.team(event.phase)), *lords])
        stage.sound(f"phase_{event.phase}")
        heading = title(phase_name(position, event.phase))
        yield from Banner(stage, heading, line, stage.app.assets.colours.team(event.phase)).show()

    def _bring_on(self, beat: Beat, event: ev.Arrived) -> Animation:
        stage = self._stage
        poses = {unit.id: Pose(stage.field.layout.centre(unit.tile), opacity=0) for unit in event.units}
        stage.poses |= poses
        yield from stage.look_at(*(unit.tile for unit in event.units))
        stage.sound("reinforcements")
        for share in stage.clock.over(0 if stage.animations == "off" else 0.45):
            for pose in poses.values():
                pose.opacity = share
            yield
        stage.poses = {unit_id: pose for unit_id, pose in stage.poses.items() if unit_id not in poses}
        is_hostile = event.units[0].team == "enemy"
        yield from Announcement(stage, "Enemy reinforcements" if is_hostile else narrate(event, beat.before)).show()


def _effect_on(before: Unit, after: Unit, event: ev.Event) -> tuple[str, Colour, str]:
    """The word that floats up, its colour, and the name of the effect and its sound; empty if nothing shows."""
    if isinstance(event, ev.Refreshed):
        return "Again!", SKY, "refresh"
    if isinstance(event, ev.Warped):
        return "", SKY, "warp" if before.pos else ""
    if after.hp != before.hp:
        return (
            (f"+{after.hp - before.hp}", GOOD, "heal")
            if after.hp > before.hp
            else (f"{after.hp - before.hp}", BAD, "poison")
        )
    if after.sleep > before.sleep:
        return "Asleep", SKY, "sleep"
    if after.poison > before.poison:
        return "Poisoned", palette.RED[3], "poison"
    is_cured = (before.poison or before.sleep) and not (after.poison or after.sleep)
    return "Recovered", GOOD, "restore" if is_cured else ""
