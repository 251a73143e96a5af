import pytest

from game.engine.advice import planner_for
from game.engine.orders import MoveOrder
from game.lab.debrief import debrief, luck
from tests.ogresuit.field import FAR, column, fire, firing, health, moving, referee, until
from tests.staging import at, refused


def meters(battle, uid="b1"):
    return [meter.left for meter in battle.card(uid).meters if not meter.in_inches]


@pytest.mark.parametrize(("gap", "words"), [(6, "Too close"), (6.01, ""), (15, ""), (15.01, "Out of range")])
def test_the_cannons_reach_from_over_six_inches_to_fifteen(gap, words):
    battle = firing([at("guntank", 10, 10)], [at("zaku-ii", 10 + gap, 10), at("zaku-ii", 10, 20)])
    assert battle.preview(fire("cannons")).refusal.split(":")[0] == words


def test_the_cannons_attack_twice_unless_the_first_shot_destroys():
    battle = firing([at("guntank", 10, 10)], [at("zaku-ii", 20, 10)], 5, 6)
    battle.apply(fire("cannons"))
    assert health(battle) == 6
    battle = firing([at("guntank", 10, 10)], [at("heavy-tank", 20, 10), FAR], 3)
    battle.apply(fire("cannons"))
    assert health(battle) == 0 and len(battle.steps[-1].dice) == 1


def test_the_player_is_asked_for_a_part_and_shown_each_column():
    battle = firing([at("gundam", 10, 10)], [at("guntank", 15, 10)], 4)
    battle.apply(fire("beam-rifle"))
    assert [f"{option.label} {option.detail}" for option in battle.options[:-1]] == [
        "180mm Cannons 3-1 · 67% to hit",
        "Bop Missiles 2-1 · 50% to hit",
        "Treads 1-1 · 33% to hit",
    ]
    battle.apply(battle.options[1].order)
    assert meters(battle) == [10, 1, 0]
    refused(battle, fire("vulcan", part="launchers"), "one part that it still has")


@pytest.mark.parametrize(
    ("part", "die", "left"),
    [("treads", 4, [10, 1, 1]), ("treads", 5, [6, 1, 1]), ("cannons", 3, [10, 1, 1]), ("cannons", 4, [10, 0, 1])],
)
def test_only_an_x_harms_a_part(part, die, left):
    battle = firing([at("heavy-tank", 10, 10)], [at("guntank", 15, 10)], die)
    assert column(battle, fire("tank-gun", part=part)) == {"treads": "1-1", "cannons": "2-1"}[part]
    battle.apply(fire("tank-gun", part=part))
    assert meters(battle) == left


def test_a_lost_weapon_cannot_fire():
    battle = firing([at("guntank", 10, 10)], [at("zaku-ii", 20, 10), at("zaku-ii", 12, 10)])
    referee(battle, "a1", "part-cannons", 0)
    refused(battle, fire("cannons"), "destroyed")


@pytest.mark.parametrize(("treads", "inches"), [(6, 6), (5, 3), (1, 3), (0, 0)])
def test_its_move_halves_at_five_treads_and_ends_at_none(treads, inches):
    battle = moving([at("guntank", 10, 10), at("gm", 4, 4)], [FAR])
    referee(battle, "a1", "treads", treads)
    assert planner_for(battle, MoveOrder("move", "a1")).budget == inches


def test_it_is_destroyed_only_with_no_weapons_and_no_treads():
    battle = firing([at("howitzer", 10, 10)], [at("guntank", 30, 10)], 6, 6)
    referee(battle, "b1", "treads", 2)
    referee(battle, "b1", "part-launchers", 0)
    assert battle.preview(fire("howitzer", part="treads")).odds.destroy == 0
    battle.apply(fire("howitzer", part="treads"))
    assert meters(battle) == [0, 1, 0]
    until(battle, "fire", round=2).apply(fire("howitzer"))
    assert battle.result.winner == 0


def test_luck_expects_no_more_treads_than_are_left():
    battle = firing([at("gundam", 10, 10)], [at("guntank", 18, 10)], 6)
    referee(battle, "b1", "treads", 2)
    battle.apply(fire("beam-rifle", part="treads"))
    assert luck(debrief(battle.steps), 0) == (2, pytest.approx(2 / 3))
