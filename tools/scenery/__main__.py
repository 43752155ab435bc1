"""Remake the scenery: `python -m tools.scenery [PREFIX ...]`, where a prefix is like `title` or `effects/fire`."""

import json
import sys
from pathlib import Path

from tools.pixels import save
from tools.scenery.effects.missiles import missiles
from tools.scenery.effects.sheets import EFFECTS
from tools.scenery.pictures.catalogue import PICTURES

SPRITES = Path(__file__).parents[2] / "sprites"


def main(prefixes: tuple[str, ...]) -> None:
    makers = {picture.path: picture.image for picture in PICTURES}
    makers |= {f"effects/{effect.name}": effect.picture for effect in EFFECTS}
    makers |= {f"effects/missile_{name}": strip.copy for name, strip in missiles().items()}
    descriptions = {f"effects/{effect.name}": effect.description() for effect in EFFECTS}
    for prefix in prefixes:
        if not any(path.startswith(prefix) for path in makers):
            sys.exit(f"No picture's path starts with {prefix!r}. Choose from: {', '.join(makers)}.")
    for path, make in makers.items():
        if path.startswith(prefixes or ""):
            save(make(), SPRITES / f"{path}.png")
            if path in descriptions:
                (SPRITES / f"{path}.json").write_text(json.dumps(descriptions[path]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(tuple(sys.argv[1:]))
