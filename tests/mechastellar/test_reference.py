import pytest

from tests.staging import rules_named


@pytest.mark.parametrize(
    ("words", "origin"),
    [
        ("Leaving a melee triggers it too", "house"),
        ("A sharp turn, backing up or popping out costs", "source"),
        ("equal numbers roll off", "house"),
        ("within an enemy's Sensors", "source"),
        ("in sight and in your front arc", "house"),
        ("never better than 2+", "house"),
        ("It is at least 2", "house"),
        ("It may exceed them by 2 slots", "house"),
        ("It takes 2 slots", "house"),
        ("It cancels a hit before the save", "published"),
        ("may buy an automatic hit", "source"),
        ("2 Skill for each shot or melee attack", "house"),
        ("Only the attacker gets advantages", "house"),
        ("The shot is rolled with M.ATK", "source"),
    ],
)
def test_a_ruling_says_whose_it_is(words, origin):
    articles = rules_named("mechastellar-d20").showing.reference()
    assert {ruling.origin for article in articles for ruling in article.rulings if words in ruling.text} == {origin}
