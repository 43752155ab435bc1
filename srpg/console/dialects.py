"""The games that can be played by typing. A new game adds one row to `DIALECTS`."""

from typing import Any

from srpg.ai.orders import Seat
from srpg.arena import state as arena_state
from srpg.arena.game import ARENA
from srpg.catalog import AGENT_NAMES, GAMES, agent, entrant
from srpg.conquest import game as conquest_game
from srpg.conquest.game import CONQUEST
from srpg.console import arena, conquest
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
    ARENA.name: Dialect(
        ARENA,
        draw=arena.draw,
        narrate=arena.narrate,
        legal_commands=arena_state.View.legal_commands,
        verbs=arena.VERBS,
        agents=GAMES[ARENA.name].built_in,
        agent=lambda name, seed: entrant(ARENA.name, name).agent(seed),
    ),
    CONQUEST.name: Dialect(
        CONQUEST,
        draw=conquest.draw,
        narrate=conquest.narrate,
        legal_commands=conquest_game.View.legal_commands,
        verbs=conquest.VERBS,
        agents=GAMES[CONQUEST.name].built_in,
        agent=lambda name, seed: entrant(CONQUEST.name, name).agent(seed),
    ),
}
