"""How two forces would fare, from exact odds and Lanchester's square law. It only prunes: battles decide."""

import math
from functools import cache
from typing import NamedTuple

from game.engine.battle import Battle
from game.files.scenarios import load_scenario
from game.rulesets.mechastellar import assessing
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.d20 import melee
from game.rulesets.mechastellar.d20.numbers import D20Numbers
from game.rulesets.mechastellar.d20.profile import profile_of
from game.rulesets.mechastellar.design import suit_of

# These are guesses at how bots fight on a 48″ table.
GAP = 32  # inches between the sides at the start
CLEAR = 16  # inches within which terrain seldom hides a target
OPEN_LANES = 0.35  # the share of any range beyond that which direct fire can use
SPREAD = 26  # inches of range and movement that always find a target
LOBBING = 1.3  # what indirect fire gains by always having a target, and by staying hidden
SCOUTED = 10  # inches of the gap that a scout or an ambusher is spared
SHOTS = (((), 0.5), (("cover",), 0.35), (("point-blank",), 0.15))  # situations, and how often each holds
BLOWS = (((), 1.0),)
NEVER = 1000  # attacks to destroy what cannot be hurt


class Fighter(NamedTuple):
    """What the estimate reads of a design. `offense` and `defense` are its combat stats, each without the other."""

    suit: Suit
    hp: int
    skill: int
    offense: tuple
    defense: tuple
    has_blade: bool


@cache
def attacks_to_destroy(damage, hp):
    """The exact mean, for attacks that each deal that spread of damage."""
    if hp <= 0:
        return 0.0
    wounds = [(amount, chance) for amount, chance in damage if amount and chance]
    if not wounds:
        return NEVER
    onward = sum(chance * attacks_to_destroy(damage, hp - amount) for amount, chance in wounds)
    return (1 + onward) / sum(chance for _, chance in wounds)


class Arithmetic:
    """Estimates under one rule system. A force is a list of (design, count)."""

    def __init__(self, ruleset):
        self.ruleset = ruleset
        self.rules = ruleset.rules
        self.is_d20 = isinstance(self.rules, D20Numbers)
        self.battle = Battle(load_scenario("skirmish", ruleset))
        self.fighter = cache(self._fighter)
        self.attacks = cache(self._attacks)
        self.pressure = cache(self._pressure)

    def _fighter(self, design):
        derived = self.ruleset.designing.work_out(design)
        suit = suit_of(derived)
        has_blade = any(self.rules.weapons[key].melee for key in design.weapons)
        if self.is_d20:
            health, stats, skill = profile_of(derived)
            offense = stats._replace(evade=0, save=0, shield=0, melee_shield=0)
            return Fighter(suit, health.full, skill.full, offense, stats._replace(ranged=0), has_blade)
        stats = derived.profile()
        offense = stats._replace(kind="", evade=0, evade_dice=0, melee_def=0, armor=0, shield=0, melee_shield=0)
        return Fighter(suit, derived.stats["hp"], 0, offense, stats._replace(shooting=0), has_blade)

    def _attacks(self, offense, weapon, defense, has_blade):
        """In each situation: how often it holds, one attack's damage, and the attacks that a point of Skill undoes."""
        found = []
        with self.battle.world() as world:
            world.set("a1", offense)
            world.set("b1", defense)
            world.set("b1", world.get("b1", Suit)._replace(weapons=("heat-hawk",) if has_blade else ()))
            for given, share in BLOWS if self.rules.weapons[weapon].melee else SHOTS:
                attack = assessing.assume(world, self.rules, "a1", "b1", weapon, given)
                if self.is_d20:
                    blow = melee.aimed(world, self.rules, attack)
                    undone = 1 / blow.hit.cost / max(blow.chance, 1 / NEVER)
                    found.append((share, ((blow.hit.damage, blow.wounds),), undone))
                else:
                    exchange = self.ruleset.designing.combat.exchange(world, attack)
                    found.append((share, exchange.odds(world).damage, 0))
        return found

    def kills_per_attack(self, attacker, weapon, target):
        situations = self.attacks(attacker.offense, weapon, target.defense, target.has_blade)
        return sum(
            share / (attacks_to_destroy(damage, target.hp) + undone * target.skill)
            for share, damage, undone in situations
        )

    def _reach(self, weapon):
        profile = self.rules.weapons[weapon]
        if "indirect" in profile.traits or profile.range <= CLEAR:
            return profile.range
        return CLEAR + (profile.range - CLEAR) * OPEN_LANES

    def _in_action(self, suit, weapon):
        """How much of the fighting a weapon has a target for."""
        share = min((self._reach(weapon) + suit.move) / SPREAD, 1)
        return share * LOBBING if "indirect" in self.rules.weapons[weapon].traits else share

    def _pressure(self, attacker, target):
        """With its best weapon: the kills in each round of fighting, and the rounds until it can begin."""
        suit = attacker.suit
        boost = suit.ap * self.rules.movement.inches_per_ap
        gap = GAP - (SCOUTED if {"scout", "ambush"} & set(suit.traits) else 0)
        weapons = {key: self.rules.weapons[key] for key in suit.weapons if key != "fists"}
        kills = {key: self.kills_per_attack(attacker, key, target) * self._in_action(suit, key) for key in weapons}
        found = []
        for key, weapon in weapons.items():
            attacks, spare_ap = divmod(suit.ap, weapon.ap)
            with_spare_ap = max(spare_ap // sidearm.ap * kills[other] for other, sidearm in weapons.items())
            delay = max(gap - self._reach(key) - suit.move, 0) / (suit.move + boost + target.suit.move / 2)
            found.append((max(attacks * kills[key] + with_spare_ap, 1 / NEVER), delay))
        return max(found)

    def _against(self, ours, theirs):
        """The share of a force that another destroys in a round, and the rounds until it begins to."""
        units = sum(count for _, count in ours)
        rounds = 0.0
        delay = 0.0
        for target, targets in theirs:
            pressures = [(count, *self.pressure(self.fighter(design), self.fighter(target))) for design, count in ours]
            rounds += targets / sum(count * kills for count, kills, _ in pressures)
            delay += sum(count * wait for count, _, wait in pressures) / units / len(theirs)
        return 1 / rounds, delay

    def edge(self, ours, theirs):
        """The log of the ratio of their fighting strengths: above 0, ours should win."""
        our_rate, our_delay = self._against(ours, theirs)
        their_rate, their_delay = self._against(theirs, ours)
        lead = their_delay - our_delay
        head_start = lead * (our_rate if lead > 0 else their_rate)  # the share that falls before it can reply
        return math.log(our_rate / their_rate) + 2 * head_start
