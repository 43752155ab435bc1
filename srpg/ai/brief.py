"""What a side tells its units: how each weighs things, where it is bound, and which foes matter."""

from typing import Protocol

from msgspec import Struct

from srpg.ai.orders import Sliced
from srpg.ai.personality import Personality
from srpg.ai.routes import Route, route_to, with_doors_open
from srpg.ai.survey import Piece, Survey
from srpg.tactics.actions.places import can_unlock

# How far past a unit its route is known, so that the tiles behind it can be told apart.
MARGIN = 6


class Heading(Struct, frozen=True):
    """Every cell within `slack` steps of a goal is as good as the goal."""

    route: Route
    slack: int = 0


class Brief(Protocol):
    def personality(self, piece: Piece) -> Personality: ...

    def heading(self, piece: Piece) -> Sliced[Heading | None]:
        """None for a unit that has nowhere to go."""

    def prize(self, foe: Piece) -> float:
        """What hurting this foe is worth, where 1 is usual. A foe worth less than nothing is spared."""

    def worth(self, friend: Piece) -> float:
        """What the friend's death would cost."""

    def wants(self, piece: Piece, deed: str) -> float:
        """What it is worth that the piece does this, by the command's verb, or `breach`. At 0 it never does."""

    def is_in_the_way(self, piece: Piece, cell: int) -> bool:
        """Whether someone else will need this cell."""


def heading_to(
    survey: Survey, piece: Piece, goals: tuple[int, ...], slack: int = 0, *, through_doors: bool = False
) -> Sliced[Heading | None]:
    """None if no way leads there. The way goes through doors if the piece can open them, or is told that some can."""
    if not goals:
        return None
    doors = survey.place_cells("door")
    opens = doors and (through_doors or can_unlock(survey.position, piece.unit, "door"))
    route = route_to(survey.grid, with_doors_open(piece.costs, doors) if opens else piece.costs, goals)
    return Heading(route, slack) if (yield from route.reaches(piece.cell, MARGIN)) else None


def heading_to_strike(
    survey: Survey, piece: Piece, targets: tuple[int, ...], *, through_doors: bool = False
) -> Sliced[Heading | None]:
    """Towards the nearest target by path cost, or else to where one can be struck across what bars the way."""
    heading = yield from heading_to(survey, piece, targets, through_doors=through_doors)
    if heading or piece.span < 2:
        return heading
    posts = tuple(post for target in targets for post in survey.rings[target, piece.span])
    standable = tuple(post for post in posts if survey.board.passable(survey.grid.cells[post], piece.kit.job.movement))
    return (yield from heading_to(survey, piece, standable, through_doors=through_doors))
