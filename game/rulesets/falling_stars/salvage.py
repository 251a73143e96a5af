"""What can be stripped from beaten suits. One that exploded, or that is still fighting, leaves nothing."""

from game.engine.armory import unamended
from game.engine.components import Disabled, Snapshot, Unit, Wreck
from game.rulesets.falling_stars.components import Arms, Suit
from game.rulesets.falling_stars.numbers import Numbers


def wreckage(rules: Numbers, state: Snapshot, side: int) -> list[str]:
    """The dearest first."""
    found: list[str] = []
    for uid, parts in state.items():
        if Disabled in parts and Wreck not in parts and parts[Unit].side != side:
            found += [unamended(arm.key) for arm in parts[Arms].items if arm.owner == uid]
            found += parts[Suit].fittings
    return sorted(found, key=lambda key: -rules.gear[key].cp)
