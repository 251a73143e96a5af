"""Playing an attack through the real engine with every face of every die, and every answer to every prompt."""

from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.components import BATTLE, Dice, Wreck
from game.engine.standing_orders import NO_STANDING_ORDERS, Answer
from game.lab.debrief import debrief, luck


class Result(NamedTuple):
    """Averages: b1's destruction and damage, and each side's damage dealt less damage expected."""

    destroy: float = 0.0
    damage: float = 0.0
    blue_luck: float = 0.0
    orange_luck: float = 0.0


class OutOfDice(Exception):
    pass


def rolls(battle, order):
    """Each way that an order can fall, as its chance and the battle afterwards."""
    start = battle.state[BATTLE][Dice].drawn
    untried = [((), 1.0)]
    while untried:
        faces, chance = untried.pop()

        def dice(seed, drawn, sides, faces=faces):
            if drawn - start == len(faces):
                raise OutOfDice(sides)
            return faces[drawn - start]

        trial = Battle(battle.setup, dice, battle.steps[-1:])
        try:
            trial.apply(order)
        except OutOfDice as wanted:
            (sides,) = wanted.args
            untried += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
        else:
            yield chance, trial


def best_for(side, results):
    return (min if side else max)(results, key=lambda result: (round(result.destroy, 10), result.damage))


class BruteForce:
    """Blue attacks b1. `pick` chooses among the results of a prompt's answers."""

    def __init__(self, standing=NO_STANDING_ORDERS, pick=best_for):
        self.standing = standing
        self.pick = pick
        self.known = {}

    def answers(self, battle):
        decision = battle.decision
        ordered = self.standing.answer(decision.side, decision.standing)
        role = "yes" if ordered.says_yes(decision.lethal) else "no"
        fitting = [option for option in battle.options if ordered is not Answer.ASK and option.role == role]
        return [option.order for option in fitting or battle.options]

    def value(self, battle):
        decision = battle.decision
        if not (decision and decision.reaction):
            return Result(destroy=Wreck in battle.state["b1"])
        key = repr([part for parts in battle.state.values() for part in parts.values() if type(part) is not Dice])
        if key not in self.known:
            self.known[key] = self.pick(decision.side, [self.play(battle, order) for order in self.answers(battle)])
        return self.known[key]

    def play(self, battle, order):
        total = Result()
        for chance, after in rolls(battle, order):
            units = debrief(after.steps[-1:])
            lucks = [dealt - expected for dealt, expected in (luck(units, 0), luck(units, 1))]
            now = Result(0, units["b1"].taken, *lucks)
            parts = zip(total, now, self.value(after), strict=True)
            total = Result(*(so_far + chance * (here + later) for so_far, here, later in parts))
        return total
