import math
from contextlib import closing
from itertools import groupby, pairwise

import esper
import pytest

from game.client.battle import spectacle as fx
from game.client.battle.audience import Audience
from game.client.battle.playback import Playback
from game.client.sound import VOICES
from game.engine.orders import Leg, MoveOrder
from game.render.poses import Motion
from game.table.figure import turn
from tests.mechastellar.suits import duel, move, shot, suit


class Listener(Audience):
    calm = False

    def __init__(self, calm=False):
        self.calm = calm
        self.sounds = []

    def hear(self, sound):
        assert sound in VOICES
        self.sounds.append(sound)


def watch(playback):
    """Each moment of the stage, with the result card, until all is still."""
    moments = []
    while playback.tick(0.02):
        moments.append((playback.world.now, playback.bout))
    return moments


def effects_in(moments):
    return list(dict.fromkeys(effect for now, _ in moments for effect, _ in now.effects))


def motions_of(uid, moments):
    motions = (now.actors[uid].motion for now, _ in moments)
    return [motion for motion, _ in groupby(motions) if motion is not Motion.STILL]


def played(battle, order, audience=None):
    playback = Playback(battle.setup, battle.state, audience)
    battle.apply(order)
    playback.add(battle.steps[-1])
    return closing(playback)


def test_a_miniature_walks_its_route_and_faces_the_way_that_it_goes():
    with played(duel((10, 10, 0)), move((14, 10), (14, 14))) as playback:
        playback.tick(0)
        playback.tick(playback.seconds_left * 0.75)
        actor = playback.actors["a1"]
        assert (*actor.figure.at, actor.facing) == pytest.approx((14, 12, 90))
        playback.skip()
        assert playback.actors["a1"].figure.at == (14, 14) and playback.still


def test_it_turns_smoothly_at_corners_and_to_its_last_facing():
    with played(duel((10, 10, 0)), move((14, 10), (14, 14), facing=200)) as playback:
        moments = watch(playback)
    facings = [now.actors["a1"].facing for now, _ in moments]
    assert max(abs(turn(*pair)) for pair in pairwise(facings)) < 20 and facings[-1] == 200
    assert motions_of("a1", moments) == [Motion.WALK]


def test_it_jumps_only_the_leg_that_is_a_jump():
    order = MoveOrder("move", "a1", (Leg(12, 10), Leg(12, 13, "jump")))
    with played(duel((10, 10, 0), attacker=suit(equipment=["thrusters"])), order) as playback:
        assert motions_of("a1", watch(playback)) == [Motion.WALK, Motion.JUMP]


def test_a_kill_is_dice_then_the_shot_then_the_fall_and_the_card_never_runs_ahead():
    listener = Listener()
    with played(duel(target=suit(hp=100), dice=[15, 1]), shot(), listener) as playback:
        moments = watch(playback)
        assert playback.actors["b1"].wrecked and playback.world.now.effects == []
    assert listener.sounds == ["dice", "dice", "bullet", "damage", "destroyed", "victory"]
    assert motions_of("a1", moments) == [Motion.RECOIL]
    assert motions_of("b1", moments) == [Motion.FLINCH, Motion.FALL]
    for now, bout in moments:
        if any(isinstance(effect, fx.Rolling) for effect, _ in now.effects):
            assert not bout.losses and not now.actors["b1"].damage
    assert fx.FloatingText("−100", moments[0][0].actors["b1"].figure) in effects_in(moments)


@pytest.mark.parametrize(
    ("dice", "sign", "wide"), [([1], fx.Dust, 1), ([15, 8], fx.Ricochet, 0), ([15, 1], fx.Explosion, 0)]
)
def test_a_miss_goes_wide_a_save_glances_off_and_a_hit_explodes(dice, sign, wide):
    with played(duel(dice=dice), shot()) as playback:
        effects = effects_in(watch(playback))
        target = playback.actors["b1"]
    assert {type(effect) for effect in effects} & {fx.Dust, fx.Ricochet, fx.Explosion} == {sign}
    (projectile,) = (effect for effect in effects if isinstance(effect, fx.Projectile))
    assert (math.dist(projectile.mark[:2], target.figure.at) > target.figure.base) == wide
    assert target.damage == pytest.approx(0.1 if sign is fx.Explosion else 0)


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_has_no_tumbling_flashes_or_shake_and_the_same_result(calm):
    with played(duel(target=suit(hp=100), dice=[15, 1]), shot(), Listener(calm)) as playback:
        kinds = {type(effect) for effect in effects_in(watch(playback))}
        assert playback.bout.loss("b1").fall == "Destroyed"
    lively = {fx.Rolling, fx.Flash, fx.Shake}
    assert kinds & lively == (set() if calm else lively) and {fx.FloatingText, fx.Banner} <= kinds


@pytest.mark.parametrize("tenths", range(0, 50, 7))
def test_a_skip_at_any_moment_is_silent_and_ends_as_watching_does(tenths):
    def volley(audience):
        return played(duel((10, 10, 30), target=suit(hp=200), dice=[15, 1] * 2), shot(count=2), audience)

    listener = Listener()
    with volley(None) as watched, volley(listener) as skipped:
        watch(watched)
        skipped.tick(tenths / 10)
        listener.sounds.clear()
        skipped.skip()
        assert skipped.still and not listener.sounds
        assert (skipped.actors, skipped.health, skipped.bout) == (watched.actors, watched.health, watched.bout)


def test_stages_keep_apart_from_each_other_and_from_an_open_battle_and_are_freed():
    battle = duel((10, 10, 0))
    with battle.world():
        worlds = set(esper.list_worlds())
    with closing(Playback(battle.setup, battle.state)) as idle, played(battle, move((14, 10))) as playback:
        with battle.world() as world:
            playback.tick(math.inf)
            assert len(world.figures()) == 2
        assert (idle.actors["a1"].figure.x, playback.actors["a1"].figure.x) == (10, 14)
    assert set(esper.list_worlds()) == worlds
