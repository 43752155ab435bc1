"""The character that stands for each kind of cell, in sketches and in the footprints of props."""

from typing import NamedTuple


class Meaning(NamedTuple):
    terrain: str
    look: str


LEGEND = {
    ".": Meaning("plain", "open ground: grass, or the climate's snow or baked earth"),
    ",": Meaning("plain", "open ground with flowers, or dry shrubs"),
    "w": Meaning("plain", "wheat field"),
    "g": Meaning("plain", "green grass in desert or snow, as round an oasis"),
    "*": Meaning("plain", "lying snow in other climates"),
    "d": Meaning("plain", "dry river bed"),
    "=": Meaning("road", "road"),
    "B": Meaning("bridge", "bridge of any length and width; it turns to span the water"),
    "_": Meaning("floor", "flagstones, indoors or out"),
    "c": Meaning("floor", "carpet"),
    "s": Meaning("floor", "stairs"),
    "V": Meaning("village", "village"),
    "H": Meaning("house", "house"),
    "F": Meaning("forest", "woods: broadleaves, pines in snow, palms in desert"),
    "I": Meaning("pillar", "pillar"),
    "O": Meaning("fort", "fort"),
    "G": Meaning("gate", "gate; between two walls it gets a gatehouse"),
    "T": Meaning("throne", "throne"),
    ":": Meaning("desert", "dunes"),
    "%": Meaning("swamp", "swamp"),
    "m": Meaning("mountain", "mountain; neighbours merge into larger ones"),
    "M": Meaning("peak", "peak; neighbours merge into larger ones"),
    "~": Meaning("river", "river, pond or shallows; a stone channel in the castle"),
    "W": Meaning("sea", "sea or deep lake"),
    "C": Meaning("cliff", "cliff; best in lines that run across"),
    "#": Meaning("wall", "wall or dam"),
    "K": Meaning("wall", "tower; KKK above KGK makes a whole castle"),
    "x": Meaning("wall", "crates and barrels"),
    "b": Meaning("wall", "brazier"),
    "D": Meaning("door", "shut door"),
}
USUAL_CHARS = {meaning.terrain: char for char, meaning in reversed(LEGEND.items())}
"""For each terrain, the first character of the legend that has it."""
WATERS = "~W"
WALLS = "#K"
