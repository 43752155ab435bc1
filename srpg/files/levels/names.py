"""The names by which a level's properties and its script may call units."""

from collections.abc import Iterable

from srpg.core.names import canonical
from srpg.files.fields import Fields
from srpg.tactics.muster import UnitSpec
from srpg.tactics.tables import Tables


class Names:
    """Ids, groups, and `lord` for the player's lord."""

    def __init__(self, tables: Tables, units: Iterable[UnitSpec]) -> None:
        self._members: dict[str, list[str]] = {}
        lords = []
        for unit in {unit.id: unit for unit in units}.values():
            for name in filter(None, (unit.id, unit.group)):
                self._members.setdefault(name, []).append(unit.id)
            if unit.team == "player" and tables.jobs[unit.job].lord:
                lords.append(unit.id)
        self._lords = [] if "lord" in self._members else lords

    def members(self, fields: Fields, typed: str) -> list[str]:
        """The ids that a name covers."""
        if canonical(typed) == "lord" and self._lords:
            return self._lords
        return self._members.get(self.resolve(fields, typed), [])

    def resolve(self, fields: Fields, typed: str) -> str:
        """An id or a group, as the rules know it."""
        if canonical(typed) == "lord" and "lord" not in self._members:
            if not self._lords and not fields.report.has_guessed:  # A stand-in may have taken the lord's place.
                fields.error("the player has no lord", "Name a unit, or give one of the player's the job of lord.")
            return next(iter(self._lords), "lord")
        return fields.known(typed, self._members, "unit or group") or canonical(typed)
