"""`srpg join`: take a seat at somebody's match."""

from typing import Annotated

import typer

from srpg.cli.options import Agent, Name, Record, Text


def join(
    address: Annotated[str, typer.Argument(metavar="HOST:PORT", help="Where the host listens.")],
    code: Annotated[str, typer.Option(help="The join code, if the host has one.", show_default=False)] = "",
    spectate: Annotated[bool, typer.Option("--spectate", help="Watch and chat, without a seat.")] = False,
    name: Name = "",
    text: Text = False,
    agent: Agent = None,
    record: Record = None,
) -> None:
    """Join a hosted match, or go back to your seat in one."""
    if spectate and agent is not None:
        raise typer.BadParameter("a spectator has no seat for an agent", param_hint="--spectate")
    from srpg.console import launch
    from srpg.net.addresses import parse_address
    from srpg.net.guest import Application

    application = Application(parse_address(address), name, code, spectate)
    if text or agent is not None:
        launch.join(application, agent, record, text=text)
    else:
        from srpg.gui.network.launch import join_in_window

        join_in_window(application, record)
