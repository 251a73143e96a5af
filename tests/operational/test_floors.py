from game.rulesets.operational.retreat import way_back
from tests.operational.front import attacking, counter
from tests.staging import at, deck, under


def test_a_retreat_goes_on_under_a_bridge():
    battle = attacking(
        [at(counter("C-2-Y"), 20, 17)], [under(at(counter("C-2-Y"), 20, 20))], terrain=[deck(20, 24, 20, 12)]
    )
    with battle.world() as world:
        assert way_back(world, battle.ruleset.rules, "b1").end.position == (20, 26, 0)
