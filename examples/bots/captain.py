"""A tactics bot. Try it with: srpg tournament tactics captain.py random"""


def choose(view):
    """Is called again and again until it answers "end". Each answer is one command, or the text of one."""
    # The legal commands include answers to a full bag, which must come before anything else.
    commands = view.legal_commands()
    if "end" not in map(str, commands):
        return commands[0]

    foes = [unit for unit in view.units if unit.pos and (unit.team == "enemy") != (view.team == "enemy")]
    for unit in view.units:
        if unit.team != view.team or not unit.can_act:
            continue

        # A forecast is made from where the two stand. No strikes means that the foe is out of reach.
        odds = {foe.pos: view.forecast(unit, foe).attacker for foe in foes}
        targets = [pos for pos in odds if odds[pos].strikes]
        if targets:
            best = max(targets, key=lambda pos: odds[pos].damage * odds[pos].strikes * odds[pos].true_hit)
            return f"attack {unit.pos} {best}"

        # Moving and acting are separate commands, so this unit comes up again once it has moved.
        if unit.can_move and (tile := advance(view, unit, foes)) != unit.pos:
            return f"move {unit.pos} {tile}"
        return f"wait {unit.pos}"
    return "end"


def advance(view, unit, foes):
    """The furthest tile that the unit can reach on its way to the nearest foe. A lord stays behind."""
    if not foes or unit.job == "lord":
        return unit.pos
    x, y = unit.pos
    nearest = min(foes, key=lambda foe: abs(foe.pos[0] - x) + abs(foe.pos[1] - y))
    reach = view.reachable(unit)
    return next((tile for tile in reversed(view.path(unit, nearest.pos) or []) if tile in reach), unit.pos)
