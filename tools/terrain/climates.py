"""The colours of each kind of country. Ramps run from dark to light."""

from dataclasses import dataclass

from srpg.core.palette import Ramp, ramp


@dataclass(frozen=True)
class Climate:
    ground: Ramp
    road: Ramp
    bank: Ramp
    water: Ramp
    leaves: Ramp
    mountain: Ramp
    peak: Ramp
    cliff: Ramp
    stone: Ramp
    paving: Ramp
    village_roof: Ramp
    house_roof: Ramp


SNOWFALL = ramp("8496c4 aebfe0 cfdcf0 e4edf8 fbfdff")
SAND = ramp("b98548 d6a65c e8c274 f3d68c fcebb0")
WHEAT = ramp("7d5a2c ab8836 cca846 e0c25c f4e490")
SILT = ramp("70544a 907458 ab9070 b49a78 d6c4a2")
BOG = ramp("27403a 2f5450 42746a 567c42 6c9448")
PLASTER = ramp("7a6470 b9a598 e6d8b8 fbf3dc")
ADOBE = ramp("7a4a3c b47a54 e2b582 fae6bc")

TEMPERATE = Climate(
    ground=ramp("3f7a45 5a9a4c 6ca951 79b557 9ccb68"),
    road=ramp("8c7046 b39460 cbad74 d9bf86 ead8a4"),
    bank=ramp("3c3a38 7d5a40 ab8558 dcc890"),
    water=ramp("234a85 2b62a8 3a7fc4 4c9cd8 7cc4e8 d4f0f4"),
    leaves=ramp("14302f 1d4a3a 2a6a3e 3f8c42 66ad48 a0d05e"),
    mountain=ramp("33302c 56503a 746a42 968450 b9a262 dcc884"),
    peak=ramp("28243c 433e58 635a70 8c7f86 b5a69c d9ccb4"),
    cliff=ramp("2c2430 54423f 7d6250 a58562 ccb080"),
    stone=ramp("2c2a40 545470 7e8094 a9a9b0 d2cfc4 f0ecdc"),
    paving=ramp("77726f 979086 aaa392 b6af9c c8c2ac"),
    village_roof=ramp("5e1c30 9c2e38 d1503f f58a63"),
    house_roof=ramp("26305c 3a5690 5483bc 8ab8dc"),
)
ARID = Climate(
    ground=ramp("96683f b08050 c0925a c99d62 dcb67c"),
    road=ramp("9a7554 bfa07a d5bc94 e0caa4 f0e2c2"),
    bank=ramp("4c4a34 8a6440 b58c56 ecdca4"),
    water=ramp("1d5080 216c9c 2a90b4 3cb4c4 7cdcd8 dcf8ec"),
    leaves=ramp("18322c 205238 2f783c 4c9c40 80c04c bcdc68"),
    mountain=ramp("48282e 744036 9c5a3c c27c48 e0a460 f4cc88"),
    peak=ramp("2c1c30 4c2a3c 743a42 a0524a c87858 eaac7c"),
    cliff=ramp("38202c 683834 96543c c07c4c e4ac6c"),
    stone=ramp("3c2834 755048 a47c60 cca87c e8d0a0 fcf0cc"),
    paving=ramp("8c705c b09478 c4aa88 d0b894 e2ceaa"),
    village_roof=ramp("184c60 207c8c 38b0b0 98e4d4"),
    house_roof=ADOBE,
)
FROZEN = Climate(
    ground=SNOWFALL,
    road=ramp("7a7088 988c98 b0a4a4 c0b4ac e4e4ec"),
    bank=ramp("8496c4 566490 8ca4cc fbfdff"),
    water=ramp("1f3668 284c88 386ca8 5494c4 9cd0e8 e4f8fc"),
    leaves=ramp("142434 1a3c44 235850 347860 c0d4ec fbfdff"),
    mountain=ramp("38344c 585064 7c6e74 a08e84 c4b29c e0d4bc"),
    peak=ramp("1c1c38 2e3254 464e78 66749c 8ea0c0 b8c8dc"),
    cliff=ramp("222238 40405c 62627c 8a889c b4b2bc"),
    stone=ramp("24243c 464a68 6c7290 969cb0 c8d2e4 f4f8ff"),
    paving=ramp("62667e 80869a 9298a8 9ea4b2 b8bec8"),
    village_roof=ramp("5e1c30 9c2e38 d1503f fbfdff"),
    house_roof=ramp("3a5690 aebfe0 e4edf8 fbfdff"),
)
HALL_STONE = ramp("1b1830 37345a 555480 7a7ca2 a6aac4 dadeea")
HALL_PAVING = ramp("6c6468 8e857e a0978a aba292 bfb7a2")
