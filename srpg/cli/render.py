"""`srpg render`: a level as a picture, with no window."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def render(
    level: Annotated[str, typer.Argument(help="A level's path, or the name of a shipped level.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE.png", help="Where to write the picture.")],
    tiles_only: Annotated[bool, typer.Option("--tiles-only", help="Draw only the art that Tiled shows.")] = False,
    rules: Annotated[bool, typer.Option("--rules", help="Overlay terrain, costs, coordinates and danger.")] = False,
) -> None:
    """Draw a level, at one pixel for each of the map's."""
    from srpg.core.map_art import png_of
    from srpg.files.atomic import write_atomically
    from srpg.files.levels.loader import load_level, load_tiles
    from srpg.paint.assets import Assets
    from srpg.paint.ground import Ground
    from srpg.paint.level_picture import level_picture

    if output.suffix.lower() != ".png":
        raise typer.BadParameter("the picture is a PNG, so its name must end in .png", param_hint="-o")
    if tiles_only and not rules:
        picture = Ground(load_tiles(level)).whole()
    else:
        loaded = load_level(level)
        assets = Assets(loaded.asset_folders)
        picture = level_picture(loaded, assets, pieces=not tiles_only, rules=rules)
        for fault in (*loaded.warnings, *assets.faults):
            print(f"warning: {fault}", file=sys.stderr)
    write_atomically(output, png_of(picture))
