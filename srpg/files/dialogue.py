"""Lines of dialogue, written `Speaker: Words.` or `Speaker (sad): Words.`, and the faces that go with them."""

import re
from collections.abc import Iterable

from srpg.core.names import canonical
from srpg.files.fields import Fields
from srpg.files.setting import Setting
from srpg.tactics.muster import UnitSpec
from srpg.tactics.script import EXPRESSIONS, Expression, Line, Say

# A line that starts with the colon is narration, whatever other colons it holds.
_SPEECH = re.compile(
    r"(?:(?P<heading>(?P<speaker>[^:!?,\n]{1,40}?)(?: *\((?P<expression>[^():\n]{0,40})\) *)?):\s|:)(?P<words>.*)",
    re.DOTALL,
)


class Cast:
    """Everyone who may speak. `speakers` is a table from names to portraits; later units hide earlier ones."""

    def __init__(self, setting: Setting, units: Iterable[UnitSpec], speakers: Fields) -> None:
        self._setting = setting
        by_id = {unit.id: unit for unit in units}
        self._units = {canonical(unit.name): unit for unit in by_id.values() if unit.hero} | by_id
        self._portraits = {name: speakers.choice(name, setting.portraits, "", "portrait") for name in speakers.keys}

    def say(self, fields: Fields, key: str) -> Say:
        """The lines under `key`, before the fields' `scene` if they have one."""
        lines = tuple(self._line(text, fields) for text in fields.texts(key) if text)
        return Say(lines, fields.choice("scene", self._setting.scenes, ""))

    def _line(self, text: str, fields: Fields) -> Line:
        match = _SPEECH.fullmatch(text)
        if not match or not match["heading"]:
            return Line(match["words"].strip() if match else text)
        words, name = match["words"].strip(), canonical(match["heading"])
        if name in self._units or name in self._portraits:  # Any brackets are part of the name.
            return self._speech(match["heading"].strip(), words)
        expression = fields.known((match["expression"] or "").strip(), EXPRESSIONS, "expression")
        return self._speech(match["speaker"].strip(), words, expression or "neutral")

    def _speech(self, speaker: str, words: str, expression: Expression = "neutral") -> Line:
        name = canonical(speaker)
        unit = self._units.get(name)
        if unit is None:
            return Line(words, speaker, self._portraits.get(name) or self._first_portrait(name), "", expression)
        face = self._first_portrait(unit.portrait, unit.job, self._setting.tables.jobs[unit.job].looks_like)
        return Line(words, unit.name, self._portraits.get(name) or face, unit.id, expression)

    def _first_portrait(self, *names: str) -> str:
        return next((name for name in names if name in self._setting.portraits), "")
