"""The best that combined fire could do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from game.rulesets.ogresuit import odds_table
from game.rulesets.ogresuit.attack import Attack, Share
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.tables import DIE
from game.table.pausing import Pause


class MassedFire:
    """Some guns on a vehicle or on infantry, joined and fired in whatever way is likeliest to destroy it."""

    def __init__(self, rules: Numbers, attack: Attack, pause: Pause) -> None:
        self.rules = rules
        self.attack = attack
        self.pause = pause
        alike: dict[tuple[int, int, bool, int], list[Share]] = {}
        for share in attack.shares:
            alike.setdefault((share.strength, share.defense, share.per_squad, self._rolls(share)), []).append(share)
        self.kinds = [shares[0] for shares in alike.values()]
        self.counts = tuple(len(shares) for shares in alike.values())
        self._results = cache(self._find_results)
        self._best = cache(self._find_best)

    @property
    def destroy(self) -> float:
        return self._best(self.counts, self.attack.left, self.attack.disabled)

    def _rolls(self, share: Share) -> int:
        return self.rules.weapons[share.gun.weapon].attacks

    def _groups(self, counts: Sequence[int]) -> Iterator[tuple[tuple[int, ...], int]]:
        """How many of each kind could fire next, the most first, and how often they roll. Linked weapons fire alone."""
        joining = [count if self._rolls(kind) == 1 else 0 for kind, count in zip(self.kinds, counts, strict=True)]
        for group in product(*(range(count, -1, -1) for count in joining)):
            if any(group):
                yield group, 1
        for number, kind in enumerate(self.kinds):
            if counts[number] and not joining[number]:
                yield tuple(int(other == number) for other in range(len(counts))), self._rolls(kind)

    def _find_results(self, group: tuple[int, ...], left: int) -> Counter[str]:
        ratios = (Fraction(n * kind.strength, kind.against(left)) for kind, n in zip(self.kinds, group, strict=True))
        return Counter(odds_table.column(self.rules, sum(ratios, Fraction())).results)

    def _fire(self, group: tuple[int, ...], rolls: int, rest: tuple[int, ...], left: int, disabled: bool) -> float:
        if left <= 0:
            return 1.0
        if not rolls:
            return self._best(rest, left, disabled)
        faces_that_destroy = 0.0
        for result, faces in self._results(group, left).items():
            effect = odds_table.effect(self.attack, result, left, disabled)
            faces_that_destroy += faces * self._fire(group, rolls - 1, rest, left - effect.damage, effect.disabled)
        return faces_that_destroy / DIE

    def _find_best(self, counts: tuple[int, ...], left: int, disabled: bool) -> float:
        self.pause()
        best = 0.0
        for group, rolls in self._groups(counts):
            rest = tuple(count - used for count, used in zip(counts, group, strict=True))
            best = max(best, self._fire(group, rolls, rest, left, disabled))
            if best == 1:
                break
        return best
