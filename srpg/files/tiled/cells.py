"""Decode a tile layer's data, in any encoding, taking no more memory than its stated size.

This is not left to pytmx, which inflates without limit and knows neither chunks, XML tiles nor Zstandard.
"""

import base64
import struct
import zlib
from collections.abc import Iterable, Sequence
from typing import Annotated
from xml.etree.ElementTree import Element

import msgspec
from msgspec import Struct

from srpg.core import limits
from srpg.files.tiled.flaws import Allowance, Exhausted, Flaw, number, quoted, whole

FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL, TURN_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
TILE_BITS = TURN_120 - 1

_CSV = msgspec.json.Decoder(tuple[Annotated[int, msgspec.Meta(ge=0, lt=2**32)], ...], strict=False)
_PADDED_SIDE = limits.MAP_SIDE + 64  # Chunks overhang the painted cells.
_MOST_CHUNKS = 40_000


class Patch(Struct, frozen=True):
    """A rectangle of global tile ids with their flip bits: a whole layer, or one chunk of an infinite one."""

    x: int
    y: int
    width: int
    height: int
    gids: Sequence[int]


class CellReader:
    """Reads the layers of one map, which share its limits."""

    def __init__(self) -> None:
        fewer = "Use fewer layers or a smaller map."
        self._cells = Allowance(limits.LAYERS * _PADDED_SIDE**2, "cells in its layers", fewer)
        self._chunks = Allowance(_MOST_CHUNKS, "chunks", fewer)
        self._painted = Allowance(limits.PAINTED_TILES, "painted tiles", fewer)

    def read(self, layer: Element, infinite: bool) -> list[Patch]:
        data = layer.find("data")
        if data is None:
            raise Flaw("the layer has no data")
        chunks = data.findall("chunk")
        self._chunks.spend(len(chunks))
        if chunks or (infinite and not len(data) and not (data.text or "").strip()):
            return [self._patch(chunk, chunk, data) for chunk in chunks]
        return [self._patch(layer, data, data)]

    def _patch(self, frame: Element, content: Element, data: Element) -> Patch:
        width, height = whole(frame, "width", least=1), whole(frame, "height", least=1)
        self._cells.spend(width * height)
        gids = _decode(content, data.get("encoding", ""), data.get("compression", ""), width * height)
        self._painted.spend(len(gids) - gids.count(0))
        return Patch(int(number(frame, "x")), int(number(frame, "y")), width, height, gids)


def painted_bounds(patches: Iterable[Patch]) -> tuple[int, int, int, int]:
    """The left, top, width and height of what is painted."""
    columns: list[int] = []
    rows: list[int] = []
    for patch in patches:
        gids, width = patch.gids, patch.width
        if any(gids):
            if max(width, patch.height) > 16 * _PADDED_SIDE:
                raise Exhausted(f"a chunk is {width} x {patch.height} cells, which is past the limit")
            across = [x for x in range(width) if any(gids[x::width])]
            down = [y for y in range(patch.height) if any(gids[y * width : (y + 1) * width])]
            columns += (patch.x + across[0], patch.x + across[-1])
            rows += (patch.y + down[0], patch.y + down[-1])
    if not columns:
        raise Flaw("this infinite map has no painted tile, so it has no size", "Paint its ground.")
    return min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1


def join(patches: Sequence[Patch], left: int, top: int, width: int, height: int) -> Sequence[int]:
    """The cells of one rectangle, row by row. What lies outside it is dropped."""
    if [(patch.x, patch.y, patch.width, patch.height) for patch in patches] == [(left, top, width, height)]:
        return patches[0].gids
    gids = [0] * (width * height)
    for patch in patches:
        first, last = max(patch.x, left), min(patch.x + patch.width, left + width)
        if first < last:
            for y in range(max(patch.y, top), min(patch.y + patch.height, top + height)):
                source, target = (y - patch.y) * patch.width - patch.x, (y - top) * width - left
                gids[target + first : target + last] = patch.gids[source + first : source + last]
    return tuple(gids)


def decode_base64(text: str) -> bytes:
    try:
        return base64.b64decode(text)
    except ValueError:
        raise Flaw("the Base64 data is damaged") from None


def _decode(content: Element, encoding: str, compression: str, count: int) -> Sequence[int]:
    text = content.text or ""
    if encoding == "base64":
        raw = _inflate(decode_base64(text), compression, 4 * count + 1)
        _check_count(len(raw) / 4, count)
        return struct.unpack(f"<{count}I", raw)
    if encoding == "csv":
        text = text.strip().removesuffix(",")
        _check_count(text.count(",") + 1 if text else 0, count)
        try:
            return _CSV.decode(f"[{text}]")
        except msgspec.DecodeError:
            raise Flaw("the layer's data holds something that is not a tile number") from None
    if encoding:
        raise Flaw(f"the layer's encoding {quoted(encoding)} is unknown")
    tiles = content.findall("tile")
    _check_count(len(tiles), count)
    return tuple(whole(tile, "gid", 0) for tile in tiles)


def _inflate(packed: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return packed
    if compression == "zstd":
        return _inflate_zstd(packed, most)
    if compression not in ("zlib", "gzip"):
        raise Flaw(f"the layer's compression {quoted(compression)} is unknown")
    try:
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most)  # 32 accepts either header.
    except zlib.error:
        raise Flaw("the layer's compressed data is damaged") from None


def _inflate_zstd(packed: bytes, most: int) -> bytes:
    import zstandard

    try:
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    except zstandard.ZstdError:
        raise Flaw("the layer's compressed data is damaged") from None


def _check_count(found: float, count: int) -> None:
    if found > count:
        raise Flaw(f"the layer's data is too large: it holds more than the limit of its {count} cells")
    if found < count:
        raise Flaw(f"the layer's data is cut short: it holds {int(found)} of its {count} cells")
