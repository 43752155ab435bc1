"""The player's options, and the keys."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

Action = Literal[
    "up", "down", "left", "right", "confirm", "cancel", "info", "next", "previous", "danger", "menu", "end",
    "rewind", "hurry", "zoom in", "zoom out", "rotate left", "rotate right", "help", "full screen",
    "command", "chat",
]  # fmt: skip
ACTIONS: tuple[Action, ...] = get_args(Action)

DEFAULT_KEYS: dict[Action, tuple[str, ...]] = {
    "up": ("UP", "W"),
    "down": ("DOWN", "S"),
    "left": ("LEFT", "A"),
    "right": ("RIGHT", "D"),
    "confirm": ("ENTER", "Z"),
    "cancel": ("ESCAPE", "X"),
    "info": ("I", "C"),
    "next": ("TAB", "E"),
    "previous": ("Q",),
    "danger": ("V",),
    "menu": ("M",),
    "end": ("T",),
    "rewind": ("R",),
    "hurry": ("SPACE", "LSHIFT"),
    "zoom in": ("EQUAL", "NUM_ADD"),
    "zoom out": ("MINUS", "NUM_SUBTRACT"),
    "rotate left": ("COMMA",),
    "rotate right": ("PERIOD",),
    "help": ("F1", "H"),
    "full screen": ("F11",),
    "command": ("SLASH", "GRAVE"),
    "chat": ("Y",),
}
SPEEDS = {"normal": 1.0, "fast": 1.7, "fastest": 3.0}

Volume = Annotated[int, Meta(ge=0, le=10)]


class Settings(Struct, frozen=True):
    version: Literal[1] = 1
    music: Volume = 6
    effects: Volume = 8
    animations: Literal["full", "map", "off"] = "full"
    speed: Literal["normal", "fast", "fastest"] = "normal"
    auto_end: bool = True
    warn_before_ending: bool = True
    hints: bool = True
    free_rewinds: bool = False
    grid: bool = False
    full_screen: bool = False
    palette: Literal["standard", "red-green", "blue-yellow"] = "standard"
    large_text: bool = False
    flashes: bool = True
    shake: bool = True
    keys: dict[Action, tuple[str, ...]] = field(default_factory=DEFAULT_KEYS.copy)

    def keys_for(self, action: Action) -> tuple[str, ...]:
        return self.keys.get(action, DEFAULT_KEYS[action])

    def action_of(self, key: str) -> Action | None:
        return next((action for action in ACTIONS if key in self.keys_for(action)), None)

    def key_name(self, action: Action) -> str:
        return " or ".join(key.replace("_", " ").title() for key in self.keys_for(action)) or "no key"

    def rebound(self, action: Action, key: str) -> dict[Action, tuple[str, ...]]:
        """The keys, with this one first for the action. An action that would lose its only key gets one in exchange."""
        own = self.keys_for(action)
        keys = {other: tuple(name for name in self.keys_for(other) if name != key) or own[:1] for other in ACTIONS}
        return keys | {action: (key, *(name for name in own[1:] if name != key))} if key not in own else self.keys
