"""`srpg swarm`: watch or lead roaming warbands, or run them with no window."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from srpg.swarm.settings import TICKS_A_SECOND, Settings

_A_MINUTE = 60 * TICKS_A_SECOND


def swarm(
    ticks: Annotated[int | None, typer.Option(min=0, metavar="N", help="Run with no window, 60 to a second.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, max=2**53, metavar="N", help="Repeats a world.")] = None,
    settings: Annotated[Path | None, typer.Option(metavar="FILE", help="A TOML file: see docs/swarm.md.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Run with no window, and print only JSON.")] = False,
) -> None:
    """Watch warbands roam and fight in real time, or lead one."""
    from srpg.files.first_save import fresh_seed
    from srpg.files.swarm_settings import read_swarm_settings

    chosen = read_swarm_settings(settings) if settings else Settings()
    if ticks is None and not as_json:
        from srpg.gui.launch import new_app, run
        from srpg.gui.swarm.lobby import Lobby

        app = new_app()
        run(app, lambda: app.push(Lobby(app, chosen, seed)))
        return
    figures = _run(chosen, fresh_seed() if seed is None else seed, _A_MINUTE if ticks is None else ticks)
    lines = (f"{name.replace('_', ' ').capitalize()}: {figure}" for name, figure in figures.items())
    print(json.dumps(figures) if as_json else "\n".join(lines))


def _run(settings: Settings, seed: int, ticks: int) -> dict[str, int]:
    from rich.console import Console
    from rich.progress import track

    from srpg.swarm.rules import new_world, step, summary

    world = new_world(settings, seed)
    for _ in track(
        range(ticks), "Roaming", console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ):
        step(world)
    return summary(world) | {"seed": seed}
