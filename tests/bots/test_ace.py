from dataclasses import replace
from random import Random

import pytest

from game.bots.ace import search as searching
from game.bots.ace.assessor import Assessor
from game.bots.ace.candidate import Candidate
from game.bots.ace.field import Field
from game.bots.ace.player import Ace
from game.bots.ace.ranking import ranked
from game.bots.deliberation import Deliberation
from game.bots.players import make_bot, play_out, read_seats, seat
from game.bots.temperaments import STEADY
from game.engine.advice import mean_loss
from game.engine.battle import Battle
from game.engine.components import Facing, Health
from game.engine.events import Attacked
from game.engine.orders import AttackOrder, PickOrder
from game.files.scenarios import load_scenario
from game.table.figure import Figure, in_front
from tests.mechastellar.suits import duel, move, shot, suit
from tests.staging import SYSTEMS, at, happened, rules_named, stage

GUNNER = suit(["bazooka"], hp=400, ranged=8, ap=4, move=8)
SLOW_GUNNER = suit(["bazooka"], hp=400, ranged=8, ap=2, move=2)
HARMLESS = suit([], ap=0, move=2)


def tower(x, y, width, depth):
    return {"kind": "rock", "height": 8, "rect": {"at": [x, y], "size": [width, depth]}}


def finish_activation(battle, name="hasty-ace"):
    """The reasons that it gave."""
    bot = make_bot(name)
    reasons = []
    while not reasons or (battle.decision and battle.steps[-1].order.action != "end"):
        advice = bot.advise(battle)
        reasons.append(advice.why)
        battle.apply(advice.order)
    return reasons


def toll(battle, attacker, target):
    with battle.world() as world:
        mind = Deliberation(battle, world, STEADY, Random(0))
        field = Field(mind, mind.chart(target)[0])
        return field.toll(field.fighter(attacker), field.fighter(target))


def test_a_toll_is_what_the_rules_expect_of_the_best_attack_in_reach():
    battle = duel((11, 11, 0), (25, 11, 180), SLOW_GUNNER, GUNNER)
    expected = mean_loss(Health(400, 400), battle.preview(shot("bazooka")).odds)
    assert toll(battle, "a1", "b1") == pytest.approx(expected, abs=0.01)
    assert toll(duel((11, 11, 0), (35, 11, 180), SLOW_GUNNER, GUNNER), "a1", "b1") == 0
    assert toll(duel((11, 11, 0), (25, 11, 180), SLOW_GUNNER, GUNNER, terrain=[tower(18, 11, 2, 20)]), "a1", "b1") == 0


def test_it_steps_out_to_fire_and_back_into_shelter():
    tough = suit(["bazooka"], hp=3000, ranged=12, ap=2, move=2)
    battle = duel((11, 21, 90), (25, 21, 180), suit(["bazooka"], hp=400, move=12), tough, terrain=[tower(14, 21, 2, 5)])
    reasons = finish_activation(battle)
    assert happened(battle, Attacked)
    assert "pull back" in reasons[0]
    assert not battle.table.sight(battle.state["a1"][Figure], battle.state["b1"][Figure]).visible


@pytest.mark.parametrize("has_acted", ["b1", "b2"])
def test_of_two_like_targets_it_takes_the_one_that_has_yet_to_act(has_acted):
    blue = [at(SLOW_GUNNER, 11, 23), at(HARMLESS, 3, 3)]
    battle = stage(blue, [at(SLOW_GUNNER, 23, 19, 180), at(SLOW_GUNNER, 23, 27, 180)])
    for uid in ("a2", has_acted):
        battle.apply(PickOrder("activate", uid))
        battle.apply(PickOrder("end", uid))
    finish_activation(battle)
    assert {event.target for event in happened(battle, Attacked)} == {"b1", "b2"} - {has_acted}


@pytest.mark.parametrize("first", [0, 1])
def test_the_unit_that_must_shoot_or_be_shot_acts_first(first):
    blue = [at(GUNNER, 11, 11), at(GUNNER, 3, 45)]
    battle = stage(blue[::-1] if first else blue, [at(SLOW_GUNNER, 25, 11, 180), at(HARMLESS, 45, 3)])
    best = ranked(battle)[0]
    assert best.order == PickOrder("activate", f"a{first + 1}")
    assert "can attack the enemy" in best.why


def test_it_does_not_end_with_its_back_to_the_enemy():
    battle = duel((11, 11, 180), (27, 11, 180), suit([], ap=0, move=2), GUNNER)
    finish_activation(battle)
    ours = battle.state["a1"]
    assert in_front(ours[Figure], ours[Facing].degrees, battle.state["b1"][Figure])


@pytest.mark.parametrize(("spotter_at", "lobs"), [((45, 45), True), ((3, 11), False)])
def test_it_counts_on_indirect_fire_only_with_a_spotter(spotter_at, lobs):
    gun = suit(["cannon"], move=2)
    friends = [at(HARMLESS, *spotter_at)]
    battle = duel((11, 11, 0), (31, 11, 180), gun, HARMLESS, friends, terrain=[tower(20, 15, 2, 30)])
    assert (ranked(battle)[0].terms.get("harm", 0) > 0) == lobs


def test_futures_overturn_a_first_value_that_is_plainly_wrong():
    """Whoever fires first almost surely wins."""
    gunner = suit(["machine-gun"], hp=50, ranged=12, move=4)
    battle = duel(attacker=gunner, target=gunner)
    candidates = [Candidate(3, PickOrder("end", "a1"), "", {}), Candidate(0, shot(count=3), "", {})]
    thinking = searching.search(battle, candidates, 300, Random(0))
    with pytest.raises(StopIteration) as stop:
        while True:
            next(thinking)
    assert stop.value.value.order == shot(count=3)


def futures_played(battle, effort):
    return len(list(Ace(0, effort).think(battle))) - 1


def test_effort_is_counted_in_futures_and_can_be_turned_off():
    battle = stage([GUNNER] * 3, [GUNNER] * 3)
    while battle.round < 2:
        battle.apply(make_bot("quick").choose(battle))
    moments = [battle.at(index) for index in range(len(battle.steps))]
    none, few, many = (sum(futures_played(moment, effort) for moment in moments) for effort in (0, 150, 600))
    assert 0 == none < few < many


def test_it_spends_no_effort_on_a_battle_that_is_as_good_as_won():
    battle = stage([at(GUNNER, 11, y) for y in (11, 15, 19, 23)], [at(suit([], hp=50), 21, 15, 180)])
    assert futures_played(battle, 600) == 0


@pytest.mark.parametrize("system", SYSTEMS)
def test_it_offers_legal_orders_with_reasons_in_every_system(system):
    setup = replace(load_scenario(None, rules_named(system)), seed=1)
    battle = Battle(setup)
    bots = seat(["hasty-ace", "rookie"], 1)
    while battle.decision and len(battle.steps) < 70:
        battle.apply(bots[battle.decision.side].choose(battle))
    for index in range(0, len(battle.steps) - 1, len(battle.steps) // 5 + 1):
        for candidate in ranked(battle.at(index), breadth=3):
            assert not battle.at(index).refusal(candidate.order)
            assert candidate.why


@pytest.mark.parametrize("scenario", ["tag-team", "free-for-all"])
def test_it_looks_ahead_among_several_sides(scenario):
    battle = Battle(load_scenario(scenario))
    while battle.round < 2:
        battle.apply(make_bot("quick").choose(battle))
    last_of_the_round = [battle.at(len(battle.steps) - back) for back in range(2, 10)]
    assert sum(futures_played(moment, 200) for moment in last_of_the_round) > 0


def test_the_same_seed_gives_the_same_battle():
    def played(seed):
        battle = stage([GUNNER, GUNNER], [GUNNER], rounds=2)
        return play_out(battle, [Ace(seed, effort=150), make_bot("quick")])

    first, again, other = map(played, (1, 1, 2))
    assert first.steps == again.steps != other.steps


@pytest.mark.parametrize("system", SYSTEMS)
def test_its_chances_add_up_and_favor_the_larger_force(system):
    usual = load_scenario(None, rules_named(system))
    small = usual.forces[0]._replace(entries=usual.forces[0].entries[:2])
    large = small._replace(entries=small.entries * 2)
    for forces, favorite in [((large, small), 0), ((small, large), 1)]:
        battle = Battle(replace(usual, forces=forces))
        while not battle.round:
            battle.apply(make_bot("quick").choose(battle))
        chances = Assessor(battle).chances(battle)
        assert sum(chances) == pytest.approx(1)
        assert chances[favorite] > 0.6


def test_a_difficulty_names_its_bot():
    assert read_seats("Easy, hard") == ("rookie", "ace")
    assert read_seats("normal") == ("quick", "quick")


def test_the_rookie_fires_from_where_it_stands_though_point_blank_is_in_reach():
    battle = duel((11, 11, 0), (23, 11, 180), GUNNER, HARMLESS)
    assert isinstance(make_bot("rookie").choose(battle), AttackOrder)
    assert make_bot("quick").choose(battle).action == move().action


def test_the_rookie_walks_toward_an_enemy_that_is_out_of_range():
    battle = duel((5, 11, 0), (45, 11, 180), GUNNER, GUNNER)
    finish_activation(battle, "rookie")
    assert 8 <= battle.state["a1"][Figure].x <= 5 + 8


@pytest.mark.parametrize(
    ("name", "theirs", "leaves"), [("quick", 2, True), ("quick", 1, False), ("ace", 2, True), ("ace", 0, False)]
)
def test_a_unit_leaves_its_objective_when_holding_it_would_lose(name, theirs, leaves):
    """With one each, holding would draw. `ace` may then go and fight for a win."""
    places = [(7, 7), (41, 41), (41, 31)]
    layout = {"objectives": [{"name": name, "at": place} for name, place in zip("ABC", places, strict=True)]}
    orange = [at(HARMLESS, *place) for place in [*places[1 : 1 + theirs], (45, 3), (45, 7)][:2]]
    battle = stage([at(GUNNER, 7, 7, 45), at(HARMLESS, 3, 45)], orange, layout=layout, victory="objectives")
    battle.apply(PickOrder("activate", "a1"))
    finish_activation(battle, name)
    assert (sum(battle.state["a1"][Figure].at) > 22) == leaves


@pytest.mark.parametrize(("second", "advances"), [((34, 5), False), ((34, 43), True)])
def test_a_spare_unit_stays_home_when_most_objectives_are_there(second, advances):
    places = [(14, 5), second, (24, 24)]
    layout = {"objectives": [{"name": name, "at": place} for name, place in zip("ABC", places, strict=True)]}
    blue = [at(GUNNER, 23, 7, 90), at(HARMLESS, 14, 5), at(HARMLESS, 34, 5)]
    battle = stage(blue, [at(HARMLESS, 24, 45)], layout=layout, victory="objectives")
    battle.apply(PickOrder("activate", "a1"))
    finish_activation(battle, "quick")
    assert (battle.state["a1"][Figure].y > 14) == advances
