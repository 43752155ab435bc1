"""How much of a hurry `veteran` is in: from the turn limit, and from turns in which nothing was gained."""

from srpg.tactics.state import Position

_PATIENT_TURNS = 2
_LONG_BATTLE = 22
_HASTE_A_STALLED_TURN = 0.8
_MOST_HASTE = 20
_COMFORTABLE_SPARE_TURNS = 3


class Pace:
    """The one thing that `veteran` remembers between turns. A fresh or rewound one is merely patient again."""

    def __init__(self) -> None:
        self.stalled = 0
        self._turn = 0
        self._gains: tuple[int, ...] = ()
        self._closest: dict[str, int] = {}

    def observe(self, position: Position, steps_left: dict[str, int]) -> None:
        """Count a turn as stalled unless someone fell, a place was used, or a unit came nearer its goal than before."""
        if position.turn == self._turn:
            return
        untouched = sum(place.state == "untouched" for place in position.places)
        gains = len(position.fallen), len(position.departed), untouched, len(position.team(position.phase))
        if gains != self._gains or position.turn < self._turn:
            self.stalled, self._closest = 0, steps_left
        else:
            nearer = {key: steps for key, steps in steps_left.items() if steps + 1 < self._closest.get(key, steps + 2)}
            self.stalled += len(nearer) * 3 < len(steps_left) and not (nearer and self.stalled < _PATIENT_TURNS)
            self._closest |= nearer
        self._turn, self._gains = position.turn, gains

    def haste(self, position: Position, spare_turns: float) -> float:
        """0 when there is time for every care."""
        late = max(0, _COMFORTABLE_SPARE_TURNS - spare_turns) / 2
        weary = max(0, position.turn - _LONG_BATTLE) / 12
        return min(_MOST_HASTE, self.stalled * _HASTE_A_STALLED_TURN + weary + late)
