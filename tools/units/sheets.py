"""Lays out a job's sheet: idle, selected, then walking down, up, left and right."""

from PIL import Image

from tools.pixels import sheet
from tools.units.jobs import JOBS
from tools.units.people import on_foot
from tools.units.poses import FRAMES, idle, marching, running, selected
from tools.units.riders import mounted


def unit_sheet(name: str) -> Image.Image:
    job = JOBS[name]
    poses = [
        *(idle(job, frame) for frame in FRAMES),
        *(selected(job, frame) for frame in FRAMES),
        *(marching(job, view, frame) for view in ("front", "back") for frame in FRAMES),
        *(running(job, frame) for frame in FRAMES),
    ]
    parts = [mounted(name, job, job.mount, pose) if job.mount else on_foot(name, job, pose) for pose in poses]
    others, right = parts[: -len(FRAMES)], parts[-len(FRAMES) :]
    left = [part.mirrored() for part in right]
    return sheet([part.image() for part in others + left + right], len(FRAMES))
