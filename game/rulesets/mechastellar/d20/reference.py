"""The rules reference for d20 combat, quoting the loaded numbers."""

from game.engine.articles import Article, house, published, source
from game.engine.views import inches, percent
from game.rulesets.mechastellar.d20.numbers import D20Numbers


def combat(rules: D20Numbers) -> list[Article]:
    worth, costs = rules.advantage, rules.skill
    return [
        Article(
            "Advantages",
            "What they give",
            source(
                f"Each is {worth.attack:+d} ATK and {worth.pen:+d} PEN, and adds "
                f"{worth.skill} to the cost of Skill Defense. They stack. None applies to indirect fire.",
                "advantage",
            ),
        ),
        Article(
            "Shooting",
            "To hit",
            published(
                "The target must be in range, in sight and in your front arc. Each shot costs "
                "the weapon's AP. d20 + R.ATK hits on Evade or more. A volley stops when its target falls, and the "
                "shots not fired cost nothing."
            ),
        ),
        Article("Shooting", "Cover", house(f"{rules.cover.evade:+d} Evade.", "cover")),
        Article(
            "Shooting",
            "Saves",
            published(
                f"A d8 at the save + PEN or more stops the damage. Before PEN a save is never "
                f"better than {rules.best_save}+. No shield helps when blindsided.",
                "best-save",
            ),
        ),
        Article(
            "Shooting",
            "Skill Defense",
            source(
                f"Cancels a hit before the save, for {costs.defense} Skill, "
                f"+{costs.melee} against melee and +{costs.blast} against a blast. Skill lasts the whole battle.",
                "skill.defense",
                "skill.melee",
                "skill.blast",
            ),
        ),
        Article(
            "Shooting",
            "Automatic hit",
            house(
                f"{costs.auto_hit} Skill buys a hit with a shot on a lower-level pilot. "
                f"Against an Ace you must be {costs.ace_gap} levels higher.",
                "skill.auto-hit",
                "skill.ace-gap",
            ),
        ),
        Article(
            "Shooting",
            "Indirect fire",
            house(
                f"At {rules.indirect.attack:+d} ATK and ignoring cover, against a target "
                f"beyond {inches(rules.indirect.beyond)} that any friend sees.",
                "indirect",
            ),
        ),
        Article(
            "Shooting",
            "Blasts",
            house("Roll separately against every unit within the radius of the target, friends too."),
        ),
        Article(
            "Shooting",
            "Into a melee",
            published(
                f"A shot from outside goes to a unit engaged with its target "
                f"{percent(rules.stray_on / 6)} of the time. A blast never strays.",
                "stray-on",
            ),
        ),
        Article(
            "Melee",
            "Clash",
            published(
                "Both roll d20 + M.ATK. The attacker wins ties and rerolls once if behind. Only the "
                "winner hits. A defender with nothing but fists is hit automatically."
            ),
        ),
        Article(
            "Melee",
            "Defensive fire",
            published(
                "Against a charge's first attack, unless blindsided: one shot of a "
                "defensive weapon, rolled with M.ATK. If the charger survives, it hits automatically."
            ),
        ),
        Article("Melee", "Reach", published("A reach weapon used from beyond base contact rolls M.ATK against Evade.")),
    ]
