"""Recorded battles on the shipped levels, for the benchmarks of history, saves and replays."""

from functools import cache

from srpg.ai.orders import Seat
from srpg.catalog import agent
from srpg.files.levels import load_level
from srpg.files.recording import Recording
from srpg.match.history import History
from srpg.tactics.game import TACTICS
from srpg.tactics.level import Setup, set_up

_load_once = cache(load_level)


def begin(level: str, seed: int) -> Recording:
    loaded = _load_once(level)
    return Recording(History(TACTICS, set_up(loaded.level, Setup(seed))), loaded.art, title=level)


def play(recording: Recording, player: str, enemy: str, seed: int, most_actions: int) -> Recording:
    history = recording.history
    names = {"player": player, "enemy": enemy, "ally": enemy}
    seats = {team: Seat(agent(name, seed)) for team, name in names.items()}
    while len(history.actions) < most_actions and (teams := TACTICS.to_act(history.state)):
        history.play(teams[0], seats[teams[0]].choose(TACTICS.view(history.state, teams[0])))
    return recording


def long_battle(actions: int) -> Recording:
    """Random play on both sides, with the first seed that lasts so long."""
    battles = (play(begin("ford", seed), "random", "random", seed, actions) for seed in range(100))
    return next(battle for battle in battles if len(battle.history.actions) == actions)
