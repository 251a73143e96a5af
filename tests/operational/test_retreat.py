import math
from dataclasses import replace

import pytest

from game.bots.players import make_bot
from game.engine.battle import Battle
from game.engine.dice import FixedDice
from game.rulesets.operational.events import Engaged
from tests.ogresuit.field import SPACE, health, until
from tests.operational.front import ATTACK, FAR, attacking, duel, moving, place
from tests.staging import at, block, happened

RETREATS = (6, 6, 1)


def shaken(**extra):
    battle = duel("gundam", "tank", *RETREATS, **extra)
    battle.apply(ATTACK)
    return battle


def test_it_goes_toward_its_own_edge_when_zones_are_swapped():
    setup = replace(attacking([at("gundam", 23, 20)], [at("tank", 20, 20)]).setup, swap_zones=True)
    battle = until(Battle(setup, FixedDice(*RETREATS)), "attack")
    battle.apply(ATTACK)
    assert place(battle, "b1") == (20, 14)


def test_it_swerves_round_a_crater_and_still_goes_two_hexes():
    x, y = place(shaken(terrain=[block(20, 26, 1, 1, 0, "crater")]), "b1")
    assert x != 20 and y > 24 and math.dist((x, y), (20, 20)) == pytest.approx(6, abs=0.002)


def test_difficult_ground_does_not_shorten_it():
    assert place(shaken(terrain=[block(20, 24, 20, 6, 0, "water")]), "b1") == (20, 26)


@pytest.mark.parametrize("extra", [{"y": 44}, {"terrain": [block(20, 22, 30, 0.5, 1, "wall")]}])
def test_a_counter_that_cannot_make_it_is_halved_where_it_stands(extra):
    battle = shaken(**extra)
    assert health(battle) == 1 and place(battle, "b1") == (20, extra.get("y", 20))


@pytest.mark.parametrize(("side", "left"), [(0, 1), (1, 2)])
def test_enemies_bar_the_way_and_friends_do_not(side, left):
    forces = [[at("gundam", 20, 17)], [at("tank", 20, 20), FAR]]
    forces[side].append(at("tank", 20, 22.1))
    battle = attacking(*forces, *RETREATS)
    assert ("Cornered" in [m.name for m in battle.preview(ATTACK).modifiers]) == (left == 1)
    battle.apply(ATTACK)
    assert health(battle) == left


def test_in_space_it_keeps_its_level():
    battle = shaken(layout=SPACE)
    assert place(battle, "b1") == (20, 26) and battle.card("b1").meters[-1].left == 1


def test_whether_it_is_cornered_is_not_carried_over_from_another_battle_on_the_table():
    def is_cornered(battle):
        return "Cornered" in [modifier.name for modifier in battle.preview(ATTACK).modifiers]

    gundam, tank, in_the_way = at("gundam", 20, 17), at("tank", 20, 20), at("tank", 20, 22.1)
    barred = attacking([gundam, in_the_way], [tank, FAR])
    assert is_cornered(barred)
    for forces in ([gundam], [tank, FAR, in_the_way]), ([gundam], [tank, FAR]):
        setup = replace(attacking(*forces).setup, table=barred.table)
        assert not is_cornered(until(Battle(setup), "attack"))


@pytest.mark.parametrize(("bot", "corners"), [("hasty-ace", True), ("quick", False)])
def test_ace_gets_behind_a_counter_to_corner_it_for_its_friends(bot, corners):
    battle = moving([at("dom-squadron", 20, 14), at("dom-squadron", 23, 14)], [at("tank", 20, 20), FAR], 1, 1)
    player = make_bot(bot)
    while not (attacks := happened(battle, Engaged)):
        battle.apply(player.choose(battle))
    assert (attacks[0].advantages == ("Cornered",)) == corners
