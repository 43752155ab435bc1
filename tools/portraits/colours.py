"""Ramps that only portraits use."""

from srpg.core.palette import ramp

PALE = ramp("6e4558 bd8f94 e8c6bb fbeadc")
FAIR = ramp("7a4340 c9826a f0b898 fde0c0")
RUDDY = ramp("6e3436 b8664f e39c7a f5c49c")
TAN = ramp("5e3530 a66a48 d49a68 ecc08c")
SALLOW = ramp("5c4044 a27f6c cfad8c ead2ae")
BROWN = ramp("4a2626 85502f b27545 d09a62")
UMBER = ramp("2e1a20 5c3429 845036 a66e48")

BLACK = ramp("191524 2b2740 454262 72739a")
VIOLET_BLACK = ramp("181226 2a2142 41345f 6f5c98")
CHESTNUT = ramp("33202a 5c3629 8a5533 bc8449")
SANDY = ramp("52352c 8a6238 bd9450 e6c67c")
BLONDE = ramp("6e4428 bb8434 eac152 fff0a8")
FOX = ramp("4d1a20 8f2f22 cc5428 f28f45")
GREY = ramp("403c50 736f82 a6a3b0 dad8de")
WHITE = ramp("5e5a78 a09fb8 d5d6e2 fbfbff")
SILVER_TEAL = ramp("2c4e66 4f93a0 92d0cc e0fbf0")

LINEN = ramp("655048 a8917a dccaa6 f8efd2")
MOSS = ramp("1c3229 2f5a35 4f8a40 8aba5c")
WINE = ramp("33142c 5e1f3c 913049 c45a62")
PLUM = ramp("271a3d 472c68 6f4696 a377c2")
TEAL = ramp("14333f 1c5e66 2f9490 74ccb4")
SAFFRON = ramp("73341f c0661f f0a02c ffd670")
RUST = ramp("43202a 7a372c b05a36 dc8f55")
SLATE = ramp("1f2438 37425c 566883 879cb0")
ROSE = ramp("5e2238 a8425a dd7480 f7b0a8")
IRON = ramp("201e30 3d3d56 666a86 aab0c6")
FUR = ramp("3a2c30 6e5a50 a38d76 d8c8a8")
