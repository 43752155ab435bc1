"""Quick Battle's line-up: one of six heroes leads the enemy, and the other five are the player's."""

from msgspec.structs import replace

from srpg.tactics.level import Level


def with_rival(level: Level, rival: str) -> Level:
    """The chosen hero changes places with the one that the map has on the enemy's side."""
    chosen = next(spec for spec in level.units if spec.hero and spec.id == rival)
    usual = next(spec for spec in level.units if spec.hero and spec.team == "enemy")
    roles = {chosen.id: usual, usual.id: chosen}
    units = tuple(
        replace(spec, pos=role.pos, team=role.team, boss=role.boss, ai=role.ai, group=role.group)
        if (role := roles.get(spec.id))
        else spec
        for spec in level.units
    )
    return replace(level, units=units)
