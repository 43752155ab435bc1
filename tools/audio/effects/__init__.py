"""Every effect's recipe, and how loud it is. The more often a sound plays, the softer it is."""

from tools.audio.effects import arena, field, interface, magic, weapons

FANFARE_LEVEL = -14

_RECIPES_BY_LEVEL = {
    -33: [interface.cursor, interface.text],
    -30: [interface.exp],
    -28: [field.step_foot, field.step_armour, field.step_horse, field.step_wing],
    -25: [interface.page],
    -22: [arena.quiver, interface.confirm, interface.cancel, interface.refuse, interface.select],
    -19: [interface.stat_up, interface.save, weapons.swing, weapons.bow, weapons.throw, weapons.miss, field.steal],
    -18: [interface.item, interface.gold, interface.rewind, field.chest, field.door, field.burn, magic.cast],
    -17: [arena.gong, arena.cheer, weapons.swing_heavy, weapons.blocked, weapons.death, magic.sleep, magic.poison],
    -16: [arena.crossbow, magic.heal, magic.restore, magic.refresh, magic.warp, field.reinforcements],
    -14: [weapons.hit, field.break_, magic.fire, magic.gale, magic.frost, magic.gleam, magic.leech],
    -12: [weapons.kill, magic.thunder, magic.blaze, magic.starfall],
    -10: [weapons.critical],
}

EFFECTS = {recipe: level for level, recipes in _RECIPES_BY_LEVEL.items() for recipe in recipes}
