from game.engine.advice import planner_for
from game.engine.options import Kind
from game.engine.orders import Leg, MoveOrder, PickOrder, SeveralOrder
from game.table.figure import Figure, intersect
from tests.ogresuit.field import SPACE
from tests.operational.front import FAR, moving, place
from tests.staging import at, block, refused

FILE = [at("tank", 10, 10), at("tank", 10, 12), at("infantry", 10, 14)]
ALL = SeveralOrder("group", picks=("a1", "a2", "a3"))


def march(battle, goal):
    return planner_for(battle, battle.options[0].order).plan(goal)


def test_a_group_keeps_formation_at_the_pace_of_its_slowest_even_onto_its_own_ground():
    battle = moving(FILE, [FAR])
    battle.apply(ALL)
    assert battle.decision.unit == "a2" and march(battle, (10, 18.1)).refusal
    refused(battle, MoveOrder("march", "a2", legs=(Leg(10, 18.1),)), "it has 6″")
    battle.apply(march(battle, (10, 14)).order)
    assert [place(battle, uid) for uid in ALL.picks] == [(10, 12), (10, 14), (10, 16)]


def test_a_member_goes_round_an_obstacle_or_stops_short():
    craters = [block(5, 13, 0.5, 0.5, 0, "crater"), block(15, 16, 2, 2, 0, "crater")]
    battle = moving([at("tank", x, 10) for x in (5, 10, 15)], [FAR], terrain=craters)
    battle.apply(ALL)
    plan = march(battle, (10, 16))
    battle.apply(plan.order)
    assert place(battle, "a1") == (5, 16) and 12 < place(battle, "a3")[1] <= 14
    assert plan.reasons == ("1 cannot keep formation",)


def test_picking_a_group_is_a_step_of_its_own():
    battle = moving(FILE, [FAR])
    assert not any(option.kind is Kind.SEVERAL for option in battle.options)
    refused(battle, MoveOrder("march", "a1"), "Pick a group first")
    battle.apply(PickOrder("pick-group"))
    assert [choice.key for choice in battle.options[1].choices] == list(ALL.picks)
    for picks, words in ((("a1",), "two or more"), (("a1", "a1"), "different"), (("a1", "b1"), "of yours")):
        refused(battle, SeveralOrder("group", picks=picks), words)
    battle.apply(battle.options[0].order)
    assert battle.decision.topic == "move"


def test_one_click_groups_a_kind():
    battle = moving(FILE, [FAR])
    assert next(o.order.picks for o in battle.options if o.label == "Group its kind") == ("a2", "a1")


def test_a_group_climbs_together_and_then_moves():
    battle = moving(FILE, [FAR], layout=SPACE)
    battle.apply(ALL)
    battle.apply(PickOrder("climb", "a2"))
    battle.apply(march(battle, (13, 12)).order)
    assert [battle.state[uid][Figure][:3] for uid in ALL.picks] == [(13, y, 6) for y in (10, 12, 14)]


def test_forty_counters_deploy_and_advance_in_three_orders():
    battle = moving([{"unit": "tank", "count": 40}], [FAR])
    battle.apply(PickOrder("formation"))
    before = [place(battle, f"a{n}") for n in range(1, 41)]
    battle.apply(next(option.order for option in battle.options if option.label == "Group all unmoved"))
    x, y = place(battle, battle.decision.unit)
    battle.apply(march(battle, (x, y + 8)).order)
    after = [battle.state[f"a{n}"][Figure] for n in range(1, 41)]
    assert all(abs(figure.y - y - 8) < 0.01 for figure, (_, y) in zip(after, before, strict=True))
    assert not any(intersect(a, b) for i, a in enumerate(after) for b in after[:i])


def test_a_force_too_large_for_its_ranks_still_deploys_with_no_bases_overlapping():
    battle = moving([{"unit": "tank", "count": 45}, {"unit": "gm-squadron", "count": 10}], [FAR])
    battle.apply(PickOrder("formation"))
    placed = [battle.state[f"a{n}"][Figure] for n in range(1, 56)]
    assert not any(intersect(a, b) for i, a in enumerate(placed) for b in placed[:i])
