"""`veteran` with its weights scaled: the plans that `search` chooses among, and what `srpg train tactics` evolves."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from srpg.ai.brief import Brief
from srpg.ai.orders import Sliced
from srpg.ai.pace import Pace
from srpg.ai.personality import Personality
from srpg.ai.strategy import Strategy
from srpg.ai.survey import Piece, Survey

Factor = Annotated[float, Meta(ge=0, le=1000)]


class Temper(Struct, frozen=True, forbid_unknown_fields=True):
    """Factors on the weights of the same names in `Personality`."""

    zeal: Factor = 1
    kill: Factor = 1
    damage: Factor = 1
    harm: Factor = 1
    death: Factor = 1
    cover: Factor = 1
    care: Factor = 1
    pull: Factor = 1
    herding: Factor = 1
    bait: Factor = 1
    company: Factor = 1
    loyalty: Factor = 1
    lord: Factor = 1  # takes the place of `harm` and `death` for a lord, whose fall loses the battle
    regicide: Factor = 1  # on what hurting the other side's lord is worth


class Tempered:
    """Writes the brief for each phase."""

    def __init__(self, temper: Temper, pace: Pace | None = None) -> None:
        self._temper = temper
        self._pace = pace or Pace()

    def __call__(self, survey: Survey) -> Sliced[Brief]:
        strategy = _TemperedStrategy(survey, self._temper)
        yield from strategy.prepare(self._pace)
        return strategy


class _TemperedStrategy(Strategy):
    def __init__(self, survey: Survey, temper: Temper) -> None:
        super().__init__(survey)
        self._temper = temper
        self._lords = {foe for foe in survey.foes if survey.position.is_lord(foe.unit)}

    def _weigh(self, piece: Piece) -> Personality:
        weights, factors = super()._weigh(piece), asdict(self._temper)
        lord = factors.pop("lord")
        del factors["regicide"]
        if self._position.is_lord(piece.unit):
            factors |= {"harm": lord, "death": lord}
        return replace(weights, **{name: getattr(weights, name) * factor for name, factor in factors.items()})

    def prize(self, foe: Piece) -> float:
        return super().prize(foe) * (self._temper.regicide if foe in self._lords else 1)
