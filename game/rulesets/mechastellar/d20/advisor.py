"""What the d20 edition's dice mean to a bot."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE, Health
from game.engine.orders import Order
from game.engine.world import World
from game.rulesets.mechastellar.advisor import SuitAdvisor, loss
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.d20 import blows, melee, odds, skill
from game.rulesets.mechastellar.d20.blows import Blow
from game.rulesets.mechastellar.d20.components import Hit, Skill, Stats, Volley
from game.rulesets.mechastellar.d20.exchange import Fighter
from game.rulesets.mechastellar.d20.volley import Resolver

if TYPE_CHECKING:
    from game.rulesets.mechastellar.d20.ruleset import D20

DRAIN = 0.06  # for making a pilot spend Skill
SURVIVAL = 20  # the weight of the chance of being destroyed by this volley, which all but settles a prompt


@lru_cache(20_000)
def _volley(
    chance: float, unsaved: float, damage: int, dodges: int, health: Health, most: int
) -> list[tuple[float, float]]:
    """The worth taken by 1 to `most` shots, from a pilot who dodges while it can."""
    standing, found, gain, made = {(dodges, health.left): 1.0}, [], 0.0, 0.0
    for _ in range(most):
        made += sum(standing.values())
        after: dict[tuple[int, int], float] = {}
        for (spare, left), share in standing.items():
            changed = share * chance * (1 if spare else unsaved)
            gain += changed * (DRAIN if spare else loss(Health(left, health.full), damage))
            moved = (spare - 1, left) if spare else (0, left - damage)
            for state, part in (((spare, left), share - changed), (moved, changed)):
                if state[1] > 0:
                    after[state] = after.get(state, 0.0) + part
        standing = after
        found.append((gain, made))
    return found


class D20Advisor(SuitAdvisor):
    def __init__(self, edition: "D20") -> None:
        super().__init__(edition)
        self.d20 = edition

    def matchup(self, world: World, attacker: str, target: str) -> Hashable:
        a, b = world.state[attacker], world.state[target]
        return (a[Suit], a[Stats], a[Health].full, b[Suit], b[Stats], b[Health], b[Skill].left)

    def prospects(self, world: World, attack: Attack, most: int) -> Sequence[tuple[float, float]]:
        blow = melee.aimed(world, self.d20.d20, attack)
        counter = melee.worst_counter(world, self.d20.combat, attack)
        dodges = world.get(attack.target, Skill).left // max(blow.hit.cost, 1)
        health, full = world.get(attack.target, Health), world.get(attack.attacker, Health).full
        risk = 0.5 * counter.wounds * loss(Health(full, full), counter.hit.damage) if counter else 0.0
        volley = _volley(blow.chance, blows.unsaved(blow.hit), blow.hit.damage, dodges, health, most)
        return [(gain - risk * made, made) for gain, made in volley]

    def _harm(self, world: World, blow: Blow) -> float:
        victim = blow.hit.target
        return blow.wounds * loss(world.get(victim, Health), blow.hit.damage) * self.worth(world, victim)

    def _risk_of_taking(self, world: World, hit: Hit) -> float:
        """How much likelier the volley's target is to be destroyed if it takes a hit than if it cancels it."""
        volley = world.get(BATTLE, Volley)
        hp = world.get(hit.target, Health).left
        if hit.target != volley.target or hp > (volley.left + 1) * hit.damage:
            return 0.0
        points = world.get(hit.target, Skill).left
        futures = (Fighter(hp - hit.damage, points), Fighter(hp, points), Fighter(hp, points - hit.cost))
        combat = self.d20.combat
        attack = Resolver(combat, world).assess()
        wounded, saved, cancelled = odds.risks_to(futures, world, combat, attack, volley.left, volley.auto_hit)
        unsaved = blows.unsaved(hit)
        return unsaved * wounded + (1 - unsaved) * saved - cancelled

    def _skill_defense(self, world: World, hit: Hit) -> list[Advice]:
        # Skill is kept for the hits that matter, unless there is plenty.
        price = 0.15 * hit.cost / world.get(hit.target, Skill).left
        harm = blows.unsaved(hit) * loss(world.get(hit.target, Health), hit.damage)
        score = harm - price + SURVIVAL * self._risk_of_taking(world, hit)
        return [
            Advice(score, Order("skill-defense", hit.target), "the hit is worth the Skill"),
            Advice(0, Order("take-hit", hit.target), "the Skill is better kept for a worse hit"),
        ]

    def _meet_melee(self, world: World) -> list[Advice]:
        combat = self.d20.combat
        resolver = Resolver(combat, world)
        attack, volley = resolver.assess(), resolver.volley
        risks = odds.risks_of_answers(world, combat, attack, volley.left + 1, volley.auto_hit)
        least = min(risks.values())
        found = []
        for answer, risk in risks.items():
            taken, dealt = melee.traded(world, combat, attack, answer)
            score = self._harm(world, dealt) - self._harm(world, taken) - SURVIVAL * (risk - least)
            found.append(Advice(score, answer, "it is the better exchange"))
        return found

    def reactions(self, world: World, temperament: Temperament) -> list[Advice]:
        hit = world.maybe(BATTLE, Hit)
        return self._skill_defense(world, hit) if hit else self._meet_melee(world)

    def refine(self, world: World, order: Order, attack: Attack) -> Order:
        rules = self.d20.d20
        spare = world.get(order.unit, Skill).left - rules.skill.auto_hit * order.count
        if spare < 2 or skill.cannot_auto_hit(world, rules, order.unit, order.target):
            return order
        blow = melee.aimed(world, rules, attack)
        gained = self._harm(world, blow._replace(chance=1 - blow.chance))
        dodged = world.get(order.target, Skill).left >= blow.hit.cost
        return order._replace(picks=("auto-hit",)) if gained > 0.12 and not dodged else order
