from game.engine.orders import PickOrder
from tests.ogresuit.field import fire, firing, referee, until
from tests.staging import at, refused


def shots(battle, weapon):
    return next(meter.left for meter in battle.card("a1").meters if meter.key == f"ammo-{weapon}")


def test_a_weapon_runs_out():
    battle = firing([at("zaku-ii", 10, 10)], [at("dom", 15, 10)], 1, 1)
    for turn in (2, 3):
        battle.apply(fire("missile-pods"))
        until(battle, "fire", round=turn)
    refused(battle, fire("missile-pods"), "out of ammo")
    referee(battle, "a1", "ammo-missile-pods", 1)
    assert not battle.preview(fire("missile-pods")).refusal


def test_the_beam_rifle_regains_a_shot_on_every_third_turn_up_to_two():
    battle, held = firing([at("gundam", 10, 10)], [at("dom", 15, 10)], 1, 1), []
    for turn in range(1, 11):
        until(battle, "fire", round=turn)
        held.append(shots(battle, "beam-rifle"))
        battle.apply(fire("beam-rifle") if turn <= 2 else PickOrder("end"))
    assert held == [2, 1, 1, 1, 1, 2, 2, 2, 2, 2]
