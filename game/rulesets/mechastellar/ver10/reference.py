"""The rules reference for VER10 combat, quoting the loaded numbers."""

from game.engine.articles import Article, house, published, source
from game.rulesets.mechastellar.pools import evade_reroll, reference
from game.rulesets.mechastellar.pools.cards import Cards
from game.rulesets.mechastellar.pools.wording import plural
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers
from game.rulesets.mechastellar.ver10.pilot_picks import words


def _rolling(rules: Ver10Numbers) -> list[Article]:
    return [
        Article(
            "Combat",
            "The opposed roll",
            source(
                "The attacker rolls the weapon's d10s and adds Shooting or Melee. The defender rolls its Evade dice "
                "against shooting, or its Melee DEF dice in melee, and adds that bonus."
            ),
            source(f"A die of {rules.success} or more counts 1. DEF cancels hits one for one.", "success"),
            source(f"No pool is over {rules.most_dice} dice.", "most-dice"),
        ),
        Article(
            "Combat",
            "Crits",
            source(f"An attack die of {rules.crit.face} or more is a crit.", "crit.face"),
            published(f"A crit counts {rules.crit.counts}, and defense dice crit too.", "crit.counts"),
        ),
        Article(
            "Combat", "Reach", house("A reach weapon used from beyond base contact adds Melee, and is met with Evade.")
        ),
        Article(
            "Combat",
            "Pilot picks",
            published(
                f"A pilot picks before each roll: {words(rules, 'bullseye')} or {words(rules, 'barrage')} on attack, "
                f"and {words(rules, 'dodge')} or {words(rules, 'guard')} on defense.",
                *("picks.bullseye", "picks.barrage", "picks.dodge", "picks.guard"),
            ),
            house(f"Only a pilot of level {rules.picks.pilot} or more has picks.", "picks.pilot"),
            house("The attacker picks first. An attack that names no pick gets the one with the better odds."),
        ),
    ]


def _momentum(rules: Ver10Numbers) -> list[Article]:
    pool = rules.momentum
    return [
        Article(
            "Momentum",
            "Spending it",
            published(
                f"After seeing the dice, the attacker and then the defender may buy Focus ({pool.focus.cost}: that "
                f"roll counts {pool.focus.success}+), Valor ({pool.valor.cost}: +{pool.valor.adds} hits) or Flash "
                f"({pool.flash.cost}: +{pool.flash.adds} DEF). They combine.",
                *("momentum.focus", "momentum.valor", "momentum.flash"),
            ),
            house(
                "Each is bought once a roll at most, and the attacker buys nothing against a friend. A side is asked "
                "only when it can afford something that changes the result."
            ),
        ),
        Article(
            "Momentum",
            "Gaining it",
            published(f"Momentum is a side's pool, and holds {pool.most} at most.", "momentum.most"),
            house(
                f"A side starts with {pool.start}, less {pool.per_veteran} for each pilot of level "
                f"{rules.picks.pilot} to {rules.ace - 1} and {pool.per_ace} for each Ace, and at least "
                f"{pool.least_start}.",
                *("momentum.start", "momentum.per-veteran", "momentum.per-ace", "momentum.least-start"),
            ),
            house(
                f"It gains {pool.first_kill} for its first kill each round, and {pool.objective} for each objective "
                "that it scores.",
                *("momentum.first-kill", "momentum.objective"),
            ),
        ),
    ]


def combat(rules: Ver10Numbers, cards: Cards) -> list[Article]:
    """Every article on fighting under VER10."""
    reroll = f"Its Evade dice reroll {evade_reroll.faces(rules)}, before anyone spends Momentum."
    return [
        reference.advantages(f"Each adds {plural(rules.advantage.hits, 'hit')}."),
        *_rolling(rules),
        *reference.combat(rules),
        *_momentum(rules),
        *reference.classes(cards, source, reroll),
    ]
