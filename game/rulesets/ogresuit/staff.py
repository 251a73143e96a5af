"""The exact odds of a group's attacks on one unit, each of which meets it as the last left it."""

from collections.abc import Sequence
from functools import cache

from game.engine.components import BATTLE, Health
from game.engine.staff import Combined, Command
from game.engine.world import World
from game.rulesets.ogresuit import firing, rolls
from game.rulesets.ogresuit.attack import Gun, bears, ready_guns
from game.rulesets.ogresuit.components import Machine
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.ogresuit.playing import Skirmish
from game.rulesets.ogresuit.rolls import DESTROYED, Condition, Fate
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.staff import Reaches, WargameStaff
from game.table.figure import Figure


def _destroys(world: World, rules: Numbers, guns: Sequence[Gun], target: str) -> float:
    """The guns fire in the order that a command takes them, and a shield is used as well as it can be."""
    start = world.snapshot()

    def meet(condition: Condition) -> None:
        world.restore(start | {target: dict(condition)})

    @cache
    def aim(gun: Gun, condition: Condition) -> tuple[tuple[float, float, bool], str]:
        """How telling a gun's attack would be, and on which part."""
        meet(condition)
        part = rolls.weakest_part(world, rules, gun, target)
        odds = firing.odds(world, rules, firing.weigh(world, rules, [gun], target, part))
        return (odds.destroy, odds.undefended.mean_damage, odds.hit > 0), part

    @cache
    def fates(gun: Gun, condition: Condition, part: str) -> list[Fate]:
        meet(condition)
        return rolls.fates(world, rules, gun, target, part)

    def firing_on(condition: Condition, gun: Gun, part: str, count: int, others: tuple[Gun, ...]) -> float:
        if condition == DESTROYED or not count:
            return chance(condition, others)
        total = 0.0
        for fate in fates(gun, condition, part):
            choices = {fate.taken, fate.shielded}
            total += fate.chance * min(firing_on(after, gun, part, count - 1, others) for after in choices)
        return total

    @cache
    def chance(condition: Condition, ready: tuple[Gun, ...]) -> float:
        if condition == DESTROYED or not ready:
            return float(condition == DESTROYED)
        gun = max(dict.fromkeys(ready), key=lambda each: aim(each, condition)[0])
        place = ready.index(gun)
        _, part = aim(gun, condition)
        return firing_on(condition, gun, part, rules.weapons[gun.weapon].attacks, ready[:place] + ready[place + 1 :])

    return round(chance(rolls.condition_of(world, target), _standing_for(world, guns)), 12)


def _standing_for(world: World, guns: Sequence[Gun]) -> tuple[Gun, ...]:
    """Each gun is stood for by the first that is like it, so that like guns are weighed once."""
    firsts: dict[object, Gun] = {}
    alike = [(gun.weapon, world.get(gun.unit, Machine).chassis, world.get(gun.unit, Health)) for gun in guns]
    return tuple(firsts.setdefault(likeness, gun) for likeness, gun in zip(alike, guns, strict=True))


class MachineStaff(WargameStaff):
    def __init__(self, game: Skirmish, reaches: Reaches) -> None:
        super().__init__(game, reaches)
        self.rules = game.rules

    def weigh(self, world: World, command: Command, phases: Sequence[str]) -> Combined:
        if "fire" not in phases:
            return Combined(0, 0)
        world.set(BATTLE, world.get(BATTLE, Phase)._replace(name="fire"))
        combined = Combined.of(list(self.attacks(world, command).values()))
        # A gun that is too weak now may be of use once some squads have fallen.
        ready = [gun for uid in command.units if world.has(uid, Figure) for gun in ready_guns(world, uid)]
        guns = [gun for gun in ready if bears(world, self.rules, gun, command.target)]
        return combined._replace(destroy=_destroys(world, self.rules, guns, command.target), verb="destroy")
