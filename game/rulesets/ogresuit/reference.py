"""The rules reference for Ogresuit, quoting the loaded numbers."""

from game.engine.articles import Article, Ruling, house, published, source
from game.rulesets.ogresuit.cards import weapon_line
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.hexes import hexes
from game.rulesets.one_year_war.log import faces

RESULTS = {"-": "nothing", "d": "D", "x": "X"}


def articles(rules: Numbers) -> list[Article]:
    suits, ram = rules.suits, rules.ramming
    columns = [f"{name}: {faces([RESULTS[r] for r in rules.odds[name]])}." for _, name in reversed(rules.columns)]
    found = [
        Article(
            "The turn",
            "Phases",
            published(
                "A side recovers, moves (stepping and ramming as it goes), fires, and then moves its GEVs again."
            ),
        ),
        Article(
            "Firing",
            "Weapons",
            source(
                "Atk is the attack value, and ×2 rolls twice. Inf is the value against infantry, "
                "where that differs; a dash means that it cannot attack them."
            ),
        ),
        Article(
            "Firing",
            "The odds table",
            published(
                "Divide attack by defense, round in the defender's favor and roll a d6. "
                f"{' '.join(columns)} Worse odds do nothing.",
                "odds",
            ),
        ),
        Article(
            "Firing",
            "Results",
            published(
                "X destroys. D removes one infantry squad, disables a vehicle, or destroys one "
                "that is disabled. A disabled vehicle misses its next turn."
            ),
        ),
        Article(
            "Firing",
            "Combined fire",
            house(
                "Attacks may combine on one target, but not on a suit or on treads. Each "
                "counts against the defense that it would meet alone. Linked weapons fire alone."
            ),
        ),
        Article(
            "Suits",
            "Attacking a suit",
            source(
                f"Another suit meets defense {suits.defense}, and a conventional unit "
                f"attacks at {suits.attacked_at}. An X takes the attack value off Armor.",
                "suits",
            ),
        ),
        Article(
            "Suits",
            "A suit's attacks",
            source(
                "One with each weapon a turn. A conventional target has defense "
                f"{suits.conventional_defense}, however many squads it has.",
                "suits",
            ),
        ),
        Article("Suits", "Shield", source("Negates one successful attack a battle, when its owner chooses.")),
        Article(
            "Suits",
            "Stepping on infantry",
            house(f"Touch the base and pay {hexes(ram.cost)} for each squad removed.", "ramming.cost"),
        ),
        Article(
            "Guntank",
            "Parts",
            source(
                f"Aim at one weapon, at its own defense, or at the treads, at "
                f"{rules.treads.attacked_at}. An X destroys the weapon, or removes the attack value in treads. Its "
                f"move halves at {rules.treads.halved_at} treads and ends at 0. With nothing left it is destroyed.",
                "treads",
            ),
        ),
        Article(
            "Guntank",
            "Ramming",
            published(
                f"Up to {ram.most} times a turn, for {hexes(ram.cost)} each. A vehicle is "
                f"destroyed on {ram.destroys_on} or more, or if it cannot move, and is otherwise disabled. The Guntank "
                "loses treads, and loses as many to a vehicle that rams it and is destroyed.",
                "ramming",
            ),
        ),
    ]
    for key, chassis in rules.chassis.items():
        size = {"suit": f"Armor {chassis.armor}", "tracked": f"{chassis.armor} treads"}
        arms = " ".join(f"{line.label}: {line.detail}." for line in (weapon_line(rules, w) for w in chassis.weapons))
        text = f"{size.get(chassis.kind, f'Defense {chassis.defense}')}, move {hexes(chassis.move)}. {arms}"
        found.append(Article("Units", chassis.name, Ruling(chassis.origin, text, (f"chassis.{key}",))))
    return found
