"""The games that can be played by typing. A new game adds one row to `DIALECTS`."""

from typing import Any

from srpg.ai.orders import Seat
from srpg.catalog import AGENT_NAMES, agent
from srpg.console.dialect import Dialect
from srpg.console.tactics import board, narration, verbs
from srpg.tactics.battle import View
from srpg.tactics.game import TACTICS

DIALECTS: dict[str, Dialect[Any]] = {
    TACTICS.name: Dialect(
        TACTICS,
        draw=board.draw,
        narrate=narration.narrate,
        legal_commands=View.legal_commands,
        verbs=verbs.VERBS,
        agents=AGENT_NAMES,
        agent=lambda name, seed: Seat(agent(name, seed)),
    ),
}
