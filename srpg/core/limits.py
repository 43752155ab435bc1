"""The largest input that we accept. These bind levels, saves and replays alike."""

MAP_SIDE = 256
LAYERS = 64
PAINTED_TILES = 500_000
UNITS = 2_000
IMAGE_PIXELS = 64_000_000
FILE_BYTES = 32 * 2**20
INFLATED_BYTES = 256 * 2**20
