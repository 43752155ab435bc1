"""The bot that is steered by a neural network, such as `srpg train arena` evolves."""

import numpy as np

from srpg.arena.senses import SENSES, Wiring, senses
from srpg.arena.simple_bots import Gladiator
from srpg.arena.state import DIRECTIONS, Order, View

# Machines differ in the last bits of a sum, which must not settle a tie.
_DECIMALS = 6


class Network(Gladiator):
    def __init__(self, wiring: Wiring, seed: int) -> None:
        super().__init__(seed)
        weights = np.array(wiring.neurons)
        self._inward, self._outward = weights[:, :SENSES].T, weights[:, SENSES:]

    def choose(self, view: View) -> Order:
        urges = np.tanh(np.array(senses(view), float) @ self._inward) @ self._outward
        go, shoot = urges.round(_DECIMALS).T.tolist()
        facing, strongest = view.me.direction, max(go)
        if view.me.ammo and shoot[DIRECTIONS.index(facing)] > strongest:
            return Order.SHOOT
        way = self._dice.choice([way for way, urge in zip(DIRECTIONS, go, strict=True) if urge == strongest])
        return Order.MOVE if way == facing else Order(way)
