"""The turn-based games and their agents, by name. A new game adds one row to `GAMES`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike, fspath
from os.path import isfile
from pathlib import Path
from typing import Any

from srpg.ai.duties import by_orders
from srpg.ai.lookahead import Lookahead
from srpg.ai.orders import Seat
from srpg.ai.planner import Planner
from srpg.ai.simple import Chaser, Idle, Random
from srpg.ai.strategy import Veteran
from srpg.ai.temper import Tempered
from srpg.arena import searching_bots, simple_bots
from srpg.arena.game import ARENA
from srpg.bots import sandbox
from srpg.bots.bot import Bot, Referee, dismiss
from srpg.bots.notes import Listener, to_standard_error
from srpg.bots.referees import ARENA_REFEREE, CONQUEST_REFEREE, TACTICS_REFEREE
from srpg.bots.source import JAVASCRIPT, SUFFIXES, BotSource, read_bot
from srpg.bouts import Bout, arena_bout, conquest_bout, tactics_bout
from srpg.conquest.agents import AGENTS as CONQUEST_AGENTS
from srpg.conquest.game import CONQUEST
from srpg.core.errors import Fault, FileError, SrpgError, printable
from srpg.core.game import Agent, Game
from srpg.core.names import canonical, suggestion
from srpg.files.trained import SUFFIX, Trained, TrainedPlanner, game_of, read_trained, shipped_agent
from srpg.tactics.battle import View
from srpg.tactics.commands import Command
from srpg.tactics.game import TACTICS

AnyAgent = Agent[Any, Any]


@dataclass(frozen=True)
class Entry:
    game: Game[Any, Any, Any, Any]
    built_in: Mapping[str, Callable[[int], AnyAgent]]
    """Each is made from a seed."""
    referee: Referee[Any, Any]
    bout: Callable[[int, Sequence[str]], Bout]
    """A fair game for a seed, between those of these names."""
    guard: Callable[[AnyAgent], AnyAgent] = lambda agent: agent
    """Makes sure that an agent's turn ends, where the rules do not."""


def _trained_agent(trained: Trained, seed: int) -> AnyAgent:
    if isinstance(trained, TrainedPlanner):
        return Planner(Tempered(trained.weights))
    from srpg.arena.network_bot import Network  # here, so that `import srpg` does not wait for numpy

    return Network(trained.weights, seed)


GAMES: dict[str, Entry] = {
    TACTICS.name: Entry(
        TACTICS,
        {
            "idle": lambda _seed: Idle(),
            "random": Random,
            "chaser": lambda _seed: Chaser(),
            "enemy": lambda _seed: Planner(by_orders),
            "veteran": lambda _seed: Planner(Veteran()),
            "evolved": lambda seed: _trained_agent(shipped_agent("evolved"), seed),
            "search": lambda seed: Planner(Lookahead(seed)),
        },
        TACTICS_REFEREE,
        tactics_bout,
        guard=Seat,
    ),
    ARENA.name: Entry(
        ARENA,
        {
            "random": simple_bots.Random,
            "curvy": simple_bots.Curvy,
            "bouncer": simple_bots.Bouncer,
            "pursuer": simple_bots.Pursuer,
            "swarmer": simple_bots.Swarmer,
            "hunter": searching_bots.Hunter,
            "dodger": searching_bots.Dodger,
            "network": lambda seed: _trained_agent(shipped_agent("network"), seed),
        },
        ARENA_REFEREE,
        arena_bout,
    ),
    CONQUEST.name: Entry(CONQUEST, CONQUEST_AGENTS, CONQUEST_REFEREE, conquest_bout),
}
AGENT_NAMES = tuple(GAMES[TACTICS.name].built_in)


@dataclass(frozen=True)
class Entrant:
    """An AGENT that has been looked up. It can be pickled, and needs no file wherever it is sent."""

    game: str
    name: str
    source: BotSource | None = None  # of a bot file
    trained: Trained | None = None  # With neither, it is built in.

    def agent(self, seed: int, listener: Listener = to_standard_error) -> AnyAgent:
        if self.trained:
            return _trained_agent(self.trained, seed)
        entry = GAMES[self.game]
        return Bot(self.source, entry.referee, seed, listener) if self.source else entry.built_in[self.name](seed)

    @contextmanager
    def seated(self, seed: int, listener: Listener = to_standard_error) -> Iterator[AnyAgent]:
        """An agent for one game, whose commands are all legal, and whose process ends with the `with`."""
        made = self.agent(seed, listener)
        try:
            yield GAMES[self.game].guard(made)
        finally:
            dismiss(made)


def entry_of(game: str) -> Entry:
    if entry := GAMES.get(canonical(game)):
        return entry
    raise SrpgError(f"There is no game called '{printable(game[:80])}'. {suggestion(game, GAMES)}")


def entrant(game: str, name: str | PathLike[str]) -> Entrant:
    """By a built-in name or the path of a file. Raises SrpgError."""
    entry, text = entry_of(game), fspath(name)
    game, path = entry.game.name, Path(text)
    if canonical(text) in entry.built_in:
        return Entrant(game, canonical(text))
    stem = printable(path.stem)[:60]
    if path.suffix.lower() not in SUFFIXES:
        if path.suffix.lower() == SUFFIX or isfile(text):  # noqa: PTH113 (pathlib raises if a name is too long)
            return Entrant(game, stem, trained=_trained_for(game, path))
        remedy = f"{suggestion(text, entry.built_in)} A bot file's name ends in {' or '.join(suffixes_of(entry))}."
        raise SrpgError(f"There is no agent called '{printable(text[:80])}'. {remedy}")
    if path.suffix.lower() not in suffixes_of(entry):
        raise SrpgError(f"{printable(text)}: a ClashJS player can fight only in the Arena. Write this bot in Python.")
    source = read_bot(path)
    if not source.is_python:
        sandbox.find_node()
    return Entrant(game, stem, source)


def _trained_for(game: str, path: Path) -> Trained:
    trained = read_trained(path)
    if game_of(trained) != game:
        cause = f"this agent was trained for {game_of(trained)}, not {game}"
        raise FileError(Fault(str(path), "", cause, "Choose another agent."))
    return trained


def suffixes_of(entry: Entry) -> list[str]:
    return [suffix for suffix in SUFFIXES if entry.referee.takes_javascript or suffix not in JAVASCRIPT]


def agent(name: str | PathLike[str], seed: int = 0) -> Agent[View, Command]:
    """A new tactics agent, which can play any team: a built-in one by its name, or an agent's file by its path."""
    return entrant(TACTICS.name, name).agent(seed)
