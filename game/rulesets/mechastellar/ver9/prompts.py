"""What the players are told before they choose: an attack's preview, and the ways to split a melee pool."""

from typing import TYPE_CHECKING

from game.engine.components import BATTLE, Unit
from game.engine.orders import Choice, Decision, Kind, Option, Order
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.pools.log import plural
from game.rulesets.mechastellar.ver9 import dodge, melee
from game.rulesets.mechastellar.ver9.components import Split

if TYPE_CHECKING:
    from game.rulesets.mechastellar.ver9.ruleset import Ver9


def preview_lines(world: World, edition: "Ver9", attack: Attack, exchange: Exchange) -> list[str]:
    if attack.contact:
        blade = melee.duel(world, edition, attack).riposte.weapon.name
        return [
            f"Your {exchange.attack} against its {exchange.defense}",
            "Odds are for all-out attack and defense",
            f"It may split, and strike back ({blade})",
        ]
    shooting, evade = dodge.compared(world, edition.ver9, attack)
    need = dodge.needed(edition.ver9, shooting, evade)
    return [f"{plural(exchange.attack.dice, 'shot')}, dodged on {need}+ (Shooting {shooting}, Evade {evade:+d})"]


def decision(world: World, edition: "Ver9") -> Decision | None:
    split = world.maybe(BATTLE, Split)
    if split is None:
        return None
    duel = melee.duel(world, edition, edition.present(world))
    attacker, defender = duel.blow.by, duel.blow.target
    ours, theirs = duel.blow.attack.dice, duel.counter.attack.dice
    names = world.get(attacker, Unit).name, world.get(defender, Unit).name
    if split.declared is None:
        prompt = f"{names[0]} has {ours} dice, and {names[1]} has {theirs}. How many attack?"
        lethal = duel.split(ours, theirs)[1].odds(world).destroy > 0
        return Decision(world.side(attacker), "split", prompt, attacker, True, "Hold back", lethal)
    prompt = f"{names[0]} attacks with {split.declared} of its {ours} dice. How many of {names[1]}'s strike back?"
    lethal = duel.split(split.declared, theirs)[1].odds(world).destroy > 0
    return Decision(world.side(defender), "split", prompt, defender, True, "Strike back", lethal)


def _stake(world: World, exchange: Exchange, share: float = 1.0) -> str:
    odds = exchange.odds(world)
    kill = f" ({percent(odds.destroy * share)} fatal)" * (odds.destroy * share >= 0.005)
    return f"{round(odds.mean_damage * share, -1):.0f}{kill}"


def _stakes(world: World, duel: melee.Duel, declared: int | None, dice: int) -> str:
    """Average damage both ways. The attacker does not yet know the reply, so it is given the extremes."""
    if declared is None:
        parried, (unopposed, risk) = duel.split(dice, 0)[0], duel.split(dice, duel.counter.attack.dice)
        least = round(parried.odds(world).mean_damage, -1)
        return f"deals about {least:.0f} to {_stake(world, unopposed)}, takes up to {_stake(world, risk)}"
    blow, counter = duel.split(declared, dice)
    return f"takes about {_stake(world, blow)}, deals {_stake(world, counter, 1 - blow.odds(world).destroy)}"


def options(world: World, edition: "Ver9") -> list[Option]:
    """Three splits with their stakes, the plainest first, and a stepper for the rest."""
    declared, duel = world.get(BATTLE, Split).declared, melee.duel(world, edition, edition.present(world))
    uid, splits = duel.choice(declared)
    whole, found = splits[-1], list[Option]()
    usual = (whole, whole - whole // 4, whole - whole // 2) if declared is None else (0, whole // 2, whole)
    for dice in dict.fromkeys(usual):
        label, detail = f"{dice} attack, {whole - dice} defend", _stakes(world, duel, declared, dice)
        found.append(Option(Kind.PICK, Order("split", uid, count=dice), label, detail, "yes" if found else "no"))
    if others := [dice for dice in splits if dice not in usual]:
        order = Order("split", uid, count=others[len(others) // 2])
        rests = tuple(Choice(str(dice), f"{dice} attack, {whole - dice} defend") for dice in splits)
        found.append(Option(Kind.NUMBER, order, "Another split", choices=rests, least=splits[0], most=whole))
    return found
