"""`srpg conquest`: play Conquest, in the window or the terminal, here or over a network."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from srpg.cli.options import Listen, Name, Record, Text

if TYPE_CHECKING:
    from srpg.files.saves import Save
    from srpg.net.hosting import HostTerms

_PLAYERS = "Two to four of: `person`, `remote` (joins with `srpg join`), a built-in agent, a bot file."


def conquest(
    players: Annotated[list[str] | None, typer.Argument(metavar="[PLAYER]...", help=_PLAYERS)] = None,
    size: Annotated[int, typer.Option(metavar="N", help="Tiles a side: 6 to 40.")] = 10,
    turns: Annotated[int, typer.Option(metavar="N", help="The last turn.")] = 200,
    torus: Annotated[bool, typer.Option("--torus", help="Each edge joins the opposite one.")] = False,
    richer: Annotated[bool, typer.Option("--richer", help="Cities pay more as they age.")] = False,
    growing: Annotated[bool, typer.Option("--growing", help="Cities reach further as they age.")] = False,
    handicap: Annotated[list[int] | None, typer.Option(metavar="N", help="Extra cities: once for each seat.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, max=2**53, metavar="N", help="Repeats a board.")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="For remote players. 7347 unless given.")] = None,
    listen: Listen = "127.0.0.1",
    name: Name = "",
    text: Text = False,
    record: Record = None,
) -> None:
    """Play Conquest: cities and territory, with nothing hidden and no dice."""
    from srpg import catalog
    from srpg.conquest.settings import Settings
    from srpg.controls.director import PERSON
    from srpg.files.conquests import REMOTE, conquest_save
    from srpg.files.first_save import fresh_seed

    names = players or [PERSON]
    names += ["veteran"] * (len(names) == 1)
    settings = Settings(size, len(names), turns, torus, richer, growing, tuple(handicap or ()))
    is_bare = not (players or text or record) and seed is None and settings == Settings()
    seed = fresh_seed() if seed is None else seed
    for agent in set(names) - {PERSON, REMOTE}:
        catalog.entrant("conquest", agent)
    save = conquest_save(seed, settings, names)
    if remote := [seat for seat, player in save.seats.items() if player == REMOTE]:
        from srpg.net.hosting import HostTerms
        from srpg.net.protocol import USUAL_PORT

        _host(save, remote, HostTerms(listen, USUAL_PORT if port is None else port, name=name), record, text=text)
    elif text:
        from srpg.console.local import LocalPrompt
        from srpg.console.terminal import Terminal
        from srpg.files.home import home_folder

        LocalPrompt(Terminal(), save, home_folder(), seed, record).run()
    else:
        from srpg.gui.conquest.local import sit_down
        from srpg.gui.conquest.setup import ConquestSetup
        from srpg.gui.launch import new_app, run

        app = new_app()
        run(app, lambda: app.push(ConquestSetup(app)) if is_bare else sit_down(app, save, record=record))


def _host(save: "Save", remote: list[str], terms: "HostTerms", record: Path | None, *, text: bool) -> None:
    if text:
        from srpg.console.launch import host

        host(save, remote, terms, None, record, text=True)
    else:
        from srpg.gui.network.launch import host_in_window

        host_in_window(save, remote, terms, record)
