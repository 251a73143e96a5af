"""The odds against a brute force through the real engine. Small dice keep the number of ways down."""

from random import Random

import pytest

from game.engine.battle import Battle
from game.engine.components import Health
from game.engine.orders import AttackOrder, PickOrder
from game.engine.standing_orders import NO_STANDING_ORDERS, Answer
from game.rulesets.mechastellar import stray
from game.rulesets.mechastellar.d20 import melee, saves, to_hit
from tests.mechastellar.brute_force import BruteForce
from tests.mechastellar.suits import duel, move, shot, suit
from tests.staging import at, block, stage

WEAPONS = ["machine-gun", "blaster", "heat-hawk", "beam-saber"]
TRIALS = 8


@pytest.fixture(autouse=True)
def small_dice(monkeypatch):
    monkeypatch.setattr(to_hit, "DIE", 3)
    monkeypatch.setattr(saves, "DIE", 3)
    monkeypatch.setattr(stray, "DIE", 4)
    melee.clash_chance.cache_clear()
    yield
    melee.clash_chance.cache_clear()


def fighter(rng, weapons, hp=(100, 200, 400, 600), evade=2, skill=None, pilot=0, save=2):
    skill = rng.randrange(5) if skill is None else skill
    numbers = {"hp": rng.choice(hp), "ranged": 0, "melee": rng.randrange(2), "evade": evade, "save": save}
    return suit(weapons, pilot=pilot, skill=skill, **numbers)


def defender(rng, **more):
    return fighter(rng, rng.sample(WEAPONS, rng.randrange(1, 5)), **more)


def volley(rng):
    attacker = fighter(rng, ["machine-gun"], pilot=1, skill=rng.randrange(2, 5))
    battle = duel(attacker=attacker, target=fighter(rng, [], hp=(100, 200), skill=rng.randrange(3)))
    return battle, shot(count=4, picks=rng.choice([(), ("auto-hit",)]))


def charge(rng, picks=()):
    attacker = fighter(rng, ["heat-hawk"], pilot=1, skill=rng.randrange(2, 5) if picks else None)
    battle = duel(theirs=(18, 10, 180), attacker=attacker, target=defender(rng, hp=(300, 600), skill=rng.randrange(4)))
    battle.apply(move((16, 10)))
    return battle, shot("heat-hawk", 2, picks=picks)


def bought_charge(rng):
    return charge(rng, ("auto-hit",))


def blindside(rng):
    """The first hit costs more to cancel than the rest."""
    target = defender(rng, hp=(100, 200), skill=rng.randrange(3, 6))
    return duel(theirs=(12, 10, 0), attacker=fighter(rng, []), target=target), shot("fists", 3)


def into_a_melee(rng):
    friends = [at(fighter(rng, [], hp=(100,), skill=rng.randrange(2)), 22, y) for y in (12, 8)[: rng.choice([1, 2])]]
    attacker = fighter(rng, ["machine-gun"], pilot=1, skill=2)
    target = fighter(rng, [], hp=(100,), skill=rng.randrange(2))
    foes = [at(suit(), 40, 40 - 2 * index) for index in range(len(friends))]
    battle = duel(attacker=attacker, target=target, friends=friends, foes=foes)
    return battle, shot(count=2, picks=rng.choice([(), ("auto-hit",)]))


def own_blast(rng):
    attacker = fighter(rng, ["missile-pod"], hp=(300,), evade=4, pilot=1, skill=rng.randrange(2, 6), save=9)
    battle = duel(theirs=(13, 10, 180), attacker=attacker, target=fighter(rng, [], hp=(300, 600), evade=4, save=9))
    return battle, shot("missile-pod", 3, picks=rng.choice([(), ("auto-hit",)]))


def blast_on_the_spotter(rng):
    friend = at(fighter(rng, [], hp=(300,), evade=0, skill=rng.randrange(3), save=9), 25, 10)
    target = fighter(rng, [], hp=(300,), evade=0, skill=rng.randrange(3))
    scene = {"friends": [friend], "foes": [at(suit(), 40, 40)], "terrain": [block(16, 10, 2, 12)]}
    battle = duel(attacker=fighter(rng, ["missile-pod"]), target=target, **scene)
    return battle, AttackOrder("lob", "a1", "b1", "missile-pod", 2)


SCENES = [volley, charge, bought_charge, blindside, into_a_melee, own_blast, blast_on_the_spotter]


def standing_orders(rng):
    standing = NO_STANDING_ORDERS
    for side, name in ((0, "Skill Defense"), (1, "Skill Defense"), (1, "Defensive fire")):
        standing = standing.with_answer(side, name, rng.choice(list(Answer)))
    return standing


@pytest.mark.parametrize("scene", SCENES)
def test_the_headline_is_what_best_play_gets_from_the_engine(scene):
    chances = set()
    for seed in range(TRIALS):
        rng = Random(seed)
        battle, order = scene(rng)
        standing = standing_orders(rng) if seed % 2 else NO_STANDING_ORDERS
        shown = battle.preview(order, standing).odds.destroy
        assert shown == pytest.approx(BruteForce(standing).play(battle, order).destroy), seed
        chances.add(round(shown, 6))
    assert len(chances) > 2


@pytest.mark.parametrize("scene", SCENES)
def test_a_target_that_cannot_be_destroyed_takes_the_least_damage_that_it_can(scene):
    for seed in range(2):
        battle, order = scene(Random(seed))
        sturdy = {**battle.state, "b1": {**battle.state["b1"], Health: Health(9000, 9000)}}
        battle = Battle(battle.setup, steps=[battle.steps[-1]._replace(state=sturdy)])
        assert battle.preview(order).odds.mean_damage == pytest.approx(BruteForce().play(battle, order).damage), seed


@pytest.mark.parametrize("scene", SCENES)
def test_luck_averages_zero_however_the_players_choose(scene):
    for seed in range(3):
        rng = Random(seed)
        result = BruteForce(pick=lambda side, results, rng=rng: rng.choice(results)).play(*scene(rng))
        assert (result.blue_luck, result.orange_luck) == pytest.approx((0, 0), abs=0.01), seed


def test_with_the_real_dice_too(monkeypatch):
    monkeypatch.undo()
    battle = stage([at("gundam", 10, 10)], [at("zaku-ii-veteran", 22, 10, 180)])
    battle.apply(PickOrder("activate", "a1"))
    order = shot("beam-rifle", 3)
    result = BruteForce().play(battle, order)
    assert 0 < result.destroy == pytest.approx(battle.preview(order).odds.destroy)
