"""A seasoned pilot picks before each roll: Bullseye or Barrage on attack, and Dodge or Guard on defense."""

from game.engine.options import Choice
from game.engine.world import World
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.pools.dice import Hand, Worth, counting
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers

ATTACKING = ("bullseye", "barrage")
DEFENDING = ("dodge", "guard")
NO_PICK = ""


def seasoned(world: World, rules: Ver10Numbers, uid: str) -> bool:
    """Whether a unit's pilot has picks."""
    return world.get(uid, Suit).pilot >= rules.picks.pilot


def open_to(world: World, rules: Ver10Numbers, uid: str, picks: tuple[str, ...]) -> tuple[str, ...]:
    """What a unit's pilot chooses among: those `picks`, or else only `NO_PICK`."""
    return picks if seasoned(world, rules, uid) else (NO_PICK,)


def faces(rules: Ver10Numbers, lower: int = 0) -> Worth:
    """What each face counts, with crits coming `lower` than usual."""
    return counting(rules.success, rules.crit.face - lower, rules.crit.counts)


def picked(rules: Ver10Numbers, hand: Hand, pick: str) -> Hand:
    """A hand with a pick made for it."""
    match pick:
        case "bullseye":
            return hand._replace(worth=faces(rules, rules.picks.bullseye))
        case "barrage":
            return hand._replace(dice=min(hand.dice + rules.picks.barrage, rules.most_dice))
        case "dodge":
            return hand._replace(worth=faces(rules, rules.picks.dodge))
        case "guard":
            return hand._replace(bonus=hand.bonus + rules.picks.guard)
    return hand


def choice(rules: Ver10Numbers, pick: str) -> Choice:
    """A pick's name, and what it does."""
    amount = getattr(rules.picks, pick)
    match pick:
        case "barrage":
            detail = f"+{amount}d10"
        case "guard":
            detail = f"+{amount} DEF"
        case _:
            detail = f"crits on {rules.crit.face - amount}+"
    return Choice(pick, pick.capitalize(), detail)


def words(rules: Ver10Numbers, pick: str) -> str:
    """A pick in words, such as `Guard (+1 DEF)`."""
    described = choice(rules, pick)
    return f"{described.label} ({described.detail})"
