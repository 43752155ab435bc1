"""Views as lines of JSON. A view that is a Struct goes whole, so a new game needs nothing here.

Tactics is imported only for a tactics view, so that a bot of another game starts quickly.
"""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

import msgspec


def type_name(view: object) -> str:
    return f"{type(view).__module__}:{type(view).__qualname__}"


def packer(view: object) -> Callable[[Any], bytes]:
    """For views like this one, which are all unpacked in order by one `unpacker`."""
    if isinstance(view, msgspec.Struct):
        return msgspec.json.Encoder().encode
    from srpg.bots.tactics_wire import Packer

    return Packer()


def unpacker(name: str) -> Callable[[bytes], object]:
    if issubclass(kind := resolve_name(name), msgspec.Struct):
        return msgspec.json.Decoder(kind).decode
    from srpg.bots.tactics_wire import Unpacker

    return Unpacker()
