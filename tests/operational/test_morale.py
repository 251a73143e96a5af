import pytest

from tests.ogresuit.field import health, referee
from tests.operational.front import ATTACK, counter, duel, place

PRINTED = """
holds    holds      retreats   retreats
holds    retreats   retreats   retreats
retreats retreats   retreats   halved
retreats retreats   halved     halved
retreats halved     halved     halved
halved   eliminated eliminated eliminated
"""
ROWS = [row.split() for row in PRINTED.strip().splitlines()]


def fate(battle):
    if health(battle) < 2:
        return "halved" if health(battle) else "eliminated"
    return {(20, 20): "holds", (20, 26): "retreats"}[place(battle, "b1")]


@pytest.mark.parametrize("die", range(1, 7))
@pytest.mark.parametrize("morale", "WXYZ")
def test_every_cell(morale, die):
    battle = duel("gundam", counter(f"E-1-{morale}"), 6, 6, die)
    battle.apply(ATTACK)
    assert fate(battle) == ROWS[die - 1]["WXYZ".index(morale)]


def test_a_second_halving_eliminates():
    battle = duel("gundam", counter("E-1-W"), 6, 6, 6)
    referee(battle, "b1", "hp", 1)
    battle.apply(ATTACK)
    assert health(battle) == 0


@pytest.mark.parametrize("y", [20, 46])
def test_the_preview_is_what_the_dice_do(y):
    losses = []
    for dice in [(a, b, c) for a in range(1, 7) for b in range(1, 7) for c in range(1, 7)]:
        battle = duel("gouf-squadron", "gouf-squadron", *dice, y=y)
        odds = battle.preview(ATTACK).odds
        battle.apply(ATTACK)
        losses.append(2 - health(battle))
    assert dict(odds.damage) == pytest.approx({loss: losses.count(loss) / 216 for loss in (0, 1, 2)})
