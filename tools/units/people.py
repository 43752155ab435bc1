"""Assembles a person from head, body, arms and legs."""

from dataclasses import replace

from tools.units.jobs import BOOTS, Aim, Grip, Job
from tools.units.parts import CELL, GROUND, NOTHING, Part, Point, centred, hanging, pivoted, standing
from tools.units.poses import Pose

CHIN = 21
ASIDE = -1  # A person stands off centre, which leaves room in the tile for the weapon.
SHOULDERS = {"front": ((11, 22), (19, 22)), "back": ((11, 22), (19, 22)), "side": ((14, 22), (17, 22))}
HAND = Part({(0, 0): "d", (1, 0): "f", (0, 1): "s", (1, 1): "d"})


def arm(shoulder: Point, hand: Point, sleeve: str) -> Part:
    shade, light = tuple(sleeve)
    brush = Part({(0, 0): light, (1, 0): light, (0, 1): shade, (1, 1): shade})
    run, fall = hand[0] - shoulder[0], hand[1] - shoulder[1]
    steps = max(abs(run), abs(fall), 1)
    strokes = [brush.moved(round(run * step / steps), round(fall * step / steps)) for step in range(steps + 1)]
    return sum(strokes, NOTHING).moved(*shoulder)


def held(job: Job, grip: Grip) -> Part:
    """The weapon, the hand on it and its spark."""
    quarters, slanted = divmod(grip.aim, 2)
    drawing = pivoted("weapons", f"{job.weapon}.{'slant' if slanted else 'up'}", "c")
    spark = centred("trappings", grip.spark, grip.spark_at).edged() if grip.spark else NOTHING
    return (drawing.turned(quarters).edged() + HAND.moved(-1, 0) + spark).moved(grip.x, grip.y)


def kept_in_cell(job: Job, pose: Pose, offset: Point) -> Pose:
    """Draw the hand in as far as a long weapon needs, for a figure that is moved by `offset`."""
    columns, rows = zip(*held(job, pose.grip).moved(*offset).dots, strict=True)
    x, y = pose.grip.x - max(0, max(columns) - CELL + 1), pose.grip.y - min(0, min(rows))
    return replace(pose, grip=replace(pose.grip, x=x, y=y))


def figure(name: str, job: Job, pose: Pose) -> Part:
    """Everything above the legs except the weapon and the cloak."""
    free_shoulder, weapon_shoulder = SHOULDERS[pose.view]
    weapon_arm = arm(weapon_shoulder, (pose.grip.x - 1, pose.grip.y), job.sleeve)
    free_arm = arm(free_shoulder, pose.free_hand, job.sleeve) + HAND.moved(*pose.free_hand)
    body = hanging("bodies", f"{name}.{pose.view}", CHIN + 1)
    head = standing("heads", f"{name}.{pose.view}", CHIN).moved(pose.view == "side", 0)
    carried = NOTHING
    if job.carries:
        carried = centred("trappings", job.carries, pose.free_hand).moved(2, 0).edged()
    if pose.view == "side":
        return weapon_arm + body + free_arm + head + carried
    if pose.view == "back":
        return (carried.dyed("234jkE", "xccccc") + weapon_arm + free_arm).mirrored() + body + cloak(job, pose) + head
    return weapon_arm + free_arm + body + head + carried


def cloak(job: Job, pose: Pose) -> Part:
    if not job.cloak:
        return NOTHING
    flutter = pose.frame % 2 if pose.view == "side" else pose.frame // 2
    return hanging("trappings", f"{job.cloak}.{pose.view}{flutter}", CHIN + 1)


def legs(job: Job, pose: Pose) -> Part:
    kind = "robe" if job.robe else "legs"
    if not pose.walking:
        part = standing("legs", f"{kind}.stand", GROUND)
    elif pose.view == "side":
        part = standing("legs", f"{kind}.run{pose.frame}", GROUND)
    else:
        part = standing("legs", f"{kind}.{('step', 'pass')[pose.frame % 2]}", GROUND)
        part = part.mirrored() if pose.frame >= 2 else part
    # The top row is repeated upwards, so that a rising body never parts from its legs.
    waist = part.above(min(y for _, y in part.dots) + 1)
    part = waist.moved(0, -2) + waist.moved(0, -1) + part
    if job.robe and pose.view == "back":
        part = part.dyed("DF", "33")
    return part.dyed("DF234", job.robe) if job.robe else part.dyed(BOOTS, job.legwear)


def on_foot(name: str, job: Job, pose: Pose) -> Part:
    drop = pose.sink + job.stoop
    pose = kept_in_cell(job, pose, (0, drop))
    person = figure(name, job, pose).moved(0, drop)
    weapon = held(job, pose.grip).moved(0, drop)
    if pose.view == "back":
        return (weapon.mirrored() + legs(job, pose) + person).moved(-ASIDE, 0)
    clothed = cloak(job, pose).moved(0, drop).above(GROUND + 1) + legs(job, pose) + person
    would_hide_face = pose.view == "side" or pose.grip.aim == Aim.SHOULDERED
    return (weapon + clothed if would_hide_face else clothed + weapon).moved(ASIDE, 0)
