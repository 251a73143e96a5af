"""What the acting unit is offered."""

from typing import TYPE_CHECKING

from game.engine.components import other
from game.engine.orders import Kind, Option, Order
from game.engine.world import World
from game.rulesets.mechastellar import hop
from game.rulesets.mechastellar.components import Activation, Suit
from game.table.figure import Figure, distance

if TYPE_CHECKING:
    from game.rulesets.mechastellar.edition import Edition


def _attacks(edition: "Edition", world: World, activation: Activation) -> list[Option]:
    uid, found = activation.unit, []
    figure = world.get(uid, Figure)
    gaps = {key: distance(figure, mark) for key, mark in world.figures(other(world.side(uid)))}
    weapons = world.get(uid, Suit).weapons
    armed = sum(edition.numbers.weapons[key].melee for key in weapons) > 1
    for key in weapons:
        line, most = edition.weapon_line(key), edition.shots(activation, key)
        enemies = [enemy for enemy, gap in gaps.items() if most and gap <= edition.numbers.weapons[key].range + 1]
        for action in ("attack", "lob")[: 1 + ("indirect" in edition.numbers.weapons[key].traits)]:
            order = Order(action, uid, choice=key)
            targets = tuple(t for t in enemies if not edition.declare(world, order._replace(target=t)).refusal)
            if key == "fists" and armed and not targets:
                continue
            label = line.label + " (indirect)" * (action == "lob")
            choices = edition.attack_choices(world, uid, key)
            refusal = "" if most else edition.cannot_pay(activation, key)
            found.append(Option(Kind.AIM, order, label, line.detail, "", targets, choices, 1, max(most, 1), refusal))
    return found


def options(edition: "Edition", world: World, activation: Activation) -> list[Option]:
    uid = activation.unit
    hops = [hop.option(world, edition.numbers)] if "jump" in world.get(uid, Suit).traits else []
    return [
        Option(Kind.MOVE, Order("move", uid), "Move"),
        *_attacks(edition, world, activation),
        *hops,
        Option(Kind.PICK, Order("end", uid), "End activation", role="end"),
    ]
