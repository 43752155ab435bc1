"""A Conquest bot. Play against it with: srpg conquest person settler.py

Or rate it with: srpg tournament conquest settler.py random veteran
"""

import random


def choose(view):
    """Is called again and again until it answers "end". It may answer with a command, or a text like "buy 3,4"."""
    commands = view.legal_commands()

    # Nothing is hidden and nothing is left to chance, so `view.after(command)` is exactly what would happen.
    def gain(command):
        return view.after(command).income(view.seat) - view.income(view.seat)

    # Found or capture a city, if that brings in enough.
    best = max(commands, key=gain)
    if gain(best) >= 3:
        return best

    # Otherwise buy what we can afford, and let the units wander until they come upon something.
    others = [command for command in commands if str(command).startswith(("buy", "move"))]
    return random.choice(others) if others else "end"
