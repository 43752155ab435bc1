"""`srpg host`: open a match for another player to join."""

from typing import Annotated

import typer

from srpg.cli.options import Agent, Listen, Name, Record, Text


def host(
    level: Annotated[str, typer.Argument(help="A map's path, a shipped level's name, `conquest` or `arena`.")],
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="7347 unless given. 0 is any free one.")] = None,
    listen: Listen = "127.0.0.1",
    code: Annotated[str, typer.Option(help="The join code. Beyond loopback, one is made up if none is given.")] = "",
    clock: Annotated[int, typer.Option(min=0, max=86_400, metavar="SECONDS", help="For each turn. 0: no clock.")] = 0,
    seed: Annotated[int | None, typer.Option(min=0, max=2**62, help="Whoever knows it can foresee the dice.")] = None,
    name: Name = "",
    text: Text = False,
    agent: Agent = None,
    record: Record = None,
) -> None:
    """Host a level. You play the player's side, and whoever joins plays the enemy."""
    from srpg.console import launch
    from srpg.net.hosting import HostTerms
    from srpg.net.protocol import USUAL_PORT

    terms = HostTerms(listen, USUAL_PORT if port is None else port, code, clock, name)
    seed = launch.secret_seed() if seed is None else seed
    if level in ("arena", "conquest"):
        save, remote = launch.save_of_bout(level, seed)
    else:
        save, remote = launch.save_of_level(level, seed), ["enemy"]
    text = text or (level == "arena" and agent is None)  # The window cannot show a network match of the Arena.
    if text or agent is not None:
        launch.host(save, remote, terms, agent, record, text=text)
    else:
        from srpg.gui.network.launch import host_in_window

        host_in_window(save, remote, terms, record)
