"""The picture on the set-up page."""

from PIL import ImageOps

from srpg.core import palette
from srpg.files.tables import shipped_tables
from srpg.gui.ui import Ui
from srpg.paint.assets import Assets
from srpg.paint.canvas import Canvas, Rect
from srpg.paint.colours import GOLD, PANEL
from srpg.skirmish.market import Recruit
from srpg.tactics.unit import Team

_GROUND = 124  # the row of a backdrop on which figures stand
_HORDE = ("brigand", "soldier", "fighter")


def draw_rivals(ui: Ui, assets: Assets, rect: Rect, *, endless: bool, fog: bool) -> None:
    """Two lords face each other, or one faces a horde."""
    tables, window = shipped_tables(), rect.inset(2)
    ground, backdrop = window.height - 10, assets.image("backdrops/forest" if fog else "backdrops/plain")
    view = Rect((backdrop.width - window.width) // 2, _GROUND - ground, *window[2:])
    canvas = Canvas(backdrop.crop(view.edges))
    stands: list[tuple[Team, str, int]] = [("player", "lord", 44)]
    stands += [("enemy", job, 132 + 22 * place) for place, job in enumerate(_HORDE)] if endless else []
    stands += [] if endless else [("enemy", "lord", window.width - 44)]
    for team, name, x in stands[::-1]:
        job = tables.jobs[name]
        sheet = assets.figure(Recruit.plain(job).unit(tables, team), job, job.arms[0])
        frames = sheet.frames("idle")
        picture, anchor = sheet.picture(frames[int(ui.now * 4) % len(frames)]), sheet.anchor[0]
        if team == "enemy":
            picture, anchor = ImageOps.mirror(picture), picture.width - anchor
        canvas.blit(picture, x - anchor, ground - sheet.anchor[1])
    for x in range(window.width // 3, window.width, 4) if fog else ():
        canvas.fill(Rect(x, 0, 4, window.height), PANEL[0], min(190, 2 * (x - window.width // 3)))
    canvas.text("vs", window.width // 2 - 4 * endless, ground - 34, GOLD, "centre", face="heading", outlined=True)
    ui.well(rect, palette.GOLD[1])
    ui.blend(canvas.image, window.x, window.y)
