"""What a feeling does to a face. The eyes and brows keep their kind, and the person's manner picks the mouth."""

from collections.abc import Mapping
from dataclasses import dataclass

from srpg.tactics.script import Expression
from tools.portraits.eyes import BROWS, EYES, lowered
from tools.portraits.features import MOUTHS, parted
from tools.portraits.feeling_eyes import FEELING_BROWS, FEELING_EYES, KIND_OF_BROWS, KIND_OF_EYES, LAUGHING_SHUT


@dataclass(frozen=True)
class Manner:
    """How someone shows a feeling. Where it names no brows, the usual ones for that feeling serve."""

    mouths: Mapping[Expression, str]
    brows: Mapping[Expression, str]


FRANK = Manner({"happy": "beam", "angry": "gritted", "sad": "downcast", "surprised": "gasp"}, {})
RESERVED = Manner({"happy": "warm", "angry": "tight", "sad": "downcast", "surprised": "gasp"}, {})
STERN = Manner({"happy": "warm", "angry": "gritted", "sad": "downcast", "surprised": "gasp"}, {})
HEARTY = Manner({"happy": "laugh", "angry": "roar", "sad": "woeful", "surprised": "gape"}, {})
SLY = Manner({"happy": "leer", "angry": "snarl", "sad": "downcast", "surprised": "gasp"}, {"happy": "cocked"})


def eyes_showing(expression: Expression, eyes: str) -> tuple[str, str, str]:
    """Open, half shut and shut."""
    wide = EYES[eyes] if expression == "neutral" else FEELING_EYES[KIND_OF_EYES[eyes]][expression]
    return wide, lowered(wide, shut=False), LAUGHING_SHUT if expression == "happy" else lowered(wide, shut=True)


def brows_showing(expression: Expression, manner: Manner, brows: str) -> tuple[str, int]:
    """The grid, and how many pixels it is raised."""
    if expression == "neutral" or expression in manner.brows:
        return BROWS[manner.brows.get(expression, brows)], 0
    return FEELING_BROWS[KIND_OF_BROWS[brows]][expression], {"surprised": 2, "angry": -1}.get(expression, 0)


def lips_showing(expression: Expression, manner: Manner, mouth: str) -> tuple[str, str, str]:
    """At rest, half open and open."""
    lips = MOUTHS[manner.mouths.get(expression, mouth)]
    if expression == "surprised":
        return parted(lips, 2), parted(lips, 1), parted(lips, 3)
    return lips, parted(lips, 1), parted(lips, 2 if expression in ("happy", "sad") or "d" in lips else 3)
