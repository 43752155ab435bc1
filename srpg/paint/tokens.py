"""Pictures that stand for a job, in the editor's palette and in Tiled."""

from PIL import Image

from srpg.paint.assets import Assets
from srpg.tactics.muster import UnitSpec, muster
from srpg.tactics.tables import Tables
from srpg.tactics.unit import Team


def job_sprite(assets: Assets, tables: Tables, job: str, team: Team) -> Image.Image:
    return assets.map_sprite(muster(tables, UnitSpec(id=job, name=job, job=job, team=team)), tables.jobs[job])


def head_and_shoulders(sprite: Image.Image, side: int) -> Image.Image:
    """The head is looked for in the middle, since a weapon may be raised beside it."""
    top = min(sprite.height - side, (sprite.crop((14, 0, 18, sprite.height)).getbbox() or (0, 0))[1])
    left = (sprite.width - side) // 2
    return sprite.crop((left, top, left + side, top + side))
