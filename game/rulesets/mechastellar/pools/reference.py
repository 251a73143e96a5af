"""The rules reference for what VER10 and VER9 share, quoting the loaded numbers."""

from collections.abc import Callable

from game.engine.views import Article, inches, percent
from game.rulesets.mechastellar.pools.cards import Labels
from game.rulesets.mechastellar.pools.numbers import Bonuses, PoolNumbers, UnitClass


def shared(rules: PoolNumbers, labels: Labels, class_line: Callable[[UnitClass], str]) -> list[Article]:
    scaled = f", all × {rules.hp_scale:g}" * (rules.hp_scale != 1)
    return [
        Article("Combat", "One combat action", "A unit attacks once in its activation, before, between or after its "
                "moves. The target must be in range, in sight and in its front arc.", "published"),
        Article("Combat", "Damage and PEN", "Each hit that gets through deals the weapon's DMG. With a PEN weapon "
                f"each also forces a d10 save, {rules.saves.most} at most, and a roll under PEN adds "
                f"{rules.saves.damage}.", "published", ("saves",)),
        Article("Combat", "Rapid Fire", "A rapid weapon rolls more dice within "
                f"{percent(rules.rapid_fire_within)} of its range.", "house", ("rapid-fire-within",)),
        Article("Combat", "Shields and cover", f"Cover stops {rules.cover.defense} of the hits, and a shield as many "
                "as it says. No shield helps when blindsided.", "house", ("cover",)),
        Article("Combat", "Indirect fire and blasts", f"Indirect fire is at {rules.indirect.attack:+d} Shooting and "
                f"ignores cover, against a target beyond {inches(rules.indirect.beyond)} that any friend sees. A "
                "blast rolls separately against every unit in its radius, friends too.", "house", ("indirect",)),
        Article("Combat", "Into a melee", f"{percent(rules.stray_on / 6)} of the time, the whole of a shot from "
                "outside goes to a unit engaged with its target.", "published", ("stray-on",)),
        *[Article("Classes", kind.name, class_line(kind) + ".", "house", (f"classes.{key}",))
          for key, kind in rules.classes.items()],
        Article("Classes", "A profile of its own", "A unit file's evade-dice and melee-def-dice replace its class's, "
                "as the Guntank's treads do.", "source"),
        Article("Classes", "Extra defense dice", f"Each die over its class's adds {percent(rules.own_die)} to a unit's "
                "points. Fewer dice save nothing.", "house", ("own-die",)),
        Article("Building", "HP", f"{rules.stats.hp.text()}, plus frame type and equipment, times the class's "
                f"share{scaled}.", "house", ("stats.hp", "hp-scale")),
        *[Article("Building", labels[key][0], getattr(rules.bonuses, key).text() + ", each part rounded down.",
                  "house", (f"bonuses.{key.replace('_', '-')}",)) for key in Bonuses.model_fields if key in labels],
    ]  # fmt: skip
