"""Seats a person on a horse, with or without wings."""

from dataclasses import replace

from tools.units.jobs import Job, Mount
from tools.units.parts import GROUND, NOTHING, Part, pivoted, standing
from tools.units.people import figure, held, kept_in_cell
from tools.units.poses import Pose

BELLY = GROUND - 3
# How far a rider is moved from standing. On the move there is room to sit clear of the horse's head.
SEATS = {"standing": (-2, -3), "side": (-2, -4), "front": (0, -5), "back": (0, -5)}
GIRTH, WITHERS = 16, 17
WINGBEAT = (0, 1, 2, 1)


def hooves(pose: Pose, in_profile: bool) -> Part:
    if not in_profile:
        part = standing("mounts", f"hooves.{('step', 'pass')[pose.frame % 2]}", GROUND)
        return part.mirrored() if pose.frame >= 2 else part
    if pose.walking:
        return standing("mounts", f"hooves.run{pose.frame}", GROUND)
    return standing("mounts", "hooves.paw" if pose.showing_off and pose.frame else "hooves.stand", GROUND)


def wings(mount: Mount, pose: Pose, in_profile: bool) -> Part:
    is_beating = pose.walking or pose.showing_off
    name = f"wing{WINGBEAT[pose.frame]}" if is_beating else f"folded{pose.frame // 2}"
    wing = pivoted("mounts", name, "7").dyed("we", mount.wing_tips).moved(14, 22 if in_profile else 21)
    return wing if in_profile else wing + wing.mirrored()


def mounted(name: str, job: Job, mount: Mount, pose: Pose) -> Part:
    # A standing horse is shown from the side, its rider turned to the viewer.
    in_profile = pose.view == "side" or not pose.walking
    view = "side" if in_profile else pose.view
    bounce = pose.frame % 2 if pose.walking else 0
    horse = hooves(pose, in_profile) + standing("mounts", f"{mount.body}.{view}", BELLY + bounce)
    horse = horse.dyed("!$%&()", mount.coat)
    if pose.view == "side":
        horse = horse.stretched(GIRTH, 3).moved(-1, 0)
    pose = replace(pose, free_hand=(16, 23) if pose.view == "side" else (13, 23))
    sink = bounce if pose.walking else max(pose.sink, 0)
    right, down = SEATS[pose.view if pose.walking else "standing"]
    seat = right, down + sink
    pose = kept_in_cell(job, pose, seat)
    rider = figure(name, job, pose).moved(*seat)
    weapon = held(job, pose.grip).moved(*seat)
    plumage = wings(mount, pose, in_profile).moved(0, bounce) if mount.wing_tips else NOTHING
    if view == "back":
        return weapon.mirrored() + plumage + rider + horse
    if view == "front":
        return plumage + rider + weapon + horse.edged()
    # The rider's edge stops at the hips, which join the leg that is drawn on the horse.
    seated = horse + rider.edged().above(BELLY - 2) + horse.right_of(WITHERS + pose.walking) + plumage.edged()
    return weapon + horse.edged() + seated
