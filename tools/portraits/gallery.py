"""Every portrait, and the table of colours that the named ones lend to their map sprites and battle figures."""

from dataclasses import asdict

from tools.portraits.foes import FOES
from tools.portraits.folk import FOLK
from tools.portraits.heroes import HEROES
from tools.portraits.troops import TROOPS

NAMED = HEROES | FOES | FOLK
EVERYONE = NAMED | TROOPS


def looks_table() -> str:
    lines = ["version = 1"]
    for name, portrait in NAMED.items():
        lines += ["", f"[{name}]"]
        for material, tones in asdict(portrait.looks).items():
            lines.append(f'{material} = "{" ".join(bytes(tone).hex() for tone in tones)}"')
    return "\n".join(lines) + "\n"
