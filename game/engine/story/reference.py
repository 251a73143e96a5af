"""The rules of a story, for the reference of a rule system that plays them."""

from game.engine.articles import Article, house
from game.engine.story.wording import RULES

ARTICLE = Article(
    "The battle",
    "Missions with a story",
    house(
        "Each side has its own goals, which its allies share. A goal that wins ends the battle as soon as it is met. "
        "At the round limit goal points decide, and then enemy points destroyed."
    ),
    *(house(f"To {kind}: {rule[0].lower()}{rule[1:]}") for kind, rule in RULES.items()),
    house("Only a side that is to carry an item can pick it up. A heavy one takes inches off its carrier's move."),
    house(
        "Reinforcements come on in their area as activations, and act at once. Those that an event calls in mid-round "
        "come in the next. A side whose reinforcements are sure to come in time is not wiped out."
    ),
    house("A fixed unit never acts, engages nobody, holds nothing, and counts for neither turn order nor survival."),
    house("If a team's last unit leaves the table and any of its units has escaped, the battle ends as at the limit."),
)
