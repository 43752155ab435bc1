"""What a unit wears on the map: its health bar, its team's shape and its badges."""

from PIL import Image

from srpg.core import palette
from srpg.paint.assets import Assets
from srpg.paint.canvas import Canvas, Rect
from srpg.paint.colours import Palette
from srpg.tactics.state import Position
from srpg.tactics.unit import Unit


def badges_of(position: Position, unit: Unit) -> list[str]:
    can_be_talked_to = any(name in position.by_id for name in unit.talk) or any(
        unit.id == other for _, other in position.talks
    )
    worn = (
        ("boss", unit.boss),
        ("drop", unit.team == "enemy" and (unit.gold or any(item.drops for item in unit.items))),
        ("talk", can_be_talked_to),
        ("poison", unit.poison),
        ("sleep", unit.sleep),
        ("carry", unit.carrying),
    )
    return [name for name, shown in worn if shown]


def gauge(assets: Assets, _colours: Palette, team: str, tenths: int, badge: str) -> Image.Image:
    """The lower half of a unit's tile: its team's shape, one badge, and a health bar once it is wounded.

    `_colours` is only for the cache, since the team's shape is drawn in them.
    """
    canvas = Canvas(Image.new("RGBA", (17, 9)))
    if tenths < 10:
        # What is lost is red: a dark remainder would vanish among the outlines, and pass for no bar.
        canvas.well(Rect(4, 5, 12, 3), palette.RED[2])
        canvas.fill(Rect(5, 6, tenths, 1), palette.GREEN[3] if tenths > 5 else palette.GOLD[3])
    canvas.blit(assets.badge(f"team_{team}", team), 0, 1)
    if badge:
        canvas.blit(assets.badge(badge), 9, -2)
    return canvas.image
