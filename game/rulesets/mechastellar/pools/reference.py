"""The rules reference for what VER10 and VER9 share, quoting the loaded numbers."""

from collections.abc import Callable

from game.engine.articles import Article, house, published, source
from game.engine.views import inches, percent
from game.rulesets.mechastellar.pools.cards import Labels
from game.rulesets.mechastellar.pools.numbers import Bonuses, PoolNumbers, UnitClass


def shared(rules: PoolNumbers, labels: Labels, class_line: Callable[[UnitClass], str]) -> list[Article]:
    scaled = f", all × {rules.hp_scale:g}" * (rules.hp_scale != 1)
    return [
        Article(
            "Combat",
            "One combat action",
            published(
                "A unit attacks once in its activation, before, between or after its "
                "moves. The target must be in range, in sight and in its front arc."
            ),
        ),
        Article(
            "Combat",
            "Damage and PEN",
            published(
                "Each hit that gets through deals the weapon's DMG. With a PEN weapon "
                f"each also forces a d10 save, {rules.saves.most} at most, and a roll under PEN adds "
                f"{rules.saves.damage}.",
                "saves",
            ),
        ),
        Article(
            "Combat",
            "Rapid Fire",
            house(
                f"A rapid weapon rolls more dice within {percent(rules.rapid_fire_within)} of its range.",
                "rapid-fire-within",
            ),
        ),
        Article(
            "Combat",
            "Shields and cover",
            house(
                f"Cover stops {rules.cover.defense} of the hits, and a shield as many "
                "as it says. No shield helps when blindsided.",
                "cover",
            ),
        ),
        Article(
            "Combat",
            "Indirect fire and blasts",
            house(
                f"Indirect fire is at {rules.indirect.attack:+d} Shooting and "
                f"ignores cover, against a target beyond {inches(rules.indirect.beyond)} that any friend sees. A "
                "blast rolls separately against every unit in its radius, friends too.",
                "indirect",
            ),
        ),
        Article(
            "Combat",
            "Into a melee",
            published(
                f"{percent(rules.stray_on / 6)} of the time, the whole of a shot from "
                "outside goes to a unit engaged with its target.",
                "stray-on",
            ),
        ),
        *[
            Article("Classes", kind.name, house(class_line(kind) + ".", f"classes.{key}"))
            for key, kind in rules.classes.items()
        ],
        Article(
            "Classes",
            "A profile of its own",
            source("A unit file's evade-dice and melee-def-dice replace its class's, as the Guntank's treads do."),
        ),
        Article(
            "Classes",
            "Extra defense dice",
            house(
                f"Each die over its class's adds {percent(rules.own_die)} to a unit's points. Fewer dice save nothing.",
                "own-die",
            ),
        ),
        Article(
            "Building",
            "HP",
            house(
                f"{rules.stats.hp.text()}, plus frame type and equipment, times the class's share{scaled}.",
                "stats.hp",
                "hp-scale",
            ),
        ),
        *[
            Article(
                "Building",
                labels[key][0],
                house(
                    getattr(rules.bonuses, key).text() + ", each part rounded down.", f"bonuses.{key.replace('_', '-')}"
                ),
            )
            for key in Bonuses.model_fields
            if key in labels
        ],
    ]
