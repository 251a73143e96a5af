from game.bots.players import make_bot, play_out, seat
from game.engine.events import Attacked
from game.engine.orders import PickOrder
from tests.ogresuit.field import FAR, SPACE, fire, firing, referee, suit
from tests.staging import at, block, happened, stage


def choice(battle):
    return make_bot("quick").choose(battle)


def test_it_keeps_the_shield_for_a_heavy_hit():
    battle = firing([at("dom", 10, 10)], [at("gundam", 13, 10)], 6, 6)
    battle.apply(fire("diffuse-beam-cannon"))
    battle.apply(answer := choice(battle))
    battle.apply(fire("rocket-bazooka"))
    assert (answer.action, choice(battle).action) == ("take-hit", "shield")


def test_it_combines_attacks_that_are_useless_alone():
    squads = [at(suit("infantry", squads=1), x, y) for x, y in ((12, 10), (8, 10), (10, 12))]
    order = choice(firing(squads, [at("heavy-tank", 10, 10), FAR]))
    assert order.action == "combine" and len(order.picks) == 3


def test_it_leaves_a_u_shaped_trap():
    walls = [block(24, 20, 14, 1), block(17.5, 15, 1, 10), block(30.5, 15, 1, 10)]
    battle = stage([at("zaku-ii", 24, 17)], [at(suit("guntank"), 24, 44)], walls, rules="ogresuit", rounds=8)
    referee(battle, "b1", "treads", 0)
    assert any(attack.unit == "a1" for attack in happened(play_out(battle, seat(["quick"] * 2, 0)), Attacked))


def test_it_climbs_to_an_enemy_that_is_out_of_range_above():
    battle = stage([at("zaku-ii", 24, 20)], [at("howitzer", 24, 23)], rules="ogresuit", layout=SPACE)
    referee(battle, "b1", "level", 6)
    assert choice(battle) == PickOrder("climb", "a1")
