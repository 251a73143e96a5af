"""The attack value that each gun brings, and the defense that it meets."""

from game.engine.components import Health
from game.engine.systems import System
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.ogresuit.attack import Attack
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.guntank import TREADS
from game.rulesets.ogresuit.numbers import Numbers, ratio


class Strength(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        for gun in attack.guns:
            weapon = self.rules.weapons[gun.weapon]
            value = weapon.infantry if attack.kind == "infantry" else weapon.armor
            if value is None:
                attack.refuse(f"The {weapon.name} cannot be used on infantry")
            on_foot = chassis_of(world, self.rules, gun.unit).kind == "infantry"
            attack.strengths.append((value or 0) * (world.get(gun.unit, Health).left if on_foot else 1))


class Defense(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        rules, own = self.rules, chassis_of(world, self.rules, attack.target).defense
        by_suit = [chassis_of(world, rules, gun.unit).mobile_suit for gun in attack.guns]
        attack.per_squad = [attack.kind == "infantry" and not suit for suit in by_suit]
        if attack.kind == "suit":
            attack.defenses = [rules.suits.defense] * len(by_suit)
            if not any(by_suit):
                self._fix(attack, "Against a suit", "conventional attacks", rules.suits.attacked_at)
        elif attack.kind == "tracked":
            attack.defenses = [rules.weapons[attack.part].defense if attack.part != TREADS else 1] * len(by_suit)
            if attack.part == TREADS:
                self._fix(attack, "Treads", "attacks on treads", rules.treads.attacked_at)
        else:
            attack.defenses = [rules.suits.conventional_defense if suit else own for suit in by_suit]
            if any(by_suit):
                effect = f"defense {rules.suits.conventional_defense}"
                attack.modifiers.append(Modifier("Suit's attack", True, "on a conventional unit", effect))

    def _fix(self, attack: Attack, name: str, what: str, column: str) -> None:
        attack.fixed = ratio(column)
        attack.modifiers.append(Modifier(name, True, f"{what} have fixed odds", column))
