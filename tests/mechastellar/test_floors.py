import pytest

from game.engine.advice import planner_for
from game.engine.orders import NumberOrder, PickOrder
from game.rulesets.mechastellar.engagement import engaged
from game.table.figure import Figure
from tests.mechastellar.suits import duel, edges, move, shot, spent, suit
from tests.staging import at, block, deck, refused, stage, under

DECK = [deck(24, 24, 8, 8)]
EDITIONS = {"mechastellar-d20": suit(), "mechastellar-ver9": "zaku-ii-veteran", "mechastellar-ver10": "zaku-ii-veteran"}


def below(x, theirs, design=None, terrain=DECK, **options):
    """Blue's a1 acts from under the floor, facing east."""
    design = design or suit()
    battle = stage([under(at(design, x, 24, 0))], [at(design, *theirs)], terrain, **options)
    battle.apply(PickOrder("activate", "a1"))
    return battle


def locked(battle):
    with battle.world() as world:
        return engaged(world, battle.ruleset.rules, "a1")


@pytest.mark.parametrize("rules", EDITIONS)
def test_no_blow_passes_through_a_floor_even_in_sight(rules):
    battle = below(19.5, (20.8, 24, 180), EDITIONS[rules], rules=rules)
    assert not locked(battle)
    refused(battle, shot("heat-hawk"), "No blow passes through the floor")


def test_a_blow_passes_over_a_floor_s_edge():
    battle = below(18.8, (20.2, 24, 180))
    assert locked(battle) == ["b1"]
    assert not battle.preview(shot("heat-hawk")).refusal


def test_a_parapet_on_their_own_floor_does_not_part_two_suits():
    parapet = block(24, 24, 0.25, 8, 4.2, "wall") | {"bottom": 3}
    battle = duel((23, 24, 0), (25, 24, 180), terrain=[*DECK, parapet])
    assert locked(battle) == ["b1"]


def test_a_suit_right_over_another_cannot_see_it():
    battle = below(24, (24, 24, 0))
    assert not locked(battle)
    refused(battle, shot(), "Out of sight, behind the floor")


def test_an_upper_floor_gives_high_ground_and_the_ground_under_it_does_not():
    assert "High Ground" in edges(duel((27, 24, 0), (38, 24, 180), terrain=DECK))
    assert "High Ground" not in edges(below(27, (38, 24, 180)))


def test_a_floor_shields_from_a_blast():
    foes = [under(at(suit(), 21, 24)), at(suit(), 21, 26)]
    battle = duel((8, 24, 0), (21, 24, 180), suit(["missile-pod"]), foes=foes, terrain=DECK)
    assert "The blast catches Suit 3" in battle.preview(shot("missile-pod")).lines


def test_a_climb_onto_a_floor_costs_its_height():
    assert spent(duel((18, 24, 0), (40, 40, 0), terrain=DECK), move((22, 24))) == 7


def test_a_hop_stops_at_the_ceiling_and_lands_under_it():
    jumper = suit(equipment=["thrusters"])
    refused(below(24, (40, 40, 0), jumper), NumberOrder("hop", "a1", 1), "no room overhead")
    battle = below(24, (40, 40, 0), jumper, [deck(24, 24, 8, 8, 4.5)])
    refused(battle, NumberOrder("hop", "a1", 3), "from 1″ to 2″")
    battle.apply(NumberOrder("hop", "a1", 2))
    battle.apply(PickOrder("end", "a1"))
    assert battle.state["a1"][Figure].feet == 0


def test_a_jump_neither_starts_nor_lands_under_a_floor():
    battle = below(21, (40, 40, 0), suit(equipment=["thrusters"]))
    assert planner_for(battle, move()).plan((18, 24), gait="jump").refusal
    refused(battle, move((18, 24, "jump")), "overhead")


@pytest.mark.parametrize("kind", ["smoke", "footprint"])
def test_smoke_hides_what_is_beyond_it_and_screens_what_is_in_it(kind):
    cloud = [block(16, 10, 4, 8, 6, kind)]
    refused(duel(terrain=cloud), shot(), f"Out of sight, behind the {kind}")
    assert "Cover" in edges(duel(theirs=(17, 10, 180), terrain=cloud))
