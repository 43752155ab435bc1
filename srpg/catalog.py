"""The built-in agents, by name."""

from collections.abc import Callable

from srpg.ai.duties import by_orders
from srpg.ai.planner import Planner
from srpg.ai.simple import Chaser, Idle, Random
from srpg.ai.strategy import Veteran
from srpg.core.errors import SrpgError, printable
from srpg.core.game import Agent
from srpg.core.names import canonical, suggestion
from srpg.tactics.battle import View
from srpg.tactics.commands import Command

_AGENTS: dict[str, Callable[[int], Agent[View, Command]]] = {
    "idle": lambda _seed: Idle(),
    "random": Random,
    "chaser": lambda _seed: Chaser(),
    "enemy": lambda _seed: Planner(by_orders),
    "veteran": lambda _seed: Planner(Veteran()),
}
AGENT_NAMES = tuple(_AGENTS)


def agent(name: str, seed: int = 0) -> Agent[View, Command]:
    """A new agent, which can play any team: `idle`, `random`, `chaser`, `enemy` or `veteran`."""
    make = _AGENTS.get(canonical(name))
    if make is None:
        raise SrpgError(f"There is no agent called '{printable(name[:80])}'. {suggestion(name, _AGENTS)}")
    return make(seed)
