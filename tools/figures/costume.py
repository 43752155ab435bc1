"""What a figure wears."""

from dataclasses import dataclass

from tools.figures.cloth import Cape, Skirt, Streamer
from tools.figures.faces import Features
from tools.figures.horse import Horse
from tools.figures.inks import Ink


@dataclass(frozen=True)
class Band:
    """A length of sleeve, glove, hose or boot. Stations run from 0 at the root to 1 at the joint and 2 at the end."""

    start: float
    end: float
    radii: tuple[float, float]
    ink: Ink


@dataclass(frozen=True)
class Limb:
    """Bands in painting order, the hand or foot, and a plate on the joint."""

    bands: tuple[Band, ...]
    tip: Ink
    cop: Ink | None = None


@dataclass(frozen=True)
class Costume:
    head: str
    features: Features
    torso: str
    arm: Limb
    leg: Limb
    skirt: Skirt
    shoulder: str | None = None
    shield: str | None = None
    pack: str | None = None
    cape: Cape | None = None
    coat: Cape | None = None
    streamers: tuple[Streamer, ...] = ()
    bulk: float = 1
    horse: Horse | None = None


def sleeve(cloth: Ink, glove: Ink) -> Limb:
    return Limb((Band(0, 1, (2.2, 1.7), cloth), Band(1, 2, (1.7, 1.4), cloth), Band(1.3, 2, (2.2, 1.4), glove)), glove)


def short_sleeve(cloth: Ink, bracer: Ink) -> Limb:
    skin = (Band(0, 1, (2.2, 1.7), Ink.SKIN), Band(1, 2, (1.8, 1.4), Ink.SKIN))
    return Limb((*skin, Band(0, 0.5, (2.3, 2.5), cloth), Band(1.4, 1.85, (2, 1.7), bracer)), Ink.SKIN)


def bare_arm(bracer: Ink) -> Limb:
    skin = (Band(0, 1, (2.5, 1.8), Ink.SKIN), Band(1, 2, (2.1, 1.4), Ink.SKIN))
    return Limb((*skin, Band(1.45, 1.85, (2.1, 1.8), bracer)), Ink.SKIN)


def wide_sleeve(cloth: Ink, cuff: Ink) -> Limb:
    bands = (Band(0, 1, (2.1, 2), cloth), Band(1, 1.6, (2, 3), cloth), Band(1.55, 1.78, (3, 3.3), cuff))
    return Limb(bands, Ink.SKIN)


def plated_arm(under: Ink, cop: Ink = Ink.STEEL) -> Limb:
    return Limb((Band(0, 1, (2.1, 1.7), under), Band(1, 2, (2.1, 1.5), Ink.STEEL)), Ink.STEEL, cop)


def boots(hose: Ink, boot: Ink, top: float = 1.2, cuff: Ink | None = None) -> Limb:
    leg = (Band(0, 1, (3.1, 2.1), hose), Band(1, 2, (2, 1.4), hose))
    return Limb((*leg, Band(top, 2, (2.3, 1.6), boot), Band(top, top + 0.2, (2.8, 2.5), cuff or boot)), boot)


def breeches(cloth: Ink, wrap: Ink) -> Limb:
    baggy = (Band(0, 1, (2.8, 2.7), cloth), Band(1, 1.4, (2.7, 2.3), cloth))
    return Limb((Band(1, 2, (2, 1.5), Ink.LEATHER), *baggy, Band(1.38, 1.58, (2.4, 2.2), wrap)), Ink.LEATHER)


def greaves(hose: Ink, cop: Ink = Ink.STEEL) -> Limb:
    ankle = Band(1.76, 1.88, (1.8, 1.8), Ink.DARK)
    return Limb((Band(0, 1, (2.9, 2), hose), Band(1, 2, (2.4, 1.5), Ink.STEEL), ankle), Ink.STEEL, cop)
