"""What the players are told before they choose: an attack's preview, and the defender's prompts."""

from game.engine.components import BATTLE, Health, Unit
from game.engine.names import weapon_name
from game.engine.options import Decision, Kind, Option
from game.engine.orders import PickOrder
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Activation
from game.rulesets.mechastellar.d20 import blows, melee, saves, skill, to_hit
from game.rulesets.mechastellar.d20.components import Challenge, Hit, Skill, Stats, Volley
from game.rulesets.mechastellar.d20.numbers import D20Numbers
from game.rulesets.mechastellar.d20.volley import Resolver


def _to_hit_line(world: World, rules: D20Numbers, attack: Attack) -> str:
    need = to_hit.needed(world, rules, attack)
    start = f"Hits on {need}+"
    if need <= 1:
        start = "Cannot miss"
    elif need > to_hit.DIE:
        start = "Cannot hit"
    return f"{start} (d20 {to_hit.bonus(world, rules, attack):+d} against Evade {to_hit.evade(world, rules, attack)})"


def _roll_lines(world: World, rules: D20Numbers, attack: Attack, auto_hit: bool) -> list[str]:
    if not melee.needs_a_roll(world, rules, attack):
        return ["It has only fists, so the hit is automatic"]
    if auto_hit:
        return [f"Hits automatically{', with no Clash,' if attack.contact else ''} while Skill lasts"]
    if counter := melee.worst_counter(world, rules, attack):
        bonus = to_hit.bonus(world, rules, attack)
        return [
            f"Clash: d20 {bonus:+d} against d20 {world.get(attack.target, Stats).melee:+d}",
            f"Each risks {counter.hit.damage} in return: {percent(counter.wounds)}, before Skill Defense",
        ]
    return [_to_hit_line(world, rules, attack)]


def preview_lines(world: World, rules: D20Numbers, attack: Attack, auto_hit: bool) -> tuple[str, ...]:
    """An attack's rolls in words."""
    hit = blows.hit_of(world, rules, attack)
    lines = _roll_lines(world, rules, attack, auto_hit)
    if melee.guns(world, rules, attack):
        lines.append("It may use defensive fire against the charge")
    lines.append(saves.in_words(hit.save, hit.pen))
    if left := world.get(attack.target, Skill).left:
        lines.append(f"Skill Defense costs {hit.cost}; its pilot has {left}")
    return tuple(lines)


def _name(world: World, uid: str) -> str:
    return world.get(uid, Unit).name


def _to_come(world: World) -> int:
    volley = world.get(BATTLE, Volley)
    return volley.left + len(volley.queue)


def _skill_defense_decision(world: World, hit: Hit) -> Decision:
    left = world.get(hit.target, Health).left
    blow = f"{_name(world, hit.by)} hits {_name(world, hit.target)} for {hit.damage} damage"
    return Decision(
        world.side(hit.target),
        "skill-defense",
        f"{blow}, and it has {left} HP. Use Skill Defense?",
        hit.target,
        reaction=True,
        standing=skill.STANDING_ORDER,
        lethal=hit.damage >= left,
        to_come=_to_come(world),
    )


def _melee_decision(world: World, rules: D20Numbers) -> Decision:
    volley = world.get(BATTLE, Volley)
    weapon = rules.weapons[volley.weapon]
    striker = world.get(BATTLE, Activation).unit
    blade = weapon_name(world, striker, volley.weapon, weapon.name)
    attacker = _name(world, striker)
    defender = _name(world, volley.target)
    return Decision(
        world.side(volley.target),
        "melee",
        f"{attacker} strikes at {defender} ({blade}). How does {defender} answer?",
        volley.target,
        reaction=True,
        standing=melee.STANDING_ORDER,
        lethal=weapon.damage >= world.get(volley.target, Health).left,
        to_come=_to_come(world),
    )


def decision(world: World, rules: D20Numbers) -> Decision | None:
    """What a volley is waiting for, if anything."""
    if hit := world.maybe(BATTLE, Hit):
        return _skill_defense_decision(world, hit)
    return _melee_decision(world, rules) if world.has(BATTLE, Challenge) else None


def _skill_defense_options(world: World, hit: Hit) -> list[Option]:
    """Skill is no use to a unit that is sure to be destroyed."""
    skill_left = world.get(hit.target, Skill).left
    health_after = world.get(hit.target, Health).left - hit.damage
    wounds = blows.unsaved(hit)
    doomed = wounds == 1 and health_after <= 0
    fate = f"left with {health_after} HP" if health_after > 0 else "destroyed"
    outcome = fate if wounds == 1 else f"{percent(wounds)} to be {fate}"
    defended = f"cancels the hit; costs {hit.cost} Skill, and it has {skill_left}"
    taken = f"{saves.in_words(hit.save, hit.pen)} · {outcome}"
    defend = Option(Kind.PICK, PickOrder("skill-defense", hit.target), "Skill Defense", defended, "yes")
    take = Option(Kind.PICK, PickOrder("take-hit", hit.target), "Take the hit", taken, "no")
    return [defend._replace(costs=(0, hit.cost)), take._replace(costs=(wounds, skill_left if doomed else 0))]


def _melee_options(world: World, rules: D20Numbers) -> list[Option]:
    resolver = Resolver(world, rules)
    attack = resolver.assess()
    found = []
    for answer, risk in resolver.risks(attack).items():
        taken, dealt = melee.traded(world, rules, attack, answer)
        detail = (
            f"{percent(risk)} destroyed · deals {dealt.hit.damage} ({percent(dealt.wounds)}) · "
            f"takes {taken.hit.damage} ({percent(taken.wounds)})"
        )
        weapon = weapon_name(world, attack.target, answer.choice, rules.weapons[answer.choice].name)
        harm = (dealt.chance, dealt.wounds, dealt.hit.damage, dealt.hit.cost)
        costs = (risk, taken.chance, *(-amount for amount in harm))
        if answer.action == "clash":
            found.append(Option(Kind.PICK, answer, f"Clash: {weapon}", detail, "no", costs=costs))
        else:
            found.append(Option(Kind.PICK, answer, f"Defensive fire: {weapon}", detail, "yes", costs=costs))
    return found


def options(world: World, rules: D20Numbers) -> list[Option]:
    """The answers to the present prompt."""
    hit = world.maybe(BATTLE, Hit)
    return _skill_defense_options(world, hit) if hit else _melee_options(world, rules)
