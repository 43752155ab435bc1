"""Random numbers as pure functions of a seed, so that a state can hold its own future."""

from hashlib import blake2b


def roll(seed: int, *key: int | str) -> int:
    """A number in 0..99, the same on every machine for the same seed and key."""
    return below(100, seed, *key)


def below(limit: int, seed: int, *key: int | str) -> int:
    digest = blake2b(repr((seed, *key)).encode(), digest_size=8).digest()
    return int.from_bytes(digest) % limit
