"""Attacks: the exchange of blows, and what follows from it."""

from srpg.core.dice import roll
from srpg.core.errors import IllegalCommand
from srpg.tactics import belongings, combat, fog, growth, roster, triggers
from srpg.tactics import events as ev
from srpg.tactics.actions.checks import actor, finish, forbid, require, slot_of, unit_at
from srpg.tactics.commands import Attack
from srpg.tactics.forecast import face_off
from srpg.tactics.kit import why_not_wield
from srpg.tactics.ledger import Deed, Ledger
from srpg.tactics.state import Position, State
from srpg.tactics.unit import Unit

POISON_TURNS = 3


def attack(position: Position, command: Attack) -> Deed:
    unit, target = actor(position, command.at), unit_at(position, command.target)
    require(unit.is_foe_of(target), f"{target.name} is not a foe")
    slot = weapon_slot(position, unit, command)

    def deed(ledger: Ledger) -> None:
        if position.terms.fog:
            fog.reveal(ledger, (each.tile for each in (unit, target, *_supporters(position, unit))))
        if slot != position.kit(unit).equipped:
            items = belongings.brought_forward(unit.items, slot)
            ledger.emit(ev.BagChanged(unit.id, items, "equipped", items[0].name))
        # Words come before blows, and may leave nobody to fight, or part the two.
        triggers.before_fight(ledger, unit, target)
        first, second = ledger.find(unit.id), ledger.find(target.id)
        still_face = first and second and (first.pos, second.pos) == (unit.pos, target.pos)
        if first and second and still_face and first.is_foe_of(second) and ledger.state.outcome is None:
            _fight(ledger, first, second)
        finish(ledger, unit.id, may_canter=False)

    return deed


def weapon_slot(position: Position, unit: Unit, command: Attack) -> int:
    """The weapon that the command names, or else the first that reaches."""
    kit, distance = position.kit(unit), position.board.grid.distance(command.at, command.target)
    if not command.weapon:
        reaching = kit.slot_reaching(distance)
        if reaching is None:
            raise IllegalCommand(f"the attacker has no usable weapon of range {distance}")
        return reaching
    slot = slot_of(unit.items, command.weapon, unit.name)
    if slot not in kit.weapons:
        forbid(why_not_wield(position.tables, unit, position.tables.items[unit.items[slot].name]) or "that is a staff")
    nearest, farthest = kit.weapons[slot].range
    require(nearest <= distance <= farthest, f"the {unit.items[slot].name} cannot strike at range {distance}")
    return slot


def _supporters(position: Position, unit: Unit) -> list[Unit]:
    """The neighbours who lend the unit a bond or an aura, which the fight's figures would betray."""
    return [
        other
        for other in position.beside(unit.tile)
        if not other.is_foe_of(unit) and (unit.bond_with(other) or "aura" in dict(position.kit(other).bonuses))
    ]


def _fight(ledger: Ledger, attacker: Unit, target: Unit) -> None:
    # The target gets no help from friends whom the attacker cannot see, so that the forecast holds.
    known = ledger.state.public(attacker.team) if ledger.state.terms.fog else ledger.state
    *fighters, fight = face_off(known, attacker, target)
    ledger.emit(ev.FightBegan(attacker.id, target.id))
    standing = combat.opening(fight, (attacker.hp, target.hp))
    damaged, strikes = [False, False], [0, 0]
    for side in fight.order:
        if combat.can_strike(standing, side):
            after = _strike(ledger, standing, side, fight.blows[side], fighters)
            damaged[side] |= after.hp[1 - side] < standing.hp[1 - side]
            strikes[side] += 1
            standing = after
    pair = attacker, target
    for side, unit in enumerate(pair):
        if not standing.hp[side]:
            roster.fall(ledger, unit.id, pair[1 - side].id)
    for side, unit in enumerate(pair):
        if standing.hp[side] and ledger.state.terms.is_army(unit.team):
            tables, killed = ledger.state.tables, not standing.hp[1 - side]
            exp = growth.fight_exp(tables, unit, pair[1 - side], damaged=damaged[side], killed=killed)
            growth.gain_exp(ledger, unit.id, exp)
            if (weapon := fighters[side].weapon) and weapon.arm:
                growth.practise(ledger, unit.id, weapon.arm, strikes[side])
    ledger.emit(ev.SceneEnded())
    for side, unit in enumerate(pair):
        if not standing.hp[side]:
            loser = ledger.state.fallen[-1]
            belongings.receive(ledger, pair[1 - side].id, (item for item in loser.items if item.drops), loser.gold)
        roster.wake_group(ledger, unit)


def _strike(
    ledger: Ledger, standing: combat.Standing, side: int, blow: combat.Blow, fighters: list[combat.Fighter]
) -> combat.Standing:
    striker, target = fighters[side], fighters[1 - side].unit
    weapon, slot = striker.weapon, striker.kit.equipped
    assert weapon is not None and slot is not None, "only the armed are in the order of strikes"
    result, draws = _roll(ledger.state, blow)
    after = combat.land(standing, side, blow, result)
    damage, own_hp, target_hp = combat.damage_of(blow, result), after.hp[side], after.hp[1 - side]
    ledger.emit(
        ev.Struck(striker.unit.id, target.id, weapon.name, result, damage, own_hp, target_hp, blow.chance, draws)
    )
    if weapon.poisons and damage and target_hp:
        ledger.emit(ev.StatusChanged(target.id, POISON_TURNS, target.sleep))
    if after.uses[side] < standing.uses[side]:
        belongings.wear(ledger, striker.unit.id, slot)
    return after


def _roll(state: State, blow: combat.Blow) -> tuple[ev.Result, int]:
    """The strike's result, and the count of draws after it."""
    seed, draws = state.seed, state.draws
    if not state.terms.luck:
        return "hit", draws
    if (roll(seed, draws) + roll(seed, draws + 1)) // 2 >= blow.hit:
        return "miss", draws + 2
    return "critical" if roll(seed, draws + 2) < blow.crit else "hit", draws + 3
