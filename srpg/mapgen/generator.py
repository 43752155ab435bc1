"""A whole skirmish from a seed."""

import numpy as np

from srpg.mapgen.armies import muster_armies
from srpg.mapgen.country import Country
from srpg.mapgen.frame import Frame
from srpg.mapgen.relief import LANDFORMS, Landform, survey
from srpg.mapgen.scenery import RECOGNISED_SEEDS
from srpg.mapgen.sketch import Climate, Sketch

_CLIMATES: tuple[Climate | None, ...] = (None, None, None, None, "snow", "desert")
_NAMES = ("Alder", "Barrow", "Crane", "Drover's", "Ember", "Fallow", "Gorse", "Harrow", "Kestrel", "Linnet", "Otter")
_FEATURES: dict[Landform, tuple[str, ...]] = {
    "valley": ("Vale", "Crossing", "Dale"),
    "coast": ("Strand", "Mouth", "Reach"),
    "pass": ("Gap", "Fells", "Saddle"),
    "lakeland": ("Mere", "Tarn", "Water"),
}


def generate(seed: int, frame: Frame) -> Sketch:
    # NumPy promises that this generator's sequences never change.
    dice = np.random.RandomState([seed % 2**32, seed // 2**32 % 2**32])
    landform = LANDFORMS[dice.randint(len(LANDFORMS))]
    climate = _CLIMATES[dice.randint(len(_CLIMATES))] if not frame.hexes else None
    country = Country(frame, survey(frame, landform, dice), dice)
    country.grow(landform, climate)
    country.settle()
    return Sketch(
        "highlands" if climate else "countryside",
        country.drawing,
        climate,
        frame.stagger,
        seed % RECOGNISED_SEEDS,
        {"title": f"{dice.choice(_NAMES)} {dice.choice(_FEATURES[landform])}", "skirmish": True},
        muster_armies(frame, country.camps, dice),
    )
