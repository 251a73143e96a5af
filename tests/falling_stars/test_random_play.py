"""Random play rarely gets into a melee from a deployment, so these battles start in one."""

from random import Random

import pytest

from game.bots.players import make_bot
from game.bots.random import complete, open_options
from game.engine.components import unit_names
from game.engine.orders import RefereeMove, RefereeSet
from tests.falling_stars.ring import blow, choose, duel, fight, referee, suit
from tests.harness import check_position, play_at_random
from tests.staging import stage


def brawl(seed):
    rods = {"weapons": ["heat-blade", "heat-rod", "vulcans"], "equipment": ["shield", "flight-engines"]}
    twins = {"weapons": ["beam-saber", "beam-saber", "machine-gun"], "equipment": ["defensors"]}
    blue = [suit(10, **rods), suit(10, 12, **twins), suit(8, 11, output=4, weapons=["heat-blade"])]
    return stage(
        blue, [suit(12, **twins, armor=8), suit(12, 12, **rods, output=5)], rules="falling-stars", seed=seed, rounds=8
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_harness_in_a_brawl(seed, tmp_path):
    assert play_at_random(brawl(seed).setup, seed, tmp_path).result


def test_a_meddling_referee_and_every_kind_of_player_reach_every_maneuver():
    wanted = "block arm-grab shield guard shove leap lift set-down turn catch fall rise push forfeit squeeze cut"
    wanted, seen = {*wanted.split(), "retrieve", "snare", "head-on", "charge", "decline"}, set()
    for seed in range(150):
        if wanted <= seen:
            break
        battle, rng, bot = brawl(seed), Random(seed), make_bot("quick", seed)
        while battle.decision:
            uid, dull = rng.choice(list(battle.state)[1:]), ("self-destruct", "move", "drop", "pass")
            meddling = rng.choice(
                [
                    RefereeSet(unit=uid, meter="hp", value=rng.choice([0, 3, 3])),
                    RefereeMove(unit=uid, at=(rng.uniform(8, 14), rng.uniform(8, 14))),
                ]
            )
            lively = [o for o in open_options(battle) if o.order.action not in dull]
            if rng.random() < 0.08 and not battle.refusal(meddling):
                order = meddling
            elif lively and rng.random() < 0.8:
                order = complete(battle, rng.choice(lively), rng)
            else:
                order = bot.choose(battle)
            for event in battle.apply(order):
                event.lines(unit_names(battle.state))
            seen.add(order.action)
            if battle.decision and rng.random() < 0.05:
                check_position(battle, rng)
    assert wanted <= seen


def test_quick_blocks_a_lethal_blow():
    battle = duel(theirs={"equipment": ["shield"]})
    referee(battle, "b1", "hp", 2)
    battle.apply(blow("kick"))
    assert make_bot("quick").choose(battle).action == "block"


def test_quick_picks_up_its_only_gun():
    battle = fight([suit(10, weapons=["beam-rifle"])], [suit(30)])
    choose(battle, "Drop")
    assert make_bot("quick").choose(battle).action == "retrieve"
