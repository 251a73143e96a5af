"""Setting out a few suits. The plain suit has tolerance 21, Power 4 and soak 3, aims at +6 and dodges at +6."""

from pathlib import Path

from game.engine.components import Health, unit_names
from game.engine.orders import AttackOrder, RefereeSet
from game.files.document import Document
from game.rulesets.falling_stars.components import Arms, Pace
from game.rulesets.falling_stars.design import Built
from tests.staging import at, rules_named, stage

PLAIN = {"name": "Suit", "armor": 6, "output": 7, "precision": 6, "maneuverability": 6}
HIT, MISS = (6, 1), (1, 6)


def ruleset():
    return rules_named("falling-stars")


def design(**changes):
    return Document(PLAIN | changes, Path("test")).read(ruleset().designing.design_schema, ruleset().rules)


def built(**changes):
    return Built(ruleset().rules, design(**changes))


def faults(**changes):
    return " ".join(built(**changes).faults())


def suit(x, y=10, **changes):
    return at(PLAIN | {"veteran": True} | changes, x, y)


def fight(blue, orange, *dice, **extra):
    """a1 rolls a 6 for its AP and every other suit a 1, so equal pilots act in the order given, with 17 and 12."""
    opening = [6] + [1] * (len(blue) + len(orange) - 1)
    return stage(blue, orange, dice=[*opening, *dice], rules="falling-stars", **extra)


def duel(*dice, gap=0.5, ours=None, theirs=None, **extra):
    return fight([suit(10, **(ours or {}))], [suit(11.5 + gap, **(theirs or {}))], *dice, **extra)


def blow(key, *picks, by="a1", on="b1", count=1):
    return AttackOrder("attack", by, on, key, count, picks)


def option(battle, label):
    return next(option for option in battle.options if option.label.startswith(label))


def choose(battle, *labels):
    for label in labels:
        battle.apply(option(battle, label).order)


def offered(battle):
    return [o.label for o in battle.options if not o.refusal and (o.targets or o.order.action != "attack")]


def referee(battle, uid, meter, value):
    battle.apply(RefereeSet(unit=uid, meter=meter, value=value))


def hp(battle, uid):
    return battle.state[uid][Health].left


def ap(battle, uid):
    return battle.state[uid][Pace].ap


def arms(battle, uid):
    return battle.state[uid][Arms].items


def held(battle, uid):
    return [arm.key for arm in arms(battle, uid) if arm.held]


def markers(battle):
    with battle.world() as world:
        return battle.ruleset.showing.markers(world)


def status(battle, uid):
    with battle.world() as world:
        return battle.ruleset.showing.status(world, uid)


def logged(battle, order):
    names = unit_names(battle.state)
    return [line.text for event in battle.apply(order) for line in event.lines(names)]
