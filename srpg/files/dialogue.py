"""Lines of dialogue, written `Speaker: Words.`, and the faces that go with them."""

import re
from collections.abc import Iterable

from srpg.core.names import canonical
from srpg.files.fields import Fields
from srpg.files.setting import Setting
from srpg.tactics.muster import UnitSpec
from srpg.tactics.script import Line, Say

# A line that starts with the colon is narration, whatever other colons it holds.
_SPEECH = re.compile(r"(?:([^:!?,\n]{1,40}):\s|:)(.*)", re.DOTALL)


class Cast:
    """Everyone who may speak. `speakers` is a table from names to portraits; later units hide earlier ones."""

    def __init__(self, setting: Setting, units: Iterable[UnitSpec], speakers: Fields) -> None:
        self._setting = setting
        by_id = {unit.id: unit for unit in units}
        self._units = {canonical(unit.name): unit for unit in by_id.values() if unit.hero} | by_id
        self._portraits = {name: speakers.choice(name, setting.portraits, "", "portrait") for name in speakers.keys}

    def say(self, fields: Fields, key: str) -> Say:
        """The lines under `key`, before the fields' `scene` if they have one."""
        lines = tuple(self.line(text) for text in fields.texts(key) if text)
        return Say(lines, fields.choice("scene", self._setting.scenes, ""))

    def line(self, text: str) -> Line:
        match = _SPEECH.fullmatch(text)
        if not match or not match[1]:
            return Line(match[2].strip() if match else text)
        speaker, words = match[1].strip(), match[2].strip()
        name = canonical(speaker)
        unit = self._units.get(name)
        if unit is None:
            return Line(words, speaker, self._portraits.get(name) or self._first_portrait(name))
        face = self._first_portrait(unit.portrait, unit.job, self._setting.tables.jobs[unit.job].looks_like)
        return Line(words, unit.name, self._portraits.get(name) or face, unit.id)

    def _first_portrait(self, *names: str) -> str:
        return next((name for name in names if name in self._setting.portraits), "")
