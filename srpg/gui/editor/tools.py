"""What a press, a drag and a release on the map do. A gesture is the list of cells that it has crossed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from srpg.controls.words import title
from srpg.core.errors import SrpgError
from srpg.editor.draft import Draft
from srpg.files.levels.places import AREAS
from srpg.files.tiled import MapObject
from srpg.grid.search import IMPASSABLE
from srpg.grid.shape import Pos
from srpg.gui.editor import swatches
from srpg.gui.ui import Tip
from srpg.mapgen.lattice import TILE
from srpg.mapgen.legend import LEGEND, USUAL_CHARS
from srpg.mapgen.sketch import Thing
from srpg.paint.assets import Assets
from srpg.paint.recolour import washed
from srpg.paint.tokens import head_and_shoulders, job_sprite
from srpg.tactics.board import PLACE_KINDS
from srpg.tactics.tables import Terrain
from srpg.tactics.unit import TEAMS, Team

Gesture = Sequence[Pos]
_RUBBER = "-"
_FIRST_BRUSH = USUAL_CHARS["forest"]  # since plain would leave no mark on a new map
_LOOKS = {
    **{",": "flowers", "w": "wheat", "g": "grass", "*": "snow", "d": "dry bed"},
    **{"c": "carpet", "s": "stairs", "K": "tower", "x": "stores", "b": "brazier"},
}
_PLACE_TIPS = {
    "deploy": "Where a campaign's army may stand at the start.",
    "seize": "The lord wins here, if the objective is to seize.",
    "escape": "Where units leave, if the objective is to escape.",
    "defend": "No foe may stop here, if the objective is to defend.",
    "village": "Gives words, items or gold to a visitor.",
    "chest": "Opened by a key or a thief.",
    "door": "Bars the way until a key or a thief opens it.",
    "shop": "Sells its items.",
    "region": "A named area, for a script.",
}


def figures_of(terrain: Terrain) -> list[tuple[str, object]]:
    cost = terrain.cost.foot if terrain.cost.foot < IMPASSABLE else "-"
    return [("Defence", terrain.defence), ("Avoid", terrain.avoid), ("Cost on foot", cost)]


class Swatch(NamedTuple):
    name: str
    picture: Image.Image
    tip: Tip = Tip()


class Tool:
    name = hint = ""
    modes: Sequence[str] = ()

    def __init__(self, draft: Draft, assets: Assets) -> None:
        self.draft, self.assets = draft, assets
        self.mode = self.modes[0] if self.modes else ""
        self.choice = next(iter(self.swatches()))

    def swatches(self) -> dict[str, Swatch]:
        raise NotImplementedError

    def covered(self, gesture: Gesture) -> Sequence[Pos]:
        """The cells that it would change."""
        raise NotImplementedError

    def ghost(self, gesture: Gesture) -> Image.Image | None:
        """What shows on each of them meanwhile."""
        return self.swatches()[self.choice].picture

    def finish(self, gesture: Gesture) -> None:
        raise NotImplementedError


class TerrainTool(Tool):
    name, hint = "Land", "Drag to paint. Right click takes up what is there."
    modes = ("Fine", "Wide", "Fill")

    def __init__(self, draft: Draft, assets: Assets) -> None:
        super().__init__(draft, assets)
        if _FIRST_BRUSH in self.swatches():
            self.choice = _FIRST_BRUSH

    def swatches(self) -> dict[str, Swatch]:
        if self.draft.style:
            return {
                char: self._swatch(char, each) for char, each in swatches.terrain_swatches(self.draft.style).items()
            }
        chars = (char for char in LEGEND if char in USUAL_CHARS.values())
        found = {char: self._swatch(char, swatches.symbol(self.assets, LEGEND[char].terrain)) for char in chars}
        return found | {_RUBBER: Swatch("Rub out", swatches.cross(), Tip("Let the art decide again."))}

    def ghost(self, gesture: Gesture) -> Image.Image:
        picture = self.swatches()[self.choice].picture
        return ImageOps.crop(picture, (picture.width - TILE) // 2)

    def take_up(self, pos: Pos) -> None:
        self.choice = self._chars([pos])[pos]

    def covered(self, gesture: Gesture) -> Sequence[Pos]:
        grid = self.draft.now.board.grid
        if self.mode == "Fill":
            return gesture[-1:]
        return list({near for pos in gesture for near in grid.ring(pos, 0, self.mode == "Wide")})

    def finish(self, gesture: Gesture) -> None:
        cells = self._flood(gesture[-1]) if self.mode == "Fill" else self.covered(gesture)
        if self.choice == _RUBBER:
            self.draft.rub_out(cells)
        else:
            self.draft.paint(cells, self.choice)

    def _flood(self, start: Pos) -> list[Pos]:
        grid = self.draft.now.board.grid
        # Flowers come up in a meadow of their own accord.
        chars = {pos: char.replace(",", ".") for pos, char in self._chars(grid.cells).items()}
        wanted, cells = chars.pop(start), [start]
        for pos in cells:
            cells += [near for near in grid.neighbours(pos) if chars.pop(near, None) == wanted]
        return cells

    def _chars(self, cells: Sequence[Pos]) -> dict[Pos, str]:
        now, style = self.draft.now, self.draft.style
        return (
            style.read(now, cells)
            if style
            else {at: USUAL_CHARS.get(now.board.terrain_at(at).name, ".") for at in cells}
        )

    def _swatch(self, char: str, picture: Image.Image) -> Swatch:
        terrain = self.draft.now.loaded.level.tables.terrain[LEGEND[char].terrain]
        text = f"Counts as {terrain.name}." if char in _LOOKS else ""
        return Swatch(title(_LOOKS.get(char, terrain.name)), picture, Tip(text, terms=figures_of(terrain)))


class _ThingTool(Tool):
    """Puts a new thing on a free cell, moves one that is dragged, and opens one that is clicked."""

    for_units = False

    def __init__(self, draft: Draft, assets: Assets, open_thing: Callable[[MapObject], None]) -> None:
        super().__init__(draft, assets)
        self._open = open_thing

    def held(self, gesture: Gesture) -> MapObject | None:
        return self.draft.now.thing_at(gesture[0], unit=self.for_units)

    def covered(self, gesture: Gesture) -> Sequence[Pos]:
        return gesture[-1:]

    def finish(self, gesture: Gesture) -> None:
        start, goal, held = gesture[0], gesture[-1], self.held(gesture)
        if held and len(gesture) == 1:
            self._open(held)
        elif self.for_units and goal != start and self.held([goal]):
            raise SrpgError("Another unit stands there.")
        elif not held:
            self.draft.add(self._new(self.covered(gesture)))
        elif goal != start:
            self.draft.move(held, start, goal)

    def _new(self, cells: Sequence[Pos]) -> Thing:
        raise NotImplementedError


class UnitTool(_ThingTool):
    name, hint = "Units", "Click to place or open a unit. Drag moves it. Delete removes it."
    modes, for_units = ("Ours", "Foe", "Ally"), True

    def swatches(self) -> dict[str, Swatch]:
        jobs = self.draft.now.loaded.level.tables.jobs
        return {job: Swatch(title(job), head_and_shoulders(self._sprite(job), swatches.SIDE)) for job in jobs}

    def ghost(self, gesture: Gesture) -> Image.Image | None:
        if not self.held(gesture):
            return self._sprite(self.choice)
        level = self.draft.now.loaded.level
        dragged = (spec for spec in level.units if spec.pos == gesture[0] != gesture[-1])
        return next((job_sprite(self.assets, level.tables, spec.job, spec.team) for spec in dragged), None)

    @property
    def _team(self) -> Team:
        return TEAMS[self.modes.index(self.mode)]

    def _sprite(self, job: str) -> Image.Image:
        return job_sprite(self.assets, self.draft.now.loaded.level.tables, job, self._team)

    def _new(self, cells: Sequence[Pos]) -> Thing:
        return Thing("unit", cells[0], properties={"team": self._team, "job": self.choice})


class PlaceTool(_ThingTool):
    name, hint = "Sites", "Click to add or open a site. Drag to move one, or to mark an area."

    def swatches(self) -> dict[str, Swatch]:
        pictures = {kind: swatches.place_picture(self.assets, kind) for kind in PLACE_KINDS}
        pictures["region"] = washed(pictures["region"], self.assets.colours.aid, 0.8)
        return {kind: Swatch(title(kind), picture, Tip(_PLACE_TIPS[kind])) for kind, picture in pictures.items()}

    def covered(self, gesture: Gesture) -> Sequence[Pos]:
        if self.held(gesture) or self.choice not in AREAS:
            return gesture[-1:]
        (left, right), (top, bottom) = map(sorted, zip(gesture[0], gesture[-1], strict=True))
        return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]

    def ghost(self, gesture: Gesture) -> Image.Image | None:
        return None if self.held(gesture) else super().ghost(gesture)

    def _new(self, cells: Sequence[Pos]) -> Thing:
        (left, top), (right, bottom) = cells[0], cells[-1]
        return Thing(self.choice, (left, top), size=(right - left + 1, bottom - top + 1))
