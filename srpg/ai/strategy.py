"""The brief of the `veteran` agent: win in good time, lose nobody, and leave nothing worth having behind."""

from msgspec.structs import replace

from srpg.ai import errands, needs
from srpg.ai import personality as kinds
from srpg.ai.brief import Brief, Heading, heading_to, heading_to_strike
from srpg.ai.budget import budget_for
from srpg.ai.duties import WINNING
from srpg.ai.orders import Sliced
from srpg.ai.pace import Pace
from srpg.ai.personality import Personality
from srpg.ai.survey import Piece, Survey
from srpg.tactics.actions.places import can_unlock
from srpg.tactics.combat import is_wounded
from srpg.tactics.objectives import AIMS, aim_of, leads, turns_left

_WANTS = {
    "talk": 70,
    "visit": 30,
    "open chest": 30,
    "open door": 18,
    "steal": 9,
    "refresh": 16,
    "improve": 9,
    "fetch": 15,
    "salve": 1,
}
_UNLIMITED = 99
_FOES_TIMED = 30
_GIVING_UP = 7  # stalled turns after which nobody is spared and no errand is run
_LONGEST_WAIT = 7  # turns for which a victory is put off for an errand
_ERRAND_PULL = 3.5
_URGENT_PULL = 8
_SPARED = -3
_RIVAL_LORD = 4  # whose fall wins a skirmish
_EXPENDABLE = 0.6  # the part of its dread of death that a soldier keeps in a skirmish, where no loss lasts
_ALLY_WORTH = 15


class Veteran:
    """Writes the brief for each phase."""

    def __init__(self) -> None:
        self._pace = Pace()

    def __call__(self, survey: Survey) -> Sliced[Brief]:
        survey.budget = budget_for(len(survey.own))
        strategy = Strategy(survey)
        yield from strategy.prepare(self._pace)
        return strategy


class Strategy:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._position = position = survey.position
        self._is_player = position.phase == "player"
        self._aim = aim_of(position) if self._is_player else AIMS["rout"]
        locked_out = survey.own if survey.place_cells("door") else []
        self._keyholders = [piece for piece in locked_out if can_unlock(position, piece.unit, "door")]
        self._has_key = bool(self._keyholders)
        self._postings: dict[Piece, errands.Posting] = {}
        self._spared: set[Piece] = set()
        self._personalities: dict[Piece, Personality] = {}
        self._reserved: dict[int, Piece | None] = {}
        self._quarry: tuple[int, tuple[int, ...]] = (-1, ())
        self._haste = 0.0
        self._lingers = False
        self._is_late = False

    def prepare(self, pace: Pace) -> Sliced[None]:
        survey, position = self._survey, self._position
        spare = yield from self._spare_turns()
        self._is_late = spare <= 1
        keen = pace.stalled < _GIVING_UP and not self._is_late
        self._postings = yield from errands.assign(survey, prizes=keen, through_doors=self._has_key)
        if keen:
            self._spared = {foe for foe in survey.foes if (foe.unit.talk or position.talks) and self._is_recruit(foe)}
        steps_left = {}
        for piece in survey.own:
            if piece.span or piece in self._postings:
                heading = yield from self._main_heading(piece)
                steps_left[piece.unit.id] = heading.route.left[piece.cell] if heading else 0
                yield
        pace.observe(position, steps_left)
        self._haste = 0 if self._aim.outlasts else pace.haste(position, spare)
        waits = [posting.turns for posting in self._postings.values() if posting.errand.is_prize]
        self._lingers = bool(waits) and min(waits) < min(_LONGEST_WAIT, spare - 2) and self._haste < 1.5
        self._reserve_cells()

    def _is_recruit(self, foe: Piece) -> bool:
        """A boss who has words for someone is no more likely to join for that."""
        return bool(errands.recruiters(self._survey, foe)) and bool(foe.unit.talk or not foe.unit.boss)

    def _spare_turns(self) -> Sliced[float]:
        """How many turns would be left over after marching to the objective and fighting what is in the way."""
        survey, left = self._survey, turns_left(self._position)
        if left is None or not self._is_player:
            return _UNLIMITED
        marchers = [piece for piece in survey.own if leads(self._position, piece.unit)][:1]
        is_hunt = self._aim.prey == "foes" and survey.foes
        goals = [(cell,) for cell in self._targets()[:_FOES_TIMED]] if is_hunt else [self._targets()]
        march = 0.0
        for piece in marchers:
            for goal in goals:
                if heading := (yield from heading_to(survey, piece, goal, through_doors=True)):
                    march = max(march, heading.route.left[piece.cell] / max(1, piece.move))
        fighting = len(survey.foes) / max(1, len(survey.own)) * (2 if self._aim.prey == "foes" else 1)
        return left - march - fighting - (self._aim.sought != "escape")

    def _reserve_cells(self) -> None:
        survey = self._survey
        for door in survey.place_cells("door"):
            self._reserved |= dict.fromkeys(survey.grid.adjacent[door])
        self._reserved |= dict.fromkeys(survey.place_cells(self._aim.place))
        for piece, posting in self._postings.items():
            self._reserved |= dict.fromkeys(posting.errand.goals if posting.errand.is_prize else (), piece)

    def _targets(self) -> tuple[int, ...]:
        """The cells that the army marches on."""
        foes = self._survey.foes
        # New targets mean new floods of the whole map, so a large battle makes do with slightly stale ones.
        if not 0 <= self._quarry[0] - len(foes) <= len(foes) // self._survey.budget.stale_one_in:
            fair = [foe for foe in foes if foe not in self._spared]
            prey = [foe for foe in fair if self._aim.hunts(foe.unit)]
            marked = self._survey.place_cells(self._aim.place if self._is_player else aim_of(self._position).guarded)
            self._quarry = len(foes), marked or tuple(foe.cell for foe in prey or fair) or self._survey.unexplored
        return self._quarry[1]

    def personality(self, piece: Piece) -> Personality:
        if piece not in self._personalities:
            self._personalities[piece] = self._weigh(piece)
        return self._personalities[piece]

    def _weigh(self, piece: Piece) -> Personality:
        is_lord = self._position.is_lord(piece.unit)
        weights = kinds.VETERAN_LORD if is_lord else kinds.VETERAN if piece.span else kinds.VETERAN_SUPPORT
        if self._position.terms.skirmish and not is_lord:
            weights = replace(weights, death=weights.death * _EXPENDABLE)
        if (posting := self._postings.get(piece)) and posting.errand.is_urgent:
            weights = replace(weights, pull=weights.pull * _URGENT_PULL, company=0, hunts=False, lateness=-1)
        elif posting:
            weights = replace(weights, pull=weights.pull * _ERRAND_PULL)
        elif is_lord and self._aim.sought and self._haste >= 1:
            weights = replace(weights, pull=weights.pull * _ERRAND_PULL, hunts=False)
        elif needs.is_healer(piece) and piece.span:
            weights = replace(weights, lateness=1)
        if self._keyholders == [piece]:
            weights = replace(weights, death=max(weights.death, 2 * kinds.VETERAN.death))
        if haste := self._haste:
            boldness = 1 + haste
            weights = replace(
                weights,
                pull=weights.pull * (1 + 2 * haste),
                damage=weights.damage * (1 + haste / 3),
                harm=weights.harm / boldness,
                death=weights.death / (1 + haste / 3),
                company=weights.company / boldness,
            )
        return weights

    def heading(self, piece: Piece) -> Sliced[Heading | None]:
        survey, heading = self._survey, None
        posting = self._postings.get(piece)
        if piece.span and is_wounded(piece.unit) and self._haste < 2 and not (posting and posting.errand.is_urgent):
            heading = yield from heading_to(survey, piece, needs.cures(survey, piece))
            if heading and heading.route.left[piece.cell] > 2 * piece.move:
                heading = None
        elif not (piece.span or posting or self._must_lead(piece)):
            heading = yield from needs.heading_to_tend(survey, piece)
        return heading or (yield from self._main_heading(piece))

    def _must_lead(self, piece: Piece) -> bool:
        """Whether the piece must go to the objective even unarmed, to take it or to open the way."""
        takes_it = self._aim.sought is not None and leads(self._position, piece.unit)
        return takes_it or piece in self._keyholders

    def _main_heading(self, piece: Piece) -> Sliced[Heading | None]:
        survey = self._survey
        if posting := self._postings.get(piece):
            return posting.heading
        if self._aim.guarded:
            return (yield from heading_to(survey, piece, self._targets(), slack=3))
        if self._aim.outlasts:
            lords = tuple(other.cell for other in survey.own if other.kit.job.lord and other is not piece)
            return (yield from heading_to(survey, piece, lords, slack=2))
        if self._aim.sought == "escape" and not self._must_lead(piece):
            # A crowd at the exit would shut the lord out.
            return (yield from heading_to(survey, piece, self._targets(), slack=3, through_doors=self._has_key))
        return (yield from heading_to_strike(survey, piece, self._targets(), through_doors=self._has_key))

    def prize(self, foe: Piece) -> float:
        unit = foe.unit
        if foe in self._spared:
            return _SPARED
        if self._position.terms.skirmish and self._position.is_lord(unit):
            return _RIVAL_LORD
        ends_it = self._aim.hunts(unit) and (self._aim.prey == "bosses" or len(self._survey.foes) == 1)
        if ends_it and self._lingers and unit.ai in ("hold", "guard"):
            return 0
        if ends_it or (unit.boss and self._aim.sought == "seize") or (foe.kit.job.lord and not self._is_player):
            return 1.5
        return 1.6 if unit.ai == "loot" else 1

    def worth(self, friend: Piece) -> float:
        unit = friend.unit
        if unit.team == self._position.phase or self._position.is_lord(unit):
            return self.personality(friend).death
        return kinds.VETERAN.death if unit.ai == "flee" or unit.talk or unit.hero else _ALLY_WORTH

    def wants(self, piece: Piece, deed: str) -> float:
        if deed == "breach":
            return WINNING if self._position.phase == "enemy" and aim_of(self._position).guarded else 0
        if deed in ("seize", "escape"):
            if deed != self._aim.sought:
                return 0
            # Leaving early is for a lord in danger, or for anyone else in great danger.
            return (-4 if self._lingers else WINNING) if leads(self._position, piece.unit) else -50
        if self._is_late and leads(self._position, piece.unit) and deed not in ("open door", "salve"):
            return 0
        if deed == "talk":
            posting = self._postings.get(piece)
            return _WANTS[deed] if posting or self._spared else 0
        return _WANTS.get(deed, 0) if self._is_player or deed not in ("visit", "fetch") else 0

    def is_in_the_way(self, piece: Piece, cell: int) -> bool:
        if self._reserved.get(cell, piece) is piece or self._aim.guarded:
            return False
        return self._reserved[cell] is not None or not self._must_lead(piece)
