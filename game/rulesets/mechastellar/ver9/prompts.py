"""What the players are told before they choose: an attack's preview, and the ways to split a melee pool."""

from typing import TYPE_CHECKING

from game.engine.components import BATTLE, Unit
from game.engine.orders import Decision, Kind, Option, Order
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
        prompt = f"{names[0]} has {ours} dice, and {names[1]} has {theirs}. How many attack? Damage is on average."
        lethal = duel.split(ours, theirs)[1].odds(world).destroy > 0
        return Decision(world.side(attacker), "split", prompt, attacker, True, "Hold back", lethal)
    prompt = f"{names[0]} attacks with {split.declared} of its {ours} dice. How many of {names[1]}'s strike back?"
    lethal = duel.split(split.declared, theirs)[1].odds(world).destroy > 0
    return Decision(world.side(defender), "split", prompt, defender, True, "Strike back", lethal)


def _stake(world: World, exchange: Exchange, share: float = 1.0) -> str:
    odds = exchange.odds(world)
    kill = f" ({percent(odds.destroy * share)} fatal)" * (odds.destroy * share >= 0.005)
    return f"{round(odds.mean_damage * share, -1):.0f}{kill}"


def options(world: World, edition: "Ver9") -> list[Option]:
    declared, duel = world.get(BATTLE, Split).declared, melee.duel(world, edition, edition.present(world))
    ours, theirs, found = duel.blow.attack.dice, duel.counter.attack.dice, []
    uid, whole = (duel.blow.by, ours) if declared is None else (duel.blow.target, theirs)
    for dice in range(whole, 0, -1) if declared is None else range(whole + 1):
        if declared is None:
            least, (most, risk) = duel.split(dice, 0)[0].odds(world).mean_damage, duel.split(dice, theirs)
            detail = f"deals {round(least, -1):.0f} to {_stake(world, most)}, takes up to {_stake(world, risk)}"
            plain = dice == whole
        else:
            blow, counter = duel.split(declared, dice)
            deals = _stake(world, counter, 1 - blow.odds(world).destroy)
            detail, plain = f"takes {_stake(world, blow)}, deals {deals}", dice == 0
        label = f"{dice} attack, {whole - dice} defend"
        found.append(Option(Kind.PICK, Order("split", uid, count=dice), label, detail, "no" if plain else "yes"))
    return found
