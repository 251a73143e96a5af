from dataclasses import replace

from game.engine.orders import PickOrder, PlaceOrder, RefereeSet
from tests.mechastellar.suits import edges, shot, suit
from tests.staging import at, refused, stage


def test_a_scout_deploys_last_outside_the_enemy_s_zone_and_sensors():
    battle = stage([suit(equipment=["scout"])], [suit(sensors=10)])
    assert battle.decision.side == 1
    battle.apply(PlaceOrder("deploy", "b1", at=(10, 44)))
    refused(battle, PlaceOrder("deploy", "a1", at=(40, 39.5)), "enemy's zone")
    refused(battle, PlaceOrder("deploy", "a1", at=(10, 32.5)), "Sensors")
    battle.apply(PlaceOrder("deploy", "a1", at=(10, 32.49)))
    assert battle.round == 1


def ambushed(**options):
    lurker = suit(equipment=["ambush"])
    battle = stage([at(suit(), 5, 5), lurker], [at(suit(sensors=2), 24, 24, 0)], dice=[20, 1] * 9, **options)
    battle.apply(PickOrder("ambush", "a2"))
    return battle


def pass_turns(battle, *units):
    for uid in units:
        battle.apply(PickOrder("activate", uid))
        battle.apply(PickOrder("end", uid))


def test_an_ambusher_arrives_from_round_one_and_acts_at_once_with_no_advantages():
    battle, arrival = ambushed(), PlaceOrder("arrive", "a2", at=(20, 24), facing=0)
    refused(battle, replace(arrival, at=(21, 24)), "Sensors")
    battle.apply(arrival)
    assert battle.decision.unit == "a2" and edges(battle, replace(shot(), unit="a2")) == set()


def test_house_rules_can_keep_it_waiting(tmp_path):
    (rules := tmp_path / "late.yaml").write_text("extends: mechastellar-d20\nambush: {first-round: 2}")
    refused(ambushed(rules=rules), PlaceOrder("arrive", "a2", at=(20, 24), facing=0), "cannot arrive")


def test_it_may_stay_hidden_until_round_three():
    battle = ambushed()
    for _ in range(2):
        pass_turns(battle, "a1", "b1")
        battle.apply(PickOrder("hold"))
    pass_turns(battle, "a1", "b1")
    refused(battle, PickOrder("hold"), "must arrive")


def test_at_most_half_may_wait_and_they_do_not_count_for_survival():
    refused(stage([suit(equipment=["ambush"])], [suit()]), PickOrder("ambush", "a1"), "half")
    battle = ambushed()
    battle.apply(RefereeSet(unit="a1", meter="hp", value=0))
    assert battle.result.winner == 1
