"""An attack order, attack by attack, pausing wherever the defender has a real choice."""

from game.engine.components import BATTLE
from game.engine.orders import Order, PickOrder, Refusal
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar import assessing, blast, stray
from game.rulesets.mechastellar.attack import Attack, pay_for
from game.rulesets.mechastellar.blindside import turn_to_face
from game.rulesets.mechastellar.breaking import blasting
from game.rulesets.mechastellar.components import Activation
from game.rulesets.mechastellar.d20 import blows, melee, odds, saves, skill, to_hit
from game.rulesets.mechastellar.d20.blows import Blow
from game.rulesets.mechastellar.d20.components import Challenge, Hit, Skill, Volley
from game.rulesets.mechastellar.d20.events import FiredDefensively, HitAutomatically, ShortOfSkill, UsedSkillDefense
from game.rulesets.mechastellar.d20.numbers import D20Numbers
from game.rulesets.mechastellar.events import SuitAttacked
from game.rulesets.mechastellar.indirect_fire import spotted
from game.table.figure import Figure


class Resolver:
    """Plays the acting unit's `Volley`.

    Every event's `expected` is reckoned before the dice that it is about, and a choice that changes the reckoning
    gives the difference back. So damage dealt less damage expected averages zero, however the players choose.
    """

    def __init__(self, world: World, rules: D20Numbers) -> None:
        self.world = world
        self.rules = rules
        self.attacker = world.get(BATTLE, Activation).unit

    @property
    def volley(self) -> Volley:
        return self.world.get(BATTLE, Volley)

    def assess(self, victim: str = "") -> Attack:
        """The volley's attack as things stand, on its target unless another victim is named."""
        volley = self.volley
        return assessing.assess(
            self.world, self.rules, self.attacker, victim or volley.target, volley.weapon, volley.indirect
        )

    def run(self, assessed: Attack | None = None) -> None:
        """Go on until someone must decide or the volley is over. Attacks that are never made cost no AP."""
        world = self.world
        while not (world.has(BATTLE, Hit) or world.has(BATTLE, Challenge)):
            volley = self.volley
            standing = world.has(self.attacker, Figure)
            if standing and volley.queue:
                world.set(BATTLE, volley._replace(queue=volley.queue[1:], unopposed=False))
                self._lone_roll(self.assess(volley.queue[0]), automatic=volley.unopposed)
            elif standing and volley.left and self._still_a_target(volley):
                attack = assessed or self.assess()
                self._attack(volley, attack)
                assessed = None if attack.melee else attack  # only a melee attack turns its target round
            else:
                world.remove(BATTLE, Volley)
                return

    def _still_a_target(self, volley: Volley) -> bool:
        mark = self.world.maybe(volley.target, Figure)
        return mark is not None and (not volley.indirect or spotted(self.world, self.world.side(self.attacker), mark))

    def _attack(self, volley: Volley, attack: Attack) -> None:
        world = self.world
        rules = self.rules
        blow = melee.aimed(world, rules, attack)
        caught = tuple(blast.caught(world, attack))
        roll = stray.roll(world, rules, attack)
        if attack.melee or volley.auto_hit or caught or roll:
            chances = odds.of_volley(world, rules, attack, volley.left, volley.auto_hit)
        else:
            chances = odds.of_blows(world, blow, volley.left)
        pay_for(world, attack, attack.weapon.ap)
        world.set(BATTLE, volley._replace(left=volley.left - 1, queue=caught))
        strayed = roll is not None and roll.victim != attack.target
        expected = 0.0 if strayed else self._expected(attack, blow)
        self._announce(attack, chances, expected, volley.left, strayed)
        if roll:
            stray.report(world, attack, roll)
        blasting.shake(world, rules, attack, attack.weapon.damage)
        if roll and strayed:
            self._lone_roll(self.assess(roll.victim))
        elif not attack.contact:
            self._roll(attack, blow.hit, automatic=self._buy_hit(attack))
        elif len(answers := self.answers(attack)) > 1:
            world.set(BATTLE, Challenge(charge=bool(melee.guns(world, rules, attack))))
        else:
            self._meet(attack, answers[0] if answers else None)

    def buys_hit(self, attack: Attack) -> bool:
        return melee.buys_hit(self.world, self.rules, attack, self.volley.auto_hit)

    def _buy_hit(self, attack: Attack) -> bool:
        """Pay for an automatic hit if this attack is to have one, and say whether it did."""
        bought = self.buys_hit(attack)
        if bought:
            skill.spend(self.world, self.attacker, self.rules.skill.auto_hit)
            self.world.emit(HitAutomatically(self.attacker, self.rules.skill.auto_hit))
        return bought

    def _expected(self, attack: Attack, blow: Blow) -> float:
        """The mean damage of an attack's blow at its target, unless the defender fires or uses Skill."""
        return (blow._replace(chance=1.0) if self.buys_hit(attack) else blow).mean_damage

    def _announce(
        self,
        attack: Attack,
        chances: Odds,
        expected: float,
        shots: int = 1,
        strayed: bool = False,
        resumed: bool = False,
    ) -> None:
        """Put an attack in the record, with the odds of the `shots` that begin with it."""
        applied = [modifier for modifier in attack.modifiers if modifier.applies]
        modifiers = [f"{modifier.name} {modifier.effect}" for modifier in applied]
        if attack.indirect:
            modifiers.append(f"Indirect {self.rules.indirect.attack:+d} ATK")
        announced = SuitAttacked(
            unit=attack.attacker,
            target=attack.target,
            weapon=attack.weapon_name(self.world),
            style="missile" if attack.indirect else attack.weapon.style,
            hit=round(chances.hit, 6),
            destroy=round(chances.destroy, 6),
            expected=round(expected, 3),
            modifiers=tuple(modifiers),
            advantages=() if strayed else tuple(modifier.name for modifier in applied if modifier.name != "Cover"),
            caveat=chances.caveat,
            shots=shots,
            strayed=strayed,
            resumed=resumed,
        )
        self.world.emit(announced)

    def _lone_roll(self, attack: Attack, automatic: bool = False) -> None:
        """A roll with odds of its own: a stray, a blast's, defensive fire, or the charger's hit after that."""
        blow = blows.rolled(self.world, self.rules, attack, automatic)
        self._announce(attack, odds.of_blows(self.world, blow), blow.mean_damage, resumed=automatic)
        if automatic:
            self.world.emit(HitAutomatically(attack.attacker, skill=0))
        self._roll(attack, blow.hit, automatic)

    def _roll(self, attack: Attack, hit: Hit, automatic: bool) -> None:
        hits = automatic or to_hit.roll(self.world, self.rules, attack)
        if attack.melee:
            turn_to_face(self.world, attack.target)
        if hits:
            self._land(hit)

    def _land(self, hit: Hit) -> None:
        left = self.world.get(hit.target, Skill).left
        if left and left >= hit.cost:
            self.world.set(BATTLE, hit)
            return
        if left:
            self.world.emit(ShortOfSkill(hit.target, hit.cost, left))
        saves.roll(self.world, hit)

    def answers(self, attack: Attack) -> list[PickOrder]:
        """The ways in which the defender may meet the present melee attack."""
        return melee.answers(self.world, self.rules, attack, self.buys_hit(attack))

    def risks(self, attack: Attack) -> dict[PickOrder, float]:
        """For each of those answers, the defender's chance of being destroyed by this attack and those to come."""
        return odds.risks_of_answers(self.world, self.rules, attack, self.volley.left + 1, self.volley.auto_hit)

    def _meet(self, attack: Attack, answer: PickOrder | None) -> None:
        world = self.world
        volley = self.volley
        blow = melee.aimed(world, self.rules, attack)
        expected = self._expected(attack, blow)
        activation = world.get(BATTLE, Activation)
        if volley.target not in activation.fought:
            world.set(BATTLE, activation._replace(fought=(*activation.fought, volley.target)))
        bought = self._buy_hit(attack)
        if answer is None:
            if not bought:
                world.emit(HitAutomatically(self.attacker, skill=0))
            self._roll(attack, blow.hit, automatic=True)
            return
        turn_to_face(world, volley.target)
        if answer.action == "clash":
            self._land(melee.clash(world, self.rules, attack, answer.choice))
        else:
            world.set(BATTLE, volley._replace(queue=(volley.target, *volley.queue), unopposed=True))
            world.emit(FiredDefensively(volley.target, by=self.attacker, expected=round(-expected, 3)))
            self._lone_roll(assessing.reply(world, self.rules, attack, answer.choice))

    def _answer_hit(self, hit: Hit, order: Order) -> None:
        world = self.world
        if order.action not in ("skill-defense", "take-hit") or order.unit != hit.target:
            raise Refusal("The defender must first choose whether to use Skill Defense")
        world.remove(BATTLE, Hit)
        if order.action == "take-hit":
            saves.roll(world, hit)
        else:
            skill.spend(world, hit.target, hit.cost)
            spared = round(-blows.unsaved(hit) * hit.damage, 3)
            world.emit(UsedSkillDefense(hit.target, hit.by, hit.cost, expected=spared))

    def react(self, order: Order) -> None:
        """Take the answer to a prompt, or raise Refusal, and play on."""
        if hit := self.world.maybe(BATTLE, Hit):
            self._answer_hit(hit, order)
        else:
            attack = self.assess()
            if not isinstance(order, PickOrder) or order not in self.answers(attack):
                raise Refusal("The defender must first choose how to meet the attack")
            self.world.remove(BATTLE, Challenge)
            self._meet(attack, order)
        self.run()
