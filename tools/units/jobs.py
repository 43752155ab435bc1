"""What each job wears and carries on the map, and how it shows off its weapon."""

from dataclasses import dataclass
from enum import IntEnum


class Aim(IntEnum):
    """Where a weapon points, clockwise from upright."""

    UP = 0
    RISING = 1
    LEVEL = 2
    FALLING = 3
    DOWN = 4
    TRAILING = 5
    BACK = 6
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
    Grip(22, 16, spark="glint0", spark_at=(1, -7)),
    Grip(22, 16, spark="glint1", spark_at=(1, -7)),
)
BRANDISH = (
    Grip(21, 21, Aim.RISING),
    Grip(22, 20),
    Grip(22, 18, spark="glint0", spark_at=(0, -10)),
    Grip(22, 19, spark="glint1", spark_at=(0, -10)),
)
HEAVE = (
    Grip(21, 22, Aim.RISING),
    Grip(23, 18),
    Grip(22, 15, Aim.SHOULDERED),
    Grip(23, 16, spark="glint1", spark_at=(3, -6)),
)
TAKE_AIM = (
    Grip(24, 21),
    Grip(25, 19),
    Grip(25, 16, Aim.SHOULDERED),
    Grip(25, 16, Aim.SHOULDERED, "glint1", (1, -3)),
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
WAVE = (Grip(22, 19), Grip(23, 16), Grip(24, 17), Grip(23, 15))


@dataclass(frozen=True)
class Mount:
    body: str
    coat: str = "!$%&()"
    winged: bool = False


WHITE = "5678"
BARE, TUNIC, MAIL, LINEN = "sd", "23", "we", "78"
# The tones of the trousers, then of the boots. In a robe: its panel, then its cloth.
BOOTS, GREAVES, PLATE, DARK_HOSE = "ASDFxcv", "ASDFwer", "qwerwer", "BNMMxcv"


@dataclass(frozen=True)
class Job:
    weapon: str
    flourish: Flourish
    rest: Grip = Grip(22, 22)  # noqa: RUF009
    sleeve: str = TUNIC
    legwear: str = BOOTS
    robe: str = ""
    cloak: str = ""
    carries: str = ""
    mount: Mount | None = None
    # Rows added to the height; a crouch takes them away.
    stature: int = 0


JOBS = {
    "lord": Job("sword", SALUTE, legwear="5678xcv", cloak="cape"),
    "commander": Job("broadsword", SALUTE, Grip(23, 22), legwear=PLATE, cloak="mantle", stature=1),
    "mercenary": Job("broadsword", SALUTE, Grip(18, 23, Aim.RISING), sleeve=BARE),
    "champion": Job("broadsword", SALUTE, Grip(23, 22), legwear=GREAVES, carries="kite_shield", stature=1),
    "soldier": Job("lance", BRANDISH, carries="round_shield"),
    "halberdier": Job("halberd", BRANDISH, Grip(23, 23), sleeve=MAIL, legwear=PLATE, stature=1),
    "fighter": Job("axe", HEAVE, sleeve=BARE),
    "warrior": Job("great_axe", HEAVE, Grip(23, 23), sleeve=BARE, legwear=DARK_HOSE, stature=1),
    "knight": Job("lance", BRANDISH, Grip(23, 22), sleeve=MAIL, legwear=PLATE, carries="tower_shield"),
    "general": Job("pennon", BRANDISH, Grip(23, 22), sleeve=MAIL, legwear=PLATE, carries="great_shield", stature=2),
    "cavalier": Job("lance", BRANDISH, mount=Mount("horse")),
    "paladin": Job("pennon", BRANDISH, sleeve=MAIL, cloak="cape", mount=Mount("charger", WHITE + "we")),
    "archer": Job("bow", TAKE_AIM, Grip(23, 21), cloak="quiver"),
    "marksman": Job("longbow", TAKE_AIM, Grip(24, 21), legwear=DARK_HOSE, cloak="cape", stature=1),
    "mage": Job("tome", CONJURE, Grip(22, 23), robe="DF234"),
    "sage": Job("wand", BRANDISH, Grip(23, 22), robe="78234", cloak="mantle", carries="book", stature=1),
    "cleric": Job("staff", BRANDISH, sleeve=LINEN, robe="33678"),
    "bishop": Job("crozier", BRANDISH, Grip(23, 22), sleeve=LINEN, robe="33678", cloak="mantle", stature=1),
    "thief": Job("dagger", SALUTE, Grip(21, 23, Aim.RISING), legwear=DARK_HOSE, cloak="scarf", stature=-1),
    "rogue": Job("dagger", SALUTE, Grip(21, 22, Aim.RISING), legwear=DARK_HOSE, cloak="cape", carries="dirk"),
    "brigand": Job("cleaver", HEAVE, Grip(20, 23, Aim.RISING), sleeve=BARE, legwear=DARK_HOSE),
    "berserker": Job("great_axe", HEAVE, Grip(19, 23, Aim.RISING), sleeve=BARE, legwear="assdx67", stature=1),
    "pegasus_rider": Job("lance", BRANDISH, mount=Mount("horse", WHITE + "34", winged=True)),
    "sky_captain": Job("pennon", BRANDISH, mount=Mount("charger", WHITE + "jk", winged=True)),
    "minstrel": Job("fiddle", PLAY, Grip(20, 23, Aim.RISING), sleeve=LINEN, legwear="5678WER"),
    "villager": Job("empty", WAVE, Grip(20, 22), sleeve=LINEN, carries="basket", stature=-1),
}
