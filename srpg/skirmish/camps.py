"""Where the two armies stand on a map, whatever it was drawn for."""

from collections.abc import Sequence

from srpg.core.errors import SrpgError
from srpg.grid.shape import Pos
from srpg.skirmish.market import LARGEST_ARMY
from srpg.tactics.board import Board
from srpg.tactics.level import Level
from srpg.tactics.tables import MOVEMENTS
from srpg.tactics.unit import SIDES, Team

Camps = dict[Team, list[Pos]]


def camps_of(level: Level) -> Camps:
    """As many tiles for each side, on which any job can stand: where its units are drawn, then the nearest others."""
    board, grid = level.board, level.board.grid
    drawn = {
        team: [spec.pos for spec in level.units if spec.team == team and spec.pos and not level.is_reserve(spec)]
        for team in SIDES
    }
    drawn["player"] += level.deploy_tiles
    if not all(drawn.values()):
        raise SrpgError("This map has no place for one of the armies. Give it a unit of the player's and a foe.")
    if not level.terms.skirmish:
        # A chapter's foes are strewn over the map, so their camp is round the one farthest from the player.
        drawn["enemy"] = [max(drawn["enemy"], key=lambda pos: grid.distance(pos, drawn["player"][0]))]
    camps: Camps = {}
    for team, other in (SIDES, SIDES[::-1]):
        camps[team] = _around(board, drawn[team], {*drawn[other], *camps.get(other, ())})
    room = min(map(len, camps.values()))
    if not room:
        raise SrpgError("This map has no open ground for one of the armies. Move its units onto plain tiles.")
    return {team: tiles[:room] for team, tiles in camps.items()}


def front_to_back(board: Board, tiles: Sequence[Pos], foes: Sequence[Pos]) -> list[Pos]:
    return sorted(tiles, key=lambda pos: sum(board.grid.distance(pos, foe) for foe in foes))


def _around(board: Board, starts: Sequence[Pos], taken: set[Pos]) -> list[Pos]:
    found, met, queue = [], {*starts, *taken}, list(dict.fromkeys(starts))
    for pos in queue:
        if pos not in taken and all(board.passable(pos, movement) for movement in MOVEMENTS):
            found.append(pos)
        if len(found) == LARGEST_ARMY:
            break
        onward = [step for step in board.grid.neighbours(pos) if step not in met and board.passable(step, "foot")]
        met.update(onward)
        queue += onward
    return found
