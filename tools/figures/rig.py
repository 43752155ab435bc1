"""Dresses a skeleton in a costume and paints one frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tools.figures import smears
from tools.figures.canvas import Canvas, stamped
from tools.figures.cloth import Breeze
from tools.figures.costume import Costume, Limb
from tools.figures.geometry import along, bearing, heading, jointed, points, snapped
from tools.figures.horse import saddle
from tools.figures.inks import Ink
from tools.figures.pose import Frame
from tools.figures.weapons import Weapon

_ARM_BONE, _LEG_BONE, _ANKLE = 7.2, 10.2, 3j
_TORSO = 12
_FOOT = points("-1.8,1 1.4,1 2,-0.6 3.6,-1.4 5,-3 -2,-3")
_FIST = ".df. sddf sddd .ss."
_COP = ".df. sddf ssdd .ss."

Bones = tuple[complex, complex, complex]


@dataclass(frozen=True)
class Skeleton:
    hip: complex
    chest: complex
    neck: complex
    shear: float
    near_arm: Bones
    far_arm: Bones
    near_leg: Bones
    far_leg: Bones


def _skeleton(frame: Frame, bulk: float) -> Skeleton:
    body, arms = frame.body, frame.arms
    seat = saddle(body.gait) if body.gait else 0
    hip = snapped(body.hip + seat)
    shear = math.tan(math.radians(body.lean))
    chest = snapped(hip + complex(shear * (_TORSO - 1), _TORSO))
    # The shoulders swing round as the weapon hand goes forward.
    twist = min(1, max(0, (arms.hand.real - 2) / 12))
    near, far = chest - 2.5j + (6.5 * twist - 5) * bulk, chest - 2j + (4 - 4 * twist) * bulk
    drawn_back = arms.hand.real < -3 and (arms.hand.imag > -3 or (arms.hand.real < -9 and 60 < arms.aim < 180))
    near_arm = jointed(near, chest + arms.hand, _ARM_BONE, 1 if drawn_back else -1)
    grip = near_arm[2] + heading(arms.aim) * (7 if arms.hand.real < 2 else -3.5)
    far_arm = jointed(far, grip if arms.off is None else chest + arms.off, _ARM_BONE, -1)
    near_leg, far_leg = (
        jointed(hip + side * 1.8 * bulk, seat + sole + _ANKLE, _LEG_BONE, 1)
        for side, sole in ((-1, body.rear), (1, body.front))
    )
    neck = chest + round(shear * 2) - 1j * (1 + (body.lean > 20) + 2 * (body.lean > 32))
    return Skeleton(hip, chest, neck, shear, near_arm, far_arm, near_leg, far_leg)


def _knob(grid: str, centre: complex, ink: Ink) -> Canvas:
    """Stamp a small steel grid in any ink."""
    part = stamped(grid, centre - 2j)
    part.recolour(Ink.STEEL, ink)
    return part


def _limb(limb: Limb, bones: Sequence[complex], bulk: float) -> Canvas:
    part = Canvas()
    for band in limb.bands:
        radii = (band.radii[0] * bulk, band.radii[1] * bulk)
        part.rod(along(bones, band.start), along(bones, band.end), radii, band.ink, capped=band.start in (0, 1))
    if limb.cop:
        part.lay(_knob(_COP, bones[1], limb.cop))
    return part


def _leg(costume: Costume, bones: Bones) -> Canvas:
    part = _limb(costume.leg, bones, costume.bulk)
    _, knee, ankle = bones
    planted = ankle.imag < _ANKLE.imag + 1.2 and knee.imag > 6
    tilt = heading(0 if planted else max(-75, bearing(ankle - knee) % -360 + 80))
    foot = [ankle + corner * tilt for corner in _FOOT]
    sunk = min(0, *(corner.imag for corner in foot))
    part.mass([corner - 1j * sunk for corner in foot], costume.leg.tip, 1)
    return part


def _back(costume: Costume, bones: Skeleton, breeze: Breeze) -> Canvas:
    part = Canvas()
    if costume.cape:
        part.lay(costume.cape.draw(bones.chest - 0.5j, breeze))
    if costume.coat:
        part.lay(costume.coat.draw(bones.hip + 2j, breeze))
    if costume.pack:
        part.lay(stamped(costume.pack, bones.chest - 8 - 5j))
    for streamer in costume.streamers:
        part.lay(streamer.draw(bones.neck, breeze))
    return part


def _far_arm(costume: Costume, bones: Skeleton) -> Canvas:
    part = _limb(costume.arm, bones.far_arm, costume.bulk)
    if costume.shoulder:
        part.lay(stamped(costume.shoulder, bones.far_arm[0] - 2j))
    return part


def _shield(grid: str, hand: complex) -> Canvas:
    return stamped(grid, hand + 1 - 0.6j * len(grid.split()))


def _trunk(costume: Costume, bones: Skeleton, breeze: Breeze, mounted: bool) -> Canvas:
    part = Canvas()
    if not mounted:
        part.lay(_leg(costume, bones.far_leg))
    part.lay(_leg(costume, bones.near_leg))
    part.lay(costume.skirt.draw(4.2 * costume.bulk, bones.near_leg, bones.far_leg, breeze))
    part.lay(stamped(costume.torso, bones.hip + 1j, bones.shear), edge=1)
    return part


def _near_arm(costume: Costume, bones: Skeleton) -> Canvas:
    part = _limb(costume.arm, bones.near_arm, costume.bulk)
    if costume.shoulder:
        part.lay(stamped(costume.shoulder, bones.near_arm[0] - 1 - 1j * (len(costume.shoulder.split()) // 2)))
    return part


def _head(costume: Costume, frame: Frame, neck: complex) -> Canvas:
    striking = frame.face == "calm" and frame.mark in ("swing", "hit")
    part = Canvas()
    for layer in costume.features.layers("fierce" if striking else frame.face):
        part.stamp(layer, neck + 2)
    part.stamp(costume.head, neck - 1)
    return part


def _dressed(costume: Costume, frame: Frame, bones: Skeleton, held: Canvas, ripple: int) -> Canvas:
    """Everything below the neck, painted from back to front."""
    gait, breeze = frame.body.gait, Breeze(frame.body.wind, ripple)
    off = snapped(bones.far_arm[2])
    far_arm, trunk = _far_arm(costume, bones), _trunk(costume, bones, breeze, mounted=bool(gait))
    guard = _shield(costume.shield, off) if costume.shield else _knob(_FIST, off, costume.arm.tip)
    flung_back = off.real < bones.chest.real
    figure = Canvas()
    if costume.horse and gait:
        figure.lay(costume.horse.draw(gait, breeze))
    figure.lay_outlined(_back(costume, bones, breeze))
    if frame.arms.behind:
        figure.lay_outlined(held)
    figure.lay(far_arm)
    for part in (guard, trunk) if flung_back else (trunk, guard):
        figure.lay_outlined(part)
    figure.lay(_near_arm(costume, bones))
    if not frame.arms.behind:
        figure.lay_outlined(held)
    if not costume.shield and not flung_back:
        figure.lay(guard)
    return figure


def paint(costume: Costume, weapon: Weapon | None, frame: Frame, ripple: int) -> tuple[Canvas, complex]:
    """One frame, and where the weapon's tip is in it. `ripple`, 0 to 3, is the phase of the waves in cloth."""
    arms, bones = frame.arms, _skeleton(frame, costume.bulk)
    hand, off = snapped(bones.near_arm[2]), snapped(bones.far_arm[2])
    held, cords, tip = Canvas(), [], hand
    if weapon and arms.held:
        held, cords = weapon.draw(arms, hand, off), weapon.cords(arms, hand, off)
        tip = snapped(weapon.tip(arms, hand, off))
    fist, head = _knob(_FIST, hand, costume.arm.tip), _head(costume, frame, bones.neck)
    figure = _dressed(costume, frame, bones, held, ripple)
    figure.lay(fist)
    figure.lay_outlined(head)
    figure.outline()
    if arms.trail:
        figure.overlay(smears.smear(arms, bones.chest, hand, tip))
        figure.overlay(held)
    for start, end, colour in cords:
        figure.line(start, end, colour)
    # The head goes on last, so that no arm, smear or bowstring hides the face.
    figure.overlay(fist)
    figure.overlay(head)
    if frame.blur:
        figure.underlay(smears.speed_lines(bones.hip))
    if frame.glint:
        smears.glint(figure, tip, 10 - 3 * (ripple % 2))
    if frame.body.turned:
        figure.mirror()
    figure.lift(frame.rise)
    if frame.body.tumble:
        figure.tumble(frame.body.tumble, bones.hip + 1j * (6 + frame.rise))
    return figure, tip + 1j * frame.rise
