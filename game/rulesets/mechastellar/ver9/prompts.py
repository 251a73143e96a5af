"""What the players are told before they choose: an attack's preview, and the ways to split a melee pool."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from game.engine.components import BATTLE, Unit
from game.engine.options import Choice, Decision, Kind, Option
from game.engine.orders import NumberOrder
from game.engine.views import Odds, percent
from game.engine.world import World
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.pools.wording import plural
from game.rulesets.mechastellar.ver9 import splitting
from game.rulesets.mechastellar.ver9.components import Split
from game.rulesets.mechastellar.ver9.dodge import Comparison
from game.rulesets.mechastellar.ver9.melee import Duel


def shooting_lines(shots: Exchange, comparison: Comparison) -> list[str]:
    """A preview's words for shots that are dodged."""
    stats = f"Shooting {comparison.shooting}, Evade {comparison.evade:+d}"
    return [f"{plural(shots.attack.dice, 'shot')}, dodged on {comparison.needed}+ ({stats})"]


def melee_lines(world: World, duel: Duel, declared: int, replied: int) -> list[str]:
    """A preview's words for a melee, with the splits that its odds suppose."""
    strike = duel.strike(declared, replied)
    all_out = declared == duel.attacker_pool and not replied
    blade = duel.riposte.weapon_name(world)
    return [
        f"Your {strike.attack} against its {strike.defense}",
        "Odds are for all-out attack and defense" if all_out else "Odds follow the standing orders",
        f"It strikes back with {replied}d10 ({blade})" if replied else f"It may split, and strike back ({blade})",
    ]


def decision(world: World, duel: Duel) -> Decision:
    """The attacker must split its pool, or the defender once it has."""
    declared = world.get(BATTLE, Split).declared
    attacker = world.get(duel.blow.by, Unit)
    defender = world.get(duel.blow.target, Unit)
    lethal = splitting.counter_could_destroy(world, duel, declared or duel.attacker_pool)
    if declared is None:
        pools = f"{attacker.name} has {duel.attacker_pool} dice, and {defender.name} has {duel.defender_pool}"
        prompt = f"{pools}. How many attack?"
        return Decision(attacker.side, "split", prompt, duel.blow.by, True, splitting.HOLD_BACK, lethal)
    attack = f"{attacker.name} attacks with {declared} of its {duel.attacker_pool} dice"
    prompt = f"{attack}. How many of {defender.name}'s strike back?"
    return Decision(defender.side, "split", prompt, duel.blow.target, True, splitting.STRIKE_BACK, lethal)


def _stake(odds: Odds) -> str:
    fatal = f" ({percent(odds.destroy)} fatal)" if odds.destroy else ""
    return f"{round(odds.mean_damage, -1):.0f}{fatal}"


def _attackers_stakes(world: World, duel: Duel, declared: int) -> str:
    """The attacker does not yet know the reply, so it is told of the worst for each of the two rolls."""
    parried = duel.strike(declared, 0).odds(world)
    risks = [duel.risk(world, declared, replied) for replied in duel.replies]
    worst = max(risks, key=lambda odds: (odds.destroy, odds.mean_damage))
    return f"deals about {_stake(parried)} if all parry, risks {_stake(worst)}"


def _defenders_stakes(world: World, duel: Duel, declared: int, replied: int) -> str:
    taken = duel.strike(declared, replied).odds(world)
    return f"takes about {_stake(taken)}, deals {_stake(duel.risk(world, declared, replied))}"


def stakes(world: World, duel: Duel, dice: int) -> str:
    """What the side that is being asked stands to deal and to take, if it attacks with that many dice."""
    declared = world.get(BATTLE, Split).declared
    return _attackers_stakes(world, duel, dice) if declared is None else _defenders_stakes(world, duel, declared, dice)


def options(world: World, duel: Duel) -> list[Option]:
    """Three splits with their stakes, the plainest first, and a stepper for the rest."""
    declared = world.get(BATTLE, Split).declared
    if declared is None:
        whole = duel.attacker_pool
        usual = (whole, whole - whole // 4, splitting.half(whole))
        return _splits(duel.blow.by, duel.declarations, usual, partial(stakes, world, duel))
    whole = duel.defender_pool
    usual = (0, splitting.half(whole), whole)
    return _splits(duel.blow.target, duel.replies, usual, partial(stakes, world, duel))


def _splits(uid: str, allowed: range, usual: Sequence[int], stakes: Callable[[int], str]) -> list[Option]:
    whole = max(allowed)
    labels = {dice: f"{dice} attack, {whole - dice} defend" for dice in allowed}
    roles: dict[int, Literal["", "yes", "no"]] = {splitting.half(whole): "yes", usual[0]: "no"}
    found = []
    for dice in dict.fromkeys(usual):
        order = NumberOrder("split", uid, value=dice)
        found.append(Option(Kind.PICK, order, labels[dice], stakes(dice), roles.get(dice, "")))
    if others := [dice for dice in allowed if dice not in usual]:
        order = NumberOrder("split", uid, value=others[len(others) // 2])
        words = tuple(Choice(str(dice), label) for dice, label in labels.items())
        found.append(Option(Kind.NUMBER, order, "Another split", choices=words, least=min(allowed), most=whole))
    return found
