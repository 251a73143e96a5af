"""What the players are told before they choose: an attack's preview, and the defender's prompts."""

from typing import TYPE_CHECKING

from game.engine.components import BATTLE, Health, Unit
from game.engine.orders import Decision, Kind, Option, Order
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.mechastellar import engagement
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Activation
from game.rulesets.mechastellar.d20 import blows, melee, saves, to_hit
from game.rulesets.mechastellar.d20.blows import Blow
from game.rulesets.mechastellar.d20.components import Challenge, Hit, Skill, Stats, Volley
from game.rulesets.mechastellar.d20.volley import Resolver

if TYPE_CHECKING:
    from game.rulesets.mechastellar.d20.ruleset import D20


def save_line(save: int, pen: int) -> str:
    if save + pen > saves.DIE:
        return f"No save: PEN {pen} raises its {save}+ beyond a d8"
    return f"Saves on {save + pen}+" + (f" (its {save}+, raised by PEN {pen})" if pen else "")


def _roll_lines(world: World, edition: "D20", attack: Attack) -> list[str]:
    rules = edition.d20
    bonus = to_hit.bonus(world, rules, attack)
    if not attack.contact:
        need, evade = to_hit.needed(world, rules, attack), to_hit.evade(world, rules, attack)
        start = "Cannot miss" if need <= 1 else "Cannot hit" if need > to_hit.DIE else f"Hits on {need}+"
        return [f"{start} (d20 {bonus:+d} against Evade {evade})"]
    _, *counter = melee.best_clash(world, edition, attack)
    lines = ["It has only fists, so the hit is automatic"]
    if counter:
        lines = [f"Clash: d20 {bonus:+d} against d20 {world.get(attack.target, Stats).melee:+d}"]
        lines.append(f"{percent(counter[0].wounds)} to take {counter[0].hit.damage} in return")
    if (
        engagement.charging(world, rules, attack)
        and not attack.blindsided
        and melee.guns(world, edition, attack.target)
    ):
        lines.append("It may use defensive fire instead")
    return lines


def preview_lines(world: World, edition: "D20", attack: Attack, auto_hit: bool) -> tuple[str, ...]:
    hit, left = blows.hit_of(world, edition.d20, attack), world.get(attack.target, Skill).left
    lines = ["Hits automatically while Skill lasts"] if auto_hit else _roll_lines(world, edition, attack)
    lines.append(save_line(hit.save, hit.pen))
    if left:
        lines.append(f"Skill Defense costs {hit.cost}; its pilot has {left}")
    return tuple(lines)


def decision(world: World, edition: "D20") -> Decision | None:
    if hit := world.maybe(BATTLE, Hit):
        left = world.get(hit.target, Health).left
        ours, theirs = world.get(hit.target, Unit).name, world.get(hit.by, Unit).name
        prompt = f"{theirs} hits {ours} for {hit.damage} damage, and it has {left} HP. Use Skill Defense?"
        return Decision(
            world.side(hit.target), "skill-defense", prompt, hit.target, True, "Skill Defense", hit.damage >= left
        )
    if world.has(BATTLE, Challenge):
        defender = world.get(BATTLE, Volley).target
        weapon = edition.d20.weapons[world.get(BATTLE, Volley).weapon]
        ours, theirs = (world.get(uid, Unit).name for uid in (defender, world.get(BATTLE, Activation).unit))
        prompt = f"{theirs} strikes at {ours} ({weapon.name}). How does {ours} answer?"
        lethal = weapon.damage >= world.get(defender, Health).left
        return Decision(world.side(defender), "melee", prompt, defender, True, "Defensive fire", lethal)
    return None


def answer_blows(world: World, edition: "D20", order: Order) -> tuple[Blow, Blow]:
    """For a way of meeting a melee attack: the attacker's blow, and the defender's."""
    attack = Resolver(edition, world).assess(world.get(BATTLE, Volley))
    if order.action == "clash":
        return melee.clash_blows(world, edition, attack, order.choice)
    shot = blows.rolled(world, edition.d20, melee.answer(world, edition, attack, order.choice))
    stopped = shot.wounds * (shot.hit.damage >= world.get(attack.attacker, Health).left)
    return Blow(1 - stopped, blows.hit_of(world, edition.d20, attack)), shot


def options(world: World, edition: "D20") -> list[Option]:
    if hit := world.maybe(BATTLE, Hit):
        cost = f"cancels the hit; costs {hit.cost} Skill, and it has {world.get(hit.target, Skill).left}"
        return [
            Option(Kind.PICK, Order("skill-defense", hit.target), "Skill Defense", cost, "yes"),
            Option(Kind.PICK, Order("take-hit", hit.target), "Take the hit", save_line(hit.save, hit.pen), "no"),
        ]
    found = []
    for order in Resolver(edition, world).answers():
        theirs, ours = answer_blows(world, edition, order)
        detail = (
            f"{percent(ours.wounds)} to deal {ours.hit.damage}, {percent(theirs.wounds)} to take {theirs.hit.damage}"
        )
        label = f"{'Clash' if order.action == 'clash' else 'Defensive fire'}: {edition.d20.weapons[order.choice].name}"
        found.append(Option(Kind.PICK, order, label, detail, "no" if order.action == "clash" else "yes"))
    return found
