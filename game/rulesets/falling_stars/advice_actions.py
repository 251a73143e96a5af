"""What each action is worth to a bot's suit, where it stands."""

from collections.abc import Iterator
from functools import partial

from game.engine.advice import Advice, Temperament
from game.engine.components import Health
from game.engine.orders import AttackOrder, PickOrder
from game.engine.world import World
from game.rulesets.falling_stars import (
    attacking,
    damage,
    disarm,
    grappling,
    hands,
    head_on,
    rapid_fire,
    retrieving,
    self_destruct,
    suits,
    twin_attack,
)
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.components import Carrying, Grappling, Pace, Prone
from game.rulesets.falling_stars.prices import MOST_FOR_A_DISARM, TOPPLE, Prices

ACTION = 5  # the AP of a usual action, by which attacks are set beside other actions


class Actions:
    """Advice for the suit `uid`."""

    def __init__(self, world: World, prices: Prices, uid: str) -> None:
        self.world = world
        self.prices = prices
        self.rules = prices.rules
        self.uid = uid

    def attacks(self, temperament: Temperament) -> Iterator[Advice]:
        """Only a ruthless bot attacks a suit that is out of the fight."""
        world = self.world
        rules = self.rules
        ap = world.get(self.uid, Pace).ap
        affordable = [key for key in attacking.repertoire(world, rules, self.uid) if rules.gear[key].ap <= ap]
        for foe, gap in attacking.gaps(world, self.uid).items():
            if temperament.drive > 1 or suits.active(world, foe):
                yield from self._attacks_on(foe, [key for key in affordable if gap <= rules.range_of(key)])

    def _attacks_on(self, foe: str, keys: list[str]) -> Iterator[Advice]:
        world = self.world
        if not keys or not world.table.sight(suits.body(world, self.uid), suits.body(world, foe)).visible:
            return
        for key in keys:
            order = AttackOrder("attack", self.uid, foe, key)
            plain = attacking.assess(world, self.rules, order)
            if plain.refusal:
                continue
            yield self._priced(order, plain)
            for variant in self._variants(plain):
                attack = attacking.assess(world, self.rules, variant)
                if not attack.refusal:
                    yield self._priced(variant, attack)

    def _priced(self, order: AttackOrder, attack: Attack) -> Advice:
        return Advice(self.prices.per_ap(self.world, attack) * ACTION, order, "it does the most for its AP")

    def _variants(self, plain: Attack) -> Iterator[AttackOrder]:
        """The other ways to make an attack that might be better."""
        variant = partial(AttackOrder, "attack", self.uid, plain.target, plain.key)
        if plain.gear.rapid and self.world.get(self.uid, Pace).ap > plain.ap:
            yield variant(shots=rapid_fire.SHOTS)
        for choice in twin_attack.choices(self.world, self.rules, self.uid, plain.key)[:2]:
            yield variant(picks=(choice.key,))
        for prize in self._prizes(plain):
            yield variant(picks=(disarm.PICK + prize,))

    def _prizes(self, plain: Attack) -> list[str]:
        """What is worth more to knock out of the target's hand than the same blow's damage would be."""
        world = self.world
        foe = plain.target
        if not (plain.weapons or plain.key == "punch") or not suits.active(world, foe):
            return []
        harm = self.prices.harm(world, foe, damage.soaked(world, foe, plain.damage, plain.gear.unsoakable))
        if harm >= MOST_FOR_A_DISARM:
            return []
        held = dict.fromkeys(hands.held(world, foe))
        return [key for key in held if self.prices.disarming(world, self.uid, foe, key) > harm]

    def at_hand(self) -> list[Advice]:
        """What the suit can do besides attack, move and pass."""
        return [*self._getting_free(), *self._weapons(), *self._head_ons(), *self._self_destruct()]

    def _getting_free(self) -> Iterator[Advice]:
        world = self.world
        uid = self.uid
        for option in grappling.options(world, self.rules, uid):
            if option.refusal:
                continue
            if world.has(uid, Prone):
                yield Advice(5, option.order, "it is an easy mark on the ground")
                continue
            foe = world.get(uid, Grappling).partner
            edge = self.prices.clinch(world, uid, foe)
            wins, loses = grappling.push_chances(world, self.rules, uid, foe)
            push = ((wins - loses) * TOPPLE - (wins + loses) * edge) * 2.5
            yield Advice(push if option.order.action == "push" else -edge * 1.5, option.order, "it wants to be free")

    def worth_of(self, prize: retrieving.Prize) -> float:
        """What a weapon that is there for the taking would add."""
        if hands.rounds_left(self.world, self.rules, prize.arm) == 0:
            return 0.0
        return self.prices.prize_worth(self.world, self.uid, prize.arm.key, suits.foes(self.world, self.uid)[0])

    def _weapons(self) -> Iterator[Advice]:
        for chance in retrieving.chances(self.world, self.rules, self.uid):
            if not chance.option.refusal:
                yield Advice(self.worth_of(chance.prize), chance.option.order, "it beats what it has")
        if self.world.has(self.uid, Carrying):
            yield Advice(20, PickOrder("set-down", self.uid), "it needs its arms to fight")

    def _head_ons(self) -> Iterator[Advice]:
        if not head_on.battered(self.world, self.rules, self.uid):
            return
        for option in head_on.options(self.world, self.rules, self.uid):
            order = option.order
            if not option.refusal and isinstance(order, PickOrder) and order.choice != head_on.DESTROY:
                edge = self.prices.charge_edge(self.world, self.uid, order.target)
                if edge > 0:
                    yield Advice(30 + edge, order, "a charge is its best chance")

    def _self_destruct(self) -> Iterator[Advice]:
        world = self.world
        uid = self.uid
        health = world.get(uid, Health)
        if health.left * 4 >= health.full or len(suits.fighters(world, world.side(uid))) == 1:
            return
        toll = 0
        for victim in self_destruct.caught(world, self.rules, uid):
            if suits.active(world, victim):
                left = world.get(victim, Health).left
                toll += -2 * left if world.side(victim) == world.side(uid) else left
        (option,) = self_destruct.options(world, self.rules, uid)
        if toll > health.full and not option.refusal:
            yield Advice(toll / 4, option.order, "it can take more with it than it has left")
