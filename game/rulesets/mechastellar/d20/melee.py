"""In base contact the defender chooses: Clash, or defensive fire against a charge."""

from functools import cache

from game.engine.armory import unamended
from game.engine.components import Health
from game.engine.dice import Call, at_least
from game.engine.names import weapon_name
from game.engine.orders import PickOrder
from game.engine.world import World
from game.rulesets.mechastellar import assessing, engagement
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.d20 import blows, skill, to_hit
from game.rulesets.mechastellar.d20.blows import Blow
from game.rulesets.mechastellar.d20.components import Hit, Stats
from game.rulesets.mechastellar.d20.events import Clashed
from game.rulesets.mechastellar.d20.numbers import D20Numbers

STANDING_ORDER = "Defensive fire"


def blades(world: World, rules: D20Numbers, uid: str) -> list[str]:
    """What a defender can clash with. With nothing but fists it is hit automatically."""
    return [key for key in world.get(uid, Suit).weapons if rules.weapons[key].melee and unamended(key) != "fists"]


def guns(world: World, rules: D20Numbers, attack: Attack) -> list[str]:
    """What the defender may fire at a charger. It has no time to when it is blindsided."""
    if not attack.contact or attack.blindsided or not engagement.charging(world, rules, attack):
        return []
    return [key for key in world.get(attack.target, Suit).weapons if "defensive" in rules.weapons[key].traits]


def needs_a_roll(world: World, rules: D20Numbers, attack: Attack) -> bool:
    return not attack.contact or bool(blades(world, rules, attack.target))


def buys_hit(world: World, rules: D20Numbers, attack: Attack, wanted: bool) -> bool:
    """Whether an attacker who wants an automatic hit pays for this one. It never pays for what is automatic anyway."""
    if not wanted or skill.cannot_auto_hit(world, rules, attack.attacker, attack.target):
        return False
    return needs_a_roll(world, rules, attack)


def clashes(world: World, rules: D20Numbers, attack: Attack) -> list[PickOrder]:
    usable = blades(world, rules, attack.target) if attack.contact else []
    return [PickOrder("clash", attack.target, choice=key) for key in usable]


def answers(world: World, rules: D20Numbers, attack: Attack, bought: bool) -> list[PickOrder]:
    """The ways in which the defender may meet an attack. There is no Clash against a hit that is `bought`."""
    fire = [PickOrder("defensive-fire", attack.target, choice=key) for key in guns(world, rules, attack)]
    return fire if bought else [*clashes(world, rules, attack), *fire]


def lethal(world: World, attack: Attack) -> bool:
    return attack.weapon.damage >= world.get(attack.target, Health).left


@cache
def clash_chance(lead: int) -> float:
    """That the attacker wins with this much more M.ATK: it wins ties, and rerolls its own die once if behind."""
    misses = [1 - blows.at_least(to_hit.DIE, face - lead) for face in range(1, to_hit.DIE + 1)]
    return 1 - sum(miss * miss for miss in misses) / to_hit.DIE


def _lead(world: World, rules: D20Numbers, attack: Attack) -> int:
    return to_hit.bonus(world, rules, attack) - world.get(attack.target, Stats).melee


def aimed(world: World, rules: D20Numbers, attack: Attack) -> Blow:
    """Any attack's blow at its target: rolled against Evade, won in a Clash, or automatic against fists."""
    if attack.contact and blades(world, rules, attack.target):
        return Blow(clash_chance(_lead(world, rules, attack)), blows.hit_of(world, rules, attack))
    return blows.rolled(world, rules, attack, automatic=attack.contact)


def counter(world: World, rules: D20Numbers, attack: Attack, blade: str) -> Blow:
    """The defender's blow in a Clash. Either it or the attacker's lands."""
    hit = blows.hit_of(world, rules, assessing.reply(world, rules, attack, blade))
    return Blow(1 - clash_chance(_lead(world, rules, attack)), hit)


def worst_counter(world: World, rules: D20Numbers, attack: Attack) -> Blow | None:
    """The counter-hit of the defender's most harmful blade, if there can be a Clash."""
    found = [counter(world, rules, attack, clash.choice) for clash in clashes(world, rules, attack)]
    return max(found, key=lambda blow: blow.mean_damage, default=None)


def defensive_fire(world: World, rules: D20Numbers, attack: Attack, gun: str) -> Blow:
    return blows.rolled(world, rules, assessing.reply(world, rules, attack, gun))


def traded(world: World, rules: D20Numbers, attack: Attack, answer: PickOrder) -> tuple[Blow, Blow]:
    """The blow that the defender takes and the one that it deals, if it meets an attack with that answer."""
    blow = aimed(world, rules, attack)
    if answer.action == "clash":
        return blow, counter(world, rules, attack, answer.choice)
    shot = defensive_fire(world, rules, attack, answer.choice)
    stops_it = shot.hit.damage >= world.get(attack.attacker, Health).left
    return blow._replace(chance=1 - shot.wounds if stops_it else 1.0), shot


def clash(world: World, rules: D20Numbers, attack: Attack, blade: str) -> Hit:
    """Roll it, and return the winner's hit."""
    counter_blow = counter(world, rules, attack, blade)
    bonus = to_hit.bonus(world, rules, attack)
    parry_bonus = world.get(attack.target, Stats).melee
    die = to_hit.DIE
    dice = [world.roll(die, lambda: Call(attack.attacker, "to strike", f"adds {bonus:+d}, and wins a tie"))]
    parry = world.roll(die, lambda: Call(attack.target, "to clash", at_least(dice[0] + bonus + 1 - parry_bonus, die)))
    needed = parry + parry_bonus - bonus
    if dice[0] < needed:
        dice.append(world.roll(die, lambda: Call(attack.attacker, "to strike again", at_least(needed, die))))
    won = dice[-1] + bonus >= parry + parry_bonus
    world.emit(
        Clashed(
            unit=attack.target,
            attacker=attack.attacker,
            weapon=weapon_name(world, attack.target, blade, rules.weapons[blade].name),
            dice=tuple(dice),
            bonus=bonus,
            parry=parry,
            parry_bonus=parry_bonus,
            won=won,
            expected=round(counter_blow.mean_damage, 3),
        )
    )
    return blows.hit_of(world, rules, attack) if won else counter_blow.hit
