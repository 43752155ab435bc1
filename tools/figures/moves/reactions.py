"""Idling, dodging, being hurt and dying, which every style derives from its stance."""

from dataclasses import replace

from tools.figures.moves import footwork, gaits
from tools.figures.pose import Animation, Arms, Body, Frame, Style


def _flies(body: Body) -> bool:
    return body in gaits.WINGBEAT


def _idle(body: Body, arms: Arms) -> Animation:
    if _flies(body):
        return tuple(Frame(beat, arms, 140) for beat in gaits.WINGBEAT)
    frames = []
    for sink, lag, ms in ((0, 0, 280), (1, 1, 160), (1, 0, 280), (0, -1, 160)):
        gait = body.gait and replace(body.gait, neck=body.gait.neck - 3 * sink)
        # The hands trail the chest by a frame, which is what makes it read as a breath.
        hands = replace(arms, hand=arms.hand + 1j * lag)
        frames.append(Frame(replace(body, hip=body.hip - 1j * sink, gait=gait), hands, ms))
    return tuple(frames)


def _shied(body: Body, distance: int) -> Body:
    assert body.gait
    return replace(body, lean=body.lean - 14, gait=replace(body.gait, shift=-distance))


def animations(style: Style) -> dict[str, Animation]:
    """Every animation of a style, by its name in the sheet."""
    stance, arms = style.body, style.arms
    if stance.gait:
        startled = gaits.HANG if _flies(stance) else gaits.PRANCE
        leap = gaits.CLIMB if _flies(stance) else gaits.REAR
        sway, away, reel = _shied(startled, 6), _shied(leap, 12), _shied(startled, 3)
        slump, sink, fallen = replace(stance, lean=18), gaits.STUMBLE, gaits.FALLEN
    else:
        sway, away, reel = footwork.SWAY, footwork.SPRING_BACK, footwork.REEL
        slump, sink, fallen = footwork.SLUMP, footwork.SINK, footwork.KNEEL
    flung = replace(arms, hand=-15 - 5j, aim=135, off=13 - 1j, charged=False)
    limp = replace(arms, hand=-2 - 14j, aim=-8, off=8 - 11j, charged=False, behind=False)
    dropped = replace(limp, hand=1 - 17j, aim=-14 if stance.gait else -6)
    struck = Frame(reel, flung, 130, face="pained")
    sagging = Frame(slump, arms, 130, face="pained")
    every = {
        "idle": _idle(stance, arms),
        "dodge": (Frame(sway, arms, 50), Frame(away, arms, 160), Frame(sway, arms, 80), Frame(stance, arms, 60)),
        "hurt": (struck, sagging, Frame(stance, arms, 90)),
        "death": (struck, sagging, Frame(sink, limp, 140, face="shut"), Frame(fallen, dropped, 400, face="shut")),
        "attack": style.attack,
        "critical": style.critical,
        "throw": style.throw,
    }
    return {name: frames for name, frames in every.items() if frames}
