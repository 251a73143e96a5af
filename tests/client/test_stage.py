import math
from contextlib import closing

import esper
import pytest

from game.client.battle.playback import Playback
from game.client.battle.stage_world import Explosion, FloatingText, Projectile
from tests.mechastellar.suits import duel, move, shot, suit


def played(battle, order):
    playback = Playback(battle.setup, battle.state)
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


def test_a_kill_is_a_shot_and_then_explosions_with_text_that_outlasts_them():
    with played(duel(target=suit(hp=100), dice=[15, 1]), shot()) as playback:
        seen = []
        while playback.tick(0.05):
            seen += [type(effect) for effect, _ in playback.world.now.effects]
        assert seen[0] is Projectile and Explosion in seen and FloatingText in seen
        assert playback.actors["b1"].wrecked and playback.world.now.effects == []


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
