"""What the d20 edition's dice mean to a bot."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.engine.advice import REMEMBERED, Advice, Temperament, loss
from game.engine.components import BATTLE, Health
from game.engine.orders import AttackOrder, PickOrder
from game.engine.world import World
from game.rulesets.mechastellar.advisor import SuitAdvisor
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.d20 import blows, melee, odds, skill
from game.rulesets.mechastellar.d20.blows import Blow
from game.rulesets.mechastellar.d20.combat import D20Combat
from game.rulesets.mechastellar.d20.components import Hit, Skill, Stats, Volley
from game.rulesets.mechastellar.d20.exchange import Fighter
from game.rulesets.mechastellar.d20.volley import Resolver

# These are shares of a unit's worth, as `loss` gives them.
DRAIN = 0.06  # for making a pilot cancel a hit
LAST_SKILL = 0.15  # the price of spending all the Skill that is left
WORTH_BUYING = 0.12  # the least that an automatic hit must gain
SURVIVAL = 20  # the weight of the chance of being destroyed by this volley, which all but settles a prompt

COUNTER_HITS = 0.5  # how much a counter-hit weighs against a hit of one's own
RESERVE = 2  # Skill that is never spent on automatic hits


class Prospect(NamedTuple):
    """The share of a target's worth that some attacks take, and how many of them are made before it falls."""

    gain: float
    made: float


class SizedUp(NamedTuple):
    """One attack's chances, the Skill that cancels it, and the worth that a counter-hit is feared to take."""

    chance: float
    unsaved: float
    skill_cost: int
    risk: float


@lru_cache(20_000)
def _volley(chance: float, unsaved: float, damage: int, dodges: int, health: Health, most: int) -> list[Prospect]:
    """The prospects of 1 to `most` shots, against a pilot who cancels the first `dodges` hits."""
    standing = {(dodges, health.left): 1.0}
    gain = 0.0
    made = 0.0
    found = []
    for _ in range(most):
        made += sum(standing.values())
        after: dict[tuple[int, int], float] = defaultdict(float)
        for (spare, hp), share in standing.items():
            struck = share * chance * (1 if spare else unsaved)
            after[spare, hp] += share - struck
            if spare:
                gain += struck * DRAIN
                after[spare - 1, hp] += struck
            else:
                gain += struck * loss(Health(hp, health.full), damage)
                if hp > damage:
                    after[0, hp - damage] += struck
        standing = after
        found.append(Prospect(gain, made))
    return found


class D20Advisor(SuitAdvisor):
    def __init__(self, combat: D20Combat) -> None:
        super().__init__(combat)
        self.rules = combat.numbers
        self._sized_up: dict[Hashable, SizedUp] = {}

    # Attacking

    def matchup(self, world: World, attacker: str, target: str) -> Hashable:
        ours = world.parts(attacker)
        theirs = world.parts(target)
        attacking = (ours[Suit], ours[Stats], ours[Health].full)
        return attacking, theirs[Suit], theirs[Stats], theirs[Health], theirs[Skill].left

    def _size_up(self, world: World, attack: Attack) -> SizedUp:
        """For an attack under `given` situations. Wounds and spent Skill change nothing of it, so it is remembered."""
        attacker = attack.attacker
        target = attack.target
        full = world.get(attacker, Health).full
        suits = (world.get(attacker, Stats), full, world.get(target, Stats), world.get(target, Suit).weapons)
        key = (suits, attack.key, frozenset(attack.given or ()))
        found = self._sized_up.get(key)
        if found is None:
            if len(self._sized_up) > REMEMBERED:
                self._sized_up.clear()
            blow = melee.aimed(world, self.rules, attack)
            counter = melee.worst_counter(world, self.rules, attack)
            risk = COUNTER_HITS * counter.wounds * loss(Health(full, full), counter.hit.damage) if counter else 0.0
            found = self._sized_up[key] = SizedUp(blow.chance, blows.unsaved(blow.hit), blow.hit.cost, risk)
        return found

    def prospects(self, world: World, attack: Attack, most: int) -> Sequence[Prospect]:
        chance, unsaved, skill_cost, risk = self._size_up(world, attack)
        dodges = world.get(attack.target, Skill).left // max(skill_cost, 1)
        volley = _volley(chance, unsaved, attack.weapon.damage, dodges, world.get(attack.target, Health), most)
        return [Prospect(gain - risk * made, made) for gain, made in volley] if risk else volley

    def _harm(self, world: World, blow: Blow) -> float:
        victim = blow.hit.target
        return blow.wounds * loss(world.get(victim, Health), blow.hit.damage) * self.worth(world, victim)

    def refine(self, world: World, order: AttackOrder, attack: Attack) -> AttackOrder:
        """Buy automatic hits where there is Skill to spare, and the target cannot cancel them."""
        spare = world.get(order.unit, Skill).left - self.rules.skill.auto_hit * order.shots
        if spare < RESERVE or skill.cannot_auto_hit(world, self.rules, order.unit, order.target):
            return order
        blow = melee.aimed(world, self.rules, attack)
        gained = self._harm(world, blow._replace(chance=1 - blow.chance))
        cancelled = world.get(order.target, Skill).left >= blow.hit.cost
        return replace(order, picks=(skill.AUTO_HIT,)) if gained > WORTH_BUYING and not cancelled else order

    # Answering

    def reactions(self, world: World, temperament: Temperament) -> list[Advice]:
        hit = world.maybe(BATTLE, Hit)
        return self._skill_defense(world, hit) if hit else self._meet_melee(world)

    def _risk_of_taking(self, world: World, hit: Hit) -> float:
        """How much likelier the volley's target is to be destroyed if it takes a hit than if it cancels it."""
        volley = world.get(BATTLE, Volley)
        hp = world.get(hit.target, Health).left
        if hit.target != volley.target or hp > (volley.left + 1) * hit.damage:
            return 0.0
        points = world.get(hit.target, Skill).left
        futures = (Fighter(hp - hit.damage, points), Fighter(hp, points), Fighter(hp, points - hit.cost))
        attack = Resolver(world, self.rules).assess()
        wounded, saved, cancelled = odds.risks_to(futures, world, self.rules, attack, volley.left, volley.auto_hit)
        unsaved = blows.unsaved(hit)
        return unsaved * wounded + (1 - unsaved) * saved - cancelled

    def _skill_defense(self, world: World, hit: Hit) -> list[Advice]:
        """Skill is kept for the hits that matter, unless there is plenty."""
        price = LAST_SKILL * hit.cost / world.get(hit.target, Skill).left
        health = world.get(hit.target, Health)
        score = blows.unsaved(hit) * loss(health, hit.damage) - price
        # Among hits that cost the same to cancel, waiting for a lethal one is as safe as any other choice.
        if hit.damage >= health.left or world.get(BATTLE, Activation).turned:
            score += SURVIVAL * self._risk_of_taking(world, hit)
        return [
            Advice(score, PickOrder("skill-defense", hit.target), "the hit is worth the Skill"),
            Advice(0, PickOrder("take-hit", hit.target), "the Skill is better kept for a worse hit"),
        ]

    def _meet_melee(self, world: World) -> list[Advice]:
        resolver = Resolver(world, self.rules)
        attack = resolver.assess()
        risks = resolver.risks(attack)
        least = min(risks.values())
        found = []
        for answer, risk in risks.items():
            taken, dealt = melee.traded(world, self.rules, attack, answer)
            score = self._harm(world, dealt) - self._harm(world, taken) - SURVIVAL * (risk - least)
            found.append(Advice(score, answer, "it is the better exchange"))
        return found
