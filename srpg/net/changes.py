"""How one view differs from the last, so that a step costs a few bytes rather than the whole board.

The changes depend only on the two views' values, and so give away nothing that the views do not.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import compress, count
from operator import is_not
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import astuple, fields, replace

from srpg.files.envelope import encode

T = TypeVar("T")
Path = tuple[str | int, ...]

_LONGEST_LIST = 10_000

decoder_of: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)


class Change(Struct, frozen=True, array_like=True):
    """`path` leads through fields and indices. With `span`, the value is a list that replaces that slice."""

    path: Annotated[Path, Meta(max_length=16)]
    value: Raw
    span: tuple[int, int] | None = None


def changes_between(old: Any, new: Any, path: Path = ()) -> list[Change]:
    if isinstance(old, Struct) and type(old) is type(new):
        return _changes_in_parts(old.__struct_fields__, astuple(old), astuple(new), path)
    if not (_is_list_of_structs(old) and _is_list_of_structs(new)):
        return [] if old == new else [Change(path, Raw(encode(new)))]
    if len(old) == len(new):
        return _changes_in_parts(range(len(old)), old, new, path)
    head = _shared(old, new)
    tail = _shared(old[head:][::-1], new[head:][::-1])
    return [Change(path, Raw(encode(new[head : len(new) - tail])), (head, len(old) - tail))]


def changed(old: T, kind: object, changes: Iterable[Change]) -> T:
    """What does not change stays the same object. Raises ValueError or DecodeError unless the result is a `kind`."""
    for change in changes:
        old = _changed(old, kind, change.path, change)
    return old


def _changes_in_parts(keys: Sequence[str | int], old: Sequence[Any], new: Sequence[Any], path: Path) -> list[Change]:
    changes = []
    for index in compress(count(), map(is_not, old, new)):  # Nearly every part is the very same object.
        changes += changes_between(old[index], new[index], (*path, keys[index]))
    return changes


def _changed(old: Any, kind: Any, path: Path, change: Change) -> Any:
    if not path and change.span is None:
        return decoder_of(kind).decode(change.value)
    if isinstance(old, Struct) and path and path[0] in (kinds := _kinds_of_fields(type(old))):
        name = str(path[0])
        return replace(old, **{name: _changed(getattr(old, name), kinds[name], path[1:], change)})
    if _is_list_of_structs(old) and (item_kind := _kind_of_items(kind)):
        if not path and change.span and 0 <= change.span[0] <= change.span[1] <= len(old):
            return old[: change.span[0]] + decoder_of(kind).decode(change.value) + old[change.span[1] :]
        if path and isinstance(index := path[0], int) and 0 <= index < len(old):
            return (*old[:index], _changed(old[index], item_kind, path[1:], change), *old[index + 1 :])
    raise ValueError("a change names no part of the view")


@cache
def _kinds_of_fields(kind: type[Struct]) -> dict[str | int, Any]:
    return {field.name: field.type for field in fields(kind)}


@cache
def _kind_of_items(kind: Any) -> Any:
    """None unless it is a list of one kind of thing."""
    return get_args(kind)[0] if get_origin(kind) is tuple and get_args(kind)[1:] == (...,) else None


def _is_list_of_structs(value: object) -> bool:
    return isinstance(value, tuple) and 0 < len(value) <= _LONGEST_LIST and isinstance(value[0], Struct)


def _shared(old: Sequence[object], new: Sequence[object]) -> int:
    differing = (index for index, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    return next(differing, min(len(old), len(new)))
