from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from srpg.core.palette import BLUE, OUTLINE
from tools.units.jobs import JOBS
from tools.units.sheets import unit_sheet

UNITS = Path(__file__).parents[2] / "sprites" / "units"
every_job = pytest.mark.parametrize("job", JOBS)


def cells(job):
    """The committed sheet, indexed by row, frame, y, x and channel."""
    return np.array(Image.open(UNITS / f"{job}.png")).reshape(6, 32, 4, 32, 4).swapaxes(1, 2)


@every_job
def test_committed_sheet_is_current(job):
    assert np.array_equal(Image.open(UNITS / f"{job}.png"), unit_sheet(job))


@every_job
def test_every_row_moves(job):
    for row in cells(job):
        assert len({frame.tobytes() for frame in row}) >= 3


@every_job
def test_nothing_is_cut_off_or_under_the_health_bar(job):
    sheet = cells(job)
    assert not sheet[:, :, 30:, :, 3].any()
    for rim in (sheet[:, :, 0], sheet[:, :, :, 0], sheet[:, :, :, -1]):
        assert (rim[rim[..., 3] > 0] == (*OUTLINE, 255)).all()


@every_job
def test_a_standing_unit_leaves_its_neighbours_in_view(job):
    headroom = 5 if JOBS[job].mount else 3
    for frame in cells(job)[0]:
        rows, columns = np.nonzero(frame[..., 3])
        assert rows.min() >= 16 - headroom
        assert 8 - 1 <= columns.min() <= columns.max() < 24 + 2
        coloured = (frame[..., 3] > 0) & (frame[..., :3] != OUTLINE).any(axis=-1)
        assert not coloured[:, :8].any()
        assert coloured[:, 24:].sum() <= 5, "only a weapon's tip may cross into the next tile"


@every_job
def test_a_standing_unit_shows_its_team(job):
    for frame in cells(job)[0]:
        assert sum((frame[..., :3] == tone).all(axis=-1).sum() for tone in BLUE) >= 20


def test_each_job_has_its_own_silhouette():
    assert len({cells(job)[0, 0, ..., 3].tobytes() for job in JOBS}) == len(JOBS)
