"""The rules reference for battles of three and four sides."""

from game.engine.articles import Article, house

CHAPTER = "More than two sides"


def articles() -> list[Article]:
    teams = (
        house("Up to four sides fight, each for itself or in teams. A side that is alone is a team of one."),
        house(
            "An ally is a friend in every rule. It cannot be attacked, engages nobody, can be moved through, and spots "
            "for indirect fire. Blasts and stray shots hit it as they would the side's own units."
        ),
        house("Every other side is an enemy, so one melee can hold three. What a side spends is never shared."),
        house("Each side has a zone. Where there are too few, allies share one."),
    )
    turns = (
        house(
            "Teams take turns round the table, to deploy and to act. A team's turn goes to whichever of its sides has "
            "the most units still to come, or to the first of those."
        ),
        house(
            "The team with the most units on the table opens the round. Teams that tie for that roll one die each, "
            "and only the highest roll again."
        ),
    )
    leaving = (
        house(
            "A side is out when it concedes, when its leader falls in an assassination, or when it is wiped out. Its "
            "other units leave the table, and the rest play on. Its ambushers keep it in while an ally is on the table."
        ),
        house("The last team in the battle wins. A team's win is each of its sides', even one that is out."),
    )
    scoring = (
        house(
            "Allies hold an objective together and add up their scores. The point is marked to the one with the most "
            "units on it."
        ),
        house(
            "Between two teams, each counts all the points that the other has lost. Among more, a unit counts only for "
            "the enemy that destroyed it, and one that withdraws counts for nobody."
        ),
        house(
            "At the round limit only teams that are still in the battle can win. Those that tie for the best score "
            "compare points destroyed, and if the best tie again the battle is drawn."
        ),
        house("A breakthrough or a last stand is between two teams, and Blue's has Blue's part."),
    )
    return [
        Article(CHAPTER, "Teams", *teams),
        Article(CHAPTER, "Turns among several", *turns),
        Article(CHAPTER, "A side that is out", *leaving),
        Article(CHAPTER, "Scoring among several", *scoring),
    ]
