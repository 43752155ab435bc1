"""The pose in each cell of a sheet."""

from dataclasses import dataclass, replace

from tools.units.jobs import Aim, Grip, Job

FRAMES = range(4)
CARRIED_UPRIGHT = ("bow", "longbow", "tome", "fiddle", "axe", "cleaver", "great_axe", "halberd")


@dataclass(frozen=True)
class Pose:
    view: str
    frame: int
    grip: Grip
    free_hand: tuple[int, int]
    # How far the body sinks below its standing height.
    sink: int = 0
    walking: bool = False
    showing_off: bool = False


def idle(job: Job, frame: int) -> Pose:
    """The hands follow the breath one frame late, which keeps the figure from moving as a block."""
    sink, lag = (0, 1, 1, 0)[frame], (0, 0, 1, 1)[frame]
    return Pose("front", frame, replace(job.rest, y=job.rest.y + lag - sink), (10, 24 + lag - sink - job.stoop), sink)


def selected(job: Job, frame: int) -> Pose:
    free_hand = (10, (23, 24, 23, 23)[frame])
    grip = job.flourish[frame]
    if job.mount:
        # A slanted lance would cross the horse's face.
        grip = replace(grip, x=job.rest.x, y=grip.y - 1, aim=Aim.UP)
    return Pose("front", frame, grip, free_hand, (1, 0, -1, 0)[frame], showing_off=True)


def marching(job: Job, view: str, frame: int) -> Pose:
    swing = (1, 0, -1, 0)[frame]
    return Pose(
        view,
        frame,
        Grip(max(22, job.rest.x), min(23, job.rest.y) + swing),
        (10, 23 - swing),
        -(frame % 2),
        walking=True,
    )


def running(job: Job, frame: int) -> Pose:
    swing = (-1, 0, 1, 0)[frame]
    if job.mount:
        grip = Grip(22 + swing, 22, Aim.RISING)
    elif job.weapon in CARRIED_UPRIGHT:
        grip = Grip(24 + swing, min(23, job.rest.y))
    else:
        grip = Grip(21 + swing, 24, Aim.RISING)
    return Pose("side", frame, grip, (13 - 2 * swing, 24), -(frame % 2), walking=True)
