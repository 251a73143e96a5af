"""The attack value that each gun brings, and the defense that it meets."""

from game.engine.components import Health
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.ogresuit.attack import Attack, AttackRule, Share
from game.rulesets.ogresuit.components import Amended
from game.rulesets.ogresuit.design import chassis_of, suit_defense
from game.rulesets.ogresuit.guntank import TREADS
from game.rulesets.ogresuit.numbers import ratio


class Strength(AttackRule):
    """A weapon has one value against infantry and one against armor. Each squad of infantry brings its own."""

    def apply(self, world: World, attack: Attack) -> None:
        for share in attack.shares:
            weapon = self.rules.weapons[share.gun.weapon]
            value = weapon.infantry if attack.kind == "infantry" else weapon.armor
            if value is None:
                attack.refuse(f"The {weapon.name} cannot be used on infantry")
            elif chassis_of(world, self.rules, share.gun.unit).kind == "infantry":
                share.strength = value * world.get(share.gun.unit, Health).left
            else:
                share.strength = value


def _fix(attack: Attack, name: str, what: str, column: str) -> None:
    attack.fixed = ratio(column)
    attack.modifiers.append(Modifier(name, True, f"{what} have fixed odds", column))


class Defense(AttackRule):
    """The defense depends on what the target is, and on whether a suit is attacking it."""

    def apply(self, world: World, attack: Attack) -> None:
        by_suits = [share for share in attack.shares if chassis_of(world, self.rules, share.gun.unit).mobile_suit]
        if attack.kind == "suit":
            self._of_a_suit(world, attack, by_suits)
        elif attack.kind == "tracked":
            self._of_a_part(attack)
        else:
            self._of_a_conventional_unit(world, attack, by_suits)

    def _of_a_suit(self, world: World, attack: Attack, by_suits: list[Share]) -> None:
        for share in attack.shares:
            share.defense = suit_defense(self.rules, world.maybe(attack.target, Amended))
        if not by_suits:
            _fix(attack, "Against a suit", "conventional attacks", self.rules.suits.attacked_at)

    def _of_a_part(self, attack: Attack) -> None:
        if attack.part == TREADS:
            _fix(attack, "Treads", "attacks on treads", self.rules.treads.attacked_at)
            return
        for share in attack.shares:
            share.defense = self.rules.weapons[attack.part].defense

    def _of_a_conventional_unit(self, world: World, attack: Attack, by_suits: list[Share]) -> None:
        against_suits = self.rules.suits.conventional_defense
        for share in attack.shares:
            if share in by_suits:
                share.defense = against_suits
            else:
                share.defense = chassis_of(world, self.rules, attack.target).defense
                share.per_squad = attack.kind == "infantry"
        if by_suits:
            effect = f"defense {against_suits}"
            attack.modifiers.append(Modifier("Suit's attack", True, "on a conventional unit", effect))
