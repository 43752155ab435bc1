"""The ramps of scenery, dark to light. They are longer and softer than those of figures, which stand out."""

from srpg.core.palette import Colour, Ramp, ramp

DAY_SKY = ramp("3f78cc 4f8edb 66a6e6 84bfee a8d6f2 cfeaf4")
DUSK_SKY = ramp("2a2858 3d3270 5a3f82 80508c ab6288 d47c7c ee9c70 f9bf72 fddd8e fff3c0")
NIGHT_SKY = ramp("0c0c22 121634 1a2248 24325c 324870")
WINTER_SKY = ramp("5c6c9c 7486b0 90a2c4 aebed6 ccd6e4 e8e6e8")
DESERT_SKY = ramp("4a8cc4 68a8d0 90c2d4 bcd8d0 e2e4c4 f8ecbc")
MARSH_SKY = ramp("3a4660 4c5e6e 647a7c 82988a a4b498 c6cca8")
CLOUD = ramp("9dbce4 bfd6f0 e2eef8 ffffff")
DUSK_CLOUD = ramp("74487f a85c84 e88c78 ffcf8c")
GREY_CLOUD = ramp("8290b6 9eaccb c2cce0 e6eaf2")

MEADOW = ramp("2c5c42 3f7a45 5a9a4c 76b356 9ccb68 c4de84")
FOLIAGE = ramp("142c34 1c4640 2a6644 428a46 6db24c a8d465")
AUTUMN = ramp("3c2434 6a3434 a04e30 d07a30 eeaa40 fcd868")
NEEDLES = ramp("12242e 1a3a3e 255448 387254 5a9462")
MOSS = ramp("1c2428 2a3a34 3e5440 587048 7a8e54 a4ac68")
WHEAT = ramp("6a4030 96602e c28a34 e2b044 f4d264 fdeea0")
EARTH = ramp("54382f 7d5a40 a58056 c4a26e dcc08a f0dcaa")
SAND = ramp("8c5648 b47650 d49c60 e8bc78 f4d696 fcecbc")
SNOW = ramp("5c6ca4 7e92c4 a4b8dc c8d8ee e6eef8 ffffff")
RIVER = ramp("1c3a74 245296 2f6db0 4592cf 7cbee4 d4f0f6")
BOG = ramp("1a2830 243c3e 34544c 4c705c 769476 b0c09c")

CRAG = ramp("2c2840 484058 6b5c66 94827a bca890 e0d0ac")
RED_ROCK = ramp("4c2c3c 74403f 9e5a46 c47c52 e0a468 f4cc8c")
FAR_ROCK = ramp("4c5c94 5a70a6 7088b6 8ca2c4 aabcd0")
STONE = ramp("26243a 403e58 605e76 868496 b0acb0 dad4c8")
SANDSTONE = ramp("382838 5c4450 86686a b09080 d6b898 f4e0b8")
TIMBER = ramp("241820 3e2828 5e3c2e 855834 ad7d4a d4a868")
PLASTER = ramp("5c5068 8a7a84 b4a49c d8c8b0 f0e4c8 fdf6e2")
TILE = ramp("3a1c2c 642834 923a38 bc5840 dc8050 f0ac6c")
SLATE = ramp("1a1c3c 262e5c 344682 4866a8 6c90c8 a0c0e4")
CRIMSON = ramp("2c1024 4a1430 741c36 a02c3a c84844 e87858")
BRASS = ramp("40241c 6b4023 b07a2a e8b83f fcec95 fffdf0")
FLAME = ramp("701c2c c4342c f0702c fcb03c ffe878 fffdf0")

SHADOW = ramp("1c1838")[0]
SUNLIGHT = ramp("fff0b8")[0]
HAZE = DAY_SKY[4]

# Filters for Canvas.light.
TORCHLIGHT = ramp("2c2c48 3e3c58 545068 6e6474 887a78 a08c78 bca078")
FIRELIGHT = ramp("222c52 2c3256 403a56 5a4654 78564e 966a50 ac8258")


def hazy(tones: Ramp, amount: float, air: Colour = HAZE) -> Ramp:
    """A ramp as it looks from far off."""
    mixed = ([round(own + (far - own) * amount) for own, far in zip(tone, air, strict=True)] for tone in tones)
    return tuple((red, green, blue) for red, green, blue in mixed)
