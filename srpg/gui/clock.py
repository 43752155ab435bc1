"""Time for animations, which are generators that yield once a frame. Dropping one cancels it."""

from collections.abc import Iterator

Animation = Iterator[None]


def eased(share: float) -> float:
    return 1 - (1 - max(0.0, min(1.0, share))) ** 3


class Clock:
    def __init__(self) -> None:
        self.now = 0.0
        self.step = 0.0

    @property
    def ms(self) -> int:
        return int(self.now * 1000)

    def tick(self, seconds: float) -> None:
        self.step = seconds
        self.now += seconds

    def over(self, seconds: float) -> Iterator[float]:
        """The share of the time that has passed, below 1, for as long as it lasts. The caller yields after each."""
        start = self.now
        while self.now - start < seconds:
            yield (self.now - start) / seconds

    def wait(self, seconds: float) -> Animation:
        for _ in self.over(seconds):
            yield
