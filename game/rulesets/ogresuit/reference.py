"""The rules reference for Ogresuit, quoting the loaded numbers."""

from game.engine.views import Article
from game.rulesets.ogresuit.cards import weapon_line
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.hexes import hexes
from game.rulesets.one_year_war.log import faces

RESULTS = {"-": "nothing", "d": "D", "x": "X"}


def articles(rules: Numbers) -> list[Article]:
    suits, ram = rules.suits, rules.ramming
    columns = [f"{name}: {faces([RESULTS[r] for r in rules.odds[name]])}." for _, name in reversed(rules.columns)]
    found = [
        Article("The turn", "Phases", "A side recovers, moves (stepping and ramming as it goes), fires, and then moves "
                "its GEVs again.", "published"),
        Article("Firing", "Weapons", "Atk is the attack value, and ×2 rolls twice. Inf is the value against infantry, "
                "where that differs; a dash means that it cannot attack them.", "source"),
        Article("Firing", "The odds table", "Divide attack by defense, round in the defender's favor and roll a d6. "
                f"{' '.join(columns)} Worse odds do nothing.", "published", ("odds",)),
        Article("Firing", "Results", "X destroys. D removes one infantry squad, disables a vehicle, or destroys one "
                "that is disabled. A disabled vehicle misses its next turn.", "published"),
        Article("Firing", "Combined fire", "Attacks may combine on one target, but not on a suit or on treads. Each "
                "counts against the defense that it would meet alone. Linked weapons fire alone.", "house"),
        Article("Suits", "Attacking a suit", f"Another suit meets defense {suits.defense}, and a conventional unit "
                f"attacks at {suits.attacked_at}. An X takes the attack value off Armor.", "source", ("suits",)),
        Article("Suits", "A suit's attacks", "One with each weapon a turn. A conventional target has defense "
                f"{suits.conventional_defense}, however many squads it has.", "source", ("suits",)),
        Article("Suits", "Shield", "Negates one successful attack a battle, when its owner chooses.", "source"),
        Article("Suits", "Stepping on infantry", f"Touch the base and pay {hexes(ram.cost)} for each squad removed.",
                "house", ("ramming.cost",)),
        Article("Guntank", "Parts", f"Aim at one weapon, at its own defense, or at the treads, at "
                f"{rules.treads.attacked_at}. An X destroys the weapon, or removes the attack value in treads. Its "
                f"move halves at {rules.treads.halved_at} treads and ends at 0. With nothing left it is destroyed.",
                "source", ("treads",)),
        Article("Guntank", "Ramming", f"Up to {ram.most} times a turn, for {hexes(ram.cost)} each. A vehicle is "
                f"destroyed on {ram.destroys_on} or more, or if it cannot move, and is otherwise disabled. The Guntank "
                "loses treads, and loses as many to a vehicle that rams it and is destroyed.", "published",
                ("ramming",)),
    ]  # fmt: skip
    for key, chassis in rules.chassis.items():
        size = {"suit": f"Armor {chassis.armor}", "tracked": f"{chassis.armor} treads"}
        arms = " ".join(f"{line.label}: {line.detail}." for line in (weapon_line(rules, w) for w in chassis.weapons))
        text = f"{size.get(chassis.kind, f'Defense {chassis.defense}')}, move {hexes(chassis.move)}. {arms}"
        found.append(Article("Units", chassis.name, text, chassis.origin, (f"chassis.{key}",)))
    return found
