"""Exact odds of an attack order. Its exchange is made of the same blows that play rolls."""

import math
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache

from game.engine.components import Health
from game.engine.orders import PickOrder
from game.engine.standing_orders import NO_STANDING_ORDERS, Answer, StandingOrders
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar import assessing, blast, engagement, indirect_fire, stray
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.blindside import turn_to_face
from game.rulesets.mechastellar.d20 import blows, melee, skill
from game.rulesets.mechastellar.d20.blows import Blow
from game.rulesets.mechastellar.d20.components import Skill
from game.rulesets.mechastellar.d20.exchange import (
    ATTACKER,
    TARGET,
    Exchange,
    Fighter,
    Roll,
    Shot,
    Solution,
    solve,
    targets_left,
)
from game.rulesets.mechastellar.d20.numbers import D20Numbers

UNTOUCHED = Fighter(1, 0)  # stands for any attacker that neither takes hits nor buys them, so all share one solution


def _fighter(world: World, uid: str) -> Fighter:
    return Fighter(world.get(uid, Health).left, world.get(uid, Skill).left)


def _in_whole_hits(target: Fighter, damage: int, count: int) -> Fighter:
    """Targets that fall to the same number of hits, or to none of so many, share one solution."""
    if not damage:
        return target
    return Fighter(min(math.ceil(target.hp / damage), count + 1) * damage, target.skill)


def _roll_of(blow: Blow, on: int, skill_defense: Answer) -> Roll:
    return Roll(on, blow.chance, blows.unsaved(blow.hit), blow.hit.damage, blow.hit.cost, skill_defense)


class _Framing:
    """Takes from the table what an exchange needs: who is in it, and each roll that can be made."""

    def __init__(self, world: World, rules: D20Numbers, attack: Attack, standing: StandingOrders) -> None:
        self.world = world
        self.rules = rules
        self.standing = standing
        self.bystanders = engagement.bystanders(world, self.rules, attack)
        self.caught = blast.caught(world, attack)
        self.spotters = self._spotters_at_risk(attack)
        self.units = list(dict.fromkeys((attack.target, attack.attacker, *self.bystanders, *self.spotters)))

    def _spotters_at_risk(self, attack: Attack) -> list[str]:
        """Those who see the target of indirect fire, if its blast catches every one."""
        if not (attack.indirect and self.caught):
            return []
        spotters = indirect_fire.spotters(self.world, self.world.side(attack.attacker), attack.mark)
        return spotters if set(spotters) <= set(self.caught) else []

    def _roll(self, blow: Blow, best: Answer) -> Roll:
        """`best` is the victim's best use of Skill Defense, or `ASK` if that has to be worked out."""
        victim = blow.hit.target
        if not self.world.get(victim, Skill).left:
            best = Answer.NEVER
        elif (ordered := self.standing.answer(self.world.side(victim), skill.STANDING_ORDER)) is not Answer.ASK:
            best = ordered
        return _roll_of(blow, self.units.index(victim), best)

    def _against(self, attack: Attack, uid: str, best: Answer) -> Roll:
        return self._roll(
            blows.rolled(self.world, self.rules, assessing.against(self.world, self.rules, attack, uid)), best
        )

    def answers(self, attack: Attack, bought: bool) -> list[PickOrder]:
        """The defender's ways of meeting a melee attack, less those that its standing order rules out."""
        answers = melee.answers(self.world, self.rules, attack, bought)
        ordered = self.standing.answer(self.world.side(attack.target), melee.STANDING_ORDER)
        if ordered is Answer.ASK:
            return answers
        wanted = "defensive-fire" if ordered.says_yes(melee.lethal(self.world, attack)) else "clash"
        return [answer for answer in answers if answer.action == wanted] or answers

    def shot(self, attack: Attack, auto_hit: bool, answers: Collection[PickOrder], best_defense: Answer) -> Shot:
        world = self.world
        rules = self.rules
        counters = []
        fire = []
        for answer in answers:
            if answer.action == "clash":
                counters.append(self._roll(melee.counter(world, rules, attack, answer.choice), Answer.ASK))
            elif answer.action == "defensive-fire":
                fire.append(self._roll(melee.defensive_fire(world, rules, attack, answer.choice), Answer.ASK))
        # Later shots gain from the fall of a friend in the way, and need a spotter to stand.
        strays = [self._against(attack, uid, Answer.NEVER) for uid in self.bystanders]
        caught = [
            self._against(attack, uid, Answer.ASK if uid == attack.attacker else Answer.ALWAYS)
            for uid in self.caught
            if uid in self.units
        ]
        price = self.rules.skill.auto_hit if auto_hit and melee.needs_a_roll(world, self.rules, attack) else None
        aimed = self._roll(melee.aimed(world, self.rules, attack), best_defense)
        return Shot(aimed, tuple(counters), tuple(fire), tuple(strays), tuple(caught), price)

    def _faced(self, attack: Attack) -> Attack:
        """A melee attack again, once its target has turned to face."""
        world = self.world
        if attack.given is not None:
            given = set(attack.given) - {"blindside"}
            return assessing.assume(world, self.rules, attack.attacker, attack.target, attack.key, given)
        with world.what_if() as later:
            turn_to_face(later, attack.target)
            return assessing.against(later, self.rules, attack, attack.target)

    def exchange(self, attack: Attack, count: int, auto_hit: bool, answers: Collection[PickOrder]) -> Exchange:
        """The whole volley, if its first attack can be met with those `answers`."""
        turns = attack.melee and attack.blindsided and count > 1
        # Between hits that are all alike, nothing is gained by keeping Skill for a later one.
        opening = later = self.shot(attack, auto_hit, answers, Answer.ASK if turns else Answer.ALWAYS)
        if turns or (attack.contact and count > 1):
            clashes = melee.clashes(self.world, self.rules, attack)
            later = self.shot(self._faced(attack) if turns else attack, auto_hit, clashes, Answer.ALWAYS)
        fighters = [_fighter(self.world, uid) for uid in self.units]
        fighters[TARGET] = _in_whole_hits(fighters[TARGET], attack.weapon.damage, count)
        if not (attack.contact or auto_hit or self.caught):
            fighters[ATTACKER] = UNTOUCHED
        spotters = tuple(self.units.index(uid) for uid in self.spotters)
        return Exchange(tuple(fighters), opening, later, count, self.rules.stray_on / stray.DIE, spotters)


def _taken(roll: Roll) -> Roll:
    return roll._replace(skill_cost=0, skill_defense=Answer.NEVER)


def _undefended(shot: Shot) -> Shot:
    worst = max(shot.counters, key=lambda roll: roll.unsaved * roll.damage, default=None)
    return Shot(
        _taken(shot.aimed),
        counters=(_taken(worst),) if worst else (),
        strays=tuple(map(_taken, shot.strays)),
        blast=tuple(map(_taken, shot.blast)),
        price=shot.price,
    )


def _bare(exchange: Exchange) -> Exchange:
    """With no Skill Defense and no defensive fire. A Clash is met with the blade that does most harm."""
    target, *others = exchange.fighters
    return exchange._replace(
        fighters=(Fighter(target.hp, 0), *others),
        opening=_undefended(exchange.opening),
        later=_undefended(exchange.later),
    )


def _skill_words(spent: int, held: int) -> str:
    return f"its last {held} Skill" if spent == held else f"up to {spent} of its {held} Skill"


def _cost(exchange: Exchange, best: Solution, bare: Solution) -> str:
    """What makes best play differ from the bare roll."""
    parts = []
    if best.target_spends:
        parts.append(f"defending spends {_skill_words(best.target_spends, exchange.fighters[TARGET].skill)}")
    guns = len(exchange.opening.defensive_fire)
    if guns and best.answers.index(min(best.answers)) >= len(best.answers) - guns:
        parts.append("it answers with defensive fire")
    if best.attacker_spends > bare.attacker_spends and best.odds.mean_damage > bare.odds.mean_damage:
        parts.append(f"the attacker spends {_skill_words(best.attacker_spends, exchange.fighters[ATTACKER].skill)}")
    return ", and ".join(parts)


@lru_cache(20_000)
def _headline(played: Exchange, free: Exchange) -> Odds:
    """`played` obeys standing orders, and `free` is the same exchange with none."""
    best = solve(played)
    bare = solve(_bare(free))
    if best.odds == bare.odds:
        return best.odds
    return best.odds._replace(bare=bare.odds, cost=_cost(played, best, bare))


def _exchange(
    world: World, rules: D20Numbers, attack: Attack, count: int, auto_hit: bool, standing: StandingOrders
) -> Exchange:
    framing = _Framing(world, rules, attack, standing)
    answers = framing.answers(attack, melee.buys_hit(world, rules, attack, auto_hit))
    return framing.exchange(attack, count, auto_hit, answers)


def of_volley(
    world: World,
    rules: D20Numbers,
    attack: Attack,
    count: int,
    auto_hit: bool = False,
    standing: StandingOrders = NO_STANDING_ORDERS,
) -> Odds:
    """The odds of `count` such attacks under best play, except where a side has `standing` orders."""
    free = _exchange(world, rules, attack, count, auto_hit, NO_STANDING_ORDERS)
    played = _exchange(world, rules, attack, count, auto_hit, standing) if standing.answers else free
    return _headline(played, free)


@lru_cache(20_000)
def _alike(roll: Roll, target: Fighter, count: int) -> Odds:
    shot = Shot(roll)
    exchange = Exchange((target, UNTOUCHED), shot, shot, count)
    return _headline(exchange, exchange)


def of_blows(world: World, blow: Blow, count: int = 1) -> Odds:
    """The odds of `count` like rolls with nothing else at stake, against a victim that cancels every hit it can.

    For shots that neither stray, blast nor are bought, that is what `of_volley` gives, and far cheaper to ask for.
    """
    target = _in_whole_hits(_fighter(world, blow.hit.target), blow.hit.damage, count)
    roll = _roll_of(blow, TARGET, Answer.ALWAYS)
    if target.skill < max(roll.skill_cost, 1):  # so all who cannot pay share one solution
        return _alike(_taken(roll), Fighter(target.hp, 0), count)
    return _alike(roll, target, count)


def risks_of_answers(
    world: World, rules: D20Numbers, attack: Attack, count: int, auto_hit: bool
) -> dict[PickOrder, float]:
    """For each way of meeting the first of `count` melee attacks, the defender's chance of being destroyed."""
    answers = melee.answers(world, rules, attack, melee.buys_hit(world, rules, attack, auto_hit))
    solution = solve(_exchange(world, rules, attack, count, auto_hit, NO_STANDING_ORDERS))
    return {answer: stakes.destroy for answer, stakes in zip(answers, solution.answers, strict=True)}


def risks_to(
    targets: Iterable[Fighter], world: World, rules: D20Numbers, attack: Attack, count: int, auto_hit: bool
) -> list[float]:
    """The chance that `count` more attacks leave the target destroyed, for each HP and Skill that it might have."""
    exchange = _exchange(world, rules, attack, count, auto_hit, NO_STANDING_ORDERS)
    risks = []
    for target in targets:
        if target.hp <= 0 or target.hp > count * attack.weapon.damage:
            risks.append(float(target.hp <= 0))
        else:
            fighters = (_in_whole_hits(target, attack.weapon.damage, count), *exchange.fighters[ATTACKER:])
            risks.append(solve(exchange._replace(fighters=fighters)).odds.destroy)
    return risks


def leaving(
    world: World, rules: D20Numbers, attack: Attack, count: int, auto_hit: bool, standing: StandingOrders
) -> Callable[[Fighter], list[tuple[Fighter, float]]]:
    """From any HP and Skill that the target might have, each that `count` attacks may leave it, with its chance."""
    exchange = _exchange(world, rules, attack, count, auto_hit, standing)

    def leaves(target: Fighter) -> list[tuple[Fighter, float]]:
        rounded = _in_whole_hits(target, attack.weapon.damage, count)
        endings = targets_left(exchange._replace(fighters=(rounded, *exchange.fighters[ATTACKER:])))
        return [(Fighter(target.hp - rounded.hp + left.hp, left.skill), chance) for left, chance in endings]

    return leaves
