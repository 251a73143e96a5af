"""The random-play harness that every rule system must pass."""

from dataclasses import fields, replace
from random import Random

from game.bots.random import RandomBot, complete, open_options
from game.engine.battle import Battle
from game.engine.components import Unit, unit_names
from game.engine.options import Kind
from game.engine.orders import Leg, PickOrder, Refusal
from game.files import records
from game.files.verify import verify

LONGEST = 20_000


def nonsense(battle, rng):
    """An offered order with a field or two spoiled."""
    order = rng.choice(battle.options).order
    spoiled = {
        "action": rng.choice(["dance", "begin", *[option.order.action for option in battle.options]]),
        "unit": rng.choice([*battle.state, "nobody"]),
        "target": rng.choice([*battle.state, "nobody"]),
        "choice": "nothing",
        "weapon": "nothing",
        "shots": rng.choice([-1, 0, 10**6]),
        "value": rng.choice([-1, 0, 10**6]),
        "picks": ("nothing", *rng.sample(list(battle.state), 2)),
        "at": (rng.uniform(-9, 99), rng.uniform(-9, 99)),
        "facing": rng.uniform(-999, 999),
        "legs": (Leg(rng.uniform(-9, 99), rng.uniform(-9, 99), rng.choice(["walk", "back", "jump", "swim"])),),
    }
    names = rng.sample([field.name for field in fields(order)], rng.choice([1, 2]))
    return replace(order, **{name: spoiled[name] for name in names})


def check_position(battle, rng):
    before = battle.state
    assert battle.decision.side in battle.setup.sides and open_options(battle)
    for option in battle.options:
        if option.refusal:
            assert battle.refusal(replace(option.order, target=option.targets[0]) if option.targets else option.order)
    for option in rng.sample(open_options(battle), min(len(open_options(battle)), 6)):
        order = complete(battle, option, rng)
        assert battle.refusal(order) == "", order
        if option.kind is Kind.AIM:
            preview = battle.preview(order)
            assert not preview.refusal
            assert preview.odds is None or abs(sum(chance for _, chance in preview.odds.damage) - 1) < 1e-6
    battle.refusal(nonsense(battle, rng))  # accepted or refused, but never an error
    try:
        battle.apply(PickOrder("dance"))
        raise AssertionError("nonsense was accepted")
    except Refusal as refusal:
        assert str(refusal) and battle.state is before
    showing = battle.ruleset.showing
    with battle.world() as world:
        for uid in rng.sample([uid for uid, _ in world.each(Unit)], 2):
            assert showing.card(world, uid).name and showing.status(world, uid)
        showing.markers(world), showing.gauges(world, 0), showing.tray(world)
    assert battle.state is before


def play_at_random(setup, seed, folder, every=3):
    """Every `every` orders: offered options are accepted, and a refusal changes nothing."""
    battle, rng, bot = Battle(replace(setup, seed=seed)), Random(seed), RandomBot(seed)
    path = records.Journal.of(battle).save_in(folder)
    while battle.decision:
        assert len(battle.steps) < LONGEST, "the battle does not end"
        if len(battle.steps) % every == 0:
            check_position(battle, rng)
        before, decision, order = battle.state, battle.decision, bot.choose(battle)
        for event in battle.apply(order):
            event.lines(unit_names(battle.state))
            assert type(event) in battle.ruleset.event_types[event.kind]
        if battle.can_undo and rng.random() < 0.2:
            after = battle.state
            battle.undo()
            assert (battle.state, battle.decision) == (before, decision)
            battle.apply(order)
            assert battle.state == after
    record = records.read(path)
    assert record.steps == battle.steps
    assert verify(record).status == "verified"
    return battle
