"""What each job wears and carries on the map, and how it shows off its weapon."""

from dataclasses import dataclass
from enum import IntEnum


class Aim(IntEnum):
    """Where a weapon points, in eighths of a turn clockwise from upright."""

    UP = 0
    RISING = 1
    LEVEL = 2
    SHOULDERED = 7


@dataclass(frozen=True)
class Grip:
    """Where the weapon hand is in the cell, and any spark that goes with it."""

    x: int
    y: int
    aim: Aim = Aim.UP
    spark: str = ""
    spark_at: tuple[int, int] = (0, 0)


Flourish = tuple[Grip, Grip, Grip, Grip]

SALUTE = (
    Grip(20, 22, Aim.RISING),
    Grip(22, 19),
    Grip(22, 16, spark="glint0", spark_at=(4, -10)),
    Grip(22, 16, spark="glint1", spark_at=(4, -10)),
)
BRANDISH = (
    Grip(21, 21, Aim.RISING),
    Grip(22, 20),
    Grip(22, 18, spark="glint0", spark_at=(3, -12)),
    Grip(22, 19, spark="glint1", spark_at=(3, -12)),
)
HEAVE = (
    Grip(21, 22, Aim.RISING),
    Grip(23, 18),
    Grip(23, 14, Aim.SHOULDERED),
    Grip(23, 16, spark="glint1", spark_at=(5, -9)),
)
TAKE_AIM = (
    Grip(24, 22),
    Grip(25, 20, spark="arrow"),
    Grip(26, 21, spark="arrow", spark_at=(-3, 0)),
    Grip(26, 20, spark="arrow", spark_at=(-4, 0)),
)
CONJURE = (
    Grip(23, 22, Aim.RISING),
    Grip(24, 21, Aim.RISING, "flame0", (1, -7)),
    Grip(24, 20, Aim.RISING, "flame1", (1, -8)),
    Grip(24, 20, Aim.RISING, "flame0", (1, -9)),
)
PLAY = (
    Grip(20, 22, Aim.RISING, "note0", (6, -11)),
    Grip(20, 21, Aim.RISING, "note0", (7, -12)),
    Grip(20, 22, Aim.RISING, "note1", (6, -12)),
    Grip(20, 21, Aim.RISING, "note1", (7, -13)),
)
REINED = Grip(23, 19)
WAVE = (Grip(22, 19), Grip(23, 16), Grip(24, 17), Grip(23, 15))


@dataclass(frozen=True)
class Mount:
    body: str
    coat: str = "!$%&()"
    # The tones of the outer feathers. A plain horse has none.
    wing_tips: str = ""


WHITE = "5678"
BARE, TUNIC, MAIL, LINEN = "sd", "23", "we", "78"
# The tones of the trousers, then of the boots.
BOOTS, GREAVES, PLATE, DARK_HOSE = "ASDFxcv", "ASDFwer", "qwerwer", "BNMMxcv"


@dataclass(frozen=True)
class Job:
    weapon: str
    flourish: Flourish
    rest: Grip = Grip(22, 22)
    sleeve: str = TUNIC
    legwear: str = BOOTS
    # The tones of a robe's panel, then of its cloth.
    robe: str = ""
    cloak: str = ""
    carries: str = ""
    mount: Mount | None = None
    # Rows added to the height; a crouch takes them away.
    stature: int = 0


JOBS = {
    "lord": Job("sword", SALUTE, Grip(23, 22), legwear="5678xcv", cloak="cape"),
    "commander": Job("broadsword", SALUTE, Grip(23, 22), legwear=PLATE, cloak="mantle", stature=1),
    "mercenary": Job("broadsword", SALUTE, Grip(18, 23, Aim.RISING), sleeve=BARE),
    "champion": Job("broadsword", SALUTE, Grip(23, 22), legwear=GREAVES, carries="kite_shield", stature=1),
    "soldier": Job("lance", BRANDISH, carries="round_shield"),
    "halberdier": Job("halberd", BRANDISH, Grip(23, 23), sleeve=MAIL, legwear=PLATE, stature=1),
    "fighter": Job("axe", HEAVE, sleeve=BARE),
    "warrior": Job("great_axe", HEAVE, Grip(24, 22), sleeve=BARE, legwear=DARK_HOSE, stature=1),
    "knight": Job("lance", BRANDISH, Grip(23, 22), sleeve=MAIL, legwear=PLATE, carries="tower_shield", stature=1),
    "general": Job("pennon", BRANDISH, Grip(23, 22), sleeve=MAIL, legwear=PLATE, carries="great_shield", stature=2),
    "cavalier": Job("lance", BRANDISH, REINED, mount=Mount("horse")),
    "paladin": Job("pennon", BRANDISH, REINED, sleeve=MAIL, mount=Mount("charger", WHITE + "we")),
    "archer": Job("bow", TAKE_AIM, Grip(25, 22), cloak="quiver"),
    "marksman": Job("longbow", TAKE_AIM, Grip(25, 22), legwear=DARK_HOSE, cloak="cape", stature=1),
    "mage": Job("tome", CONJURE, Grip(22, 23), robe="DF234"),
    "sage": Job("wand", BRANDISH, Grip(23, 22), robe="78234", cloak="mantle", carries="book", stature=1),
    "cleric": Job("staff", BRANDISH, Grip(23, 22), sleeve=LINEN, robe="33678"),
    "bishop": Job("crozier", BRANDISH, Grip(23, 22), sleeve=LINEN, robe="33678", cloak="mantle", stature=1),
    "thief": Job("dagger", SALUTE, Grip(21, 23, Aim.RISING), legwear=DARK_HOSE, cloak="scarf", stature=-1),
    "rogue": Job("dagger", SALUTE, Grip(21, 22, Aim.RISING), legwear=DARK_HOSE, cloak="cape", carries="dirk"),
    "brigand": Job("cleaver", HEAVE, Grip(23, 22), sleeve=BARE, legwear=DARK_HOSE),
    "berserker": Job("great_axe", HEAVE, Grip(24, 24), sleeve=BARE, legwear="1223x67", stature=1),
    "pegasus_rider": Job("lance", BRANDISH, REINED, mount=Mount("horse", WHITE + "34", wing_tips="67")),
    "sky_captain": Job("pennon", BRANDISH, REINED, mount=Mount("horse", WHITE + "jk", wing_tips="34")),
    "minstrel": Job("fiddle", PLAY, Grip(20, 23, Aim.RISING), sleeve=LINEN, legwear="5678xcv"),
    "villager": Job("empty", WAVE, Grip(20, 22), sleeve=LINEN, carries="basket", stature=-1),
}
