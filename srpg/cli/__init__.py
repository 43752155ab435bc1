"""The `srpg` command. Each subcommand has a module, which imports its heavy parts only when it runs."""

import sys

import typer

from srpg.cli import (
    arena,
    check,
    conquest,
    edit,
    generate,
    host,
    join,
    new,
    play,
    playtest,
    render,
    replay,
    swarm,
    tournament,
    train,
)
from srpg.core.errors import SrpgError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(play.title)
app.command()(play.play)
app.command()(new.new)
app.command()(check.check)
app.command()(generate.generate)
app.command()(edit.edit)
app.command()(render.render)
app.command()(playtest.playtest)
app.command()(tournament.tournament)
app.command()(train.train)
app.command()(conquest.conquest)
app.command()(arena.arena)
app.command()(swarm.swarm)
app.command()(replay.replay)
app.command()(host.host)
app.command()(join.join)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A name that the terminal cannot show must not become a traceback.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="srpg")
    except SrpgError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
