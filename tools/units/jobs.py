"""What each job wears and carries on the map, and how it shows off its weapon."""

from dataclasses import dataclass
from enum import IntEnum


class Aim(IntEnum):
    """Where a weapon points, in eighths of a turn clockwise from upright."""

    UP = 0
    RISING = 1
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
    Grip(21, 23, Aim.RISING),
    Grip(22, 21),
    Grip(22, 18, spark="glint0", spark_at=(3, -8)),
    Grip(22, 18, spark="glint1", spark_at=(3, -8)),
)
BRANDISH = (
    Grip(21, 23, Aim.RISING),
    Grip(22, 21),
    Grip(22, 19, spark="glint0", spark_at=(4, -10)),
    Grip(22, 20, spark="glint1", spark_at=(4, -10)),
)
HEAVE = (
    Grip(21, 24, Aim.RISING),
    Grip(23, 20),
    Grip(23, 17, Aim.SHOULDERED),
    Grip(23, 18, spark="glint1", spark_at=(5, -7)),
)
TAKE_AIM = (
    Grip(24, 23),
    Grip(25, 22, spark="arrow"),
    Grip(26, 23, spark="arrow", spark_at=(-2, 0)),
    Grip(26, 22, spark="arrow", spark_at=(-3, 0)),
)
CONJURE = (
    Grip(22, 24, Aim.RISING),
    Grip(24, 23, Aim.RISING, "flame0", (1, -7)),
    Grip(24, 22, Aim.RISING, "flame1", (1, -8)),
    Grip(24, 22, Aim.RISING, "flame0", (1, -9)),
)
PLAY = (
    Grip(20, 25, Aim.RISING, "note0", (6, -11)),
    Grip(20, 24, Aim.RISING, "note0", (7, -12)),
    Grip(20, 25, Aim.RISING, "note1", (6, -12)),
    Grip(20, 24, Aim.RISING, "note1", (7, -13)),
)
REINED = Grip(23, 24)
WAVE = (Grip(22, 22), Grip(23, 19), Grip(24, 20), Grip(23, 18))


@dataclass(frozen=True)
class Mount:
    body: str
    coat: str = "!$%&NM"
    # The tones of the outer feathers. A plain horse has none.
    wing_tips: str = ""


WHITE = "5678"
BARE, TUNIC, MAIL, LINEN = "sd", "23", "we", "78"
# The tones of the trousers, then of the boots.
BOOTS, WHITE_HOSE, TEAM_HOSE, GREAVES, PLATE = "SDFxcv", "678xcv", "234xcv", "234wer", "werwer"


@dataclass(frozen=True)
class Job:
    weapon: str
    flourish: Flourish
    rest: Grip = Grip(22, 23)
    sleeve: str = TUNIC
    legwear: str = BOOTS
    # The tones of a robe's panel, then of its cloth.
    robe: str = ""
    cloak: str = ""
    carries: str = ""
    mount: Mount | None = None
    # Rows by which the head and shoulders sit low: under a tall hat, in a crouch or in armour.
    stoop: int = 0


JOBS = {
    "lord": Job("sword", SALUTE, legwear=WHITE_HOSE, cloak="cape"),
    "commander": Job("broadsword", SALUTE, Grip(23, 23), legwear=PLATE, cloak="mantle"),
    "mercenary": Job("broadsword", SALUTE, Grip(19, 25, Aim.RISING), sleeve=BARE),
    "champion": Job("broadsword", SALUTE, Grip(23, 23), legwear=GREAVES, carries="kite_shield"),
    "soldier": Job("lance", BRANDISH, Grip(22, 24), carries="round_shield"),
    "halberdier": Job("halberd", BRANDISH, legwear=PLATE),
    "fighter": Job("axe", HEAVE, Grip(21, 24), sleeve=BARE, legwear=TEAM_HOSE),
    "warrior": Job("great_axe", HEAVE, Grip(22, 25), sleeve=BARE, legwear=TEAM_HOSE),
    "knight": Job("lance", BRANDISH, sleeve=MAIL, legwear=PLATE, carries="tower_shield"),
    "general": Job("pennon", BRANDISH, sleeve=MAIL, legwear=PLATE, carries="great_shield"),
    "cavalier": Job("lance", BRANDISH, REINED, mount=Mount("horse")),
    "paladin": Job("pennon", BRANDISH, REINED, mount=Mount("charger", WHITE + "we")),
    "archer": Job("bow", TAKE_AIM, Grip(24, 23), cloak="quiver"),
    "marksman": Job("longbow", TAKE_AIM, Grip(24, 22), legwear=TEAM_HOSE, cloak="cape"),
    "mage": Job("tome", CONJURE, Grip(21, 25), robe="DF234", stoop=1),
    "sage": Job("wand", BRANDISH, Grip(23, 23), robe="78234", cloak="mantle", carries="book"),
    "cleric": Job("staff", BRANDISH, Grip(23, 24), sleeve=LINEN, robe="33678"),
    "bishop": Job("crozier", BRANDISH, Grip(22, 22), sleeve=LINEN, robe="33678", cloak="mantle", stoop=1),
    "thief": Job("dagger", SALUTE, Grip(20, 24, Aim.RISING), legwear=TEAM_HOSE, cloak="scarf", stoop=1),
    "rogue": Job("dagger", SALUTE, Grip(22, 24), cloak="cape", carries="dirk"),
    "brigand": Job("cleaver", HEAVE, Grip(21, 25), sleeve=BARE, legwear=TEAM_HOSE),
    "berserker": Job("great_axe", HEAVE, Grip(22, 25), sleeve=BARE, legwear="234678"),
    "pegasus_rider": Job("lance", BRANDISH, REINED, mount=Mount("horse", WHITE + "67", wing_tips="34")),
    "sky_captain": Job("pennon", BRANDISH, REINED, mount=Mount("horse", WHITE + "34", wing_tips="jk")),
    "minstrel": Job("fiddle", PLAY, Grip(20, 26, Aim.RISING), sleeve=LINEN, legwear=WHITE_HOSE),
    "villager": Job("empty", WAVE, Grip(21, 23), legwear=TEAM_HOSE, carries="basket"),
}
