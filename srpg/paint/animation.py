"""Animation sheets, as docs/art.md describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from PIL import Image

from srpg.paint.recolour import numbered_cell

_Size = Annotated[int, Meta(ge=1, le=1024)]
_Offset = Annotated[int, Meta(ge=-1024, le=1024)]


class Frame(Struct, frozen=True):
    cell: Annotated[int, Meta(ge=0, le=4096)]
    ms: Annotated[int, Meta(ge=1, le=10_000)]
    reach: _Offset = 0
    mark: str = ""
    origin: tuple[_Offset, _Offset] = field(default=(12, -28), name="from")


class Timing(Struct, frozen=True):
    cell: tuple[_Size, _Size]
    anchor: tuple[_Offset, _Offset]
    animations: dict[str, Annotated[tuple[Frame, ...], Meta(min_length=1)]]
    version: Literal[1] = 1


BLANK_TIMING = Timing((1, 1), (0, 0), {})


class Sheet:
    def __init__(self, image: Image.Image, timing: Timing) -> None:
        self._image = image
        self._timing = timing
        self.anchor = timing.anchor

    def frames(self, *names: str) -> tuple[Frame, ...]:
        """The first of these animations that the sheet has; a still of its first cell if it has none."""
        animations = self._timing.animations
        return next((animations[name] for name in names if name in animations), (Frame(0, 200),))

    def picture(self, frame: Frame) -> Image.Image:
        return numbered_cell(self._image, self._timing.cell, frame.cell)


def frame_at(frames: tuple[Frame, ...], ms: float) -> Frame | None:
    """The frame that shows this long after the start, or None once it is over."""
    for frame in frames:
        ms -= frame.ms
        if ms < 0:
            return frame
    return None


def length_ms(frames: tuple[Frame, ...]) -> int:
    return sum(frame.ms for frame in frames)


def ms_until(frames: tuple[Frame, ...], *marks: str) -> int:
    """When the first marked frame starts; half-way if there is none."""
    marked = next((index for index, frame in enumerate(frames) if frame.mark in marks), len(frames) // 2)
    return length_ms(frames[:marked])
