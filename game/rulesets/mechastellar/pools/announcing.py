"""Putting an attack in the record with its odds, and keeping the damage expected of it true as players choose."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools import rapid_fire
from game.rulesets.mechastellar.pools.events import PoolAttacked

NOT_ADVANTAGES = ("Cover", rapid_fire.NAME)


class Foresight(NamedTuple):
    """A roll before its dice: its odds, its preview's `lines`, and the attacker's `picks` with their log `notes`."""

    odds: Odds
    lines: Sequence[str]
    picks: tuple[str, ...] = ()
    notes: Sequence[str] = ()


def announce(world: World, attack: Attack, odds: Odds, notes: Sequence[str] = (), strayed: bool = False) -> None:
    """Say that an attack is made. `notes` follow its modifiers, and `strayed` marks a shot that goes elsewhere."""
    applied = [modifier for modifier in attack.modifiers if modifier.applies]
    modifiers = [f"{modifier.name} {modifier.effect}" for modifier in applied]
    if attack.indirect:
        modifiers.append("Indirect")
    attacked = PoolAttacked(
        unit=attack.attacker,
        target=attack.target,
        weapon=attack.weapon_name(world),
        style="missile" if attack.indirect else attack.weapon.style,
        hit=round(odds.hit, 6),
        destroy=round(odds.destroy, 6),
        expected=round(odds.mean_damage, 3),
        caveat=odds.caveat,
        modifiers=(*modifiers, *notes),
        advantages=tuple(modifier.name for modifier in applied if modifier.name not in NOT_ADVANTAGES),
        strayed=strayed,
    )
    world.emit(attacked)


def not_luck(best: Odds, chosen: Odds) -> tuple[float, float]:
    """What a choice adds to the damage that best play promised, and to its chance to destroy. Its event has both."""
    return round(chosen.mean_damage - best.mean_damage, 3), round(chosen.destroy - best.destroy, 6)
