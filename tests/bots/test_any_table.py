"""On any legal table, a bot that can reach a fight does."""

import math
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from game.bots import candidates, positioning
from game.bots.players import seat
from game.engine.advice import advisor_of
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.events import Attacked
from game.engine.orders import MoveOrder
from game.engine.schemas import Force, Mission
from game.files.scenarios import load_scenario
from game.lab.generator import STYLES, generate
from game.table.figure import Figure
from game.table.layout import Layout
from game.table.table import Table
from tests.staging import SYSTEMS, at, block, rules_named, stage

SEALED_YARDS = [
    *[block(24, y, 20, 1, 6, "rock") for y in (7.5, 40.5)],
    *[block(x, y, 1, 8, 6, "rock") for x in (14.5, 33.5) for y in (4, 44)],
]
PLOD = {"name": "Plod", "frame": 2, "performance": 1, "role": "gunner", "weapons": ["machine-gun"]}
IDLE = {**PLOD, "printed": {"move": 0, "ap": 0}}


@cache
def usual(system):
    return load_scenario(None, rules_named(system))


def on_table(system, layout, units=2):
    """The system's first few units on both sides, with rounds enough to walk the table's edges twice."""
    setup = usual(system)
    if isinstance(layout, dict):
        layout = Layout.model_validate(layout, context=setup.table.rules)
    force = Force("Alike", tuple(entry._replace(at=None) for entry in setup.forces[0].entries[:units]))
    setup = replace(setup, table=Table(layout, setup.table.rules), forces=(force, force))
    with Battle(setup).world() as world:
        pace = max(advisor_of(setup.ruleset).pace(world, uid) for uid, _ in world.each(Unit))
    return replace(setup, mission=Mission(rounds=6 + math.ceil(sum(layout.size) / pace)))


def comes_to_blows(battle, bot="quick"):
    bots = seat([bot, bot], battle.setup.seed)
    while decision := battle.decision:
        if any(isinstance(event, Attacked) for event in battle.apply(bots[decision.side].choose(battle))):
            return True
    return False


def deployed(battle):
    bots = seat(["quick", "quick"], battle.setup.seed)
    while not battle.round:
        battle.apply(bots[battle.decision.side].choose(battle))
    return [parts[Figure] for parts in battle.state.values() if Figure in parts]


def widest_base(system):
    setup = usual(system)
    return max(setup.ruleset.designing.sheet(entry.design).base for entry in setup.forces[0].entries[:2])


@pytest.mark.parametrize("system", SYSTEMS)
def test_nobody_deploys_in_a_sealed_yard(system):
    setup = on_table(system, {"size": [48, 48], "terrain": SEALED_YARDS}, units=4)
    for seed in range(4):
        figures = deployed(Battle(replace(setup, seed=seed)))
        assert figures and not [figure for figure in figures if 14 < figure.x < 34 and abs(figure.y - 24) > 16]
    assert comes_to_blows(Battle(setup))


def test_a_large_force_breaks_formation_to_keep_out_of_a_sealed_yard():
    setup = on_table("operational", {"size": [48, 48], "terrain": SEALED_YARDS})
    host = Force("Host", setup.forces[0].entries[:1] * 10)
    figures = deployed(Battle(replace(setup, forces=(host, host))))
    assert len(figures) == 20 and not [figure for figure in figures if 14 < figure.x < 34]


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_goes_round_a_block_that_is_too_tall_to_climb(system):
    assert comes_to_blows(Battle(on_table(system, {"size": [48, 48], "terrain": [block(24, 24, 40, 12, 16)]})))


@pytest.mark.parametrize("seed", range(4))
def test_slow_suits_go_round_a_block_that_others_could_climb(seed):
    plods = [{"unit": PLOD, "count": 3}]
    assert comes_to_blows(stage(plods, plods, [block(24, 24, 40, 12, 10)], rounds=10, seed=seed))


def test_slow_suits_cross_a_vast_plain_without_dawdling():
    plods = [{"unit": PLOD, "count": 3}]
    assert comes_to_blows(stage(plods, plods, layout={"size": [240, 240]}, rounds=16))


def test_an_objective_is_reached_on_a_vast_plain():
    layout = {"size": [240, 240], "objectives": [{"at": [61, 63]}]}
    battle = stage([at(PLOD, 20, 5, 90)], [at(IDLE, 230, 230)], layout=layout, victory="objectives", rounds=12)
    assert not comes_to_blows(battle) and battle.result.winner == 0


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("size", [(240, 240), (24, 200)])
def test_the_forces_meet_on_a_long_table(system, size):
    assert comes_to_blows(Battle(on_table(system, {"size": size})))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("thickness", [1, 5])
def test_it_walks_through_doorways_that_are_one_base_wide(system, thickness):
    """Two walls, with their doors at opposite ends, so that nobody can shoot without passing through one."""
    base = widest_base(system)
    terrain = []
    for y, door in ((14, 7.3), (34, 29.1)):
        west = door - base / 2
        east = door + base / 2
        terrain += [
            block(west / 2, y, west, thickness, 30, "rock"),
            block((east + 36) / 2, y, 36 - east, thickness, 30, "rock"),
        ]
    assert comes_to_blows(Battle(on_table(system, {"size": [36, 48], "terrain": terrain})))


@pytest.mark.parametrize("spare", [0, 0.1, 0.4])
@pytest.mark.parametrize("angle", [0, 20])
def test_it_follows_a_long_corridor(spare, angle):
    """The enemy cannot move, and cannot be seen from any part of the corridor."""
    slant = math.tan(math.radians(angle)) * 22
    west = 9.3
    east = west + (1.5 + spare) / math.cos(math.radians(angle))
    terrain = [
        {"kind": "rock", "height": 9, "polygon": [(0, 12), (west, 12), (west + slant, 34), (0, 34)]},
        {"kind": "rock", "height": 9, "polygon": [(east, 12), (48, 12), (48, 34), (east + slant, 34)]},
    ]
    assert comes_to_blows(stage([at(PLOD, 40, 5, 90)], [at(IDLE, 44, 38)], terrain, rounds=16))


def test_it_closes_to_shoot_across_ground_that_nobody_can_cross():
    """The river is narrow enough at one end only."""
    river = {"kind": "crater", "polygon": [(0, 22), (48, 9), (48, 39), (0, 26)]}
    assert comes_to_blows(stage([at(PLOD, 44, 3, 90)], [at(IDLE, 6, 33)], [river], rounds=10))


def generated(system, seed):
    rng = Random(f"{system} {seed}")
    size = [round(18 * 8 ** rng.random()) for _ in range(2)]
    return generate(
        usual(system).table.rules, rng.choice(list(STYLES)), seed, rng.uniform(0.5, 1.5), rng.random() < 0.5, size
    )


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(2))
def test_it_reaches_a_fight_on_a_generated_table_of_any_size(system, seed):
    """The generator always leaves a way between the zones."""
    setup = replace(on_table(system, generated(system, seed)), seed=seed)
    assert comes_to_blows(Battle(setup), ["quick", "cautious"][seed % 2])


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_bot_never_walks_to_where_it_stands(system, monkeypatch):
    """Such a move costs nothing, so it would be chosen again for ever."""
    monkeypatch.setattr(candidates, "_measured_out", lambda outlook, _: [outlook.figure.position])
    monkeypatch.setattr(positioning, "noise", lambda _, count: (np.arange(count) == 1) * 1e6)
    battle = Battle(replace(usual(system), seed=1))
    bots = seat(["quick", "quick"], 1)
    walks = []
    while battle.decision and len(battle.steps) < 60:
        order = bots[battle.decision.side].choose(battle)
        if isinstance(order, MoveOrder) and order.legs:
            end = order.legs[-1]
            walks.append(math.dist(battle.state[order.unit][Figure].at, (end.x, end.y)))
        battle.apply(order)
    assert min(walks) > 0
