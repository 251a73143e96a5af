"""The rules reference for what VER10 and VER9 share, quoting the loaded numbers."""

from collections.abc import Callable

from game.engine.articles import Article, Ruling, house, published, source
from game.engine.views import inches, percent
from game.rulesets.mechastellar import stray
from game.rulesets.mechastellar.pools.cards import Cards, Labels
from game.rulesets.mechastellar.pools.numbers import Bonuses, PoolNumbers
from game.rulesets.mechastellar.pools.wording import plural

ROLES = "Roles"


def combat(rules: PoolNumbers) -> list[Article]:
    """The combat action, and what its hits do."""
    saves = rules.saves
    return [
        Article(
            "Combat",
            "One combat action",
            published("A unit attacks once in its activation."),
            house("There is no AP and no Pilot Skill, so no hit can be bought or cancelled with Skill."),
            house("The target must be in range, in sight and in the attacker's front arc."),
        ),
        Article(
            "Combat",
            "Damage and PEN",
            published(
                "Each hit that gets through deals the weapon's DMG. With a PEN weapon each also forces a d10 save, "
                f"{saves.most} at most, and a roll under PEN adds {saves.damage}.",
                "saves",
            ),
        ),
        Article(
            "Combat",
            "Rapid Fire",
            published("A rapid weapon rolls more dice at short range: one more, unless its profile says otherwise."),
            house(f"Short range is within {percent(rules.rapid_fire_within)} of its range.", "rapid-fire-within"),
        ),
        Article(
            "Combat",
            "Shields and cover",
            house(f"Cover stops {plural(rules.cover.defense, 'hit')}, and a shield as many as it says.", "cover"),
            house("As in the d20 edition, a unit carries one shield at most, and none helps when it is blindsided."),
        ),
        Article(
            "Combat",
            "Indirect fire and blasts",
            house(
                f"Indirect fire is at {rules.indirect.attack:+d} Shooting and ignores cover, against a target beyond "
                f"{inches(rules.indirect.beyond)} that any friend sees.",
                "indirect",
            ),
            house("A blast rolls separately against every unit within its radius of the target, friends too."),
            house("It spares a unit if a raised piece lies on the line between its middle and the target's."),
        ),
        Article(
            "Combat",
            "Into a melee",
            published(
                f"A shot from outside goes to a unit engaged with its target {percent(rules.stray_on / stray.DIE)} "
                "of the time.",
                "stray-on",
            ),
            house("All of its dice stray together. A blast never strays, since it catches those units anyway."),
        ),
    ]


def advantages(effect: str) -> Article:
    """What the tactical advantages are worth, given their `effect` in this edition."""
    stacking = source("They stack, and none applies to indirect fire.")
    return Article("Advantages", "What they give", house(effect, "advantage"), stacking)


def classes(cards: Cards, ruled: Callable[..., Ruling], reroll: str) -> list[Article]:
    """The classes and their profiles. `ruled` says whose a class's defense is, and `reroll` what is rerolled."""
    rules = cards.rules
    found = []
    for key, kind in rules.classes.items():
        defense = ruled(f"{cards.defense(kind)}.", f"classes.{key}.evade-dice", f"classes.{key}.melee-def-dice")
        hit_points = house(f"HP × {kind.hp:g}. A class costs no points.", f"classes.{key}.hp")
        found.append(Article("Classes", kind.name, defense, hit_points))
    own_profile = Article(
        "Classes",
        "A profile of its own",
        source("A unit may have defense dice of its own in place of its class's, such as the Guntank's Evade 2d10."),
        house(
            f"Each die over its class's adds {percent(rules.own_die)} to a unit's points, rounded up. Fewer dice save "
            "nothing.",
            "own-die",
        ),
    )
    rerolling = Article(
        "Classes",
        "Evade reroll",
        source("A very fast unit's defense profile may have a reroll, as is suggested for Getter-2."),
        house(f"{reroll} The second roll stands. It is no help in base contact.", "evade-reroll.up-to"),
        house(f"It adds {percent(rules.evade_reroll.price)} to a unit's points, rounded up.", "evade-reroll.price"),
    )
    return [*found, own_profile, rerolling]


def stats(rules: PoolNumbers, labels: Labels) -> list[Article]:
    """How HP and each of the edition's combat stats are worked out."""
    scaled = f", all × {rules.hp_scale:g}" if rules.hp_scale != 1 else ""
    hit_points = f"{rules.stats.hp.text()}, plus frame type and equipment, times the class's share{scaled}."
    printed = house("A printed profile keeps only its Move, Sensors and slots. Its other numbers are on the d20 scale.")
    found = [
        Article("Building", "Printed profiles", printed),
        Article("Building", "HP", house(hit_points, "stats.hp", "hp-scale")),
        Article("Building", "Move", house(f"{rules.stats.move.text()}.", "stats.move")),
    ]
    for key in Bonuses.model_fields:
        if key in labels:
            formula = f"{getattr(rules.bonuses, key).text()}, each part rounded down."
            found.append(Article("Building", labels[key].name, house(formula, f"bonuses.{key.replace('_', '-')}")))
    return found


def roles(cards: Cards) -> list[Article]:
    """Each role, with the bonuses that the game's own rules give apart from the rest."""
    found = []
    for key, role in cards.rules.roles.items():
        effects = cards.each_effect(role)
        given = [stat for stat in effects if stat in role.in_source]
        rulings = []
        if given:
            keys = [f"roles.{key}.{stat}" for stat in given]
            rulings.append(source(", ".join(effects.pop(stat) for stat in given), *keys))
        if effects or not given:
            rulings.append(Ruling(role.origin, ", ".join(effects.values()) or "No change.", (f"roles.{key}",)))
        found.append(Article(ROLES, role.name, *rulings))
    return found
