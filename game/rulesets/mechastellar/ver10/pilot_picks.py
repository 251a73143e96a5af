"""A seasoned pilot picks before each roll: Bullseye or Barrage on attack, and Dodge or Guard on defense."""

from game.engine.orders import Choice
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers
from game.rulesets.mechastellar.ver10.opposed import exchange

ATTACKING = ("bullseye", "barrage")
DEFENDING = ("dodge", "guard")


def seasoned(world: World, rules: Ver10Numbers, uid: str) -> bool:
    return world.get(uid, Suit).pilot >= rules.picks.pilot


def choice(rules: Ver10Numbers, key: str) -> Choice:
    amount = getattr(rules.picks, key)
    detail = {"barrage": f"+{amount}d10", "guard": f"+{amount} DEF"}.get(key, f"crits on {rules.crit.face - amount}+")
    return Choice(key, key.capitalize(), detail)


def words(rules: Ver10Numbers, key: str) -> str:
    _, label, detail = choice(rules, key)
    return f"{label} ({detail})"


def best_reply(world: World, rules: Ver10Numbers, attack: Attack, pick: str) -> str:
    """The defending pilot's pick that lets least damage through, if it has a pick."""
    if not seasoned(world, rules, attack.target):
        return ""
    return min(DEFENDING, key=lambda reply: _damage(world, rules, attack, pick, reply))


def picked(world: World, rules: Ver10Numbers, attack: Attack, picks: tuple[str, ...]) -> str:
    """The attacking pilot's pick. It is free, so an order that names none gets the one that does more damage."""
    if picks or not seasoned(world, rules, attack.attacker):
        return picks[0] if picks else ""
    return max(ATTACKING, key=lambda pick: _damage(world, rules, attack, pick, ""))


def _damage(world: World, rules: Ver10Numbers, attack: Attack, pick: str, reply: str) -> float:
    # Rounded, so that a tie falls the same way in every Python.
    return round(exchange(world, rules, attack, pick, reply).odds(world).mean_damage, 6)
