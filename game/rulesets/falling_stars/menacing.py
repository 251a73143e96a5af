"""What a suit could do with its next action: in this round with what it has left, or else in the next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.engine.components import BATTLE, Clock
from game.engine.menacing import Arm, Blow, EnemyTurn, Menace, Menacing, blow_of, rounds_remain
from game.engine.orders import AttackOrder, Leg, MoveOrder, Order
from game.engine.peril import Hazard
from game.engine.standing_orders import StandingOrders
from game.engine.views import Preview
from game.engine.world import World
from game.rulesets.falling_stars import (
    aiming,
    attacking,
    contest,
    hands,
    movement,
    rapid_fire,
    self_destruct,
    suits,
    turn_order,
    twin_attack,
)
from game.rulesets.falling_stars.components import Fuse, Pace, Suit, Turn
from game.rulesets.falling_stars.playing import Fighting
from game.table.figure import Figure, distance


class DuelTurn(EnemyTurn):
    playing: Fighting

    def __init__(self, playing: Fighting, world: World, uid: str, target: str, later: bool) -> None:
        super().__init__(playing, world, uid, target, later)
        self.rules = rules = playing.rules
        self.mover = movement.mover(world, uid)
        self.budget = 0.0 if movement.stuck(world, rules, uid) else movement.budget(world, rules, uid)
        self.repeats = not later and not turn_order.can_act(world, rules, target)
        """Whether it goes on attacking while its AP last, since the target has no more actions this round."""
        for key in dict.fromkeys(attacking.repertoire(world, rules, uid)):
            order = AttackOrder("attack", uid, target, key)
            attack = attacking.assess(world, rules, order, given=())
            if not attack.refusal:
                self.arms.append(Arm(order, attack.label, rules.range_of(key)))

    def go(self, world: World, legs: Sequence[Leg], rise: float) -> tuple[Order, ...]:
        if not legs:
            return ()
        order = MoveOrder("move", self.uid, tuple(legs))
        movement.make(world, order)
        return (order,)

    def _variants(self, world: World, order: AttackOrder) -> Iterator[AttackOrder]:
        """The plain attack, and then as rapid fire and with each twin."""
        twins = [(choice.key,) for choice in twin_attack.choices(world, self.rules, self.uid, order.weapon)]
        for picks in [(), *twins]:
            yield replace(order, picks=picks)
            if self.rules.gear[order.weapon].rapid:
                yield replace(order, picks=picks, shots=rapid_fire.SHOTS)

    def _worst(self, world: World, arm: Arm, standing: StandingOrders) -> Blow | None:
        found = []
        for order in self._variants(world, arm.order):
            attack = attacking.assess(world, self.rules, order)
            if not attack.refusal:
                preview = Preview("", aiming.odds(world, self.rules, attack, standing), tuple(attack.modifiers))
                found += blow_of(world, order, arm.name, preview)
        return max(found, key=lambda blow: (blow.odds.destroy, blow.odds.mean_damage), default=None)

    def strike(self, world: World, arm: Arm, standing: StandingOrders) -> list[Blow]:
        found = []
        while blow := self._worst(world, arm, standing):
            found.append(blow)
            attack = attacking.assess(world, self.rules, blow.order)
            spends_more_later = self.rules.gear[attack.key].hold or attack.key == "grapple"
            if not self.repeats or spends_more_later or not attack.ap:
                break
            suits.pay(world, self.uid, attack.ap)
            if attack.arms:
                hands.use(world, self.rules, self.uid, attack.arms, attack.shots)
        return found


class DuelMenacing(Menacing):
    assumes = (
        "if it keeps the AP that it has, and every enemy listed attacks it until its own next action, "
        "with the best roll for AP in a new round"
    )
    playing: Fighting

    def turns(self, world: World, uid: str, target: str) -> list[EnemyTurn]:
        if not suits.active(world, uid):
            return []
        found: list[EnemyTurn] = []
        with world.what_if() as ahead:
            ahead.set(BATTLE, Turn(ahead.side(uid), ahead.get(BATTLE, Turn).order, uid))
            if turn_order.can_act(ahead, self.playing.rules, uid):
                found.append(DuelTurn(self.playing, ahead, uid, target, later=False))
            if rounds_remain(ahead):
                suit = ahead.get(uid, Suit)
                ahead.set(uid, Pace(suit.ap + contest.DIE, suit.ap + contest.DIE, suit.move))
                found.append(DuelTurn(self.playing, ahead, uid, target, later=True))
        return found

    def hazards(self, world: World, uid: str, menaces: Sequence[Menace]) -> list[Hazard]:
        """Self-destructs, a friend's too, that go off as this round ends. One armed now leaves time to act."""
        rules = self.playing.rules
        if turn_order.can_act(world, rules, uid) and world.get(BATTLE, Turn).unit != uid:
            return []
        now = world.get(BATTLE, Clock).round
        bombs = [key for key, fuse in world.each(Fuse) if fuse.round <= now and world.has(key, Figure)]
        return [hazard for bomb in bombs for hazard in self._blast(world, uid, bomb)]

    def _could_close(self, world: World, uid: str, bomb: str) -> bool:
        rules = self.playing.rules
        if bomb not in suits.foes(world, uid) or not turn_order.can_act(world, rules, bomb):
            return False
        gap = distance(suits.body(world, uid), suits.body(world, bomb))
        return gap <= movement.budget(world, rules, bomb) + rules.reach.blast

    def _blast(self, world: World, uid: str, bomb: str) -> Iterator[Hazard]:
        rules = self.playing.rules
        caught = bomb == uid or self_destruct.reaches(world, rules, bomb, uid)
        if not (caught or self._could_close(world, uid, bomb)):
            return
        name = f"{suits.name(world, bomb)}'s self-destruct"
        about = f"{name} goes off as this round ends, and {'would catch it' if caught else 'may be brought near'}."
        if bomb != uid and not self_destruct.fatal(world, rules, uid):
            yield Hazard(name, f"{about} Its armor saves it, unless it is badly hurt first.", counted=False)
        elif turn_order.can_act(world, rules, uid):
            yield Hazard(name, f"{about} The lower figure is if it keeps the AP to act before that.", most=1.0)
        else:
            yield Hazard(name, about, least=float(caught), most=1.0)

    def strikers(self, world: World, uid: str, menaces: Sequence[Menace]) -> list[Blow]:
        """A suit that has another action in this round takes it before any enemy's in the next."""
        acts_again = turn_order.can_act(world, self.playing.rules, uid)
        return super().strikers(world, uid, [menace for menace in menaces if not (menace.later and acts_again)])
