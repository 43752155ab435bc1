"""Turns of phrase that every layer needs."""


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def one(noun: str) -> str:
    """With its article, going by its first letter."""
    return f"{'an' if noun.startswith(tuple('aeiou')) else 'a'} {noun}"
