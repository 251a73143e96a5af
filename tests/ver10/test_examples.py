"""The three worked examples, played as battles with their own dice."""

from game.engine.orders import PickOrder, SeveralOrder
from game.rulesets.mechastellar.pools.events import HitsLanded, PoolsRolled, SavesRolled
from tests.staging import happened
from tests.ver10.duel import SPARRING, duel, fire, lost, momentum, suit


def test_the_design_posts_beam_rifle():
    ours, theirs = suit("beam-rifle", performance=3), suit(role="battler", **{"evade-dice": 5})
    battle = duel(ours, theirs, 20, dice=(2, 3, 5, 5, 8, 1, 4, 6, 7, 7, 9, 9))
    battle.apply(fire("beam-rifle"))
    assert [(pool.bonus, sum(n for _, n in pool.dice)) for pool in happened(battle, PoolsRolled)[0].pools] == [
        (4, 3),
        (2, 3),
    ]
    assert happened(battle, HitsLanded)[0].hits == 2
    assert happened(battle, SavesRolled)[0].dice == (9, 9)


def test_the_published_machine_gun():
    battle = duel(gap=8, dice=(2, 3, 4, 5, 5, 7, 7, 10, 2, 4, 4, 6, 7, 8, 8, 9))
    battle.apply(fire())
    assert lost(battle) == 3 * 200
    assert not happened(battle, SavesRolled)


def test_the_published_valor_against_focus(tmp_path):
    """Its PEN 6 and its crits on 8+ come from upgrades, so a rules file stands in for them."""
    rules = tmp_path / "upgraded.yaml"
    rules.write_text(f"extends: {SPARRING}\n" + "picks: {dodge: 2}\nweapons: {beam-rifle: {pen: 6}}\n")
    ours = suit("beam-rifle", role="gunner", pilot=3)
    theirs = suit(role="hi-mobility", performance=6, pilot=3, equipment=["shield"], **{"evade-dice": 7})
    battle = duel(ours, theirs, 10, rules=rules, momentum=(3, 1), dice=(1, 2, 2, 6, 7, 9, 2, 3, 4, 4, 6, 8, 10, 4))
    battle.apply(fire("beam-rifle", "bullseye"))
    battle.apply(PickOrder("dodge", "b1"))
    battle.apply(SeveralOrder("spend", "a1", picks=("valor",)))
    with battle.world() as world:
        assert [pool.total for pool in battle.ruleset.showing.tray(world)] == [
            "4 + 10 = 14 hits",
            "5 + 5 = 10 DEF",
            "8 + 5 = 13 DEF",
        ]
    battle.apply(SeveralOrder("spend", "b1", picks=("focus",)))
    assert lost(battle) == 1300
    assert momentum(battle) == (0, 0)
