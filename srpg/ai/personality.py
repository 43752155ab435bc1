"""What a unit cares about, as a table of weights. An ordinary kill is worth about 30."""

from msgspec import Struct
from msgspec.structs import replace


class Personality(Struct, frozen=True):
    zeal: float = 20  # for striking at all
    kill: float = 30
    damage: float = 20  # for a foe's whole health bar
    harm: float = 8  # against its own whole health bar
    death: float = 8
    cover: float = 0.5  # for each point of defence, and each ten of avoid
    thrift: float = 0.002  # against each gold piece of wear
    learning: float = 0  # for each level by which a victim is its senior
    care: float = 1  # for each point of health restored
    pull: float = 2  # for each step towards its goal
    # The rest counts only for those who read the danger zone, which is those with some fear.
    fear: float = 0  # how much the foe's next phase counts
    herding: float = 0  # how far it trusts each friend in the same foe's reach to draw the blow instead
    bait: float = 0  # how much its counterattacks count, beside blows of its own
    company: float = 0  # against each step too far from its friends, while in danger
    loyalty: float = 0  # for saving a friend, as a share of that friend's `death`

    moves: bool = True
    hunts: bool = True  # whether it joins the side's attack before seeing to its own goal
    lateness: int = 0  # those with more move later


CHARGER = Personality()
SENTRY = replace(CHARGER, moves=False)
HEALER = replace(CHARGER, zeal=5, death=20, care=2, pull=1, fear=0.5, hunts=False, lateness=2)
CONVALESCENT = replace(HEALER, zeal=0, kill=12, damage=2, harm=20, death=30, pull=3, fear=0.3, lateness=-1)
LOOTER = replace(CHARGER, zeal=2, kill=3, damage=2, harm=2, death=4, cover=0.1, pull=6, hunts=False, lateness=-1)
REFUGEE = replace(LOOTER, death=60, fear=1)
BODYGUARD = replace(CHARGER, pull=15, hunts=False, lateness=1)

VETERAN = Personality(
    zeal=3,
    kill=45,
    damage=35,
    harm=19,
    death=220,
    cover=0.45,
    thrift=0.02,
    learning=0.4,
    care=0.9,
    pull=0.6,
    fear=1,
    herding=0.28,
    bait=0.32,
    company=1.5,
    loyalty=1,
)
VETERAN_LORD = replace(VETERAN, harm=27, death=750, herding=0.07, lateness=1)
VETERAN_SUPPORT = replace(VETERAN, harm=34, death=220, herding=0.15, hunts=False, lateness=2)
