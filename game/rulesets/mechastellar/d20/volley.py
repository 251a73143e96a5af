"""An attack order, attack by attack, pausing wherever the defender has a real choice."""

from typing import TYPE_CHECKING

from game.engine.components import BATTLE
from game.engine.orders import Order, Refusal
from game.engine.world import World
from game.rulesets.mechastellar import blast, engagement, stray
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.blindside import turn_to_face
from game.rulesets.mechastellar.components import Activation
from game.rulesets.mechastellar.d20 import blows, melee, saves, skill, to_hit
from game.rulesets.mechastellar.d20.components import Challenge, Hit, Skill, Volley
from game.rulesets.mechastellar.indirect_fire import spotted
from game.table.figure import Figure

if TYPE_CHECKING:
    from game.rulesets.mechastellar.d20.ruleset import D20


class Resolver:
    def __init__(self, edition: "D20", world: World) -> None:
        self.edition, self.rules, self.world = edition, edition.d20, world
        self.attacker = world.get(BATTLE, Activation).unit

    def assess(self, volley: Volley, victim: str = "") -> Attack:
        return self.edition.assess(self.world, self.attacker, victim or volley.target, volley.weapon, volley.indirect)

    def run(self, assessed: Attack | None = None) -> None:
        """Go on until someone must decide or the volley is over. Attacks that are never made cost no AP."""
        world = self.world
        while not (world.has(BATTLE, Hit) or world.has(BATTLE, Challenge)):
            volley = world.get(BATTLE, Volley)
            standing = world.has(self.attacker, Figure)
            if standing and volley.queue:
                world.set(BATTLE, volley._replace(queue=volley.queue[1:], unopposed=False))
                self._roll(self.assess(volley, volley.queue[0]), volley.unopposed)
            elif standing and volley.left and self._still_a_target(volley):
                self._attack(volley, assessed or self.assess(volley))
                assessed = None
            else:
                world.remove(BATTLE, Volley)
                return

    def _still_a_target(self, volley: Volley) -> bool:
        mark = self.world.maybe(volley.target, Figure)
        return mark is not None and (not volley.indirect or spotted(self.world, self.world.side(self.attacker), mark))

    def _attack(self, volley: Volley, attack: Attack) -> None:
        world, rules = self.world, self.rules
        self.edition.note_attack(world, attack, attack.weapon.ap)
        world.set(BATTLE, volley._replace(left=volley.left - 1, queue=tuple(blast.caught(world, attack))))
        if attack.contact:
            world.set(BATTLE, Challenge(engagement.charging(world, rules, attack) and not attack.blindsided))
            if len(answers := self.answers()) == 1:
                self.meet(answers[0])
            return
        bought = volley.auto_hit and not skill.cannot_auto_hit(world, rules, self.attacker, attack.target)
        if (victim := stray.victim(world, rules, attack)) != attack.target:
            attack, bought = self.assess(volley, victim), False
        if bought:
            skill.spend(world, self.attacker, rules.skill.auto_hit)
        self._roll(attack, bought, rules.skill.auto_hit * bought)

    def _roll(self, attack: Attack, automatic: bool = False, paid: int = 0) -> None:
        blow = blows.rolled(self.world, self.rules, attack, automatic)
        blows.announce(self.world, self.rules, attack, blow)
        if automatic:
            self.world.emit("auto-hit", unit=attack.attacker, skill=paid)
        hits = automatic or to_hit.roll(self.world, self.rules, attack)
        if attack.melee:
            turn_to_face(self.world, attack.target)
        if hits:
            self._land(blow.hit)

    def _land(self, hit: Hit) -> None:
        left = self.world.get(hit.target, Skill).left
        if 0 < left >= hit.cost:
            self.world.set(BATTLE, hit)
            return
        if left:
            self.world.emit("skill-short", unit=hit.target, cost=hit.cost, left=left)
        saves.roll(self.world, hit)

    def answers(self) -> list[Order]:
        """The ways in which the defender may meet a melee attack."""
        world, defender = self.world, self.world.get(BATTLE, Volley).target
        clashes = [Order("clash", defender, choice=key) for key in melee.blades(world, self.edition, defender)]
        guns = melee.guns(world, self.edition, defender) if world.get(BATTLE, Challenge).charge else []
        return [*clashes, *(Order("defensive-fire", defender, choice=key) for key in guns)] or [
            Order("brace", defender)
        ]

    def meet(self, order: Order) -> None:
        world, volley = self.world, self.world.get(BATTLE, Volley)
        attack, activation = self.assess(volley), world.get(BATTLE, Activation)
        world.remove(BATTLE, Challenge)
        if volley.target not in activation.fought:
            world.set(BATTLE, activation._replace(fought=(*activation.fought, volley.target)))
        if order.action == "brace":
            self._roll(attack, automatic=True)
            return
        turn_to_face(world, volley.target)
        if order.action == "clash":
            self._land(melee.clash(world, self.edition, attack, order.choice))
        else:
            world.set(BATTLE, volley._replace(queue=(volley.target, *volley.queue), unopposed=True))
            world.emit("defensive-fire", unit=volley.target)
            self._roll(melee.answer(world, self.edition, attack, order.choice))

    def react(self, order: Order) -> None:
        world = self.world
        if hit := world.maybe(BATTLE, Hit):
            if order.action not in ("skill-defense", "take-hit") or order.unit != hit.target:
                raise Refusal("The defender must first choose whether to use Skill Defense")
            world.remove(BATTLE, Hit)
            if order.action == "take-hit":
                saves.roll(world, hit)
            else:
                skill.spend(world, hit.target, hit.cost)
                # A hit that Skill cancels is not bad luck, so it comes off what was expected.
                spared = round(-blows.unsaved(hit) * hit.damage, 3)
                world.emit("skill-defense", unit=hit.target, by=hit.by, cost=hit.cost, expected=spared)
        elif order in self.answers():
            self.meet(order)
        else:
            raise Refusal("The defender must first choose how to meet the attack")
        self.run()
