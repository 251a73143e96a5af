from game.engine.orders import TakeBack
from game.lab.debrief import debrief, log_text, luck
from tests.mechastellar.suits import duel, shot, suit


def test_a_roll_that_is_taken_back_is_marked_in_the_log_and_not_counted():
    battle = duel(dice=[20, 1, 2])
    for order in (shot(), TakeBack(), shot()):
        battle.apply(order)
    log = log_text(battle)
    referee = next(index for index, line in enumerate(log) if "Referee" in line)
    assert log[0] == "\nRound 1"
    assert log[referee - 1] == "    100 damage, 900 left (taken back)"
    assert all(line.endswith(" (taken back)") for line in log[1:referee])
    assert not any("(taken back)" in line for line in log[referee:])
    assert luck(debrief(battle.steps), 0) == (0, 43.75)


def test_a_blast_on_oneself_counts_as_neither_dealt_nor_expected():
    battle = duel(theirs=(13, 10, 180), attacker=suit(["missile-pod"]), dice=[20, 1, 20, 1])
    battle.apply(shot("missile-pod"))
    units = debrief(battle.steps)
    assert units["a1"].taken == 300
    assert luck(units, 0) == (300, 180)  # hits on 5+, and a 7+ save fails six times in eight
