"""What release 0.1 stored still means what it meant."""

import json

import pytest

from game.engine.events import Names
from game.engine.orders import Concede
from game.engine.result import Ending
from game.files import records
from game.files.records import Journal
from tests.mechastellar.suits import duel

RELEASED = {
    "the enemy was wiped out": (0, Ending.WIPED_OUT, "Blue wins: Orange was wiped out"),
    "the enemy's leader fell": (1, Ending.LEADER_FELL, "Orange wins: Blue's leader fell"),
    "the enemy destroyed itself": (0, Ending.SELF_DESTRUCTED, "Blue wins: Orange destroyed itself"),
    "the other side conceded": (0, Ending.CONCEDED, "Blue wins: Orange conceded"),
    "it broke through": (0, Ending.BROKE_THROUGH, "Blue wins: it broke through"),
    "it held out to the last round": (1, Ending.HELD_OUT, "Orange wins: it held out to the last round"),
    "12 to 3 on objectives": (1, Ending.OBJECTIVES, "Orange wins: 12 to 3 on objectives"),
    "75 to 0 on points destroyed": (0, Ending.POINTS_DESTROYED, "Blue wins: 75 to 0 on points destroyed"),
    "both sides fell together": (None, Ending.FELL_TOGETHER, "A draw: both sides fell together"),
    "the sides were level at the round limit": (None, Ending.LEVEL, "A draw: the sides were level at the round limit"),
}


@pytest.mark.parametrize("reason", RELEASED)
def test_a_result_that_was_stored_in_words(reason):
    winner, ending, verdict = RELEASED[reason]
    result = {"winner": winner, "reason": reason}
    line = {
        "order": {"action": "concede", "choice": "orange"},
        "side": 0,
        "events": [{"event": "result", **result}],
        "changes": {"battle": {"result": result}},
    }
    path = Journal.of(duel()).save_in()
    with path.open("a") as file:
        print(json.dumps(line), file=file)
    battle = records.read(path).battle()
    assert (battle.result.ending, battle.result.verdict) == (ending, verdict)
    assert battle.steps[-1].order == Concede(side=1)
    assert battle.steps[-1].events[0].lines(Names({}))[0].text == verdict


def test_every_ending_is_among_those():
    newer = {Ending.LAST_STANDING, Ending.GOAL_MET, Ending.GOAL_POINTS}
    assert {ending for _, ending, _ in RELEASED.values()} == set(Ending) - newer
