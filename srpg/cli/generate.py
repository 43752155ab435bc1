"""`srpg generate`: a skirmish map from a seed."""

import re
from pathlib import Path
from typing import Annotated

import typer

from srpg.core.errors import SrpgError, printable


def generate(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE.tmx", help="Where to write the map.")],
    seed: Annotated[int | None, typer.Option(min=0, max=2**62, help="The same seed gives the same map.")] = None,
    size: Annotated[str, typer.Option(metavar="WxH", help="In cells, from 10x8 to 256x256.")] = "22x14",
    hexes: Annotated[bool, typer.Option("--hex", help="Use hexagons.")] = False,
    mirror: Annotated[bool, typer.Option("--mirror", help="Give each side the same ground and army.")] = False,
) -> None:
    """Write a playable skirmish, with both armies."""
    from srpg.files.atomic import write_atomically
    from srpg.files.first_save import fresh_seed
    from srpg.files.generated import generated_map

    if output.suffix.lower() != ".tmx":
        raise typer.BadParameter("the map is a TMX file, so its name must end in .tmx", param_hint="-o")
    if not (sides := re.fullmatch(r"([0-9]{1,9})[x×]([0-9]{1,9})", size.strip().lower())):
        raise typer.BadParameter("give a width and a height, such as 22x14", param_hint="--size")
    seed = fresh_seed() if seed is None else seed
    try:
        data = generated_map(seed, (int(sides[1]), int(sides[2])), hexes=hexes, mirror=mirror)
    except SrpgError as error:
        raise typer.BadParameter(str(error), param_hint="--size") from None
    write_atomically(output, data)
    print(f"Wrote {printable(str(output))} from seed {seed}.")
