"""`srpg arena`: bots, and perhaps a person, fight in the Arena."""

from typing import Annotated

import typer

from srpg.cli.options import Record, Text

_FIGHTERS = "Up to eight built-in names and bot files, and `person` for you. One alone meets the hunter."


def arena(
    fighters: Annotated[list[str] | None, typer.Argument(metavar="[AGENT]...", help=_FIGHTERS)] = None,
    seed: Annotated[int | None, typer.Option(min=0, max=2**53, metavar="N", help="Repeats a match.")] = None,
    rounds: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="How many rounds.")] = 10,
    recoil: Annotated[int, typer.Option(min=0, max=26, metavar="N", help="Turns that a shooter misses.")] = 0,
    record: Record = None,
    text: Text = False,
) -> None:
    """Watch bots fight in the Arena, or fight them."""
    from srpg import catalog
    from srpg.arena.state import SEATS, Settings
    from srpg.controls.director import PERSON

    names, settings = fighters or [PERSON] * text, Settings(rounds=rounds, recoil=recoil)
    if len(names) > len(SEATS) or names.count(PERSON) > 1:
        raise typer.BadParameter(f"there are {len(SEATS)} seats, and one for a person", param_hint="AGENT")
    names += ["hunter"] * (len(names) == 1)
    titles = [name if name == PERSON else catalog.entrant("arena", name).name for name in names]
    if text:
        from srpg.bouts import arena_recording
        from srpg.console.local import LocalPrompt
        from srpg.console.terminal import Terminal
        from srpg.files.first_save import fresh_seed
        from srpg.files.home import home_folder
        from srpg.files.saves import Save

        seed = fresh_seed() if seed is None else seed
        recording = arena_recording(seed, titles, settings)
        save = Save(battle=recording, chapter=recording.title, seats=dict(zip(SEATS, names, strict=False)))
        LocalPrompt(Terminal(), save, home_folder(), seed, record).run()
    else:
        from srpg.gui.arena.lineup import Lineup
        from srpg.gui.launch import new_app, run

        app = new_app()
        app.push(lineup := Lineup(app, names, settings))
        run(app, lambda: lineup.fight(seed, record) if names else None)
