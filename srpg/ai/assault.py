"""The side's attack as a whole: which foe next, by whom, in what order and from which cells."""

from functools import reduce
from heapq import heappop, heappush, nlargest
from itertools import count

from msgspec import Struct

from srpg.ai.duels import after_blow, exactly
from srpg.ai.judge import MOST_BAIT, Judge
from srpg.ai.orders import Sliced
from srpg.ai.seating import most_seated
from srpg.ai.strikes import Strike, danger_after, kill_value, posts_against, strikes
from srpg.ai.survey import Piece, within

_LARGEST_SQUAD = 4
_MOST_RIVALS = 12
_LOST_STRIKE = 25  # against taking the only cell from which a friend could strike
_ELSEWHERE = 0.25  # how much it counts that a unit has something good to do to another foe
_TRUST = 0.85  # how far a unit relies on other squads to kill their foes
_SLIGHT_DANGER = 6
_CORNERED = 0.7  # how much of the danger that a unit cannot escape anyway is left out of account
_NEAR_ENOUGH = 2  # a plan this close to the best one known is not put back for that one


class Squad(Struct):
    """Strikes at one foe. `merit` is their worth for each unit spent, and `kill` their chance together."""

    merit: float
    kill: float
    members: list[Strike]


class Assault:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._survey = judge.survey
        self._posts: dict[Piece, dict[Piece, list[tuple[int, int]]]] = {}  # by hunter, then by target
        self._scouted: dict[Piece, object] = {}  # the reach from which each hunter's posts were found
        self._hunters: dict[Piece, list[Piece]] = {}
        self._prospects: dict[Piece, dict[Piece, float]] = {}
        self._squads: dict[Piece, Squad] = {}
        self._queue: list[tuple[float, int, Piece]] = []
        self._tickets: dict[Piece, int] = {}
        self._counter = count()
        self._stale: list[Piece] = []

    def posts(self, piece: Piece) -> dict[Piece, list[tuple[int, int]]]:
        """The foes that the piece could strike, and from where."""
        survey, judge = self._survey, self._judge
        if not (piece.span and piece.unit.can_act):
            return {}
        if self._scouted.get(piece) is not survey.reach(piece):
            self._scouted[piece] = survey.reach(piece)
            near = [foe for foe in within(survey.foes, piece, piece.move + piece.span) if judge.brief.prize(foe) > 0]
            self._posts[piece] = {foe: posts for foe in near if (posts := posts_against(judge, piece, foe))}
        return self._posts[piece]

    def quarry(self, piece: Piece) -> list[Piece]:
        """Of the foes that the piece could strike, as many as the budget allows: the likeliest to fall."""
        foes = [foe for foe in self.posts(piece) if self._survey.stands(foe)]
        if len(foes) <= (most := self._survey.budget.foes):
            return foes
        prospects = self._prospects.get(piece, {})
        return nlargest(most, foes, key=lambda foe: (prospects.get(foe, 0), -foe.toughness))

    def _enlist(self, piece: Piece) -> None:
        for target in self.posts(piece):
            hunters = self._hunters.setdefault(target, [])
            if piece not in hunters:
                hunters.append(piece)
                self._stale.append(target)

    def open(self) -> Sliced[None]:
        for piece in self._survey.own:
            if piece.is_ready and self._judge.brief.personality(piece).hunts:
                self._enlist(piece)
                yield

    def next_strike(self) -> Sliced[Strike | None]:
        """Plans are ranked by their last known merit, and only the best is worked out afresh."""
        for target in dict.fromkeys(self._stale):
            if self._survey.stands(target):
                self._file(target, self._squad(self._options(target)))
                yield
        self._stale.clear()
        while self._queue:
            _, ticket, target = heappop(self._queue)
            if self._tickets[target] != ticket or not self._survey.stands(target):
                continue
            options = self._options(target)
            squad = yield from self._weigh_danger(target, options)
            if squad and (not self._queue or squad.merit + _NEAR_ENOUGH >= -self._queue[0][0]):
                return self._opener(squad, options)
            self._file(target, squad)
        return None

    def note(self, strike: Strike, origin: int) -> None:
        """After a strike: its target is weaker or gone, and the striker has left `origin` free."""
        self._squads.pop(strike.target, None)
        self._stale.append(strike.target)
        for hunter in self._hunters[strike.target]:
            if hunter.is_ready:
                self._enlist(hunter)
                if origin != strike.cell:
                    freed = (foe for foe, posts in self.posts(hunter).items() if any(c == origin for c, _ in posts))
                    self._stale += [foe for foe in freed if foe not in self._squads]

    def _file(self, target: Piece, squad: Squad | None) -> None:
        ticket = self._tickets[target] = next(self._counter)
        self._squads.pop(target, None)
        if squad:
            self._squads[target] = squad
            heappush(self._queue, (-squad.merit, ticket, target))

    def _options(self, target: Piece) -> list[list[Strike]]:
        """For each hunter who is still free, its strikes at the target, the best first."""
        options = []
        for hunter in self._hunters[target]:
            if hunter.is_ready and (found := strikes(self._judge, hunter, target, self.posts(hunter).get(target, []))):
                options.append(found)
                self._prospects.setdefault(hunter, {})[target] = found[0].finish
        return options

    def _squad(self, options: list[list[Strike]]) -> Squad | None:
        """The first few of the best hunters, as many as give the most for each. All the rest stand by to help."""
        members: list[Strike] = []
        for choices in sorted(options, key=lambda choices: self._elsewhere(choices[0]) - choices[0].value):
            taken = [member.cell for member in members]
            if strike := next((strike for strike in choices if strike.cell not in taken), None):
                members.append(strike)
                if len(members) == _LARGEST_SQUAD:
                    break
        if not members:
            return None
        target = members[0].target
        prize = kill_value(self._judge, self._judge.brief.personality(members[0].piece), target)
        total, merits, kill, healths = 0.0, [], 0.0, exactly(target.unit.hp)
        for size, member in enumerate(members, 1):
            healths = after_blow(healths, member.duel)
            kill = 1 - healths.survival
            total += member.value - member.finish
            merits.append((total + prize * kill) / size if size > 1 else member.value)
        merit = max(merits)
        return Squad(merit, kill, members[: merits.index(merit) + 1]) if merit > 0 else None

    def _elsewhere(self, strike: Strike) -> float:
        others = self._prospects[strike.piece].items()
        return _ELSEWHERE * max([v for foe, v in others if foe is not strike.target and foe in self._squads], default=0)

    def _weigh_danger(self, target: Piece, options: list[list[Strike]]) -> Sliced[Squad | None]:
        """The squad once each strike bears the cost of where it leaves the striker. `options` is brought into line."""
        squad = self._squad(options)
        if not squad or not any(self._judge.brief.personality(member.piece).fear for member in squad.members):
            return squad
        budget = self._survey.budget
        if len(options) > budget.hunters:
            options[:] = nlargest(budget.hunters, options, key=lambda choices: choices[0].value)
        bare = [[(strike, strike.value) for strike in choices[: budget.strikes]] for choices in options]
        hope, doom = squad.kill, self._doom_besides(target, squad)
        for _ in range(2):
            options.clear()
            for choices in bare:
                if kept := self._safest(choices, doom, hope):
                    options.append(kept)
                yield
            squad = self._squad(options)
            if not squad or squad.kill > hope - 0.15:
                break
            hope = squad.kill
        return squad

    def _safest(self, choices: list[tuple[Strike, float]], doom: dict[Piece, float], hope: float) -> list[Strike]:
        """The hunter's best two cells, leaving out what even its share of a kill would not pay for."""
        kept: list[Strike] = []
        first = choices[0][0]
        floor = -hope * kill_value(self._judge, self._judge.brief.personality(first.piece), first.target) / 3
        for strike, value in choices:
            if value + MOST_BAIT / 2 < (kept[1].value if len(kept) > 1 else floor):
                break
            doom[strike.target] = max(hope, strike.duel.kill)
            danger = danger_after(self._judge, strike, doom)
            if danger > _SLIGHT_DANGER:
                danger = max(_SLIGHT_DANGER, danger - _CORNERED * self._judge.least_danger(strike.piece))
            strike.value = value - danger
            if strike.value > floor:
                kept.append(strike)
                kept.sort(key=lambda strike: -strike.value)
        return kept

    def _doom_besides(self, target: Piece, squad: Squad) -> dict[Piece, float]:
        """The chance that each foe nearby falls to a squad of its own later in this phase."""
        busy, doom = {member.piece for member in squad.members}, {}
        for foe, *_ in self._judge.threats.near(squad.members[0].piece):
            other = self._squads.get(foe)
            if other and foe is not target and all(m.piece.is_ready and m.piece not in busy for m in other.members):
                busy.update(member.piece for member in other.members)
                healths = reduce(after_blow, [member.duel for member in other.members], exactly(foe.unit.hp))
                doom[foe] = _TRUST * (1 - healths.survival)
        return doom

    def _opener(self, squad: Squad, options: list[list[Strike]]) -> Strike:
        """Whoever risks least softens the target, from a cell that leaves the most friends a blow of their own."""
        first = min(squad.members, key=lambda member: (member.duel.taken, member.duel.dealt))
        piece, target = first.piece, first.target
        booked = {member.cell for member in squad.members if member is not first}
        choices = [strike for choices in options if choices[0].piece is piece for strike in choices]
        choices = [strike for strike in choices if strike.cell not in booked]
        is_careful = self._judge.brief.personality(piece).fear
        rivals = self._rivals(piece, target)
        if not any(first.cell in cells and len(cells) <= len(rivals) for cells in rivals):
            return first
        if not is_careful and squad.kill < 0.5:
            for foe, posts in self.posts(piece).items():
                if foe is not target and self._survey.stands(foe):
                    choices += strikes(self._judge, piece, foe, posts)
        seated = {cell: most_seated(rivals, cell) for cell in {strike.cell for strike in choices}}
        weight = _LOST_STRIKE / 4 if is_careful else _LOST_STRIKE
        return max(choices, key=lambda strike: strike.value + weight * seated[strike.cell])

    def _rivals(self, piece: Piece, target: Piece) -> list[set[int]]:
        """For each other hunter of the piece's targets, the cells from which it could strike anyone."""
        at, stands = self._survey.at, self._survey.stands
        hunters = (hunter for foe in (target, *self.posts(piece)) for hunter in self._hunters.get(foe, ()))
        others = [hunter for hunter in dict.fromkeys(hunters) if hunter.is_ready and hunter is not piece]
        return [
            {
                cell
                for foe, posts in self.posts(other).items()
                if stands(foe)
                for cell, _ in posts
                if cell not in at or at[cell].is_ready
            }
            for other in others[:_MOST_RIVALS]
        ]
