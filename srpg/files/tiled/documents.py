"""Turn the bytes of a map, tileset or template, in XML or JSON, into an XML tree of bounded size."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import msgspec

from srpg.files.reading import decode_text
from srpg.files.tiled.flaws import SAVE_AGAIN, Flaw, located, quoted
from srpg.files.tiled.json_form import to_xml

# A parsed element takes a hundred times its bytes, so marks are counted before anything is parsed.
_MOST_XML = {"<": 700_000, "=": 1_000_000}
_MOST_JSON = {"{": 100_000, "[": 100_000, '"': 700_000, ",": 6_000_000}
_KINDS = ("map", "tileset", "template")


def parse_document(data: bytes, kind: str, file: str) -> Element:
    """The form is told from the content, whatever the file is called. `kind` is the root that is expected."""
    with located(file):
        text = decode_text(data).lstrip()
        if not text:
            raise Flaw("the file is empty")
        if text[0] not in "<{":
            raise Flaw(f"this is not a Tiled {kind}", "Save it from Tiled, as XML or JSON.")
        root = _parse_xml(text, file) if text[0] == "<" else _parse_json(text, kind)
        if root.tag != kind:
            found = f"a Tiled {root.tag}" if root.tag in _KINDS else f"a {quoted(root.tag)} document"
            raise Flaw(f"this is {found}, not a {kind}", f"Name a {kind} that Tiled saved.")
        return root


def _parse_xml(text: str, file: str) -> Element:
    _check_bulk(text, _MOST_XML)
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.StartDoctypeDeclHandler = _refuse_definitions
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        flaw = Flaw(f"the XML is damaged or cut short ({expat.ErrorString(error.code)})")
        raise flaw.at(file, f"line {error.lineno}") from None
    return builder.close()


def _refuse_definitions(_name: str, _system: str | None, _public: str | None, has_definitions: int) -> None:
    """Old versions of Tiled write a bare DOCTYPE, which is harmless: nothing fetches the address in it."""
    if has_definitions:
        raise Flaw("the file defines XML entities or defaults, which Tiled never does", "Remove its DOCTYPE.")


def _parse_json(text: str, kind: str) -> Element:
    _check_bulk(text, _MOST_JSON)
    try:
        return to_xml(msgspec.json.decode(text), kind)
    except msgspec.DecodeError as error:
        raise Flaw(f"the JSON is damaged or cut short ({error})") from None
    except RecursionError:
        raise Flaw("the JSON is nested too deeply", SAVE_AGAIN) from None


def _check_bulk(text: str, most: dict[str, int]) -> None:
    if any(len(text) > limit and text.count(mark) > limit for mark, limit in most.items()):
        raise Flaw(
            "the file has too many parts, and is past the limit",
            "In Map Properties, set Tile Layer Format to a compressed one, or remove some layers and objects.",
        )
