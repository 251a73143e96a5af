"""Keeping one guest from taking more than its share of the host."""

import time


class Allowance:
    """Seconds of something that can be spent at once, up to `most`, and that come back as time passes."""

    def __init__(self, most: float) -> None:
        self._most = most
        self._paid_until = 0.0

    def afford(self, seconds: float) -> bool:
        """Spend them only if that leaves no debt."""
        affordable = self._paid_until + seconds - time.monotonic() <= self._most
        if affordable:
            self.spend(seconds)
        return affordable

    def spend(self, seconds: float) -> float:
        """Returns how long it will be until the debt is paid, if this leaves one."""
        now = time.monotonic()
        self._paid_until = max(self._paid_until, now) + seconds
        return max(self._paid_until - now - self._most, 0.0)
