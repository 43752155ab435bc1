"""Object templates: what an object has unless it says otherwise."""

import posixpath
from xml.etree.ElementTree import Element

from msgspec import Struct

from srpg.core.errors import LevelError
from srpg.files.tiled.cells import TILE_BITS
from srpg.files.tiled.documents import parse_document
from srpg.files.tiled.flaws import Allowance, Exhausted, Flaw, class_of, located, quoted, whole
from srpg.files.tiled.properties import inherit, read_properties
from srpg.files.tiled.sources import Sources, rebase, remembered
from srpg.files.tiled.tilesets import Tilesets

_ATTRIBUTES = ("id", "name", "x", "y", "width", "height", "rotation", "gid", "visible", "opacity")
_FORMS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_MOST_TEMPLATES = 1_000


class Draft(Struct, frozen=True):
    """What one `<object>` says, in a map or in a template."""

    attributes: dict[str, str]
    kind: str
    properties: dict[str, str]
    form: Element | None

    @classmethod
    def of(cls, element: Element, folder: str = "") -> "Draft":
        given = element.attrib
        attributes = {name: given[name] for name in _ATTRIBUTES if given.get(name)}
        form = next((child for child in element if child.tag in _FORMS), None)
        return cls(attributes, class_of(element), read_properties(element, folder), form)

    def over(self, base: "Draft") -> "Draft":
        return Draft(
            base.attributes | self.attributes,
            self.kind or base.kind,
            inherit(base.properties, self.properties),
            base.form if self.form is None else self.form,
        )


class Templates:
    def __init__(self, sources: Sources, tilesets: Tilesets) -> None:
        self._sources, self._tilesets = sources, tilesets
        self._loaded: dict[str, Draft | None] = {}
        self._room = Allowance(_MOST_TEMPLATES, "templates", "Use fewer.")

    def draft(self, element: Element) -> Draft:
        """An object merged with its template. A faulty template is noted once, however many objects use it."""
        draft, source = Draft.of(element), element.get("template")
        if not source:
            return draft
        if source not in self._loaded:
            self._room.spend()
            self._loaded[source] = None
            try:
                self._loaded[source] = self._load(self._sources.or_shipped(rebase("", source)))
            except Exhausted:
                raise
            except (Flaw, LevelError) as error:
                self._sources.note(error, f"template {quoted(source)}")
        template = self._loaded[source]
        return draft.over(template) if template else draft

    def _load(self, reference: str) -> Draft:
        """A template numbers tiles by its own tileset, so its tile is renumbered for the map."""
        draft, tileset, tile = _parse(self._sources.read_document(reference), reference, self._sources.name(reference))
        if not tileset:
            return draft
        return Draft({"gid": str(self._tilesets.first_gid_of(tileset) + tile)}, "", {}, None).over(draft)


@remembered
def _parse(data: bytes, reference: str, file: str) -> tuple[Draft, str, int]:
    """The object, its tileset if it has one, and its tile's id there with the flip bits."""
    root, folder = parse_document(data, "template", file), posixpath.dirname(reference)
    element, tileset = root.find("object"), root.find("tileset")
    with located(file):
        if element is None:
            raise Flaw("the template holds no object")
        draft, gid = Draft.of(element, folder), whole(element, "gid", 0)
        if not gid:
            return draft, "", 0
        first_gid = 1 if tileset is None else whole(tileset, "firstgid", 1)
        if tileset is None or not tileset.get("source") or gid & TILE_BITS < first_gid:
            raise Flaw("the template's tile is in no external tileset")
        return draft, rebase(folder, tileset.attrib["source"]), gid - first_gid
