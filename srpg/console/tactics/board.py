"""The battlefield in characters. It reads without colour: the letter case of a unit tells its team."""

from collections.abc import Iterator

from srpg.console.answer import Line, Mark, Marks, Span, Tone, in_columns
from srpg.controls.words import goal_of
from srpg.grid.shape import Pos
from srpg.tactics.battle import View, position_of
from srpg.tactics.commands import spell
from srpg.tactics.state import Position
from srpg.tactics.unit import TEAMS, Team, Unit

_GROUND: dict[str, tuple[str, Tone]] = {
    "plain": (" .", "muted"), "floor": (" .", "muted"), "road": (" :", "rock"), "bridge": ("==", "rock"),
    "forest": ("&&", "leaf"), "swamp": (",,", "leaf"), "desert": ("::", "rock"), "mountain": ("/\\", "rock"),
    "peak": ("^^", "rock"), "cliff": ("%%", "rock"), "river": ("~~", "water"), "sea": ("~~", "water"),
    "wall": ("##", "muted"), "pillar": ("()", "muted"), "door": ("||", "rock"), "fort": ("[]", "plain"),
    "gate": ("][", "plain"), "throne": ("{}", "plain"), "village": ("/]", "plain"), "house": ("/]", "plain"),
}  # fmt: skip
_OTHER_GROUND: tuple[str, Tone] = ("''", "plain")
_PLACES = {"seize": "!!", "escape": ">>", "defend": "<>", "village": "/!", "chest": "$$", "door": "||", "shop": "$]"}
_MARKS: dict[Mark | None, str] = {None: " ", "move": "+", "strike": "*"}
_MARGIN = 4
_UNITS_LISTED = 40


def draw(view: View, marks: Marks | None) -> list[Line]:
    position = position_of(view)
    limit = f"/{position.terms.turns}" if position.terms.turns else ""
    heading = [
        Span(f"Turn {position.turn}{limit}, {position.phase} phase", "heading"),
        Span(f"  {goal_of(position, view.team)}"),
        Span(f"  {position.terms.title}", "muted"),
    ]
    cells, legend = _cells(position, view.team)
    lines = [heading, *_grid(position, cells, marks or {}), *legend]
    if marks:
        lines.append(
            [
                Span("+", mark="move"),
                Span(" can stop  ", "muted"),
                Span("*", mark="strike"),
                Span(" can strike", "muted"),
            ]
        )
    return lines + roster(position, _UNITS_LISTED) if marks is None else lines


def badge(unit: Unit) -> Span:
    letters = unit.job.replace(" ", "")[:2].encode("ascii", "replace").decode().ljust(2)
    return Span({"player": letters.upper(), "enemy": letters, "ally": letters.title()}[unit.team], unit.team)


def roster(position: Position, most: int | None = None) -> list[Line]:
    units = sorted(position.units, key=lambda unit: TEAMS.index(unit.team))
    lines = in_columns(_roster_row(position, unit) for unit in units[:most])
    return [*lines, [Span("`units` lists them all.", "muted")]] if len(lines) < len(units) else lines


def _roster_row(position: Position, unit: Unit) -> list[Span]:
    kit = position.kit(unit)
    notes = (
        (unit.boss, "boss"),
        (unit.stage != "ready" and unit.team == position.phase, unit.stage),
        (unit.poison, "poisoned"),
        (unit.sleep, "asleep"),
        (unit.carrying, "carrying"),
    )
    return [
        badge(unit),
        Span(spell(unit.pos) if unit.pos else "carried"),
        Span(unit.name, unit.team),
        Span(f"{unit.job} {unit.level}"),
        Span(f"{unit.hp}/{unit.stats.hp}"),
        Span("" if kit.equipped is None else unit.items[kit.equipped].name),
        Span(", ".join(note for applies, note in notes if applies), "muted"),
    ]


def _cells(position: Position, team: Team) -> tuple[dict[Pos, Span], list[Line]]:
    """Two characters for each tile, and the legend of those that show."""
    board = position.board
    named = {pos: (name := board.terrain_at(pos).name, *_GROUND.get(name, _OTHER_GROUND)) for pos in board.grid.cells}
    for place in position.places:
        if place.state == "untouched" and place.kind in _PLACES:
            named |= dict.fromkeys(place.cells, (place.kind, _PLACES[place.kind], "heading"))
    named |= dict.fromkeys(position.expected, ("foes arrive", "!?", "enemy"))
    cells = {pos: Span(glyph, tone) for pos, (_, glyph, tone) in named.items()}
    dark = board.grid.positions(board.grid.everything & ~position.sight(team))
    cells |= {pos: Span(f"{cells[pos].text[0]}?", "muted") for pos in dark}
    for pos, unit in position.by_pos.items():
        is_spent = unit.stage == "done" and unit.team == position.phase
        cells[pos] = badge(unit)._replace(tone="muted") if is_spent else badge(unit)
    keys = [(Span(glyph, tone), Span(f" {name}  ", "muted")) for name, glyph, tone in sorted(set(named.values()))]
    keys += [(Span(" ?", "muted"), Span(" in fog", "muted"))] if dark else []
    return cells, [[span for key in keys[first : first + 6] for span in key] for first in range(0, len(keys), 6)]


def _grid(position: Position, cells: dict[Pos, Span], marks: Marks) -> Iterator[Line]:
    """A shifted row of hexes is indented by half a cell. Shifted columns take a line of their own."""
    board = position.board
    shifted, by_rows = int(board.stagger.startswith("odd")), board.stagger.endswith("rows")
    width = 4 if by_rows or board.width > 100 else 3
    every_column = range(board.width)
    halves = (
        [every_column[1 - shifted :: 2], every_column[shifted::2]] if "columns" in board.stagger else [every_column]
    )
    yield [Span(" " * _MARGIN + "".join(f"{x:>{width}}" for x in every_column), "muted")]
    for y in range(board.height):
        for columns in halves:
            indent = width // 2 if by_rows and y % 2 == shifted else 0
            line = [Span(f"{y if columns is halves[0] else '':>{_MARGIN - 1}} {' ' * indent}", "muted")]
            for x in every_column:
                cell, mark = (cells[x, y], marks.get((x, y))) if x in columns else (Span(""), None)
                line.append(Span(f"{_MARKS[mark]}{cell.text}".rjust(width), cell.tone, mark))
            yield line
