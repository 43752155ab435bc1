"""The words of the Arena's help, in the form of `menus.help_pages`."""

PAGES: dict[str, tuple[tuple[str, str, str], ...]] = {
    "The Arena": (
        ("items/arbalest", "Last one standing", "A round won is worth 5 points, and a kill 1. After 26 turns with no "
         "kill the crowd loses patience, and the round is a draw."),
        ("items/boots", "One order a turn", "Step forward, turn, shoot or wait. All orders are carried out at once: "
         "first the shots, then the steps. So two can kill each other, and nobody can step out of a bolt's way."),
        ("items/bow", "Bolts", "You start with none. Step on a quiver to take one. A bolt kills everyone ahead in its "
         "line, but nobody on your own tile. A dotted line shows where an armed fighter aims."),
    ),
    "Fighting": (
        ("", "Your fighter", "The turn waits for you. {up}; {down}; {left}; {right}: face that way, or step if you "
         "already do.\nShoot: {confirm}. Wait: {end}.\nOr click the floor to head there, and use the buttons."),
        ("", "The match", "Pause: {menu}. While it is paused, the direction keys work the buttons.\n"
         "One turn: {next}. Hold to hurry: {hurry}.\nWhat the bots said: {info}."),
    ),
    "Your own bot": (
        ("items/tome", "A Python file", "Give it a function choose(view) that returns move, north, east, south, west, "
         "shoot or wait, as text. view.me and each of view.enemies has pos, direction and ammo.\n"
         "view.pickups is a list of tiles."),
        ("items/chest_key", "Bring it here", "Drop the file on the window while you choose fighters, or keep it in "
         "the bots folder, or run: srpg arena my_bot.py\nClashJS players (.js) run too, if Node.js is installed."),
        ("items/restore", "Change it as it fights", "Save the file, and the new version takes over at once. What it "
         "prints or gets wrong shows under the scores, with its line. docs/bots.md has the rest."),
    ),
}  # fmt: skip
