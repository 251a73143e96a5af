import pytest

from game.bots.players import play_out, seat
from game.engine.components import BATTLE
from game.engine.result import Result
from game.engine.standings import standing
from game.files.scenarios import new_battle
from game.match.recap import recap
from tests.mechastellar.suits import at, duel, shot, suit
from tests.staging import SYSTEMS


def standing_of(battle):
    with battle.world() as world:
        return standing(world)


@pytest.mark.parametrize(
    ("victory", "before", "after"),
    [
        ("wipe-out", "level", "Blue leads"),
        ("objectives", "level", "Blue leads on kills"),
        ("breakthrough", "Orange leads", "Orange leads"),
        ("last-stand", "Blue leads", "Blue leads"),
    ],
)
def test_the_leader_is_by_the_missions_own_measure(victory, before, after):
    layout = {"objectives": [{"name": "Mast", "at": [40, 5]}]}
    others = {"friends": [at(suit(), 5, 5)], "foes": [at(suit(), 30, 30)]}
    battle = duel(target=suit(hp=100, save=9), **others, dice=[20], victory=victory, layout=layout)
    assert standing_of(battle).verdict == before
    battle.apply(shot())
    assert standing_of(battle).verdict == after


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_bot_battle_is_scored_and_recapped_truly(rules):
    battle = play_out(new_battle(seed=2, rules=rules), seat(["aggressive", "aggressive"], 2))
    if battle.result.tally:
        with battle.world() as world:
            world.remove(BATTLE, Result)
            assert standing(world).leader == battle.result.winner
    told = []
    for moment in map(battle.at, range(1, len(battle.steps) - 1, 3)):
        side = moment.decision.side
        if not moment.decision.reaction and (found := recap(moment, side)):
            told += found.moments
            assert all(each.side != side for each in found.moments) and all(found.captions)
    assert any(each.bout for each in told) and any(each.moves for each in told)
