"""Which costume, weapons and styles make each job's sheets."""

from dataclasses import dataclass

from tools.figures import wardrobe, weapons
from tools.figures.costume import Costume
from tools.figures.moves import axes, bows, footwork, lances, riders, spells, swords
from tools.figures.pose import Arms, Style
from tools.figures.weapons import Weapon

_EMPTY_HANDED = Arms(-5 - 12j, 0, 8 - 9j)

JOBS: dict[str, tuple[Costume, dict[str, tuple[Weapon | None, Style]]]] = {
    "lord": (wardrobe.LORD, {"sword": (weapons.RAPIER, swords.LORD)}),
    "commander": (
        wardrobe.COMMANDER,
        {"sword": (weapons.ROYAL_SWORD, swords.COMMANDER), "lance": (weapons.PENNANT_LANCE, lances.COMMANDER)},
    ),
    "mercenary": (wardrobe.MERCENARY, {"sword": (weapons.BROADSWORD, swords.MERCENARY)}),
    "champion": (
        wardrobe.CHAMPION,
        {"sword": (weapons.BROADSWORD, swords.CHAMPION), "axe": (weapons.AXE, axes.CHAMPION)},
    ),
    "soldier": (wardrobe.SOLDIER, {"lance": (weapons.SPEAR, lances.SOLDIER)}),
    "halberdier": (wardrobe.HALBERDIER, {"lance": (weapons.HALBERD, lances.HALBERDIER)}),
    "fighter": (wardrobe.FIGHTER, {"axe": (weapons.AXE, axes.FIGHTER)}),
    "warrior": (wardrobe.WARRIOR, {"axe": (weapons.GREAT_AXE, axes.WARRIOR), "bow": (weapons.WAR_BOW, bows.WARRIOR)}),
    "knight": (wardrobe.KNIGHT, {"lance": (weapons.SPEAR, lances.KNIGHT)}),
    "general": (
        wardrobe.GENERAL,
        {"lance": (weapons.HEAVY_LANCE, lances.GENERAL), "axe": (weapons.GREAT_AXE, axes.GENERAL)},
    ),
    "cavalier": (
        wardrobe.CAVALIER,
        {"sword": (weapons.SWORD, riders.CAVALIER_SWORD), "lance": (weapons.SPEAR, riders.CAVALIER_LANCE)},
    ),
    "paladin": (
        wardrobe.PALADIN,
        {
            "sword": (weapons.ROYAL_SWORD, riders.PALADIN_SWORD),
            "lance": (weapons.PENNANT_LANCE, riders.PALADIN_LANCE),
            "axe": (weapons.GREAT_AXE, riders.PALADIN_AXE),
        },
    ),
    "archer": (wardrobe.ARCHER, {"bow": (weapons.SHORT_BOW, bows.ARCHER)}),
    "marksman": (wardrobe.MARKSMAN, {"bow": (weapons.LONGBOW, bows.MARKSMAN)}),
    "mage": (wardrobe.MAGE, {"tome": (weapons.TOME, spells.MAGE)}),
    "sage": (wardrobe.SAGE, {"tome": (weapons.TOME, spells.SAGE_TOME), "staff": (weapons.CROOK, spells.SAGE_STAFF)}),
    "cleric": (wardrobe.CLERIC, {"staff": (weapons.CROOK, spells.CLERIC)}),
    "bishop": (
        wardrobe.BISHOP,
        {"staff": (weapons.CROSIER, spells.BISHOP_STAFF), "tome": (weapons.TOME, spells.BISHOP_TOME)},
    ),
    "thief": (wardrobe.THIEF, {"sword": (weapons.DAGGER, swords.THIEF)}),
    "rogue": (wardrobe.ROGUE, {"sword": (weapons.SABRE, swords.ROGUE)}),
    "brigand": (wardrobe.BRIGAND, {"axe": (weapons.CLEAVER, axes.BRIGAND)}),
    "berserker": (wardrobe.BERSERKER, {"axe": (weapons.DOUBLE_AXE, axes.BERSERKER)}),
    "pegasus_rider": (wardrobe.PEGASUS_RIDER, {"lance": (weapons.SPEAR, riders.PEGASUS_LANCE)}),
    "sky_captain": (
        wardrobe.SKY_CAPTAIN,
        {"lance": (weapons.PENNANT_LANCE, riders.CAPTAIN_LANCE), "sword": (weapons.ROYAL_SWORD, riders.CAPTAIN_SWORD)},
    ),
    "minstrel": (wardrobe.MINSTREL, {"none": (weapons.FIDDLE, spells.MINSTREL)}),
    "villager": (wardrobe.VILLAGER, {"none": (None, Style(footwork.STAND, _EMPTY_HANDED))}),
}


@dataclass(frozen=True)
class Figure:
    name: str
    costume: Costume
    weapon: Weapon | None
    style: Style


def figures(job: str) -> list[Figure]:
    """A figure for each of a job's arms, and an unarmed one in the first arm's stance."""
    costume, arms = JOBS[job]
    _, first = next(iter(arms.values()))
    every = {"none": (None, Style(first.body, _EMPTY_HANDED)), **arms}
    return [Figure(f"{job}_{arm}", costume, weapon, style) for arm, (weapon, style) in every.items()]
