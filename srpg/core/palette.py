"""The game's colours. Each material is a ramp of four tones, dark to light."""

Colour = tuple[int, int, int]
Ramp = tuple[Colour, ...]


def ramp(tones: str) -> Ramp:
    """Read tones written as hexadecimal, such as `1f2456 2b4496`."""
    return tuple((int(tone[0:2], 16), int(tone[2:4], 16), int(tone[4:6], 16)) for tone in tones.split())


OUTLINE = ramp("17141f")[0]

# Sheets are drawn in these four ramps, which the game swaps for a unit's team and its own looks.
BLUE = ramp("1f2456 2b4496 3f74d1 7fb2f0")
HAIR = ramp("4a2430 87402f c4702f f0ad4e")
SKIN = ramp("7a4340 c47d5e eeb388 fbdcb4")
ACCENT = ramp("4d4150 857468 bfae8e ebdfbe")

RED = ramp("4a1430 8f2238 d1453f f58a63")
GREEN = ramp("16402f 1f7a48 3fb562 9be58a")
STEEL = ramp("3a3f5c 6a7699 a9b8d1 eef4fa")
LEATHER = ramp("2e1e28 54342f 80523a ad7d4f")
GOLD = ramp("6b4023 b07a2a e8b83f fcec95")
CLOTH = ramp("5c5470 9a93a8 d6d0d6 faf6ee")
DARK = ramp("17141f 262238 3b3654 57507a")
WATER = ramp("234a85 2f6db0 4592cf b8e4f0")
DIRT = ramp("7d5a40 ab8558 cfae76 e6d09a")
ROCK = ramp("3d3548 6b5c5e 9c8872 d4c4a0")
