"""Custom properties, flattened to names and strings."""

from xml.etree.ElementTree import Element

from srpg.core.names import canonical
from srpg.files.tiled.flaws import Flaw
from srpg.files.tiled.sources import rebase

_DEEPEST = 32


def read_properties(owner: Element, folder: str = "", depth: int = 0) -> dict[str, str]:
    """A class gives way to its members. `folder` is where the owner's file is, as seen from the map."""
    members: dict[str, str] = {}
    own: dict[str, str] = {}
    for group in owner.findall("properties"):
        for entry in group.findall("property"):
            if entry.get("type") == "class":
                members |= read_properties(entry, folder, _deeper(depth))
            else:
                own[entry.get("name", "")] = _value(entry, folder, depth)
    return inherit(members, own)


def inherit(inherited: dict[str, str], own: dict[str, str]) -> dict[str, str]:
    """One's own `Level` replaces an inherited `level`."""
    if not inherited:
        return own
    replaced = {canonical(name) for name in own}
    return {name: value for name, value in inherited.items() if canonical(name) not in replaced} | own


def _value(entry: Element, folder: str, depth: int) -> str:
    kind = entry.get("type")
    if kind == "list":
        return ",".join(_value(item, folder, _deeper(depth)) for item in entry.findall("item"))
    if kind == "class":
        return ",".join(read_properties(entry, folder, _deeper(depth)).values())
    value = entry.get("value") or entry.text or ""  # Several lines are saved as the element's text.
    if kind == "file" and value:
        return rebase(folder, value)
    return "" if kind == "object" and value == "0" else value


def _deeper(depth: int) -> int:
    if depth >= _DEEPEST:
        raise Flaw(f"properties are nested too deeply: the limit is {_DEEPEST}", "Use fewer classes inside classes.")
    return depth + 1
