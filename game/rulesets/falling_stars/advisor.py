"""Advice for bots. Everything is priced in damage: what an order deals or prevents, less what its AP could deal."""

from collections.abc import Iterator, Sequence

from game.engine.advice import Advice, Advisor, Placing, Temperament
from game.engine.battle import Battle
from game.engine.components import BATTLE, Health, other
from game.engine.orders import MoveOrder, Order
from game.engine.outlook import Foe, Lure, Outlook
from game.engine.planning import Planner
from game.engine.threats import Shot
from game.engine.world import World
from game.rulesets.falling_stars import (
    contest,
    damage,
    deployment,
    disarm,
    grappling,
    hands,
    head_on,
    holds,
    kamikaze,
    movement,
    retrieving,
    self_destruct,
    strike,
    suits,
    twin_attack,
)
from game.rulesets.falling_stars.attacking import Attacks
from game.rulesets.falling_stars.components import Carrying, Challenge, Grappling, Hold, Leap, Pace, Strike, Suit, Turn
from game.rulesets.falling_stars.outlook import SUIT, DuelOutlook
from game.rulesets.falling_stars.prices import TOPPLE, Prices
from game.table.figure import Figure

WORTH_STAYING = 2.0  # something at hand that is worth this much comes before a move
SCALE = 0.02  # from damage to the scale of `value`


class DuelAdvisor(Advisor):
    def __init__(self, attacks: Attacks) -> None:
        super().__init__()
        self.attacks = attacks
        self.rules = attacks.rules
        self.prices = Prices(self.rules)

    def placings(self, battle: Battle, world: World) -> list[Placing]:
        decision = battle.decision
        if not decision or decision.topic != "deploy":
            return []
        return [Placing(Order("deploy", uid)) for uid in deployment.waiting(world, decision.side)]

    def activations(self, battle: Battle, world: World) -> list[Order]:
        return []

    def movers(self, battle: Battle, world: World) -> Iterator[Outlook]:
        """A suit moves before its action, unless it has something better at hand."""
        decision = battle.decision
        if not decision or decision.topic != "act" or world.get(BATTLE, Turn).moved:
            return
        uid = decision.unit
        if movement.budget(world, self.rules, uid) < 1 or movement.stuck(world, self.rules, uid):
            return
        if all(advice.score <= WORTH_STAYING for advice in self._at_hand(world, uid)):
            yield DuelOutlook(world, self.rules, uid, self.foes(world, uid), self._lures(world, uid))

    def choices(self, battle: Battle, world: World, temperament: Temperament, breadth: int) -> list[Advice]:
        decision = battle.decision
        assert decision
        match decision.topic:
            case "act":
                found = self._actions(world, decision.unit, temperament)
            case "defend" | "help":
                found = self._answers(world, temperament)
            case "catch":
                found = self._catch(world)
            case "kamikaze":
                found = self._kamikaze(world, decision.unit)
            case "head-on":
                found = self._charge(world)
            case _:
                found = self._hold(world)
        return [advice._replace(score=advice.score * SCALE) for advice in found]

    # Positions

    def planner(self, battle: Battle, order: MoveOrder) -> Planner:
        uid = order.unit
        with battle.world() as world:
            budget = 0 if movement.stuck(world, self.rules, uid) else movement.budget(world, self.rules, uid)
            planner = Planner(battle, order, world.get(uid, Figure), movement.mover(world, uid), budget)
            if burden := world.maybe(uid, Carrying):  # its load is not in its way
                planner.others.remove(world.get(burden.load, Figure))
        return planner

    def pace(self, world: World, uid: str) -> float:
        return world.get(uid, Suit).move

    def shots(self, world: World, attacker: str, target: str) -> Sequence[Shot]:
        """In damage for each AP."""
        return list(self.prices.lines(world, attacker, target).values())

    def enemies(self, world: World, uid: str) -> list[tuple[str, Figure]]:
        return [(key, world.get(key, Figure)) for key in suits.fighters(world, other(world.side(uid)))]

    def foes(self, world: World, uid: str) -> list[Foe]:
        prize = world.get(uid, Pace).ap / SUIT
        return [
            foe._replace(prize=prize, menace=world.get(foe.uid, Suit).ap / SUIT) for foe in super().foes(world, uid)
        ]

    def worth(self, world: World, uid: str) -> float:
        return 1.0

    def _lures(self, world: World, uid: str) -> list[Lure]:
        """The dropped weapons that are worth going for."""
        foes = suits.fighters(world, other(world.side(uid)))
        found = []
        for prize in retrieving.prizes(world, self.rules):
            if hands.rounds_left(world, self.rules, prize.arm) != 0:
                worth = self.prices.prize_worth(world, uid, prize.arm.key, foes)
                if worth > 1:
                    found.append(Lure(prize.figure, self.rules.reach.melee, worth / SUIT))
        return found

    # Acting

    def _variants(self, world: World, order: Order) -> Iterator[Order]:
        gear = self.rules.gear[order.choice]
        if gear.rapid:
            yield order._replace(count=2)
        for choice in twin_attack.choices(world, self.rules, order.unit, order.choice)[:2]:
            yield order._replace(picks=(choice.key,))
        if order.choice not in ("kick", "body-slam"):
            for choice in disarm.choices(world, self.rules, order.choice, [order.target]):
                yield order._replace(picks=(choice.key,))

    def _attacks(self, world: World, uid: str, temperament: Temperament) -> Iterator[Advice]:
        rules, ap = self.rules, world.get(uid, Pace).ap
        ruthless = temperament.drive > 1
        keys = [key for key in self.attacks.keys(world, uid) if rules.gear[key].ap <= ap]
        for foe, gap in self.attacks.gaps(world, uid).items():
            for key in keys if ruthless or suits.active(world, foe) else ():
                order = Order("attack", uid, foe, key)
                if gap > rules.range_of(key) or (plain := self.attacks.declare(world, order)).refusal:
                    continue
                yield Advice(self.prices.per_ap(world, plain) * 5, order, "it does the most for its AP")
                for variant in self._variants(world, order):
                    if not (attack := self.attacks.declare(world, variant)).refusal:
                        yield Advice(self.prices.per_ap(world, attack) * 5, variant, "it does the most for its AP")

    def _grapple(self, world: World, uid: str) -> Iterator[Advice]:
        for option in grappling.options(world, self.rules, uid):
            if option.refusal:
                continue
            if option.order.action == "rise":
                yield Advice(5, option.order, "it is an easy mark on the ground")
                continue
            foe = world.get(uid, Grappling).partner
            edge = self.prices.clinch(world, uid, foe)
            wins, loses = grappling.push_chances(world, self.rules, uid, foe)
            push = ((wins - loses) * TOPPLE - (wins + loses) * edge) * 2.5
            yield Advice(push if option.order.action == "push" else -edge * 1.5, option.order, "it wants to be free")

    def _hands(self, world: World, uid: str, foes: list[str]) -> Iterator[Advice]:
        for option, prize in retrieving.offers(world, self.rules, uid):
            if not option.refusal and hands.rounds_left(world, self.rules, prize.arm) != 0:
                worth = self.prices.prize_worth(world, uid, prize.arm.key, foes)
                yield Advice(worth, option.order, "it beats what it has")
        if world.has(uid, Carrying):
            yield Advice(20, Order("set-down", uid), "it needs its arms to fight")

    def _last_resorts(self, world: World, uid: str, foes: list[str]) -> Iterator[Advice]:
        rules, (left, full) = self.rules, world.get(uid, Health)
        for option in head_on.options(world, rules, uid) if head_on.battered(world, rules, uid) else ():
            if not option.refusal and not option.order.choice:
                edge = self.prices.charge_edge(world, Challenge(uid, option.order.target, False))
                if edge > 0:
                    yield Advice(30 + edge, option.order, "a charge is its best chance")
        if left * 4 < full and len(suits.fighters(world, world.side(uid))) > 1:
            near = [key for key in self_destruct.caught(world, rules, uid) if suits.active(world, key)]
            toll = sum(world.get(key, Health).left * (1 if key in foes else -2) for key in near)
            option = self_destruct.options(world, rules, uid)[0]
            if not option.refusal and toll > full:
                yield Advice(toll / 4, option.order, "it can take more with it than it has left")

    def _at_hand(self, world: World, uid: str) -> list[Advice]:
        """What a suit can do where it stands, besides attack."""
        foes = suits.fighters(world, other(world.side(uid)))
        return [*self._grapple(world, uid), *self._hands(world, uid, foes), *self._last_resorts(world, uid, foes)]

    def _actions(self, world: World, uid: str, temperament: Temperament) -> list[Advice]:
        passing = Advice(0.01, Order("pass", uid), "nothing more is worth its AP")
        return [passing, *self._at_hand(world, uid), *self._attacks(world, uid, temperament)]

    # Reacting

    def _answers(self, world: World, temperament: Temperament) -> list[Advice]:
        blow, found = world.get(BATTLE, Strike), []
        stake = self.prices.stake(world, blow) + 2 * bool(self.rules.gear[blow.key].hold)
        for answer in strike.open_answers(world, self.rules):
            hit, taken = strike.shares(blow, answer)
            risk = hit * stake
            if taken:
                risk += taken * self.prices.harm(
                    world, answer.unit, damage.of_strike(world, self.rules, blow, answer.unit)
                )
            cost = self.prices.ap_worth(world, answer.unit, answer.ap) * (1.2 - temperament.caution) + 0.01 * answer.ap
            found.append(Advice(-risk - cost, strike.order_for(answer), "it saves the most for its AP"))
        return found

    def _catch(self, world: World) -> list[Advice]:
        attacker, uid, amount = world.get(BATTLE, Leap)
        return [
            Advice(self.prices.clinch(world, uid, attacker), Order("catch", uid), "a grapple is better than a fall"),
            Advice(-self.prices.harm(world, uid, amount) - TOPPLE, Order("fall", uid), "a grapple would be worse"),
        ]

    def _kamikaze(self, world: World, uid: str) -> list[Advice]:
        side = world.side(uid)
        foes = kamikaze.in_reach(world, self.rules, uid, other(side))
        friends = kamikaze.in_reach(world, self.rules, uid, side)
        worth = -1 if kamikaze.is_last(world, uid) else len(foes) - 2 * len(friends) - 0.5
        return [
            Advice(worth, Order("kamikaze", uid), "the enemy must run or fall with it"),
            Advice(0, Order("survive", uid), "the blast would gain nothing"),
        ]

    def _charge(self, world: World) -> list[Advice]:
        challenge = world.get(BATTLE, Challenge)
        edge = 0.1 - self.prices.charge_edge(world, challenge)  # a bot will give a little away for a fine ending
        return [
            Advice(edge, Order("charge", challenge.target), "a charge is about its best chance"),
            Advice(0, Order("decline", challenge.target), "it does better to fight on"),
        ]

    def _hold(self, world: World) -> list[Advice]:
        hold = world.get(BATTLE, Hold)
        each = holds.hurt(world, self.rules, hold)
        if not hold.struggling:
            return [
                Advice(each, Order("squeeze", hold.holder), "it cannot miss"),
                Advice(0.5, Order("let-go", hold.holder)),
            ]
        stake = self.prices.harm(world, hold.held, each) * 2
        return [
            Advice(
                -contest.beats(against, way.bonus or 0) * stake - self.prices.ap_worth(world, way.unit, way.ap),
                strike.order_for(way),
                "it is the best way out",
            )
            for way, against in holds.escapes(world, self.rules, hold)
        ]
