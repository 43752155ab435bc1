"""The words of the help screen. Each paragraph has an icon, a heading and a text, in which `{action}` is its key."""

PAGES: dict[str, tuple[tuple[str, str, str], ...]] = {
    "First steps": (
        ("badges/lord", "Take turns", "You move each of your units once, then the enemy moves theirs. The bar at the "
         "top says how to win. If your lord falls, or your last unit, you lose."),
        ("items/boots", "Move", "Click one of your units, then a blue tile. Nothing is final until you choose an "
         "action: a right click steps back."),
        ("items/iron_sword", "Attack", "With a unit chosen, point at a foe on a red tile to see the forecast, and "
         "click to move and attack. Or move first, and choose Attack."),
        ("badges/effective", "Stay alive", "While you choose a tile, a panel says who could strike you there, and "
         "how likely you are to die of it. Let a sturdy unit take the first blows, from a wood or a fort."),
    ),
    "Mouse": (
        ("", "Left click", "On your unit: choose it. On a foe: mark its reach. On open ground: the menu."),
        ("", "Right click", "Step back. With nothing chosen, on any unit: its stat sheet."),
        ("", "Wheel", "Zoom. While a forecast shows: the next weapon."),
        ("", "Scrolling", "Push against an edge of the map's view, or drag with the middle button. "
         "The compass rotates the map."),
        ("", "Tooltips", "Rest on a figure in a forecast or a stat sheet to see how it adds up."),
    ),
    "Keyboard": (
        ("", "Basics", "Cursor: {up}; {down}; {left}; {right}.\nConfirm: {confirm}.\nStep back: {cancel}."),
        ("", "Looking", "Stat sheet, or the sums of a forecast: {info}.\nDanger zone: {danger}.\n"
         "Zoom: {zoom_in}; {zoom_out}.\nRotate the map: {rotate_left}; {rotate_right}.\nFull screen: {full_screen}."),
        ("", "Playing", "Next unit or weapon: {next}. The one before: {previous}.\nMenu: {menu}. Rewind: {rewind}.\n"
         "End your turn, or skip the enemy's: {end}.\nHold to hurry: {hurry}.\nOptions changes any of these."),
    ),
    "Gamepad": (
        ("", "Buttons", "Pad or left stick: cursor. A: confirm. B: step back.\nX: stat sheet, or a forecast's sums. "
         "Y: danger zone.\nShoulders: next or previous unit or weapon.\nStart: menu. Back: rewind.\n"
         "Hold a trigger to hurry. Press the sticks to zoom.\nFlick the right stick to rotate the map."),
    ),
    "Fighting": (
        ("items/iron_lance", "The exchange", "The attacker strikes. The defender hits back if its weapon reaches, "
         "using Counter in place of Power. Whoever leads in attack speed by 4 strikes again."),
        ("items/iron_axe", "The triangle", "Swords beat axes, axes beat lances, lances beat swords: +15 hit and +1 "
         "might for the winner, and as much off the loser."),
        ("items/iron_bow", "Range", "Bows reach two tiles and not one, so most foes cannot answer them, and they "
         "triple their might against fliers. Magic reaches both, and meets Resistance instead of Defence."),
        ("skills/keen_edge", "Luck", "Two dice are averaged, so a high hit lands more often than it says and a low "
         "one less. The forecast gives the true chance in brackets. A critical does triple damage."),
    ),
    "Risk panel": (
        ("badges/effective", "What it shows", "Each foe that could strike your unit on that tile in its next phase, "
         "with its damage and hit; the total if all of them hit; and the exact chance that your unit dies."),
        ("", "What it assumes", "Every foe in reach attacks this unit with its most harmful weapon, the hardest "
         "hitters first, each from a tile of its own. Your unit hits back with its equipped weapon, which does not "
         "break. Nobody else moves, falls or heals, and the attack that you are weighing has not happened. A foe "
         "that dies does not free its tile, and staves, poison and new arrivals are not counted."),
    ),
    "Ground": (
        ("ground/forest", "Cover", "Woods, pillars and mountains add to avoid and defence, but cost more to enter. "
         "Fliers cross anything but walls, and take no cover."),
        ("ground/fort", "Rest", "Forts, gates and thrones heal whoever starts a phase on them."),
        ("ground/village", "Villages", "Visit them for a gift, before a brigand burns them."),
        ("places/chest", "Locks", "Doors and chests take a key, or a thief."),
    ),
    "Growing": (
        ("skills/quick_study", "Levels", "Fights and staves earn experience, most of all for felling a stronger foe. "
         "At 100 each figure may rise. From level 10, a seal promotes a unit to a stronger job."),
        ("items/silver_sword", "Ranks and wear", "Using a kind of weapon raises its rank, which unlocks better ones. "
         "Weapons wear out. Trade with a neighbour, or reach the convoy beside your lord."),
        ("badges/bond", "Bonds", "Friends who end turns side by side grow closer, and fight better together."),
    ),
    "Badges": (
        ("badges/boss", "Boss", "A leader, worth more experience."),
        ("badges/drop", "Drop", "Leaves an item or gold when defeated."),
        ("badges/talk", "Talk", "Someone of yours has something to say to this unit. Its panel says who."),
        ("badges/effective", "Effective", "Its weapon has triple might against the unit that you have chosen."),
        ("badges/critical", "Critical", "Its weapon often lands criticals."),
        ("badges/poison", "Poison", "Loses 3 health a turn, but never its last."),
        ("badges/sleep", "Sleep", "Cannot move, act, dodge or hit back."),
        ("badges/carry", "Carrying", "Has rescued a friend, and fights at half skill and speed."),
    ),
}  # fmt: skip
