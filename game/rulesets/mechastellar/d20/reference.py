"""The rules reference for d20 combat, quoting the loaded numbers."""

from game.engine.articles import Article, house, published, source
from game.engine.views import inches, percent
from game.rulesets.mechastellar import stray
from game.rulesets.mechastellar.d20.numbers import D20Numbers


def _advantages(rules: D20Numbers) -> Article:
    worth = rules.advantage
    effect = source(
        f"Each is {worth.attack:+d} ATK and {worth.pen:+d} PEN, and adds {worth.skill} to the cost of Skill Defense. "
        "They stack. None applies to indirect fire.",
        "advantage",
    )
    return Article("Advantages", "What they give", effect)


def _shooting(rules: D20Numbers) -> list[Article]:
    shots = (
        house("The target must be in range, in sight and in your front arc."),
        published("Each shot costs the weapon's AP, and shots may go to different targets."),
        published(
            "A shot is rolled to hit, the defender may use Skill Defense, it saves, and then it takes the damage. At "
            "0 HP it is destroyed. No face of the d20 hits or misses by itself."
        ),
        house("A volley stops when its target falls, and the shots not fired cost nothing."),
    )
    saves = (
        source("A d8 at the save + PEN or more stops the damage."),
        published("If that is over 8 there is no save. A unit has one shield at most, and none helps when blindsided."),
        house(f"Before PEN, a save is never better than {rules.best_save}+.", "best-save"),
    )
    indirect = house(
        f"An indirect weapon may fire at {rules.indirect.attack:+d} ATK, ignoring cover, at a target beyond "
        f"{inches(rules.indirect.beyond)} that any friend sees.",
        "indirect",
    )
    blasts = house(
        "A blast rolls separately against every unit within its radius of the target, friends and the firer too. One "
        "that the firer cannot see has cover. One is spared if a raised piece lies on the line between its middle and "
        "the target's."
    )
    strays = (
        published(
            f"A shot from outside goes to a unit engaged with its target {percent(rules.stray_on / stray.DIE)} of the "
            "time.",
            "stray-on",
        ),
        house("It is then rolled against that unit. A blast never strays, since it catches those units anyway."),
    )
    return [
        Article("Shooting", "A shot", *shots),
        Article("Shooting", "To hit", source("d20 + R.ATK hits on the target's Evade or more.")),
        Article("Shooting", "Cover", house(f"Cover is {rules.cover.evade:+d} Evade.", "cover")),
        Article("Shooting", "Saves", *saves),
        Article("Shooting", "Indirect fire", indirect),
        Article("Shooting", "Blasts", blasts),
        Article("Shooting", "Into a melee", *strays),
    ]


def _pilot_skill(rules: D20Numbers) -> list[Article]:
    costs = rules.skill
    defense = (
        published(
            f"It cancels a hit before the save, for {costs.defense} Skill. Skill lasts the whole battle.",
            "skill.defense",
        ),
        source(
            f"It costs {costs.melee} more against melee, and {costs.blast} more against a blast.",
            "skill.melee",
            "skill.blast",
        ),
    )
    automatic_hit = (
        source("A pilot may buy an automatic hit on a lower-level pilot."),
        house(
            f"It costs {costs.auto_hit} Skill for each shot or melee attack, before the roll. Skill Defense can still "
            "cancel it.",
            "skill.auto-hit",
        ),
        house(f"Against an Ace you must be {costs.ace_gap} levels higher.", "skill.ace-gap"),
        house(
            "In base contact it replaces the Clash, but a charger still faces defensive fire. Nothing is paid for a "
            "shot that strays, or against a defender with only fists."
        ),
    )
    return [Article("Pilot Skill", "Skill Defense", *defense), Article("Pilot Skill", "Automatic hit", *automatic_hit)]


def _melee() -> list[Article]:
    attack = (
        house("The target must be in sight and in your front arc."),
        published("A charge is moving into reach. In base contact the defender chooses a Clash or defensive fire."),
    )
    clash = (
        published(
            "The defender turns to face, and both roll d20 + M.ATK. The attacker wins ties, and rerolls once if "
            "behind. Only the winner hits, even if that is the defender; Skill Defense and the save follow. A defender "
            "with nothing but fists is hit automatically."
        ),
        house(
            "The defender uses a melee weapon of its choice, for no AP. Only the attacker gets advantages, and cover "
            "does not count."
        ),
    )
    defensive_fire = (
        published(
            "Against a charge's first attack, unless it is blindsided, the defender may fire one shot of a defensive "
            "weapon. If the charger survives, it hits automatically."
        ),
        source("The shot is rolled with M.ATK."),
        house("It costs no AP, and gets no advantages."),
    )
    reach = published("A reach weapon used from beyond base contact rolls M.ATK against Evade.")
    return [
        Article("Melee", "A melee attack", *attack),
        Article("Melee", "Clash", *clash),
        Article("Melee", "Defensive fire", *defensive_fire),
        Article("Melee", "Reach", reach),
    ]


def _printed_profiles() -> Article:
    return Article(
        "Building",
        "Printed profiles",
        house(
            "A unit may carry printed values in place of derived stats, to field a published profile. A printed save "
            "is the save before any shield."
        ),
        house(
            "The author's worked Zaku II has Evade 14 and Move 7, which break the author's formulas. The formulas "
            "stand, and the playtest variant uses the sums that the example works from."
        ),
    )


def combat(rules: D20Numbers) -> list[Article]:
    """What only the d20 edition has."""
    return [_advantages(rules), *_shooting(rules), *_pilot_skill(rules), *_melee(), _printed_profiles()]
