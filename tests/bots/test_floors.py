"""Bots among floors. `play_out` raises Refusal if a bot gives an order that is refused."""

from dataclasses import replace
from functools import cache

import pytest

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.events import Moved, Scored
from game.files import records
from game.files.verify import verify
from game.table.figure import Figure
from tests.bots.grounds import twelve_ruins
from tests.bots.test_any_table import IDLE, PLOD, comes_to_blows, deployed, on_table
from tests.staging import SYSTEMS, at, block, deck, happened, stage, under

CLIMBERS = {"mechastellar-d20": "gouf-custom", "mechastellar-ver10": "gouf-custom", "falling-stars": "stock-zaku"}
BLADE = {**PLOD, "weapons": ["heat-hawk"]}
HALL = [  # its only door is in the east, and its upper floor is climbed from inside
    block(24, 30, 12, 0.5, 9, "rock"),
    block(24, 18, 12, 0.5, 9, "rock"),
    block(18, 24, 0.5, 12, 9, "rock"),
    block(30, 21, 0.5, 6, 9, "rock"),
    block(30, 28, 0.5, 4, 9, "rock"),
    deck(21, 24, 6, 12),
    deck(24, 24, 12, 12, 9),
]


TABLES = {}


def studied(setup, seed=0):
    """A battle on a table that other tests share, since bots take seconds to study one."""
    table = TABLES.setdefault((setup.table.layout.model_dump_json(), setup.table.rules.model_dump_json()), setup.table)
    return Battle(replace(setup, table=table, seed=seed))


@cache
def among_ruins(system):
    return on_table(system, twelve_ruins(), units=2)


@pytest.mark.parametrize("system", SYSTEMS)
def test_battles_among_ruins_are_played_out_and_their_records_verify(system):
    for seed, bots in enumerate([["quick", "random"], ["quick", "quick"]]):
        battle = studied(among_ruins(system), seed)
        play_out(battle, seat(bots, seed))
        assert verify(records.read(records.Journal.of(battle).save_in())).status == "verified"


def test_bots_deploy_on_upper_floors_and_under_them():
    setup = among_ruins("mechastellar-d20")
    placed = [figure for seed in range(10) for figure in deployed(studied(setup, seed))]
    assert {figure.feet for figure in placed if setup.table.floor(figure.at) == 3} == {0, 3}


@pytest.mark.parametrize("system", CLIMBERS)
@pytest.mark.parametrize("height", [0, 3])
def test_an_objective_is_held_on_its_own_floor(system, height):
    layout = {"objectives": [{"at": [21, 24, height], "radius": 2}]}
    walls = [block(44, 44, 1, 8, 20, "rock"), block(44, 40, 8, 1, 20, "rock")]  # the enemy is shut in
    ours = at(CLIMBERS[system], 34, 25, 180)
    battle = stage(
        [ours],
        [at(CLIMBERS[system], 46.5, 46)],
        HALL + walls,
        rules=system,
        layout=layout,
        victory="objectives",
        rounds=8,
    )
    battle = play_out(studied(battle.setup), seat(["quick", "quick"], 0))
    assert happened(battle, Scored)
    assert battle.state["a1"][Figure].feet == height


def test_a_tank_leaves_an_objective_that_it_cannot_climb_to_for_one_that_it_can_reach():
    layout = {"objectives": [{"at": [21, 24, 3], "radius": 2}, {"at": [5, 5]}]}
    mission = {"victory": "objectives", "rounds": 10}
    ours = [under(at("heavy-tank", 21, 24))]
    battle = stage(ours, [at("infantry", 46, 46)], [deck(21, 24, 6, 12)], rules="ogresuit", layout=layout, **mission)
    assert happened(play_out(battle, seat(["quick", "random"], 0)), Scored)


@pytest.mark.parametrize(("bot", "height"), [("quick", 0), ("quick", 3), ("cautious", 3), ("veteran", 3)])
def test_a_blade_goes_in_after_one_who_hides(bot, height):
    hider = under(at(IDLE, 19.5, 28.5), height)
    assert comes_to_blows(studied(stage([at(BLADE, 32, 20)], [hider], HALL, rounds=6).setup), bot)


def test_a_blade_does_not_wait_right_under_its_enemy():
    assert comes_to_blows(stage([under(at(BLADE, 24, 24))], [at(IDLE, 24, 24)], [deck(24, 24, 8, 8)], rounds=4))


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_only_way_is_under_a_bridge(system):
    """A rock on the bridge bars the way over it, and its underpass is bent, so that no shot passes."""
    terrain = [block(5, 24, 10, 16, 30, "rock"), block(27, 24, 18, 16, 30, "rock"), deck(14, 24, 8, 16)]
    terrain += [block(14, 24, 8, 16, 30, "rock") | {"bottom": 3}]
    terrain += [block(12.5, 20, 5, 1, 30, "rock"), block(15.5, 28, 5, 1, 30, "rock")]
    battle = studied(on_table(system, {"size": [36, 48], "terrain": terrain}))
    assert comes_to_blows(battle)
    assert any(leg.z == 0 for move in happened(battle, Moved) for leg in move.path)
