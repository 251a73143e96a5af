"""The rules reference for VER10 combat, quoting the loaded numbers."""

from game.engine.articles import Article, house, published, source
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers
from game.rulesets.mechastellar.ver10.pilot_picks import words


def combat(rules: Ver10Numbers) -> list[Article]:
    pool = rules.momentum
    return [
        Article(
            "Advantages",
            "What they give",
            house(
                f"Each adds {rules.advantage.hits} to the hits. They stack. None applies to indirect fire.", "advantage"
            ),
        ),
        Article(
            "Combat",
            "The opposed roll",
            source(
                "The attacker rolls the weapon's d10s and adds Shooting or Melee. The "
                "defender rolls its Evade dice, or its Melee DEF dice in base contact, and adds that bonus. "
                f"{rules.success}+ counts 1, and no pool is over {rules.most_dice} dice. DEF cancels hits one for one.",
                "success",
                "most-dice",
            ),
        ),
        Article(
            "Combat",
            "Crits",
            published(f"A roll of {rules.crit.face} or more counts {rules.crit.counts}, on either side.", "crit"),
        ),
        Article(
            "Combat", "Reach", house("A reach weapon used from beyond base contact adds Melee, and is met with Evade.")
        ),
        Article(
            "Combat",
            "Pilot picks",
            published(
                f"Pilot {rules.picks.pilot}+ picks before each roll: "
                f"{words(rules, 'bullseye')} or {words(rules, 'barrage')} on attack, and {words(rules, 'dodge')} or "
                f"{words(rules, 'guard')} on defense. An attack that names no pick gets the better one.",
                "picks",
            ),
        ),
        Article(
            "Momentum",
            "Spending it",
            published(
                "After seeing the dice, the attacker and then the defender may buy Focus "
                f"({pool.focus.cost}: that roll counts {pool.focus.success}+), Valor ({pool.valor.cost}: "
                f"+{pool.valor.adds} hits) or Flash ({pool.flash.cost}: +{pool.flash.adds} DEF). They combine, each "
                "once a roll. A side is asked only when it can change the result.",
                "momentum.focus",
                "momentum.valor",
                "momentum.flash",
            ),
        ),
        Article(
            "Momentum",
            "Gaining it",
            house(
                f"A side starts with {pool.start}, less {pool.per_veteran} for each pilot of "
                f"level {rules.picks.pilot} to {rules.ace - 1} and {pool.per_ace} for each Ace, and at least "
                f"{pool.least_start}. It gains {pool.first_kill} for its first kill each round and {pool.objective} "
                f"for each objective that it scores, up to {pool.most}.",
                "momentum",
            ),
        ),
    ]
