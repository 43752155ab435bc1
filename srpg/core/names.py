"""Names as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_SEPARATORS = re.compile(r"[\s_-]+")
_OUR_SPELLING = {"defense": "defence", "armor": "armour"}


def canonical(name: str) -> str:
    """Lower case, single spaces and our spelling: ` Cost_Armor` becomes `cost armour`."""
    words = _SEPARATORS.split(unicodedata.normalize("NFC", name).lower())
    return " ".join(_OUR_SPELLING.get(word, word) for word in words if word)


def nearest(name: str, known: Iterable[str]) -> str | None:
    matches = difflib.get_close_matches(canonical(name)[:80], sorted(known), n=1, cutoff=0.0)
    return matches[0] if matches else None


def suggestion(name: str, known: Iterable[str]) -> str:
    """The remedy for an unknown name: the nearest known one, and all of them if they are few or none is like it."""
    choices = sorted(set(known))
    if not choices:
        return "None is defined: add one, or remove this."
    best = nearest(name, choices)
    guess, is_likely = f"Did you mean '{best}'?", difflib.get_close_matches(canonical(name)[:80], [best or ""])
    return f"{guess} The choices are: {', '.join(choices)}." if 1 < len(choices) <= (12 if is_likely else 30) else guess
