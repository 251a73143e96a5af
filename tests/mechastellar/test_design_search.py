import pytest

from game.files.catalog import load_unit
from game.files.scenarios import load_force
from game.lab.odds import odds
from tests.benchmarks.designs.arithmetic import Arithmetic, attacks_to_destroy
from tests.benchmarks.designs.search import LIMIT, Plan, Search
from tests.staging import rules_named


def test_the_attacks_that_a_kill_takes_allow_for_overkill():
    assert attacks_to_destroy(((0, 0.5), (400, 0.5)), 500) == pytest.approx(4)
    assert attacks_to_destroy(((100, 0.5), (200, 0.5)), 200) == pytest.approx(1.5)


@pytest.mark.parametrize("rules", ["mechastellar-d20", "mechastellar-ver10", "mechastellar-ver9"])
@pytest.mark.parametrize("weapon", ["beam-rifle", "beam-saber"])
def test_the_arithmetic_has_the_games_own_odds(rules, weapon):
    ruleset = rules_named(rules)
    arithmetic = Arithmetic(ruleset)
    designs = [load_unit(name, ruleset)[1] for name in ("gundam", "gyan")]
    attacker, target = map(arithmetic.fighter, designs)
    _, damage, _ = arithmetic.attacks(attacker.offense, weapon, target.defense, target.has_blade)[0]
    mean_damage = sum(amount * chance for amount, chance in damage)
    assert mean_damage == pytest.approx(odds(ruleset, *designs, weapon).undefended.mean_damage)


def test_the_search_finds_a_legal_force_that_outclasses_the_roster():
    ruleset = rules_named("mechastellar-d20")
    patrol = [(entry.design, 1) for entry in load_force("patrol", ruleset)[1].entries]
    search = Search(Arithmetic(ruleset), [patrol])
    start = Plan("bazooka", frame=2)
    plan = search.climb(start)
    sheet = ruleset.designing.sheet(search.design(plan))
    assert not sheet.faults and sheet.points * plan.count <= LIMIT
    assert search.score(plan) > max(search.score(start), 1)
