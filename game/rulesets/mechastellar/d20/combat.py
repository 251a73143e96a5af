"""The d20 edition's attacks, from the offer to the defender's last answer."""

from game.engine.components import BATTLE
from game.engine.options import Choice, Decision, Option
from game.engine.orders import AttackOrder, Order
from game.engine.standing_orders import StandingOrders
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.combat import Combat
from game.rulesets.mechastellar.components import Activation
from game.rulesets.mechastellar.d20 import cards, odds, prompts, skill
from game.rulesets.mechastellar.d20.components import Skill, Volley
from game.rulesets.mechastellar.d20.numbers import D20Numbers
from game.rulesets.mechastellar.d20.profile import profile_of
from game.rulesets.mechastellar.d20.volley import Resolver
from game.rulesets.mechastellar.design import Derived


class D20Combat(Combat):
    numbers: D20Numbers
    switches_reach_blasts = False

    def enlist(self, world: World, uid: str, derived: Derived) -> None:
        for component in profile_of(derived):
            world.set(uid, component)

    def shots(self, activation: Activation, weapon: str) -> int:
        return activation.ap // self.numbers.weapons[weapon].ap

    def weapon_line(self, weapon: str) -> Choice:
        return cards.weapon_line(self.numbers, weapon)

    def attack_choices(self, world: World, uid: str, weapon: str) -> tuple[Choice, ...]:
        cost = self.numbers.skill.auto_hit
        if world.get(uid, Skill).left < max(cost, 1):
            return ()
        return (Choice(skill.AUTO_HIT, "Automatic hit", f"{cost} Skill an attack"),)

    def declare(self, world: World, order: AttackOrder) -> Attack:
        attack = super().declare(world, order)
        if skill.AUTO_HIT in order.picks:
            attack.refuse(skill.cannot_auto_hit(world, self.numbers, order.unit, order.target))
        return attack

    def predict(
        self, world: World, order: AttackOrder, attack: Attack, standing: StandingOrders
    ) -> tuple[Odds, tuple[str, ...]]:
        auto_hit = skill.AUTO_HIT in order.picks
        chances = odds.of_volley(world, self.numbers, attack, order.shots, auto_hit, standing)
        return chances, prompts.preview_lines(world, self.numbers, attack, auto_hit)

    def attack(self, world: World, order: AttackOrder, attack: Attack) -> None:
        auto_hit = skill.AUTO_HIT in order.picks
        world.set(BATTLE, Volley(order.target, order.weapon, order.shots, attack.indirect, auto_hit))
        Resolver(world, self.numbers).run(attack)

    def waiting(self, world: World) -> bool:
        return world.has(BATTLE, Volley)

    def reaction(self, world: World) -> Decision | None:
        return prompts.decision(world, self.numbers) if self.waiting(world) else None

    def reaction_options(self, world: World) -> list[Option]:
        return prompts.options(world, self.numbers)

    def react(self, world: World, order: Order) -> None:
        Resolver(world, self.numbers).react(order)
