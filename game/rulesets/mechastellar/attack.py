"""An attack under assessment, and the rule that its target be in range, in sight and in the front arc."""

from collections.abc import Collection

from game.engine.components import BATTLE, Facing
from game.engine.systems import Assessment, System
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.mechastellar.components import Activation
from game.rulesets.mechastellar.numbers import Numbers
from game.table.figure import EPSILON, Figure, distance, in_front


class Attack(Assessment):
    """With `given`, the named situations are assumed and nothing is measured. A `reaction` is the defender's."""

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
        self.attacker, self.target, self.key = attacker, target, weapon
        self.weapon = rules.weapons[weapon]
        self.melee = self.weapon.melee
        self.indirect, self.reaction, self.given = indirect, reaction, given
        self.advantages = 0
        self.blindsided = self.cover = False
        if given is None:
            self.activation = world.get(BATTLE, Activation)
            self.origin, self.mark = world.get(attacker, Figure), world.get(target, Figure)
            self.distance = distance(self.origin, self.mark)
            self.sight = world.table.sight(self.origin, self.mark)
            self.contact = self.melee and self.distance <= rules.engagement.range + EPSILON
        else:
            self.contact = self.melee and "reach" not in given


def pay_for(world: World, attack: Attack, ap: int) -> None:
    """Spend an attack's AP, and remember what popping out needs to know of it."""
    activation = world.get(BATTLE, Activation)
    surprised = activation.surprised
    hidden = not attack.indirect and not world.table.sight(activation.start, attack.mark).visible
    if hidden and attack.target not in surprised:
        surprised += (attack.target,)
    world.set(BATTLE, activation._replace(ap=activation.ap - ap, last="attack", surprised=surprised))


class Targeting(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        if not attack.sight.visible and not attack.indirect:
            attack.refuse(f"Out of sight, behind the {attack.sight.blockers[0].name}")
        elif attack.distance > attack.weapon.range + EPSILON:
            gap = inches(max(attack.distance, attack.weapon.range + 0.1))
            what = "reach" if attack.melee else "range"
            attack.refuse(f"Out of {what}: it is {gap} away, and the {what} is {inches(attack.weapon.range)}")
        elif not in_front(attack.origin, world.get(attack.attacker, Facing).degrees, attack.mark):
            attack.refuse("Not in the front arc: turn to face it")
