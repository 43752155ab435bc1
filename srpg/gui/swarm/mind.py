"""The overlay that shows what the chosen swarm sees and thinks."""

import numpy as np
from PIL import ImageDraw

from srpg.core import palette
from srpg.gui.swarm.looks import Looks, name_of
from srpg.gui.ui import Ui
from srpg.paint.canvas import Canvas, Rect, mix
from srpg.paint.colours import GOLD, INK, MUTED, WHITE, Palette
from srpg.paint.field import DOWN
from srpg.paint.text import LINE
from srpg.swarm.decisions import look
from srpg.swarm.steering import DIRECTIONS
from srpg.swarm.world import PERSONALITIES, Decision, World

_DOINGS = {
    Decision.ROAM: "Roaming",
    Decision.FLEE: "Fleeing",
    Decision.HOVER: "Hovering",
    Decision.ENGAGE: "Engaging",
    Decision.SEEK: "To a beacon",
    Decision.GATHER: "Gathering",
    Decision.OBEY: "At your word",
}
_SPOKE = 24


def responses(colours: Palette) -> dict[Decision, palette.Colour]:
    """The colour of each way to answer another band."""
    return {Decision.FLEE: colours.enemy[2], Decision.HOVER: WHITE, Decision.ENGAGE: colours.player[2]}


def draw_ring(canvas: Canvas, centre: complex, radius: float, colour: palette.Colour) -> None:
    """Of dashes, with a shadow."""
    pen, dashes = ImageDraw.Draw(canvas.image), max(8, round(radius * 0.7))
    ends = centre + radius * np.exp(1j * np.pi * np.arange(2 * dashes) / dashes)
    for x, y, to_x, to_y in ends.view(float).reshape(-1, 4).tolist():
        pen.line((x, y + 1, to_x, to_y + 1), palette.GREEN[0])
        pen.line((x, y, to_x, to_y), colour)


def draw_thoughts(canvas: Canvas, world: World, row: int, centre: complex, scale: float, colours: Palette) -> None:
    """Its sight, a line to each swarm in it, and a spoke for each heading: the longer, the better."""
    pen, seen, scores = ImageDraw.Draw(canvas.image), look(world), world.swarms.scores[row]
    hub = 33 + 6 * float(world.swarms.size[row]) ** 0.5  # clear of the members and their banner

    def stroke(way: complex, start: float, end: float, colour: palette.Colour, width: int = 1) -> None:
        ends = [(point.real, point.imag) for point in (centre + way * start, centre + way * end)]
        pen.line([(x + 1, y + 1) for x, y in ends], INK, width)
        pen.line(ends, colour, width)

    draw_ring(canvas, centre, world.settings.sight * scale, WHITE)
    for offset, response in zip(seen.offset[seen.watcher == row], seen.response[seen.watcher == row], strict=True):
        if (length := abs(offset) * scale) > hub + _SPOKE:
            stroke(offset / abs(offset), hub + _SPOKE, length, responses(colours)[response], 2)
    merits = (scores - scores.min()) / max(0.5, np.ptp(scores))
    for way, merit in zip(DIRECTIONS.tolist(), merits.tolist(), strict=True):
        colour = mix(colours.enemy[1], GOLD, 2 * merit) if merit < 0.5 else mix(GOLD, WHITE, 2 * merit - 1)
        stroke(way, hub, hub + 3 + (_SPOKE - 8) * merit, colour)
    arrow = centre + DIRECTIONS[scores.argmax()] * (hub + _SPOKE + np.array([9, -3 + 6j, 0, -3 - 6j]))
    pen.polygon(arrow.view(float).tolist(), WHITE, INK)


def draw_legend(ui: Ui, top: int, colours: Palette) -> None:
    """What the lines of `draw_thoughts` mean."""
    lines = [(f"Would {decision.name.lower()}", colour) for decision, colour in responses(colours).items()]
    lines.append(("Longer spoke: better way", GOLD))
    ui.well(plate := Rect(2, top, 146, len(lines) * LINE + 6))
    for index, (meaning, colour) in enumerate(lines):
        y = plate.y + 3 + index * LINE
        ui.fill(Rect(plate.x + 5, y + 5, 10, 2), colour)
        ui.text(meaning, plate.x + 20, y, MUTED)


def draw_card(ui: Ui, world: World, row: int, style: Looks) -> None:
    """In the bottom left corner."""
    swarms, card = world.swarms, Rect(2, ui.bounds.height - 50, 178, 48)
    tag, decision = swarms.tag(row), swarms.decision[row]
    nature, x, right = PERSONALITIES[tag.personality], card.x + 36, card.right - 7
    ui.panel(card)
    about = f"It flees with under {nature.flees_below:g} times a foe's HP, and engages from {nature.engages_from:g}."
    ui.spot(card, tip="" if tag.id == world.led else about, focusable=False)
    ui.well(Rect(card.x + 6, card.y + 7, 26, 34), palette.GREEN[1])
    ui.blend(style.member(tag.personality, tag.banner, DOWN, int(ui.now * 6) % 4), card.x + 3, card.y + 1)
    hp, pace = int(world.members.hp[world.members.swarm == row].sum()), world.top_speeds()[row]
    lines = (
        (name_of(tag), GOLD, "" if tag.id == world.led else nature.name.title()),
        (_DOINGS[decision], mix(responses(style.colours).get(decision, WHITE), WHITE, 0.4), f"Speed {pace:.1f}"),
        (f"{swarms.size[row]} strong", WHITE, f"{hp} HP"),
    )
    for line, (text, tone, aside) in enumerate(lines):
        ui.text(text, x, card.y + 6 + line * LINE, tone)
        ui.text(aside, right, card.y + 6 + line * LINE, MUTED, "right")
