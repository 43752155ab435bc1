"""Each job's costume."""

from tools.figures import armour, heads
from tools.figures.cloth import Cape, Skirt, Streamer
from tools.figures.costume import (
    Costume,
    bare_arm,
    boots,
    breeches,
    greaves,
    plated_arm,
    short_sleeve,
    sleeve,
    wide_sleeve,
)
from tools.figures.faces import Features
from tools.figures.horse import Horse
from tools.figures.inks import Ink

ACCENT, BLUE, CLOTH, DARK, GOLD = Ink.ACCENT, Ink.BLUE, Ink.CLOTH, Ink.DARK, Ink.GOLD
LEATHER, STEEL, WHITE = Ink.LEATHER, Ink.STEEL, Ink.WHITE

_PONYTAIL = Streamer(Ink.HAIR, -5 + 10j, 17, (2.5, 5, 4, 0.5), -185)
_LONG_HAIR = Streamer(Ink.HAIR, -2 + 7j, 18, (6, 7, 7, 5, 1), -125)
_BRAID = Streamer(Ink.HAIR, -5 + 5j, 14, (3, 3, 2, 3, 0.5), -135)
_RIBBON = Streamer(BLUE, -6 + 8j, 11, (2, 2.5, 2, 1), -165, -115)
_PLUME = Streamer(BLUE, -1 + 12j, 17, (3, 5, 4, 0.5), -225)
_SCARF = Streamer(ACCENT, -3 + 1j, 18, (3, 3, 4, 2), -200, -150)

LORD = Costume(
    heads.CIRCLET,
    Features("fine", "lashed", "lips"),
    armour.CUIRASS,
    sleeve(CLOTH, LEATHER),
    boots(ACCENT, LEATHER, 1.1),
    Skirt(BLUE, 0.6, GOLD),
    armour.STEEL_CAP,
    cape=Cape(BLUE, 23, GOLD),
    streamers=(_PONYTAIL,),
    bulk=0.95,
)
COMMANDER = Costume(
    heads.TIARA,
    Features("fine", "keen", "lips"),
    armour.REGALIA,
    plated_arm(BLUE),
    greaves(DARK),
    Skirt(BLUE, 0.7, GOLD, ACCENT),
    armour.LAYERED_PAULDRON,
    cape=Cape(BLUE, 31, GOLD, 30),
    streamers=(_PONYTAIL,),
)
MERCENARY = Costume(
    heads.HEADBAND,
    Features("oval", "keen", "smirk", "scar"),
    armour.JERKIN,
    short_sleeve(BLUE, LEATHER),
    boots(ACCENT, LEATHER),
    Skirt(BLUE, 0.6),
    armour.STEEL_CAP,
    streamers=(_RIBBON,),
)
CHAMPION = Costume(
    heads.SWEPT,
    Features("oval", "keen", "level", "scar"),
    armour.HALF_PLATE,
    sleeve(ACCENT, STEEL),
    greaves(ACCENT),
    Skirt(BLUE, 0.55, GOLD),
    armour.BLUE_PAULDRON,
    armour.ROUND_SHIELD,
    coat=Cape(BLUE, 17, GOLD),
    streamers=(_SCARF,),
)
SOLDIER = Costume(
    heads.KETTLE,
    Features("round", "wide", "level", "freckles"),
    armour.TABARD,
    sleeve(ACCENT, LEATHER),
    boots(DARK, LEATHER),
    Skirt(BLUE, 0.7, CLOTH),
    armour.STEEL_CAP,
    armour.ROUND_SHIELD,
)
HALBERDIER = Costume(
    heads.CRESTED,
    Features("square", "stern", "grim", "goatee"),
    armour.HALF_PLATE,
    plated_arm(ACCENT),
    greaves(DARK),
    Skirt(BLUE, 0.9, GOLD, ACCENT),
    armour.BLUE_PAULDRON,
    cape=Cape(BLUE, 17, GOLD),
    bulk=1.08,
)
FIGHTER = Costume(
    heads.CROPPED,
    Features("heavy", "stern", "grin", "beard"),
    armour.VEST,
    bare_arm(LEATHER),
    breeches(ACCENT, LEATHER),
    Skirt(BLUE, 0.4, flare=4),
    streamers=(_RIBBON,),
    bulk=1.2,
)
WARRIOR = Costume(
    heads.HORNED,
    Features("heavy", "stern", "grim"),
    armour.HARNESS,
    bare_arm(GOLD),
    breeches(ACCENT, CLOTH),
    Skirt(BLUE, 0.7, CLOTH, LEATHER, 4.6),
    armour.FUR,
    cape=Cape(BLUE, 22, CLOTH),
    bulk=1.3,
)
KNIGHT = Costume(
    heads.VISORED,
    Features("oval", "keen", "grim"),
    armour.PLATE,
    plated_arm(DARK),
    greaves(DARK),
    Skirt(BLUE, 0.85, STEEL, ACCENT, 5.8),
    armour.HEAVY_PAULDRON,
    armour.TOWER_SHIELD,
    streamers=(_PLUME,),
    bulk=1.5,
)
GENERAL = Costume(
    heads.GREAT_HELM,
    Features("oval", "stern", "grim"),
    armour.GILDED_PLATE,
    plated_arm(DARK, GOLD),
    greaves(STEEL, GOLD),
    Skirt(BLUE, 0.9, GOLD, ACCENT, 6),
    armour.TOWERING_PAULDRON,
    armour.PAVISE,
    cape=Cape(BLUE, 31, GOLD, 34),
    bulk=1.65,
)
CAVALIER = Costume(
    heads.SALLET,
    Features("oval", "open", "smile"),
    armour.HALF_PLATE,
    sleeve(BLUE, STEEL),
    greaves(ACCENT),
    Skirt(BLUE, 0.4),
    armour.BLUE_PAULDRON,
    horse=Horse(Ink.BAY, DARK),
)
PALADIN = Costume(
    heads.WINGED_HELM,
    Features("square", "keen", "grim", "lines"),
    armour.REGALIA,
    plated_arm(BLUE),
    greaves(ACCENT),
    Skirt(BLUE, 0.4, GOLD),
    armour.LAYERED_PAULDRON,
    armour.KITE_SHIELD,
    cape=Cape(BLUE, 19, GOLD, 34),
    streamers=(_PLUME,),
    bulk=1.08,
    horse=Horse(WHITE, DARK, barded=True),
)
ARCHER = Costume(
    heads.FEATHERED_CAP,
    Features("fine", "open", "smirk", "freckles"),
    armour.ARCHER_GUARD,
    short_sleeve(BLUE, LEATHER),
    boots(ACCENT, LEATHER, 1.3),
    Skirt(BLUE, 0.6, ACCENT),
    pack=armour.QUIVER,
    streamers=(_BRAID,),
    bulk=0.9,
)
MARKSMAN = Costume(
    heads.WIDE_BRIM,
    Features("sharp", "keen", "level"),
    armour.ARCHER_GUARD,
    sleeve(ACCENT, LEATHER),
    boots(DARK, LEATHER, 1.05, GOLD),
    Skirt(BLUE, 0.6, GOLD),
    armour.MANTLE,
    pack=armour.QUIVER,
    coat=Cape(BLUE, 18, GOLD, 28),
    streamers=(_BRAID,),
    bulk=0.92,
)
MAGE = Costume(
    heads.POINTED_HAT,
    Features("sharp", "lashed", "level"),
    armour.ROBE,
    wide_sleeve(BLUE, ACCENT),
    boots(DARK, LEATHER, 1.4),
    Skirt(BLUE, 1.2, GOLD),
    cape=Cape(ACCENT, 25),
    bulk=0.92,
)
SAGE = Costume(
    heads.FLOWING,
    Features("gaunt", "aged", "smile", "lines"),
    armour.ROBE,
    wide_sleeve(ACCENT, GOLD),
    boots(DARK, LEATHER),
    Skirt(BLUE, 1.95, GOLD, ACCENT, 4.8),
    armour.MANTLE,
    cape=Cape(BLUE, 32, GOLD, 28),
    streamers=(_LONG_HAIR,),
)
CLERIC = Costume(
    heads.VEIL,
    Features("round", "serene", "smile", "blush"),
    armour.HABIT,
    wide_sleeve(CLOTH, BLUE),
    boots(ACCENT, LEATHER),
    Skirt(CLOTH, 1.9, BLUE, BLUE, 4.8),
    streamers=(_LONG_HAIR,),
    bulk=0.88,
)
BISHOP = Costume(
    heads.MITRE,
    Features("gaunt", "aged", "grim", "lines"),
    armour.HABIT,
    wide_sleeve(CLOTH, GOLD),
    boots(ACCENT, GOLD),
    Skirt(CLOTH, 2, GOLD, BLUE, 5.6),
    armour.MANTLE,
    cape=Cape(BLUE, 32, GOLD, 26),
    streamers=(_LONG_HAIR,),
    bulk=0.92,
)
THIEF = Costume(
    heads.BANDANA,
    Features("sharp", "sly", "grin"),
    armour.JERKIN,
    short_sleeve(BLUE, DARK),
    boots(DARK, LEATHER, 1.4, ACCENT),
    Skirt(BLUE, 0.4),
    streamers=(_SCARF,),
    bulk=0.88,
)
ROGUE = Costume(
    heads.HOOD,
    Features("fine", "sly", "level"),
    armour.JERKIN,
    sleeve(DARK, LEATHER),
    boots(DARK, LEATHER, 1.1, STEEL),
    Skirt(DARK, 0.5, GOLD),
    armour.LEATHER_CAP,
    cape=Cape(BLUE, 26, spread=26),
    streamers=(_SCARF,),
    bulk=0.92,
)
BRIGAND = Costume(
    heads.MOHAWK,
    Features("heavy", "wild", "grin"),
    armour.HARNESS,
    bare_arm(BLUE),
    breeches(BLUE, ACCENT),
    Skirt(LEATHER, 0.5, ACCENT, flare=4.2),
    bulk=1.22,
)
BERSERKER = Costume(
    heads.WOLF_PELT,
    Features("square", "wild", "grin"),
    armour.HARNESS,
    bare_arm(STEEL),
    breeches(BLUE, CLOTH),
    Skirt(LEATHER, 0.55, CLOTH, ACCENT, 4.8),
    armour.SPIKED_PAULDRON,
    cape=Cape(CLOTH, 20, spread=28),
    bulk=1.38,
)
PEGASUS_RIDER = Costume(
    heads.WINGED_BAND,
    Features("fine", "lashed", "smile", "blush"),
    armour.CUIRASS,
    short_sleeve(BLUE, CLOTH),
    boots(ACCENT, LEATHER, 1.05),
    Skirt(BLUE, 0.45, CLOTH),
    armour.STEEL_CAP,
    streamers=(_BRAID,),
    bulk=0.88,
    horse=Horse(WHITE, BLUE, wingspan=0.9),
)
SKY_CAPTAIN = Costume(
    heads.PLUMED_CROWN,
    Features("oval", "lashed", "smirk"),
    armour.REGALIA,
    sleeve(BLUE, STEEL),
    greaves(ACCENT),
    Skirt(BLUE, 0.5, GOLD),
    armour.GILT_PAULDRON,
    cape=Cape(BLUE, 16, GOLD, 30),
    streamers=(_PONYTAIL,),
    bulk=0.92,
    horse=Horse(WHITE, BLUE, barded=True, wingspan=1.05),
)
MINSTREL = Costume(
    heads.BERET,
    Features("sharp", "serene", "grin"),
    armour.SMOCK,
    sleeve(ACCENT, Ink.SKIN),
    boots(CLOTH, LEATHER, 1.35, GOLD),
    Skirt(BLUE, 0.65, GOLD),
    cape=Cape(BLUE, 17, GOLD),
    bulk=0.9,
)
VILLAGER = Costume(
    heads.STRAW_HAT,
    Features("round", "wide", "smile", "blush"),
    armour.SMOCK,
    short_sleeve(ACCENT, Ink.SKIN),
    boots(LEATHER, LEATHER, 1.5),
    Skirt(BLUE, 0.7),
    bulk=0.95,
)
