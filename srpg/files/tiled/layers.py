"""Flatten groups into a list of layers, each with the looks that it inherits."""

from xml.etree.ElementTree import Element

from msgspec import Struct

from srpg.core import limits
from srpg.core.map_art import BLEND_MODES, WHITE
from srpg.files.tiled.flaws import Allowance, Flaw, colour, flag, fraction, number, quoted
from srpg.files.tiled.sources import Sources

_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_MOST_GROUPS = 256


class Layer(Struct, frozen=True):
    element: Element
    name: str = ""
    visible: bool = True
    offset: tuple[float, float] = (0.0, 0.0)
    opacity: float = 1.0
    tint: tuple[int, int, int, int] = WHITE
    blend: str = "normal"

    @property
    def place(self) -> str:
        return f"layer {quoted(self.name)}"


def flatten(root: Element, sources: Sources) -> list[Layer]:
    """Tile, object and image layers, from the bottom up."""
    layers: list[Layer] = []
    room = Allowance(limits.LAYERS, "layers", "Merge some of them.")
    groups = Allowance(_MOST_GROUPS, "groups of layers", "Ungroup some of them.")

    def visit(group: Layer) -> None:
        for element in group.element:
            if element.tag in _TAGS:
                try:
                    layer = _inside(group, element, sources)
                except Flaw as flaw:
                    raise flaw.at(sources.file, f"layer {quoted(element.get('name', ''))}") from None
                if element.tag == "group":
                    groups.spend()
                    visit(layer)
                else:
                    room.spend()
                    layers.append(layer)

    visit(Layer(root))
    return layers


def _inside(group: Layer, element: Element, sources: Sources) -> Layer:
    x, y = number(element, "offsetx"), number(element, "offsety")
    if element.tag == "imagelayer" and not (x or y):  # Where the oldest files keep an image's offset.
        x, y = number(element, "x"), number(element, "y")
    tint = group.tint
    if own := colour(element, "tintcolor"):
        red, green, blue, alpha = (round(outer * inner / 255) for outer, inner in zip(tint, own, strict=True))
        tint = red, green, blue, alpha
    blend = element.get("mode", "normal")
    layer = Layer(
        element,
        element.get("name", ""),
        group.visible and flag(element, "visible", True),
        (group.offset[0] + x, group.offset[1] + y),
        group.opacity * fraction(element, "opacity"),
        tint,
        blend if blend in BLEND_MODES else "normal",
    )
    if layer.visible and blend != layer.blend:
        cause = f"the blend mode {quoted(blend)} is drawn as normal"
        sources.warn(layer.place, cause, f"Choose one of {', '.join(BLEND_MODES)}.")
    return layer
