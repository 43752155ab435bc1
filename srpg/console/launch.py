"""Starting a match in the terminal, for each way in from the command line."""

import secrets
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from srpg import catalog
from srpg.console.dialects import DIALECTS
from srpg.console.local import LocalPrompt
from srpg.console.network_words import invitation, reach_of
from srpg.console.remote import RemotePrompt
from srpg.console.terminal import Terminal
from srpg.controls.director import PERSON
from srpg.core.errors import SrpgError
from srpg.files.first_save import first_save, fresh_seed
from srpg.files.home import home_folder
from srpg.files.levels import load_level
from srpg.files.recording import Recording
from srpg.files.saves import Save
from srpg.match.history import History
from srpg.net.guest import Application, Guest
from srpg.net.hosting import Hosting, HostTerms
from srpg.tactics.level import Army, Setup, set_up

_LINGER_SECONDS = 10


def secret_seed() -> int:
    """Too long for a guest to find by trying seeds against the dice that it has seen."""
    return secrets.randbits(62)


def save_of_level(level: str, seed: int, army: Army | None = None) -> Save:
    loaded = load_level(level)
    save = first_save(loaded, set_up(loaded.level, Setup(seed), army))
    for warning in loaded.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    return save


def save_of_bout(game: str, seed: int) -> tuple[Save, list[str]]:
    """A new game for two that needs no level, with the seat that is the guest's."""
    entry = catalog.entry_of(game)
    bout = entry.bout(seed, ("host", "guest"))
    recording = Recording(History(entry.game, bout.first), bout.art(), title=game.capitalize())
    return Save(battle=recording, chapter=recording.title, seats=dict.fromkeys(bout.seats, PERSON)), [bout.seats[1]]


def play_level(level: str, seed: int | None, army: Army | None, record: Path | None) -> None:
    seed = fresh_seed() if seed is None else seed
    LocalPrompt(Terminal(), save_of_level(level, seed, army), home_folder(), seed, record).run()


def open_match(save: Save, remote_seats: Sequence[str], terms: HostTerms) -> Hosting:
    """The host takes the first seat that the save gives to a person, and agents keep those that are not remote."""
    assert save.battle is not None, "a save between chapters has no battle to host"
    local = {seat: name for seat, name in save.seats.items() if seat not in remote_seats}
    people = [seat for seat, name in local.items() if name == PERSON]
    if len(people) > 1:
        raise SrpgError("Only one person can play at the host's screen. Make the other remote, or an agent.")
    dialect = DIALECTS[save.battle.history.game.name]
    agents = {seat: dialect.agent(name, secret_seed()) for seat, name in local.items() if name != PERSON}
    return Hosting(save.battle, next(iter(people), ""), remote_seats, agents, terms)


def host(
    save: Save, remote_seats: Sequence[str], terms: HostTerms, agent: str | None, record: Path | None, *, text: bool
) -> None:
    terminal = Terminal()
    _require_agent(agent)
    with closing(open_match(save, remote_seats, terms)) as hosting:
        terminal.tell(f"Listening on {hosting.address}. {reach_of(hosting)}")
        terminal.tell(f"To join: {invitation(hosting)}")
        prompt = _attend(terminal, hosting.guest, agent, record, text=text)
        if hosting.guest.outcome:
            hosting.linger(_LINGER_SECONDS)
    prompt.finish()


def join(application: Application, agent: str | None, record: Path | None, *, text: bool) -> None:
    _require_agent(agent)
    with closing(Guest(application, home_folder())) as guest:
        prompt = _attend(Terminal(), guest, agent, record, text=text)
    prompt.finish()


def _attend(terminal: Terminal, guest: Guest, agent: str | None, record: Path | None, *, text: bool) -> RemotePrompt:
    prompt = RemotePrompt(terminal, guest, home_folder(), record, is_brief=not text)
    with suppress(KeyboardInterrupt):  # It is one way to leave, after which the replay is still kept.
        if agent is None:
            prompt.run()
        else:
            prompt.run_agent(prompt.dialect.agent(agent, 0))
    return prompt


def _require_agent(name: str | None) -> None:
    """Before a seat is taken, when the game may not be known yet: some game must have this agent."""
    if name is None:
        return
    refusals = []
    for dialect in DIALECTS.values():
        try:
            dialect.agent(name, 0)
        except SrpgError as error:
            refusals.append(error)
    if len(refusals) == len(DIALECTS):
        raise refusals[0]
