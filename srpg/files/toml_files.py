"""Reading the TOML files that designers write."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from srpg.core.errors import Fault, LevelError
from srpg.files.fields import Fields, Report
from srpg.files.reading import decode_text, read_bytes
from srpg.files.tiled.sources import remembered

VERSION = 1
_MOST_BYTES = 2**20  # The parser would take seconds to find a fault at the end of a larger file.

_WHERE = re.compile(r"(.*) \(at (.*)\)", re.DOTALL)
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
# The parser's memory grows with the square of the number of dots in a key.
_DOTTED = rf"(?:\.{_KEY_PART})"
_ENDLESS_KEY = re.compile(
    rf"(?:^|[\[{{,]){_KEY_PART}{_DOTTED}{{20}}(?:{_DOTTED}{{500}}|{_DOTTED}*+[=\]])", re.MULTILINE
)
# Each is looked for in "the parser's complaint|the line up to the fault|the character there".
_SLIPS = {
    r"^Cannot (declare|overwrite)": "That is written twice. Remove one, or start a new entry, such as [[trigger]].",
    r"^Expected '(\]|=)'.*\w \|\w$": 'Put a name that has spaces in quotes, as in ["iron sword"].',
    r"^Invalid value.*\|[^\W\d]$": "Put text in double quotes, and write true and false in small letters.",
    r"^(Invalid initial|Unclosed inline).*\{[^}]*\|$": "Close the { on the same line. Only a [list] may be split.",
    r"^Unescaped": "Write / in a path, and two backslashes for one in any other text.",
    r'"\|\w$': 'Inside double quotes, write \\" for a quotation mark.',
}


def read_toml(path: Path, report: Report, within: Sequence[Path] | None = None) -> Fields:
    """Raises LevelError if the file cannot be parsed at all. Its `version` has been checked, and is left out."""
    values = _parse(read_bytes(path, within=within), str(path))
    whole = Fields(values, report, str(path))
    check_version(whole)
    if not values:
        whole.warn("the file is empty", f"Restore it, or start it with version = {VERSION}.")
    return Fields({key: value for key, value in values.items() if key.lower() != "version"}, report, str(path))


def check_version(fields: Fields) -> None:
    if (version := fields.number("version", 1, 10**6, VERSION)) > VERSION:
        cause = f"the file is of version {version}, and this srpg reads version {VERSION}"
        raise LevelError(Fault(fields.file, "", cause, "Install a newer srpg."))


@remembered
def _parse(data: bytes, file: str) -> dict[str, Any]:
    if len(data) > _MOST_BYTES:
        cause = f"the file is too large: the limit for TOML is {_MOST_BYTES >> 20} MB"
        raise LevelError(Fault(file, "", cause, "Make it smaller."))
    text = decode_text(data)
    try:
        if _ENDLESS_KEY.search(text):
            raise RecursionError
        return tomllib.loads(text)
    except RecursionError:
        raise LevelError(Fault(file, "", "lists or tables are nested too deeply", "Flatten them.")) from None
    except ValueError as error:
        cause, place = match.groups() if (match := _WHERE.fullmatch(str(error))) else ("a number is too long", "")
        remedy = _remedy(text, cause, place)
        raise LevelError(Fault(file, place, f"this is not valid TOML ({cause[:100]})", remedy)) from None


def _remedy(text: str, cause: str, place: str) -> str:
    if match := re.fullmatch(r"line (\d+), column (\d+)", place):
        line, column = text.split("\n")[int(match[1]) - 1].rstrip("\r"), int(match[2]) - 1
        char = line[column:][:1]
        # Text pasted from a page or a word processor brings spaces and quotes that only look like the plain ones.
        if not char.isascii() and not char.isalnum():
            return f"Retype the {unicodedata.name(char, 'character').lower()} there as a plain one."
        scene = f"{cause}|{line[:column][-200:]}|{char}"
        if remedy := next((remedy for pattern, remedy in _SLIPS.items() if re.search(pattern, scene)), None):
            return remedy
    return "Look there for a missing quote, comma or bracket, or for a key that is written twice."
