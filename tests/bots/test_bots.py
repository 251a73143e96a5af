from dataclasses import replace

import pytest

from game import new_battle
from game.bots import veteran
from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.files.scenarios import load_scenario
from game.table.figure import Figure
from tests.mechastellar.suits import suit
from tests.staging import at, block, events, stage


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
    assert edge in events(battle, "attack")[0]["advantages"]


def test_it_finishes_the_weak_target_and_keeps_its_front_to_the_enemy():
    from game.engine.components import Facing
    from game.table.figure import in_front

    battle = activation(
        stage([at(suit(ap=2), 25, 11, 90), at(suit(), 3, 3)], [at(suit(), 21, 25, 270), at(suit(hp=100), 29, 25, 270)])
    )
    ours = battle.state["a1"]
    assert events(battle, "attack")[0]["target"] == "b2" and in_front(
        ours[Figure], ours[Facing].degrees, battle.state["b1"][Figure]
    )


def test_it_charges_when_melee_is_its_strength():
    battle = activation(
        stage([at(suit(["vulcans", "beam-saber"], melee=10), 25, 11, 90)], [at(suit(["beam-rifle"]), 25.3, 20.4, 270)])
    )
    assert events(battle, "attack")[0]["weapon"] == "Beam saber"


def test_it_holds_objectives():
    layout = {"objectives": [{"at": [9, 9]}]}
    battle = stage(
        [at(suit(), 19, 5, 90)], [at(suit([], move=0, ap=0), 44, 44)], layout=layout, victory="objectives", rounds=4
    )
    assert len(events(play_out(battle, seat(["quick", "quick"], 0)), "score")) >= 3


def test_it_jumps_hops_lobs_scouts_and_ambushes():
    setup, seen = load_scenario("hold-the-relays"), set()
    for seed in range(12):
        battle = play_out(Battle(replace(setup, seed=seed)), seat(["quick", "quick"], seed))
        seen |= {step.order.action for step in battle.steps}
    assert seen >= {"lob", "ambush", "arrive", "skill-defense", "take-hit", "clash"}
    flier = suit(equipment=["thrusters"], move=8)
    jumper = activation(
        stage([at(flier, 25, 11, 90)], [at(suit(), 25, 21, 270)], [block(24, 13.5, 48, 1, 2.5, "wall")])
    )
    assert "jump" in str(events(jumper, "move"))
    moat = [block(24, 13.5, 48, 1, 2.5, "wall"), block(24, 21, 48, 14, 0, "crater")]
    assert events(activation(stage([at(flier, 25, 11, 90)], [at(suit(), 25, 29.5, 270)], moat)), "hop")


def test_it_buys_a_hit_that_it_needs():
    ace = suit(["beam-rifle"], pilot=8, ap=2, move=0)
    assert events(activation(stage([at(ace, 25, 11, 90)], [at(suit(hp=400, evade=22), 25, 29, 270)])), "auto-hit")


def test_deployment_varies_by_seed_and_a_seed_gives_the_same_battle(monkeypatch):
    monkeypatch.setattr(veteran, "EFFORT", 60)
    first, again, other = (play_out(new_battle(seed=seed), seat(["veteran", "quick"], seed)) for seed in (1, 1, 2))
    assert first.steps == again.steps and events(first, "place") != events(other, "place")
