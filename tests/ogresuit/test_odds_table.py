from fractions import Fraction

import pytest

from game.engine.orders import AttackOrder
from game.rulesets.ogresuit import odds_table
from game.rulesets.ogresuit.events import VehicleDisabled
from tests.ogresuit.field import FAR, column, fire, firing, health, suit
from tests.staging import at, happened, rules_named

PRINTED = """
1 - - - D D
2 - - D D X
3 - D D X X
4 - D X X X
5 D X X X X
6 X X X X X
"""
ROWS = [row.split()[1:] for row in PRINTED.strip().splitlines()]
# One attack for each column, on a lone vehicle.
ATTACKS = [
    ("1-2", "gev", "gev-gun", "heavy-tank"),
    ("1-1", "gev", "gev-gun", "gev"),
    ("2-1", "heavy-tank", "tank-gun", "gev"),
    ("3-1", "howitzer", "howitzer", "gev"),
    ("4-1", "heavy-tank", "tank-gun", "howitzer"),
]


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize("index", range(5))
def test_every_cell_in_play(index, die):
    odds, attacker, weapon, target = ATTACKS[index]
    battle = firing([at(attacker, 10, 10)], [at(target, 14, 10), FAR], die)
    assert column(battle, fire(weapon)) == odds
    battle.apply(fire(weapon))
    assert ("X" if not health(battle) else "D" if happened(battle, VehicleDisabled) else "-") == ROWS[die - 1][index]


@pytest.mark.parametrize(
    ("attack", "defense", "name"), [(1, 3, "under 1-2"), (1, 2, "1-2"), (2, 3, "1-2"), (5, 3, "1-1"), (14, 3, "4-1")]
)
def test_odds_round_in_the_defenders_favor(attack, defense, name):
    assert odds_table.column(rules_named("ogresuit").rules, Fraction(attack, defense))[0] == name


def test_five_to_one_destroys_with_no_roll():
    battle = firing([at("howitzer", 10, 10)], [at("howitzer", 14, 10), FAR])
    battle.apply(fire("howitzer"))
    assert health(battle) == 0 and not battle.steps[-1].dice


def test_under_one_to_two_does_nothing():
    battle = firing([at(suit("infantry", squads=1), 10, 10)], [at("heavy-tank", 12, 10)])
    assert battle.preview(fire("rifles")).odds.hit == 0
    battle.apply(fire("rifles"))
    assert health(battle) == 1 and not happened(battle, VehicleDisabled)


def test_the_sources_bazooka_example():
    enemies = [at("infantry", 16, 10), at("heavy-tank", 10, 16), at("gundam", 4, 10)]
    battle = firing([at("zaku-ii-bazooka", 10, 10)], enemies)
    assert [column(battle, fire("bazooka", target)) for target in ("b1", "b2", "b3")] == ["2-1", "3-1", "1-1"]


@pytest.mark.parametrize(("die", "squads"), [(1, 3), (2, 2), (4, 0)])
def test_d_removes_a_squad_and_x_the_counter(die, squads):
    battle = firing([at("zaku-ii-bazooka", 10, 10)], [at("infantry", 16, 10), FAR], die)
    battle.apply(fire("bazooka"))
    assert health(battle) == squads


@pytest.mark.parametrize(
    ("squads", "attacking", "defending"), [(1, "1-2", "4-1"), (2, "1-1", "2-1"), (3, "1-1", "1-1")]
)
def test_infantry_fights_by_the_squad(squads, attacking, defending):
    men = suit("infantry", squads=squads)
    assert column(firing([at(men, 10, 10)], [at("gev", 12, 10)]), fire("rifles")) == attacking
    assert column(firing([at("heavy-tank", 10, 10)], [at(men, 12, 10)]), AttackOrder("fire", "a1", "b1")) == defending
