"""The side jobs of a battle, and who is sent on each: recruits, villages, chests, posts to hold and people to guard."""

from collections.abc import Iterator

from msgspec import Struct

from srpg.ai.brief import Heading, heading_to
from srpg.ai.gaps import gaps_before
from srpg.ai.orders import Sliced
from srpg.ai.survey import Piece, Survey
from srpg.tactics.actions.places import can_unlock
from srpg.tactics.combat import is_wounded
from srpg.tactics.objectives import aim_of

_MOST_ERRANDS = 24
_CANDIDATES = 6
_MENACE_RANGE = 10


class Errand(Struct, frozen=True):
    goals: tuple[int, ...]
    runners: list[Piece]
    slack: int = 0
    is_prize: bool = True  # whether it is worth putting off the victory for
    is_urgent: bool = False  # whether it comes before fighting


class Posting(Struct, frozen=True):
    errand: Errand
    heading: Heading
    turns: float


def recruiters(survey: Survey, other: Piece) -> list[Piece]:
    """Those of the side who have something to say to a unit of another team."""
    unit, team = other.unit, survey.position.phase
    ids = (*unit.talk, *(speaker for speaker, hearer in survey.position.talks if hearer == unit.id))
    speakers = (survey.piece(speaker) for speaker in ids) if unit.team != team else ()
    return [speaker for speaker in speakers if speaker and speaker.unit.team == team and speaker.unit.pos]


def assign(survey: Survey, *, prizes: bool, through_doors: bool) -> Sliced[dict[Piece, Posting]]:
    """The quickest errands first, each to whoever can be there soonest. At least half of the army stays together."""
    posts = yield from _posts(survey)
    errands = [*posts, *_duties(survey), *(_prizes(survey) if prizes else ())][:_MOST_ERRANDS]
    bids: list[tuple[float, int, int, Piece, Posting]] = []
    for number, errand in enumerate(errands):
        nearest = sorted(errand.runners, key=lambda piece: survey.distance(piece.cell, errand.goals[0]) - piece.move)
        for piece in nearest[:_CANDIDATES]:
            heading = yield from heading_to(survey, piece, errand.goals, errand.slack, through_doors=through_doors)
            if heading:
                turns = heading.route.left[piece.cell] / max(1, piece.move)
                bid = turns + _reluctance(piece, errand) - 3 * errand.is_urgent
                bids.append((bid, len(bids), number, piece, Posting(errand, heading, turns)))
        yield
    postings: dict[Piece, Posting] = {}
    taken = set()
    for _, _, number, piece, posting in sorted(bids):
        has_room = len(postings) < max(1, len(survey.own) // 2) or len(posting.errand.runners) == 1
        if has_room and number not in taken and piece not in postings:
            postings[piece] = posting
            taken.add(number)
    return postings


def _reluctance(piece: Piece, errand: Errand) -> float:
    """In turns: the lord and the healers are needed elsewhere, and a post needs someone sturdy."""
    needed = 2 * (piece.kit.job.lord or not piece.span) * (len(errand.runners) > 1)
    return needed if errand.is_prize else needed - piece.toughness / 15


def _posts(survey: Survey) -> Sliced[list[Errand]]:
    """A side that has only to last holds the choke points."""
    position = survey.position
    if position.phase != "player" or not aim_of(position).outlasts:
        return []
    lords = tuple(piece.cell for piece in survey.own if piece.kit.job.lord)
    gaps = yield from gaps_before(survey, survey.place_cells(aim_of(position).guarded) or lords)
    sturdy = [
        piece for piece in survey.own if 1 in piece.distances and not (piece.kit.job.lord or is_wounded(piece.unit))
    ]
    return [Errand((gap,), sturdy, is_prize=False) for gap in gaps]


def _duties(survey: Survey) -> Iterator[Errand]:
    fighters = [piece for piece in survey.own if piece.span]
    if survey.position.phase != "player":
        return
    for cell in survey.place_cells(aim_of(survey.position).guarded):
        if any(survey.distance(foe.cell, cell) <= foe.move + 2 for foe in survey.foes):
            yield Errand((cell,), fighters, is_prize=False, is_urgent=True)
    for friend in survey.friends:
        if friend.unit.team == "ally" and friend.unit.ai == "flee":
            menace = min(survey.foes, key=lambda foe: survey.distance(foe.cell, friend.cell), default=friend)
            goal = menace if survey.distance(menace.cell, friend.cell) <= _MENACE_RANGE else friend
            yield Errand((goal.cell,), fighters, slack=2, is_prize=False)
    for foe in survey.foes:
        if foe.unit.ai == "loot" and any(item.drops for item in foe.unit.items):
            yield Errand((foe.cell,), fighters, slack=1, is_prize=False)


def _prizes(survey: Survey) -> Iterator[Errand]:
    position = survey.position
    for other in survey.at.values():
        if (other.unit.talk or position.talks) and (speakers := recruiters(survey, other)):
            yield Errand((other.cell,), speakers, slack=1, is_urgent=not other.is_foe)
    looters = [foe for foe in survey.foes if foe.unit.ai == "loot"]
    for place in position.places if position.phase == "player" else ():
        if place.state != "untouched" or place.kind not in ("village", "chest"):
            continue
        cells = tuple(map(survey.grid.index, place.cells))
        is_coveted = any(survey.distance(foe.cell, cells[0]) <= 3 * foe.move for foe in looters)
        able = [piece for piece in survey.own if place.kind == "village" or can_unlock(position, piece.unit, "chest")]
        yield Errand(cells, able, is_urgent=is_coveted)
