import pytest

from game.rulesets.operational.events import RolledForMorale
from tests.ogresuit.field import referee
from tests.operational.front import ATTACK, counter, duel
from tests.staging import happened

NEEDED = {"A": (3, 4, 5, 6), "B": (4, 5, 6, 7), "C": (5, 6, 7, 8), "D": (6, 7, 8, 9), "E": (7, 8, 9, 10)}


def succeeds(ours, theirs, total, halved=False):
    battle = duel(ours, theirs, total // 2, total - total // 2, 1)
    if halved:
        referee(battle, "a1", "hp", 1)
    battle.apply(ATTACK)
    return bool(happened(battle, RolledForMorale))


@pytest.mark.parametrize("armor", range(1, 5))
@pytest.mark.parametrize("letter", NEEDED)
def test_every_cell(letter, armor):
    ours, theirs, needs = counter(f"{letter}-1-W"), counter(f"E-{armor}-W"), NEEDED[letter][armor - 1]
    assert succeeds(ours, theirs, needs) and not succeeds(ours, theirs, needs - 1)


@pytest.mark.parametrize(
    ("ours", "theirs", "halved", "needs"),
    [
        ("suits", "tanks", False, 5),
        ("tanks", "suits", False, 9),
        ("tanks", "infantry", False, 7),
        ("suits", "suits", True, 9),
        ("tanks", "suits", True, 11),
    ],
)
def test_suits_outclass_and_a_halved_counter_is_weaker(ours, theirs, halved, needs):
    pair = counter("E-1-W", ours), counter("E-1-W", theirs)
    assert succeeds(*pair, needs, halved) and not succeeds(*pair, needs - 1, halved)
