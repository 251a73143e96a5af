import icepool
import pytest

from game.engine.events import Attacked, Damaged
from game.engine.orders import PickOrder
from game.lab.odds import odds
from game.schema import InputError
from tests.benchmarks.editions import GAPS, design, exchange
from tests.staging import happened, rules_named
from tests.ver10.duel import SPARRING, VER9, VER10, duel, fire, lost, suit


def mirror_odds(weapon, shots=1, given=()):
    ruleset = rules_named(SPARRING)
    return odds(ruleset, design(ruleset, 0), design(ruleset, 0), weapon, shots, given).undefended


@pytest.mark.parametrize("shots", [1, 3])
def test_against_an_independent_calculation(shots):
    die = icepool.Die([0, 0, 0, 0, 1, 1, 1, 1, 1, 2])
    hits = ((5 @ die + 3) - (8 @ die + 1)).clip(0)
    damage = shots @ hits.map(lambda n: 300 * n + 1000 * (min(n, 5) @ (icepool.d10 < 5)))
    found = mirror_odds("beam-rifle", shots)
    assert dict(found.damage) == pytest.approx({n: float(damage.probability(n)) for n in damage.outcomes()})
    assert (found.hit, found.destroy) == pytest.approx((damage.probability(">", 0), damage.probability(">=", 2500)))


def test_point_blank_is_within_rapid_fire_range_too():
    assert mirror_odds("machine-gun", given=["point-blank"]) == duel(gap=6).preview(fire()).odds
    assert mirror_odds("machine-gun", given=["rapid-fire"]) == duel(gap=8).preview(fire()).odds


def test_too_many_actions():
    with pytest.raises(InputError, match="12 at most"):
        mirror_odds("machine-gun", 13)


@pytest.mark.parametrize("rules", [VER10, VER9])
def test_play_does_what_the_preview_says(rules):
    battle = duel(suit("beam-rifle", pilot=3), suit(frame=5, pilot=3, equipment=["shield"]), 5, rules=rules)
    promised, dealt = battle.preview(fire("beam-rifle")).odds, []
    for seed in range(400):
        fork = battle.fork(seed)
        fork.apply(fire("beam-rifle"))
        if fork.decision and fork.decision.reaction:
            fork.apply(PickOrder("guard", "b1"))
        dealt.append(sum(event.amount for event in happened(fork, Damaged)))
    assert happened(fork, Attacked)[0].hit == pytest.approx(promised.hit, abs=1e-6)
    assert sum(map(bool, dealt)) / 400 == pytest.approx(promised.hit, abs=0.06)
    assert sum(dealt) / 400 == pytest.approx(promised.mean_damage, rel=0.15)
    assert lost(battle) == 0


@pytest.mark.parametrize("gap", GAPS[1:])
def test_an_old_suit_trades_better_than_in_ver9(gap):
    ten, nine = (exchange(rules_named(rules), gap) for rules in (VER10, VER9))
    assert ten[0].mean_damage / ten[1].mean_damage > nine[0].mean_damage / nine[1].mean_damage
