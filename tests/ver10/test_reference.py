import pytest

from game.engine.reference import articles
from tests.staging import rules_named
from tests.ver10.duel import VER9, VER10


@pytest.mark.parametrize(
    ("rules", "title", "words", "origin"),
    [
        (VER10, "Battler", "+3 Shooting, +4 Melee, +2 Evade", "source"),
        (VER10, "Battler", "+2 Melee DEF", "house"),
        (VER10, "Gunner", "+5 Sensors", "source"),
        (VER10, "Gunner", "+6 Shooting", "house"),
        (VER10, "Pilot picks", "Bullseye", "published"),
        (VER10, "Pilot picks", "level 3", "house"),
        (VER10, "Spending it", "once a roll", "house"),
        (VER10, "Move", "5 + Performance", "house"),
        (VER10, "Kaiju", "Evade 4d10", "source"),
        (VER10, "Kaiju", "HP ×", "house"),
        (VER10, "One combat action", "front arc", "house"),
        (VER9, "Shooting minus Evade", "always dodges", "house"),
        (VER9, "Critical hits", "counts as 1 hit", "house"),
        (VER9, "Split pools", "declares first", "house"),
        (VER9, "The counterattack", "strike back", "source"),
        (VER9, "Kaiju", "Evade -2", "house"),
    ],
)
def test_each_ruling_says_whose_it_is(rules, title, words, origin):
    (article,) = (article for article in articles(rules_named(rules)) if article.title == title)
    assert [ruling.origin for ruling in article.rulings if words in ruling.text] == [origin]
