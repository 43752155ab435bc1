"""The words of Swarm's help, in the form of `menus.help_pages`."""

PAGES: dict[str, tuple[tuple[str, str, str], ...]] = {
    "Swarm": (
        ("items/bow", "Keep moving", "Members shoot by themselves at the nearest foe in range. A shot at a target that "
         "stands still takes one second, and at one at top speed two. Three arrows fell a member."),
        ("items/boots", "Size against speed", "The larger a band, the slower: half speed at full size. A small band "
         "can always outrun a large one, until it meets a wall. The number on a banner is its band's size."),
        ("items/torch", "Beacons", "Stop at a beacon to call recruits. The band must stand there until they come, and "
         "is an easy mark meanwhile. A full band has no use for one."),
    ),
    "Leading": (
        ("", "Your band", "It goes to the pointer, or hold {up}; {down}; {left}; {right}. The blue ring is its range, "
         "and it sees no band in the dusk beyond its sight. Gold arrows point to beacons. Its members have twice "
         "the usual HP, and the other bands grow more and tougher as time goes on.\nPause: {confirm}."),
        ("", "The score", "1 for each second, 10 for each foe felled and 25 for each beacon. The best is kept if the "
         "settings are the defaults. Circle a band that is gathering, and run from a larger one."),
    ),
    "Watching": (
        ("", "The view", "Drag the ground, click the minimap or use the direction keys. Zoom with the wheel, or "
         "{zoom_in} and {zoom_out}. Click a band to follow it, or press {next}."),
        ("", "Time", "Pause: {confirm}. One tick: {end}. Speed: {rewind}. Hold to hurry: {hurry}."),
        ("", "A band's mind", "{danger} shows how far it sees, and a line to each band in sight, coloured by what it "
         "would do. The 64 spokes are its scores for each heading. It takes the longest."),
        ("", "Settings", "{info} changes them as the world runs. Drop a TOML file on the window to load it. Load file "
         "reads swarm.toml in the game's home folder. docs/swarm.md lists the keys."),
    ),
}  # fmt: skip
