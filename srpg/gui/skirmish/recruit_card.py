"""How a recruit is shown: its likeness, its figures, and the gold that is left."""

from srpg.controls.words import title
from srpg.core import palette
from srpg.gui.theatre.cards import STAT_LABELS
from srpg.gui.theatre.conversation import blink
from srpg.gui.tips import STAT_MEANINGS
from srpg.gui.ui import Ui
from srpg.paint.assets import PORTRAIT_CELL, Assets
from srpg.paint.canvas import Rect, team_tones
from srpg.paint.colours import BAD, GOLD, MUTED, SKY
from srpg.paint.text import LINE, wrapped
from srpg.tactics.stats import STAT_NAMES
from srpg.tactics.tables import Job, Tables
from srpg.tactics.unit import Unit

SPRITE = (4, 10, 28, 32)  # of a map sprite, for a row
FIGURE_MEANINGS = STAT_MEANINGS | {"sight": "How many tiles it sees in fog."}


def draw_gold(ui: Ui, assets: Assets, area: Rect, left: int) -> None:
    """In the heading of the dialog whose contents are `area`."""
    words, colour = (f"{left:,} left", GOLD) if left >= 0 else (f"{-left:,} too much", BAD)
    taken = ui.text(words, area.right - 46, area.y - 21, colour, "right")
    ui.blit(assets.image("items/gold"), area.right - 65 - taken, area.y - 24)


def draw_likeness(ui: Ui, assets: Assets, tables: Tables, unit: Unit, area: Rect) -> None:
    """The portrait, beside what the job is for, its arms and its skills."""
    job, tones = tables.jobs[unit.job], team_tones(assets.colours.team(unit.team))
    ui.well(area, tones[1])
    window = Rect(area.x + 2, area.y + 2, PORTRAIT_CELL, PORTRAIT_CELL)
    ui.fill(window, tones[3])
    ui.blit(assets.portrait_of(unit, job, blink(ui.now, unit.job)), window.x, window.y)
    x, width = window.right + 8, area.right - window.right - 14
    ui.text(title(job.name), x, area.y + 3, GOLD, face="heading", width=width)
    ui.text(kind_of(job), x, area.y + 23, SKY, width=width)
    for row, line in enumerate(wrapped(job.text, width)[:3]):
        ui.text(line, x, area.y + 38 + row * LINE, MUTED)
    for name in unit.skills[:3]:
        ui.blit(assets.skill_icon(name), x, area.bottom - 21)
        taken = 22 + ui.text(title(name), x + 19, area.bottom - 19, width=max(1, area.right - x - 22))
        ui.spot(Rect(x, area.bottom - 21, taken, 16), tip=tables.skills[name].text, focusable=False)
        x += taken + 4


def kind_of(job: Job) -> str:
    return f"{title(job.movement)}  ·  {', '.join(map(title, job.arms)) or 'Unarmed'}"


def draw_figures(ui: Ui, unit: Unit, job: Job, area: Rect) -> None:
    ui.well(area)
    figures = {name: getattr(unit.stats, name) for name in STAT_NAMES} | {"sight": job.sight}
    scales = {"hp": 50, "move": 9, "sight": 9}
    pitch = min(15, (area.height - 4) // len(figures))
    x, top = area.x + 5, area.y + (area.height - pitch * len(figures) + pitch - LINE) // 2
    for index, (name, value) in enumerate(figures.items()):
        y = top + index * pitch
        ui.spot(Rect(area.x, y, area.width, pitch), tip=FIGURE_MEANINGS[name], focusable=False)
        ui.text(STAT_LABELS.get(name, title(name)), x, y, MUTED)
        ui.text(str(value), x + 68, y, align="right")
        ui.bar(Rect(x + 71, y + 4, area.width - 80, 5), value / scales.get(name, 22), palette.GOLD)
