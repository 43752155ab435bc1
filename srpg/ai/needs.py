"""Where the hurt go, and those who tend them. Both planners send their units there alike."""

from srpg.ai.brief import Heading, heading_to
from srpg.ai.orders import Sliced
from srpg.ai.survey import Piece, Survey


def is_healer(piece: Piece) -> bool:
    return any(kind.does == "heal" for kind in piece.kit.staves.values())


def has_salve(survey: Survey, piece: Piece) -> bool:
    kinds = (survey.position.tables.items[item.name] for item in piece.unit.items if not item.drops)
    return any(kind.does == "heal" and not kind.arm for kind in kinds)


def heals_at(survey: Survey, cell: int) -> bool:
    return survey.board.kinds[survey.board.cells[cell]].heal > 0


def cures(survey: Survey, piece: Piece) -> tuple[int, ...]:
    """The free forts, and the cells of the side's healers."""
    forts = (cell for cell in survey.forts if survey.at.get(cell, piece) is piece)
    return (*forts, *(other.cell for other in survey.own if other is not piece and is_healer(other)))


def heading_to_tend(survey: Survey, piece: Piece) -> Sliced[Heading | None]:
    """Towards whoever needs a staff, or else after those who fight."""
    others = [friend for friend in survey.own if friend is not piece]
    hurt = tuple(friend.cell for friend in others if friend.unit.hp * 4 <= friend.unit.stats.hp * 3)
    heading = yield from heading_to(survey, piece, hurt if is_healer(piece) else (), slack=1)
    fighters = [friend for friend in others if friend.span]
    marching = [friend for friend in fighters if friend.unit.walked] or fighters
    return heading or (yield from heading_to(survey, piece, tuple(friend.cell for friend in marching), slack=2))
