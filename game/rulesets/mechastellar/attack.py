"""An attack under assessment."""

from collections.abc import Collection
from typing import NamedTuple

from game.engine.components import BATTLE
from game.engine.names import weapon_name
from game.engine.rule import Assessment
from game.engine.world import World
from game.rulesets.mechastellar.components import Activation
from game.rulesets.mechastellar.numbers import Numbers
from game.table.figure import EPSILON, Figure, distance


class Attack(Assessment):
    """The subject of the rules that modify an attack. `key` is its weapon's id, and a `reaction` is the defender's.

    With `given`, the named situations are assumed and nothing is measured, so it has no figures, distance or sight.
    """

    def __init__(
        self,
        world: World,
        rules: Numbers,
        attacker: str,
        target: str,
        weapon: str,
        indirect: bool = False,
        reaction: bool = False,
        given: Collection[str] | None = None,
    ) -> None:
        super().__init__()
        self.attacker = attacker
        self.target = target
        self.key = weapon
        self.weapon = rules.weapons[weapon]
        self.melee = self.weapon.melee
        self.indirect = indirect
        self.reaction = reaction
        self.given = given
        self.advantages = 0
        self.blindsided = False
        self.cover = False
        if given is None:
            self.activation = world.get(BATTLE, Activation)
            self.origin = world.get(attacker, Figure)
            self.mark = world.get(target, Figure)
            self.distance = distance(self.origin, self.mark)
            self.sight = world.table.sight(self.origin, self.mark)
            self.contact = self.melee and self.distance <= rules.engagement.range + EPSILON
        else:
            self.contact = self.melee and "reach" not in given

    def weapon_name(self, world: World) -> str:
        return weapon_name(world, self.attacker, self.key, self.weapon.name)


class Declaration(NamedTuple):
    """The subject of the rules that say whether an attack may be made."""

    attack: Attack


def _seen_at_start(world: World, attack: Attack) -> bool:
    return world.table.sight(attack.activation.start, attack.mark).visible


def pay_for(world: World, attack: Attack, ap: int) -> None:
    """Spend an attack's AP, and remember what popping out needs to know of it."""
    activation = world.get(BATTLE, Activation)
    surprised = activation.surprised
    unmoved = activation.start == attack.origin  # so the target, which it attacks directly, saw it from the start
    if not (attack.indirect or unmoved or attack.target in surprised) and not _seen_at_start(world, attack):
        surprised += (attack.target,)
    world.set(BATTLE, activation._replace(ap=activation.ap - ap, last="attack", surprised=surprised))
