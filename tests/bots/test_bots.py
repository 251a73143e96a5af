import math
from dataclasses import replace
from itertools import combinations

import pytest

from game import new_battle
from game.bots import veteran
from game.bots.players import make_bot, play_out, seat
from game.bots.routing import guard
from game.engine.battle import Battle
from game.engine.components import Facing
from game.engine.events import Attacked, Moved, Placed, Scored
from game.engine.orders import PickOrder
from game.engine.outlook import Foe
from game.files.scenarios import load_scenario
from game.table.figure import Figure, ahead, distance, in_front
from tests.falling_stars import ring
from tests.mechastellar.suits import suit
from tests.staging import at, block, happened, stage


def activation(battle, name="quick"):
    """Let Blue's bot play until Orange has the table."""
    bots = seat([name, name], 0)
    while battle.decision and (battle.decision.side == 0 or battle.decision.reaction):
        battle.apply(bots[battle.decision.side].choose(battle))
    return battle


def test_it_finds_its_way_out_of_a_u_shaped_trap():
    trap = {
        "kind": "rock",
        "height": 4,
        "polygon": [(16, 8), (17, 8), (17, 19), (31, 19), (31, 8), (32, 8), (32, 20), (16, 20)],
    }
    battle = stage([at(suit(["heat-hawk"]), 24, 17, 90)], [at(suit([], move=0, ap=0), 24, 30, 270)], [trap], rounds=8)
    assert play_out(battle, seat(["quick", "quick"], 0)).result.winner == 0


@pytest.mark.parametrize(
    ("target", "terrain", "edge"),
    [
        ((25, 21, 270), [], "Point Blank"),
        ((25, 31, 270), [block(25, 15, 4, 4)], "High Ground"),
        ((25, 21, 90), [], "Blindside"),
    ],
)
def test_it_takes_an_advantage_that_is_on_offer(target, terrain, edge):
    battle = activation(
        stage([at(suit(["machine-gun"]), 25, 11, 90)], [at(suit(["heat-hawk"], ap=0), *target)], terrain)
    )
    assert edge in happened(battle, Attacked)[0].advantages


def test_it_finishes_the_weak_target_and_keeps_its_front_to_the_enemy():
    blue = [at(suit(ap=2), 25, 11, 90), at(suit(), 3, 3)]
    battle = activation(stage(blue, [at(suit(), 21, 25, 270), at(suit(hp=100), 29, 25, 270)]))
    ours = battle.state["a1"]
    assert happened(battle, Attacked)[0].target == "b2"
    assert in_front(ours[Figure], ours[Facing].degrees, battle.state["b1"][Figure])


def test_it_charges_when_melee_is_its_strength():
    battle = activation(
        stage([at(suit(["vulcans", "beam-saber"], melee=10), 25, 11, 90)], [at(suit(["beam-rifle"]), 25.3, 20.4, 270)])
    )
    assert happened(battle, Attacked)[0].weapon == "Beam saber"


def test_it_holds_objectives():
    layout = {"objectives": [{"at": [9, 9]}]}
    battle = stage(
        [at(suit(), 19, 5, 90)], [at(suit([], move=0, ap=0), 44, 44)], layout=layout, victory="objectives", rounds=4
    )
    assert len(happened(play_out(battle, seat(["quick", "quick"], 0)), Scored)) >= 3


def actions(battle):
    return [step.order.action for step in battle.steps]


def test_it_lobs_scouts_ambushes_and_answers_prompts():
    setup = load_scenario("hold-the-relays")
    wanted = {"lob", "ambush", "arrive", "skill-defense", "take-hit", "clash"}
    for seed in range(40):
        wanted -= set(actions(play_out(Battle(replace(setup, seed=seed)), seat(["quick", "quick"], seed))))
        if not wanted:
            break
    assert not wanted


def test_it_jumps_a_wall_and_hops_to_shoot_over_one():
    flier = suit(equipment=["thrusters"], move=8)
    wall = block(24, 13.5, 48, 1, 2.5, "wall")
    jumper = activation(stage([at(flier, 25, 11, 90)], [at(suit(), 25, 21, 270)], [wall]))
    assert happened(jumper, Moved)[0].path[-1].gait == "jump"
    moat = block(24, 21, 48, 14, 0, "crater")
    assert "hop" in actions(activation(stage([at(flier, 25, 11, 90)], [at(suit(), 25, 29.5, 270)], [wall, moat])))


def test_it_buys_a_hit_that_it_needs():
    ace = suit(["beam-rifle"], pilot=8, ap=2, move=0)
    battle = activation(stage([at(ace, 25, 11, 90)], [at(suit(hp=400, evade=22), 25, 29, 270)]))
    assert any("auto-hit" in getattr(step.order, "picks", ()) for step in battle.steps)


def test_it_uses_another_weapon_when_its_blast_would_catch_a_friend():
    blue = [at(suit(["missile-pod", "vulcans"], move=0), 25, 20, 90), at(suit([], ap=0, move=0), 28, 26, 90)]
    battle = stage(blue, [at(suit([], hp=100), 25, 26, 270), at(suit([]), 46, 46)])
    battle.apply(PickOrder("activate", "a1"))
    assert {attack.weapon for attack in happened(activation(battle), Attacked)} == {"Vulcans"}


def test_it_does_not_stand_idle_within_its_own_blast():
    battle = stage([at(suit(["missile-pod"]), 25, 20, 90)], [at(suit([], ap=0), 25, 23, 270)])
    assert happened(activation(battle), Attacked)


def test_a_suit_that_cannot_shoot_yet_shelters_from_one_that_can():
    gunner = at(suit(["beam-rifle"], move=0), 24, 40, 270)
    battle = activation(
        stage([at(suit([], ap=1, move=7), 20, 17, 90)], [gunner], [block(24, 22, 3, 1, 9, "rock")]), "cautious"
    )
    assert not battle.table.sight(battle.state["b1"][Figure], battle.state["a1"][Figure]).visible


def test_a_bold_bot_goes_nearer_to_a_dangerous_enemy_than_a_careful_one():
    def gap(name):
        battle = activation(
            stage([at(suit([], ap=1), 24, 12, 90)], [at(suit(["machine-gun"], move=0), 24, 42, 270)]), name
        )
        return distance(battle.state["a1"][Figure], battle.state["b1"][Figure])

    assert gap("aggressive") < gap("cautious") - 2


def test_it_runs_for_the_far_zone_in_a_breakthrough():
    battle = stage(
        [at(suit(), 5, 5, 90)], [at(suit([], move=0, ap=0, hp=9000), 44, 5)], victory="breakthrough", rounds=4
    )
    assert play_out(battle, seat(["quick", "quick"], 0)).result.winner == 0


def test_it_keeps_away_in_a_last_stand():
    battle = activation(stage([at(suit([]), 24, 20, 270)], [at(suit([], ap=0), 24, 40, 270)], victory="last-stand"))
    assert battle.state["a1"][Figure].y < 14


def test_friends_spread_over_the_objectives():
    layout = {"objectives": [{"name": "West", "at": [16, 12]}, {"name": "East", "at": [34, 12]}]}
    blue = [at(suit(), 16, 12, 90), at(suit(), 18, 5, 90)]
    battle = stage(blue, [at(suit([], move=0, ap=0), 2, 46)], layout=layout, victory="objectives", rounds=2)
    assert len({score.objective for score in happened(play_out(battle, seat(["quick", "quick"], 0)), Scored)}) == 2


def test_the_suit_nearest_the_enemy_acts_first():
    battle = stage([at(suit(), 3, 3), at(suit(), 24, 20)], [at(suit(), 24, 30), at(suit(), 44, 44)])
    assert {make_bot("quick", seed).choose(battle).unit for seed in range(5)} == {"a2"}


def test_it_deploys_forward_and_out_of_sight():
    """A screen hides the west half of each zone from the whole of the other."""
    screen = block(15, 9.5, 30, 1, 9, "rock")
    battle = stage([{"unit": suit()}], [at(suit(), 44, 44)], [screen])
    spots = [make_bot("cautious", seed).choose(battle).at for seed in range(20)]
    assert sum(x < 28 for x, _ in spots) >= 17
    battle = stage([{"unit": suit()}], [at(suit(), 44, 44)])
    spots = [make_bot("aggressive", seed).choose(battle).at for seed in range(20)]
    assert sum(12 < x < 36 for x, _ in spots) >= 17


def test_it_keeps_out_of_reach_of_a_charge_that_is_yet_to_come():
    brute = at(suit(["beam-saber"], melee=12), 24, 32, 270)
    battle = activation(stage([at(suit([], ap=1, hp=300), 24, 12, 90)], [brute]), "cautious")
    assert 10 < distance(battle.state["a1"][Figure], battle.state["b1"][Figure]) < 15


def test_it_faces_a_crowd_only_as_far_as_keeps_its_mark_in_front():
    def foe(x, y):
        return Foe("b1", Figure(x, y), None, None, 0)

    crowd = [foe(-3, 1), foe(-3, 2), foe(20, 0)]
    assert 90 < guard((0, 0), crowd) < 180
    assert guard((0, 0), crowd, mark=crowd[-1]) == 60


def test_it_does_not_count_on_a_shot_that_only_the_grid_allows():
    """The grid takes the enemy to be where it can be seen, but it stands a little way off, behind a post."""
    for seed in range(6):
        gunner = at(suit(["beam-rifle"], ap=2, move=6), 25, 11, 90)
        battle = stage([gunner], [at(suit([], ap=0), 25.95, 31, 270)], [block(26.3, 29.6, 2.4, 1, 9, "rock")])
        bot = make_bot("aggressive", seed)
        while battle.decision and battle.decision.side == 0:
            battle.apply(bot.choose(battle))
        assert happened(battle, Attacked)


def test_it_goes_back_for_a_dropped_weapon():
    battle = ring.duel(gap=30, ours={"weapons": ["bazooka"]})
    ring.choose(battle, "Drop")
    with battle.world() as world:
        world.set("a1", world.get("a1", Figure)._replace(x=14))
    battle = Battle(battle.setup, steps=[battle.steps[-1]._replace(state=world.snapshot())])
    assert ring.held(activation(battle), "a1") == ["bazooka"]


@pytest.mark.parametrize("seed", range(3))
def test_it_comes_out_of_hiding_behind_the_enemy_rather_than_before_it(seed):
    rock = block(27, 23, 2, 3, 9, "rock")
    battle = stage([at(suit(["machine-gun"], move=8), 30, 23, 135)], [at(suit([], ap=0), 7, 26, 270)], [rock])
    bot = make_bot("quick", seed)
    while not happened(battle, Attacked):
        battle.apply(bot.choose(battle))
    assert "Blindside" in happened(battle, Attacked)[0].advantages


def test_it_jumps_when_that_is_cheaper_than_walking():
    marsh = block(24, 15, 48, 5, 0, "water")
    flier = suit(["heat-hawk"], equipment=["thrusters"])
    battle = activation(stage([at(flier, 25, 11, 90)], [at(suit([], ap=0), 25, 22, 270)], [marsh]))
    assert happened(battle, Moved)[0].path[-1].gait == "jump"


def test_it_charges_into_contact_where_the_grid_has_no_place_near():
    layout = {"size": [160, 160]}
    battle = stage([at(suit(["heat-hawk"]), 80, 72, 90)], [at(suit([], ap=0), 80, 80, 270)], layout=layout)
    assert happened(activation(battle), Attacked)[0].weapon == "Heat hawk"


def test_deployment_varies_by_seed_and_a_seed_gives_the_same_battle(monkeypatch):
    monkeypatch.setattr(veteran, "EFFORT", 10)
    monkeypatch.setattr(veteran, "BREADTH", 2)
    first, again, other = (play_out(new_battle(seed=seed), seat(["veteran", "quick"], seed)) for seed in (1, 1, 2))
    assert first.steps == again.steps
    assert happened(first, Placed) != happened(other, Placed)


def test_bots_do_not_deploy_in_a_huddle():
    crowded = 0
    for seed in range(4):
        battle = stage([{"unit": "dom", "count": 5}], [{"unit": "dom", "count": 5}], seed=seed)
        bots = seat(["quick", "quick"], seed)
        while not battle.round:
            battle.apply(bots[battle.decision.side].choose(battle))
        figures = [parts[Figure] for parts in battle.state.values() if Figure in parts]
        crowded += sum(math.dist(one.at, other.at) < 3 for one, other in combinations(figures, 2))
    assert crowded <= 2


@pytest.mark.parametrize("bearing", range(0, 360, 60))
def test_it_does_not_take_just_outside_an_objective_for_on_it(bearing):
    x, y = ahead((14.3, 14.6), bearing, 3.4)
    theirs = [at(suit([], move=0, ap=0), 44, 44)]
    layout = {"objectives": [{"at": [14.3, 14.6]}]}
    battle = stage([at(suit(), x, y, 45)], theirs, layout=layout, victory="objectives", rounds=1)
    assert happened(play_out(battle, seat(["quick", "quick"], 0)), Scored)
