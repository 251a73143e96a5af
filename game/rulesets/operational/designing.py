"""Designing a counter: the hangar's form, its cost, and its odds away from any battle."""

from collections.abc import Collection, Mapping
from typing import Any

from game.engine.components import Health
from game.engine.designing import Designing
from game.engine.names import Names
from game.engine.options import Choice
from game.engine.views import FormField, Odds, Sheet, Stat, inches
from game.engine.world import World
from game.rulesets.one_year_war.tables import faces
from game.rulesets.one_year_war.units import name
from game.rulesets.operational import cards, combat, morale
from game.rulesets.operational.attack import reach
from game.rulesets.operational.components import HALVED, WHOLE, Rating
from game.rulesets.operational.numbers import NONE, CounterDesign, Numbers
from game.schema import InputError, slug, unknown


def _bill(rules: Numbers, rating: Rating) -> list[tuple[str, float]]:
    """What a counter pays for: its arm, and each step that a rating is better than the worst."""
    price = rules.points
    arm = rules.arms[rating.arm]
    letters = rules.success.letters
    worst = max(letters.values())
    artillery_steps = 0 if rating.artillery == NONE else worst + 1 - letters[rating.artillery]
    morale_steps = list(reversed(rules.morale)).index(rating.morale)
    bill = [
        (arm.name, arm.points),
        ("attack", price.attack * (worst - letters[rating.attack])),
        ("artillery", price.artillery * artillery_steps),
        ("armor", price.armor * (rating.armor - 1)),
        ("morale", price.morale * morale_steps),
        ("move", price.move * rating.move),
    ]
    return [(what, cost) for what, cost in bill if cost]


class CounterDesigning(Designing):
    design_schema = CounterDesign
    situations = ("halved", "target-halved", "cornered")

    def __init__(self, rules: Numbers) -> None:
        self.rules = rules

    def form(self, draft: Mapping[str, Any]) -> list[FormField]:
        rules = self.rules
        letters = tuple(Choice(letter, letter.upper(), cards.needs(rules, letter)) for letter in rules.success.letters)
        morales = tuple(Choice(key, key.upper(), faces(outcomes)) for key, outcomes in rules.morale.items())
        arms = tuple(Choice(key, arm.name, f"{inches(arm.base)} base") for key, arm in rules.arms.items())
        return [
            FormField("arm", "Arm", "choice", arms),
            FormField("attack", "Attack", "choice", letters),
            FormField("artillery", "Artillery", "choice", (Choice(NONE, "None"), *letters)),
            FormField("armor", "Armor", "number", least=1, most=rules.best_armor),
            FormField("morale", "Morale", "choice", morales),
            FormField("move", "Move, in hexes", "number", most=12),
        ]

    def blank(self) -> dict[str, Any]:
        return {
            "arm": next(iter(self.rules.arms)),
            "attack": next(reversed(self.rules.success.letters)),
            "artillery": NONE,
            "armor": 1,
            "morale": next(reversed(self.rules.morale)),
            "move": 3,
        }

    def sheet(self, design: Any) -> Sheet:
        rating = cards.rating_of(design)
        bill = _bill(self.rules, rating)
        total = sum(cost for _, cost in bill)
        points = round(total)
        working = " + ".join(f"{cost:g} {what}" for what, cost in bill)
        if points != total:
            working += ", rounded"
        card = Names.of(design).on_card(cards.card(self.rules, design.name, points, rating))
        cost = Stat("points", "Points", points, str(points), working)
        figures = (cost, Stat("rating", "Rating", rating.text, rating.text), *card.stats)
        arm = self.rules.arms[design.arm]
        build = arm.build if design.build == CounterDesign.model_fields["build"].default else design.build
        return Sheet(card, points, figures, design.look(design.gear, build), (), arm.base, arm.height)

    def threat(self, design: Any) -> tuple[float, float]:
        rating = cards.rating_of(design)
        return design.move * self.rules.hex, max(reach(self.rules, rating, mode) for mode in rating.modes)

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        """Each of several shots finds the target in range, as if it had not retreated."""
        modes = world.get(attacker, Rating).modes
        mode = slug(weapon)
        if mode not in modes:
            raise InputError(f"{name(world, attacker)}: {unknown('weapon', mode, modes)}")
        if "halved" in given:
            world.set(attacker, Health(HALVED, WHOLE))
        if "target-halved" in given:
            world.set(target, Health(HALVED, WHOLE))
        attack = combat.weigh(world, attacker, target, mode)
        attack.cornered = "cornered" in given
        return morale.chances(self.rules, attack, shots)
