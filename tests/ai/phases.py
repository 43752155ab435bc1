"""Letting an agent play a phase of a battle that is drawn as text."""

from srpg.ai.orders import Seat
from srpg.catalog import agent
from srpg.tactics.commands import Attack
from tests.scenario import unit


class Phase:
    """What one side did: `commands`, the battle `after` them, and who `struck` whom, in order."""

    def __init__(self, battle, name):
        seat, team = Seat(agent(name)), battle.phase
        self.commands, self.struck = [], []
        while battle.phase == team and not battle.outcome and "end" not in self.commands:
            command = seat.choose(battle.view(team))
            if isinstance(command, Attack):
                self.struck.append((battle.unit_at(command.at).id, battle.unit_at(command.target).id))
            self.commands.append(str(command))
            battle = battle.play(command)
        self.after = battle
        assert not seat.refusals

    @property
    def attackers(self):
        return {attacker for attacker, _ in self.struck}

    @property
    def verbs(self):
        return [command.split()[0] for command in self.commands]

    def tile_of(self, unit_id):
        return unit(self.after, unit_id).pos


def enemy_phase(battle):
    return Phase(battle.play("end"), "enemy")


def veteran_phase(battle):
    return Phase(battle, "veteran")


def play_turns(battle, turns, player="idle"):
    """The others follow their `ai`."""
    names = {"player": player, "enemy": "enemy", "ally": "enemy"}
    seats, last = {team: Seat(agent(name)) for team, name in names.items()}, battle.turn + turns
    while battle.turn < last and not battle.outcome:
        battle = battle.play(seats[battle.phase].choose(battle.view(battle.phase)))
    assert not any(seat.refusals for seat in seats.values())
    return battle
