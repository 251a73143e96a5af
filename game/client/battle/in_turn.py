"""Commands where the rules say which unit acts next. Each unit obeys when its action comes, until the round ends."""

import math

from game.client.battle.aims import Wishes, best_aim
from game.client.battle.closing import BESIDE, close_in
from game.client.jobs import unwatched
from game.engine.advice import planner_for
from game.engine.battle import Battle
from game.engine.components import Disabled, Unit
from game.engine.options import Kind
from game.engine.orders import Order
from game.engine.snapping import Snapper
from game.engine.staff import Combined, Command, Footing, Staff
from game.engine.standing_orders import NO_STANDING_ORDERS
from game.engine.supposing import matchup
from game.table.figure import Figure, ahead, bearing, distance

MANY = 8  # units in a battle; with fewer, each is ordered by itself
LEAST_GAIN = 0.5  # inches nearer, for a move to be worth making
ANY_WEAPON = Wishes(NO_STANDING_ORDERS)


def suits(battle: Battle) -> bool:
    """Where facing matters, a drag sets that and cannot be a box."""
    return sum(Unit in parts for parts in battle.state.values()) >= MANY and not battle.ruleset.showing.arcs


def _fighting(battle: Battle) -> dict[str, int]:
    """The side of each unit that is still in the fight."""
    return {uid: parts[Unit].side for uid, parts in battle.state.items() if Figure in parts and Disabled not in parts}


def _ending(battle: Battle) -> Order | None:
    return next((option.order for option in battle.options if option.role == "end" and not option.refusal), None)


def _attack(battle: Battle, targets: list[str]) -> Order | None:
    aims = [aim for uid in targets if (aim := best_aim(battle, uid, ANY_WEAPON))]
    sound = [aim for aim in aims if aim.preview.odds and not aim.preview.refusal and not aim.option.warning]
    return max(sound, key=lambda aim: aim.merit).order if sound else None


def _approach(battle: Battle, uid: str) -> Order | None:
    """Into range of a unit, or else nearer to it."""
    option = next((option for option in battle.options if option.kind is Kind.MOVE and not option.refusal), None)
    if option is None:
        return None
    planner = planner_for(battle, option.order)
    plan = close_in(planner, uid, ANY_WEAPON, unwatched)
    if plan and plan.order.legs:
        return plan.order
    own = planner.figure
    target = battle.state[uid][Figure]
    beside = ahead(target.at, bearing(target.at, own.at), (own.base + target.base) / 2 + BESIDE)
    plan = Snapper(planner).plan(beside, (), None, planner.gaits[0].key, 0)
    if not plan.after:
        return None
    gain = math.dist(own.at, target.at) - math.dist(plan.after.state[option.order.unit][Figure].at, target.at)
    return plan.order if gain >= LEAST_GAIN else None


class InTurn(Staff):
    def footing(self, battle: Battle) -> Footing | None:
        decision = battle.decision
        if not (decision and decision.unit and battle.round and _ending(battle)) or decision.reaction:
            return None
        own = [uid for uid, side in _fighting(battle).items() if side == decision.side]
        with battle.world() as world:
            ready = tuple(uid for uid in own if not battle.ruleset.showing.status(world, uid).done)
        return Footing(battle.round, ready, acting=decision.unit)

    def next_order(self, battle: Battle, command: Command) -> Order | None:
        assert battle.decision
        if command.verb == "hold":
            return _ending(battle)
        rivals = battle.setup.lineup.rivals(battle.decision.side)
        enemies = [uid for uid, side in _fighting(battle).items() if side in rivals]
        targets = [uid for uid in enemies if command.target in ("", uid)]
        if not targets:
            return None
        own = battle.state[battle.decision.unit][Figure]
        nearest = min(targets, key=lambda uid: distance(own, battle.state[uid][Figure]))
        return _attack(battle, targets) or _approach(battle, nearest) or _ending(battle)

    def combined(self, battle: Battle, command: Command) -> Combined:
        """One attack by each, on the bare rolls, since what the target spends on one it lacks for the next."""
        best = [attack.preview for uid in command.units for attack in matchup(battle, uid, command.target).attacks[:1]]
        return Combined.of([preview.odds.undefended for preview in best if preview.odds and not preview.refusal])
