"""Building Tiled's XML."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

Value = str | int | bool
# The properties that show as drop-down lists, and the name of each one's list.
DROP_DOWNS = {
    **{
        name: name
        for name in ("objective", "terrain", "team", "job", "ai", "skills", "portrait", "difficulty", "drops")
    },
    **{f"item_{slot}": "item" for slot in range(1, 6)},
}


def element(tag: str, /, *children: Element, **attributes: object) -> Element:
    node = Element(tag, {name: str(value) for name, value in attributes.items()})
    node.extend(children)
    return node


def properties(values: Mapping[str, Value]) -> Element:
    entries = (element("property", **described(name, value), value=spelt_out(value)) for name, value in values.items())
    return element("properties", *entries)


def described(name: str, value: Value) -> dict[str, str]:
    """A property's name and type, as Tiled writes them."""
    kind = (
        "object" if name == "route" else "file" if name == "script" else type(value).__name__.replace("str", "string")
    )
    return {"name": name, "type": kind} | ({"propertytype": DROP_DOWNS[name]} if name in DROP_DOWNS else {})


def spelt_out(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
