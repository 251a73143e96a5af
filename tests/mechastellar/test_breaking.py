"""Terrain that breaks."""

from dataclasses import replace

import pytest

from game import new_battle
from game.bots.players import make_bot, play_out, seat
from game.engine.battle import Battle
from game.engine.breakage_events import Collapsed, Fell, PieceHit
from game.engine.components import BATTLE, Health, Wreck
from game.engine.events import Attacked
from game.engine.options import Kind
from game.engine.orders import AttackOrder, NumberOrder, PickOrder, PieceOrder, RefereeSet, TakeBack
from game.engine.views import percent
from game.files import records
from game.files.verify import verify
from game.rulesets.mechastellar.components import Activation
from game.schema import InputError
from game.table.figure import Figure
from tests.staging import at, block, deck, happened, refused, stage, under

TOWER = block(20, 10, 4, 4, height=4) | {"name": "tower"}  # 64 cubic inches, so 800 HP
SHED = block(20, 10, 2, 2, height=4) | {"name": "shed"}  # 400 HP
RIFLE = PieceOrder("demolish", "a1", 0, "beam-rifle", 2)  # 400 a shot


def acting(blue, orange, terrain, **options):
    battle = stage(blue, orange, terrain, **{"breakable-terrain": True} | options)
    if battle.decision.side:
        battle.apply(battle.options[0].order)
        battle.apply(PickOrder("end", battle.decision.unit))
    battle.apply(PickOrder("activate", "a1"))
    return battle


def gundam_against(*orange, terrain=(TOWER,), **options):
    return acting([at("gundam", 8, 10)], orange, terrain, **options)


def piece_health(battle):
    with battle.world() as world:
        return battle.ruleset.showing.piece_health(world)


def lost(battle, uid):
    left, full = battle.state[uid][Health]
    return full - left


def test_hp_follows_volume_and_kind():
    pieces = [TOWER, block(30, 30, 4, 4, 4, "rock"), block(9, 30, 6, 0.5, 1, "wall"), block(40, 9, 5, 5, 2, "hill")]
    battle = gundam_against(at("gundam", 40, 40), terrain=pieces)
    assert {entry: health.full for entry, health in piece_health(battle).items()} == {0: 800, 1: 1600, 2: 200}
    refused(battle, replace(RIFLE, piece=3), "cannot be broken")


def test_it_is_an_option_of_the_scenario():
    battle = gundam_against(at("gundam", 40, 40), **{"breakable-terrain": False})
    assert not piece_health(battle) and Kind.PIECE not in {option.kind for option in battle.options}
    refused(battle, RIFLE, "does not break")
    with pytest.raises(InputError, match="terrain does not break under Ogresuit"):
        stage([at("gundam", 5, 5)], [at("gundam", 40, 40)], rules="ogresuit", **{"breakable-terrain": True})


def test_a_fallen_piece_is_rubble_that_hides_nobody():
    battle = gundam_against(at("gundam", 28, 10))
    shot = AttackOrder("attack", "a1", "b1", "beam-rifle")
    assert "behind the tower" in battle.preview(shot).refusal
    battle.apply(replace(RIFLE, shots=1))
    assert piece_health(battle) == {0: (400, 800)} and battle.table is battle.setup.table

    battle.apply(replace(RIFLE, shots=3))
    assert [piece.kind for piece in battle.table.pieces] == ["rubble"] and not battle.steps[-1].dice
    assert battle.state[BATTLE][Activation].ap == 4  # the shots that it did not need cost nothing
    assert not battle.preview(shot).refusal
    battle.undo()
    assert "behind the tower" in battle.preview(shot).refusal


@pytest.mark.parametrize(
    ("shooter", "others", "words"),
    [
        (at("gundam", 8, 10, 180), [], "front arc"),
        (at("gundam", 20, 45, 270), [], "Out of range"),
        (at("gundam", 8, 10), [block(13, 10, 2, 19, 6, "hill")], "behind the hill"),
        (at("gundam", 38.4, 40), [], "engaged"),
    ],
)
def test_a_piece_is_attacked_as_a_unit_would_be(shooter, others, words):
    refused(acting([shooter], [at("gundam", 40, 40)], [TOWER, *others]), RIFLE, words)


@pytest.mark.parametrize("rules", ["mechastellar-d20", "mechastellar-ver10", "mechastellar-ver9"])
def test_whoever_stands_on_it_falls_as_the_preview_says(rules):
    battle = gundam_against(
        at("gundam", 20, 10), terrain=[block(20, 10, 1.6, 1.6, 3) | {"name": "pillar"}], rules=rules
    )
    order = replace(RIFLE, shots=1)
    assert battle.preview(order).lines[1:] == ("The pillar collapses", "Gundam falls 3″ for 225")
    battle.apply(order)
    assert battle.state["b1"][Figure][:3] == (20, 10, 0) and lost(battle, "b1") == 225


def test_a_fall_can_end_the_battle():
    battle = gundam_against(at("zaku-ii-veteran", 20, 10))
    battle.apply(RefereeSet(unit="b1", meter="hp", value=300))
    assert battle.preview(RIFLE).lines[-1].endswith("falls 4″ for 300, which destroys it")
    battle.apply(RIFLE)
    assert battle.state["b1"][Wreck].figure.feet == 0 and battle.result.winner == 0


def test_a_floor_falls_with_its_last_prop_onto_whoever_is_under_it():
    props = [block(20, 7, 2, 1, 3, "wall"), block(20, 13, 2, 1, 3, "wall")]
    upstairs, downstairs = at("gundam", 20, 10), under(at("gundam", 20, 10))
    layout = {"objectives": [{"at": [20, 10, 3]}]}
    battle = gundam_against(upstairs, downstairs, terrain=[*props, deck(20, 10, 4, 7)], layout=layout)
    battle.apply(RIFLE)
    assert [event.piece for event in happened(battle, Collapsed)] == [0] and not happened(battle, Fell)

    battle.apply(replace(RIFLE, piece=1))
    assert [event.piece for event in happened(battle, Collapsed)] == [0, 1, 2]
    assert (lost(battle, "b1"), lost(battle, "b2")) == (225, 100) and battle.table.objectives[0].z is None
    fallen, sheltering = battle.state["b1"][Figure], battle.state["b2"][Figure]
    assert sheltering.at == (20, 10) and fallen.feet == 0 and 0 <= battle.table.distance(fallen, sheltering) < 0.1


def test_what_stands_on_a_piece_comes_down_and_a_hill_stays():
    terrain = [block(20, 10, 9, 9, 1, "hill"), TOWER, block(20, 10, 2, 2, 7)]
    battle = gundam_against(at("gundam", 20, 10), terrain=terrain)
    battle.apply(replace(RIFLE, piece=1))
    assert [event.piece for event in happened(battle, Collapsed)] == [1, 2]
    assert battle.state["b1"][Figure].feet == 1 and lost(battle, "b1") == 6 * 75


def test_a_hop_does_not_save_a_unit_from_its_own_roof():
    battle = acting([at("gundam-magnetic-coating", 20, 10)], [at("gundam", 40, 40)], [SHED])
    battle.apply(NumberOrder("hop", "a1", 1))
    battle.apply(replace(RIFLE, shots=1))
    assert battle.state["a1"][Figure].feet == 0 and lost(battle, "a1") == 300


def test_a_blast_that_misses_brings_the_roof_down_and_can_be_taken_back():
    pods = {"name": "Pods", "frame": 2, "performance": 2, "pilot": 1, "role": "versatile", "weapons": ["missile-pod"]}
    battle = acting([at(pods, 8, 10)], [at("gundam", 20, 10)], [block(20, 10, 1.6, 1.6, 2)], dice=[1])
    order = AttackOrder("attack", "a1", "b1", "missile-pod")
    battle.apply(RefereeSet(unit="b1", meter="skill", value=0))
    battle.apply(RefereeSet(unit="b1", meter="hp", value=400))
    preview = battle.preview(order)
    lands = dict(preview.odds.damage)[300]
    assert preview.odds.destroy == 0 < lands and f"With the fall, {percent(lands)} to destroy" in preview.lines
    battle.apply(order)
    assert happened(battle, Attacked) and happened(battle, PieceHit) and battle.state["b1"][Health].left == 250
    battle.apply(TakeBack())
    assert battle.table is battle.setup.table


def test_threats_say_that_they_leave_it_out():
    assert not gundam_against(at("gundam", 20, 10)).peril("b1").complete


@pytest.mark.parametrize("bot", ["quick", "ace"])
def test_a_bot_drops_an_enemy_and_never_a_friend(bot):
    def first_attack(blue, orange):
        battle = acting([at("gundam", 8, 10), *blue], orange, [block(20, 10, 3, 3, 6)])
        player = make_bot(bot)
        while battle.decision and battle.decision.unit == "a1" and not happened(battle, Collapsed):
            battle.apply(player.choose(battle))
        return happened(battle, Collapsed)

    pair = [at("zaku-ii-bazooka", 19.2, 9.4), at("zaku-ii-bazooka", 20.8, 10.6)]
    assert first_attack([], pair)
    assert not first_attack(pair, [at("gundam", 26, 10)])


def test_a_random_battle_verifies_and_replays(tmp_path):
    setup = new_battle("skirmish", seed=1).setup
    mission = setup.mission.model_copy(update={"breakable_terrain": True, "rounds": 3})
    battle = play_out(Battle(replace(setup, mission=mission)), seat(["random"] * 2, 1))
    record = records.read(records.Journal.of(battle).save_in(tmp_path))
    assert happened(battle, PieceHit) and verify(record).status == "verified"
    assert record.battle().table.layout == battle.table.layout
