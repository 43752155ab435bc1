"""The words of Conquest's help, in the form of the main game's."""

PAGES: dict[str, tuple[tuple[str, str, str], ...]] = {
    "First steps": (
        ("ground/fort", "Hold land", "A city covers its own tile and the four beside it. A tile is yours if more of "
         "your cities cover it than anyone else's. Each tile pays you 1 as your turn ends."),
        ("items/gold", "Buy a unit", "A unit costs 24. Coins show where you can buy one. It acts from your next turn."),
        ("items/boots", "Found cities", "Walk a unit to a tile that nobody owns, choose it, and choose it again: it "
         "becomes a city."),
        ("badges/lord", "Win", "Take every rival's last city and unit, or hold the most tiles at the last turn. "
         "Nothing is hidden and there are no dice: the panel shows exactly what an order will change."),
    ),
    "War": (
        ("items/iron_sword", "Units", "A unit that steps into a foe's unit kills it, and falls too."),
        ("items/iron_lance", "Cities", "A unit that steps into a foe's city takes it, and stays where it was. Keep a "
         "unit beside a city at the front, to take it back."),
        ("items/warp", "Chains", "A unit that steps into your own city comes out beyond it, past every city in the "
         "row, and may attack there."),
        ("items/torch", "Razing", "Choose a city of yours twice to pull it down for 12."),
    ),
    "Options": (
        ("", "Torus", "Each edge of the board joins the opposite one."),
        ("", "Richer cities", "A city pays one more for every 20 turns of its age."),
        ("", "Growing cities", "A city's reach grows by a tile every 40 turns. A tile goes to the nearest city that "
         "covers it, or to nobody if rivals are equally near. Your own cities block your units."),
        ("", "Handicap", "A player starts with more cities."),
    ),
    "Controls": (
        ("", "Orders", "Click, or move the cursor and press {confirm}. Choose a unit and then any tile: if it is far, "
         "the unit takes one step now, and one more each time you end your turn."),
        ("", "Keys", "Next unit: {next}. Undo: {rewind}. Let go: {cancel}, or a right click.\nEnd your turn, or skip "
         "the others': {end}. Hold to hurry: {hurry}.\nMenu: {menu}. Zoom: the wheel; {zoom_in}; {zoom_out}. To "
         "scroll, push against an edge, or drag with the middle button."),
    ),
}  # fmt: skip
