"""A limit on how often something may happen: a token bucket."""


class Allowance:
    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left = burst
        self._counted_at: float | None = None

    def left(self, now: float) -> float:
        if self._counted_at is not None:
            self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left

    def spend(self, now: float, cost: float = 1) -> bool:
        """False, and nothing is spent, if too little is left. A negative cost gives some back."""
        if self.left(now) < cost:
            return False
        self._left -= cost
        return True
