"""An Arena bot. Watch it fight with: srpg arena archer.py hunter

Save this file while the match runs, and the new version takes over at once.
"""

import random


def choose(view):
    """Is called once a turn, and answers "move", "north", "east", "south", "west", "shoot" or "wait"."""
    me = view.me  # .pos is (x, y), from the top left; also .direction and .ammo

    # A bolt flies the whole length of the floor, so shoot whoever is straight ahead.
    if me.ammo and any(me.aims_at(enemy.pos) for enemy in view.enemies):
        return "shoot"

    # Go after a foe if we are armed, and otherwise after ammunition.
    goals = [enemy.pos for enemy in view.enemies] if me.ammo else view.pickups
    if not goals:
        return random.choice(["move", "north", "east", "south", "west"])

    # Turning takes a whole turn, so turn only when the way ahead brings us no nearer.
    direction = me.direction_to(min(goals, key=me.distance_to))
    return "move" if direction == me.direction else direction
