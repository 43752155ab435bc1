"""How one view differs from the last, so that a step costs a few bytes rather than the whole board.

The changes depend only on the two views' values, and so give away nothing that the views do not.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import astuple, fields, replace

from srpg.files.envelope import encode

T = TypeVar("T")
Path = tuple[str | int, ...]

_LONGEST_LIST = 10_000

decoder_of: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)


class Change(Struct, frozen=True, array_like=True, omit_defaults=True):
    """`path` leads through fields and indices. With `span`, the value is a list that replaces that slice."""

    path: Annotated[Path, Meta(max_length=16)]
    value: Raw
    span: tuple[int, int] | None = None


def changes_between(old: Any, new: Any, path: Path = ()) -> list[Change]:
    if isinstance(old, Struct) and type(old) is type(new):
        parts: Iterable[tuple[str | int, Any, Any]] = zip(
            old.__struct_fields__, astuple(old), astuple(new), strict=True
        )
    elif old == new:
        return []
    elif not (_is_list_of_structs(old) and _is_list_of_structs(new)):
        return [Change(path, Raw(encode(new)))]
    elif len(old) == len(new):
        parts = zip(range(len(old)), old, new, strict=True)
    else:
        head = _shared(old, new)
        tail = _shared(old[head:][::-1], new[head:][::-1])
        return [Change(path, Raw(encode(new[head : len(new) - tail])), (head, len(old) - tail))]
    return [change for key, was, now in parts if was is not now for change in changes_between(was, now, (*path, key))]


def changed(old: T, kind: object, changes: Iterable[Change]) -> T:
    """What does not change stays the same object. Raises ValueError or DecodeError unless the result is a `kind`."""
    for change in changes:
        old = _changed(old, kind, change.path, change)
    return old


def _changed(old: Any, kind: Any, path: Path, change: Change) -> Any:
    if not path and change.span is None:
        return decoder_of(kind).decode(change.value)
    if isinstance(old, Struct) and path and path[0] in (kinds := _kinds_of_fields(type(old))):
        name = str(path[0])
        return replace(old, **{name: _changed(getattr(old, name), kinds[name], path[1:], change)})
    if _is_list_of_structs(old) and get_origin(kind) is tuple and get_args(kind)[1:] == (...,):
        if not path and change.span and 0 <= change.span[0] <= change.span[1] <= len(old):
            return old[: change.span[0]] + decoder_of(kind).decode(change.value) + old[change.span[1] :]
        if path and isinstance(index := path[0], int) and 0 <= index < len(old):
            return (*old[:index], _changed(old[index], get_args(kind)[0], path[1:], change), *old[index + 1 :])
    raise ValueError("a change names no part of the view")


@cache
def _kinds_of_fields(kind: type[Struct]) -> dict[str | int, Any]:
    return {field.name: field.type for field in fields(kind)}


def _is_list_of_structs(value: object) -> bool:
    return isinstance(value, tuple) and 0 < len(value) <= _LONGEST_LIST and isinstance(value[0], Struct)


def _shared(old: Sequence[object], new: Sequence[object]) -> int:
    differing = (index for index, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    return next(differing, min(len(old), len(new)))
