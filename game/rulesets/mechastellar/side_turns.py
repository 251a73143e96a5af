"""Roundabout ways for a suit to harm a unit: once it is freed from a melee, and by a blast at a neighbor."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.casualties import destroy
from game.engine.components import BATTLE, Unit
from game.engine.menacing import Arm
from game.engine.orders import AttackOrder
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.views import Preview
from game.engine.world import World
from game.rulesets.mechastellar import assessing, blast
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.numbers import Numbers
from game.rulesets.mechastellar.playing import SuitPlaying
from game.rulesets.mechastellar.suit_turn import SuitTurn
from game.table.figure import EPSILON, Figure, distance


def longest_reach(world: World, rules: Numbers, uid: str) -> float:
    """No attack of a suit's next activation can be on anything farther off."""
    suit = world.get(uid, Suit)
    move = suit.move + (suit.ap - 1) * rules.movement.inches_per_ap
    return move + max(rules.weapons[key].range for key in suit.weapons)


def _ap_to_destroy(playing: SuitPlaying, world: World, uid: str, partner: str) -> Iterator[int]:
    """What each volley costs that might destroy a melee partner. Where there is one action, that is all it has."""
    rules = playing.rules
    activation = world.get(BATTLE, Activation)
    for key in dict.fromkeys(world.get(uid, Suit).weapons):
        weapon = rules.weapons[key]
        if not (weapon.melee or "defensive" in weapon.traits):
            continue
        attack = assessing.assess(world, rules, uid, partner, key)
        for shots in range(1, playing.combat.shots(activation, key) + 1):
            order = AttackOrder("attack", uid, partner, key, shots=shots)
            odds, _ = playing.combat.predict(world, order, attack, NO_STANDING_ORDERS)
            if odds.undefended.destroy:
                yield min(shots * weapon.ap, activation.ap)
                break


def _a_friend_might_destroy(world: World, rules: Numbers, uid: str, partner: str) -> bool:
    mark = world.get(partner, Figure)
    others = [(key, figure) for key, figure in world.enemies(world.side(partner)) if key != uid]
    return any(distance(figure, mark) <= longest_reach(world, rules, key) for key, figure in others)


def freed(turn: SuitTurn, world: World) -> list[SuitTurn]:
    """A turn once its melee partners have fallen: to a friend if one is near, or else to the fewest of its own AP."""
    if not turn.engaged or turn.target in turn.engaged:
        return []
    for partner in turn.engaged:
        activation = world.get(BATTLE, Activation)
        if not _a_friend_might_destroy(world, turn.rules, turn.uid, partner):
            spent = min(_ap_to_destroy(turn.playing, world, turn.uid, partner), default=activation.ap)
            world.set(BATTLE, activation._replace(ap=activation.ap - spent))
        destroy(world, partner, turn.uid)
    free = SuitTurn(turn.playing, world, turn.uid, turn.target, turn.later)
    names = " and ".join(world.get(partner, Unit).name for partner in turn.engaged)
    free.proviso = f"if {names} {'fall' if len(turn.engaged) > 1 else 'falls'} first"
    return [free]


class BlastTurn(SuitTurn):
    """The blasts that are aimed at a `target` and catch the `victim`. They are all fired only if the target lasts."""

    def __init__(self, turn: SuitTurn, world: World, neighbor: str) -> None:
        super().__init__(turn.playing, world, turn.uid, neighbor, turn.later)
        self.victim = turn.target
        self.arms = [arm for arm in self.arms if self._catches(world, arm)]
        self.proviso = f"if aimed at {world.get(neighbor, Unit).name}"

    def _catches(self, world: World, arm: Arm) -> bool:
        return self.victim in blast.caught(world, Attack(world, self.rules, self.uid, self.target, arm.order.weapon))

    def switches(self, world: World, arm: Arm) -> list[str]:
        return super().switches(world, arm) if self.playing.combat.switches_reach_blasts else []

    def preview(self, world: World, order: AttackOrder, standing: StandingOrders) -> Preview:
        combat = self.playing.combat
        aimed = combat.declare(world, order)
        if aimed.refusal:
            return Preview(aimed.refusal)
        caught = assessing.against(world, self.rules, aimed, self.victim)
        odds, _ = combat.predict(world, replace(order, target=self.victim), caught, standing)
        return Preview("", odds, tuple(caught.modifiers))


def neighbors(world: World, rules: Numbers, uid: str, victim: str) -> list[str]:
    """The units at which a suit might aim a blast, to catch another."""
    radius = max(rules.weapons[key].blast for key in world.get(uid, Suit).weapons)
    if not radius:
        return []
    mark = world.get(victim, Figure)
    foes = world.enemies(world.side(uid))
    return [key for key, figure in foes if key != victim and distance(figure, mark) <= radius + EPSILON]
