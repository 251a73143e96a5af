"""What the rest of an exchange will do to its target, and how such forecasts combine."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.rulesets.falling_stars.components import Answer
from game.rulesets.falling_stars.defense import USUAL

Plan = tuple[Answer, ...]
"""The defender's answer to one shot, and then a helper's if there is one."""

PLACES = 12  # chances that agree to this many decimals are the same chance


class Forecast(NamedTuple):
    """The chances of a hit, of the target's fall and of each total of damage to it.

    `spent` has each suit that makes an optional play, with the most AP that it might spend.
    """

    hit: float
    fall: float
    damage: Mapping[int, float]
    spent: Mapping[str, int]

    @property
    def severity(self) -> tuple[float, float]:
        """What the defender makes as small as it can, and the attacker as large: the fall, and then the damage."""
        mean = sum(amount * chance for amount, chance in self.damage.items())
        return round(self.fall, PLACES), round(mean, PLACES)

    def after_damage(self, amount: int) -> "Forecast":
        """This forecast, with damage that comes before it."""
        damage = {total + amount: chance for total, chance in self.damage.items()}
        return Forecast(self.hit, self.fall, damage, self.spent)

    def after_a_hit(self) -> "Forecast":
        """This forecast, with a hit that comes before it."""
        return Forecast(1.0, self.fall, self.damage, self.spent)

    def after_spending(self, uid: str, ap: int) -> "Forecast":
        """This forecast, with an optional play that comes before it."""
        return Forecast(self.hit, self.fall, self.damage, {**self.spent, uid: self.spent.get(uid, 0) + ap})


UNHARMED = Forecast(0.0, 0.0, {0: 1.0}, {})
FALLEN = UNHARMED._replace(fall=1.0)


def one_shot(hit: float, amount: int, fatal: bool) -> Forecast:
    """The forecast of a shot that nothing follows, from its chance to hit and its damage."""
    damage = {0: 1 - hit, amount: hit} if amount else {0: 1.0}
    return Forecast(hit, hit if fatal else 0.0, {total: chance for total, chance in damage.items() if chance}, {})


def with_its_cost(forecast: Forecast, plan: Plan) -> Forecast:
    """A forecast, with what the plan that comes before it spends."""
    for answer in plan:
        if answer.how not in USUAL:
            forecast = forecast.after_spending(answer.unit, answer.ap)
    return forecast


def mixed(branches: Iterable[tuple[float, Forecast]]) -> Forecast:
    """The forecast before a roll, from the chance of each result and the forecast after it."""
    hit = 0.0
    fall = 0.0
    damage: dict[int, float] = {}
    spent: dict[str, int] = {}
    for weight, branch in branches:
        if not weight:
            continue
        hit += weight * branch.hit
        fall += weight * branch.fall
        for amount, chance in branch.damage.items():
            damage[amount] = damage.get(amount, 0.0) + weight * chance
        for uid, ap in branch.spent.items():
            spent[uid] = max(spent.get(uid, 0), ap)
    return Forecast(hit, fall, damage, spent)
