from game.engine.orders import AttackOrder, Leg, MoveOrder, PickOrder, SeveralOrder
from game.table.figure import Figure
from tests.ogresuit.field import FAR, SPACE, fire, firing, go, health, moving
from tests.staging import at, block, deck, refused, under

DECK = [deck(24, 24, 8, 8)]


def test_a_floor_stops_a_blade_but_not_a_shot():
    battle = firing([under(at("gm", 24, 24))], [at("zaku-ii", 25, 24)], terrain=DECK)
    refused(battle, fire("gm-saber"), "No blow passes through the floor")
    assert [option.order.weapon for option in battle.options if option.targets] == ["beam-spray-gun", "vulcan"]


def test_a_suit_steps_on_infantry_under_a_floor_but_not_over_it():
    battle = moving([at("gm", 18, 24)], [under(at("infantry", 22, 24)), at("infantry", 22, 26)], terrain=DECK)
    refused(battle, AttackOrder("step", "a1", "b2"), "must reach the base")
    squads = health(battle)
    battle.apply(AttackOrder("step", "a1", "b1"))
    assert health(battle) == squads - 1


def test_a_tank_passes_under_a_bridge_that_is_too_low_for_a_suit():
    battle = moving([at("gm", 18, 22), at("heavy-tank", 18, 26)], [FAR], terrain=[deck(22, 24, 3, 12, 1.5)])
    refused(battle, go(26, 22), "in the way")
    battle.apply(go(26, 26, "a2"))
    assert battle.state["a2"][Figure].at == (26, 26)


def test_a_tank_drives_under_a_lintel_though_it_cannot_cross_a_wall():
    lintel = block(22, 24, 0.5, 12, 3, "wall") | {"bottom": 2.4}
    battle = moving([at("heavy-tank", 18, 24)], [FAR], terrain=[lintel])
    battle.apply(go(26, 24))
    assert battle.state["a1"][Figure].position == (26, 24, 0)


def test_a_group_keeps_to_its_floor():
    battle = moving([at("gm", 18, 22), at("gm", 18, 26)], [FAR], terrain=DECK)
    battle.apply(SeveralOrder("group", picks=("a1", "a2")))
    battle.apply(MoveOrder("march", "a1", legs=(Leg(24, 22, z=0),)))
    assert [battle.state[uid][Figure].position for uid in ("a1", "a2")] == [(24, 22, 0), (24, 26, 0)]


def test_in_space_a_raised_wreck_bars_only_the_levels_that_it_reaches():
    wreck = block(24, 24, 2, 12, 7, "rock") | {"bottom": 5.5}
    battle = moving([at("gundam", 22, 24)], [FAR], terrain=[wreck], layout=SPACE)
    passing_under = battle.fork()
    passing_under.apply(go(26, 24))
    battle.apply(PickOrder("climb", "a1"))
    refused(battle, go(26, 24), "in the way")
