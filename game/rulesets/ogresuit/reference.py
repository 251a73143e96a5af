"""The rules reference for Ogresuit, quoting the loaded numbers. What is `published` is a rule of Ogre."""

from game.engine.articles import Article, Ruling, house, published, source
from game.engine.floors import NO_BLOW_THROUGH_A_FLOOR
from game.engine.views import inches
from game.rulesets.ogresuit.cards import weapon_line
from game.rulesets.ogresuit.numbers import Chassis, Numbers
from game.rulesets.one_year_war.hexes import hexes
from game.rulesets.one_year_war.tables import faces

RESULTS = {"-": "nothing", "d": "D", "x": "X"}


def _column(rules: Numbers, name: str) -> str:
    return f"{name}: {faces([RESULTS[result] for result in rules.odds[name]])}."


def _firing(rules: Numbers) -> list[Article]:
    columns = " ".join(_column(rules, name) for _, name in reversed(rules.columns))
    return [
        Article(
            "The turn",
            "Phases",
            source("The game is Steve Jackson's Ogre, with mobile suits added."),
            published("In Ogre a side recovers, moves (ramming as it goes), fires, and then moves its GEVs again."),
        ),
        Article(
            "Firing",
            "Weapons",
            source(
                "Atk is the attack value. Inf is the value against infantry, where that differs, and a dash means "
                "that the weapon cannot attack them. Some weapons have limited ammo, and the beam rifle regains a "
                "shot on every third turn."
            ),
            house("Those turns are rounds 3, 6, 9 and so on, and it never holds more shots than it began with."),
        ),
        Article(
            "Firing",
            "The odds table",
            published(
                f"Divide attack by defense, round in the defender's favor and roll a d6. {columns} Worse odds do "
                "nothing.",
                "odds",
            ),
        ),
        Article(
            "Firing",
            "Results",
            published(
                "X destroys. D removes one infantry squad, disables a vehicle, or destroys one that is disabled. A "
                "disabled vehicle misses its next turn."
            ),
        ),
        Article(
            "Firing",
            "Combined fire",
            published("Attacks may combine on one target, but not on treads."),
            house(
                "They cannot combine on a suit either, and linked weapons fire alone. Each counts against the "
                "defense that it would meet alone, so a suit's 2 and a tank's 4 on a heavy tank are 2/1 + 4/3, which "
                "is 3-1."
            ),
        ),
        Article(
            "Firing",
            "Infantry",
            published(f"A counter holds up to {rules.squads} squads, and each adds its attack and defense.", "squads"),
            house("A counter's squads always fire together."),
        ),
    ]


def _suits(rules: Numbers) -> list[Article]:
    suits = rules.suits
    return [
        Article(
            "Suits",
            "Loadouts",
            source("A suit picks one primary weapon from its list, and a Zaku picks one secondary too."),
            house(
                "The Guncannon also picks one of its two secondaries. A weapon listed as “2x”, such as its cannons "
                "or the Guntank's launchers, makes one attack. All points and base sizes are ours."
            ),
        ),
        Article(
            "Suits",
            "Attacking a suit",
            source(
                f"Another suit meets defense {suits.defense}, and a conventional unit attacks at "
                f"{suits.attacked_at}. A success takes the attack value off Armor.",
                "suits.defense",
                "suits.attacked-at",
            ),
            house("Only an X is a success, and a suit is destroyed at Armor 0."),
        ),
        Article(
            "Suits",
            "A suit's attacks",
            source(
                f"A conventional target has defense {suits.conventional_defense}, however many squads it has.",
                "suits.conventional-defense",
            ),
            house("A suit attacks once a turn with each of its primary, secondary and melee weapons."),
            house(NO_BLOW_THROUGH_A_FLOOR),
        ),
        Article(
            "Suits",
            "Shield",
            source("A shield may be used to negate any one successful attack."),
            house("Its owner chooses after the roll, once a battle. It negates only one of two linked shots."),
        ),
        Article(
            "Suits",
            "Stepping on infantry",
            source("A suit can spend its movement stepping on infantry, and needs no gun to do it."),
            published("Each step removes one squad."),
            house(
                f"The suit touches the base, pays {hexes(rules.ramming.cost)} for each step, and may then move on.",
                "ramming.cost",
            ),
        ),
    ]


def _guntank(rules: Numbers) -> list[Article]:
    ramming = rules.ramming
    return [
        Article(
            "Guntank",
            "Parts",
            source(
                "Its treads and each of its weapons are attacked separately, as an Ogre's are. Its move halves at "
                f"{rules.treads.halved_at} treads and ends at 0.",
                "treads.halved-at",
            ),
            published(
                f"A weapon is attacked at its own defense, and an X destroys it. Treads are attacked at "
                f"{rules.treads.attacked_at}, and an X removes the attack value. With neither left it is destroyed.",
                "treads.attacked-at",
            ),
        ),
        Article(
            "Guntank",
            "Cannons",
            source(
                "It attacks as a suit. Its cannons are linked (×2): they roll twice on one target, at range 3 to 5."
            ),
            house(f"Range 3 begins just beyond {inches(2 * rules.hex)}.", "hex"),
        ),
        Article(
            "Guntank",
            "Ramming",
            source("It rams, and is rammed, as an Ogre."),
            published(
                f"It may ram {ramming.most} times a turn. The vehicle is destroyed on {ramming.destroys_on} or more, "
                "or if it cannot move, and is otherwise disabled. The Guntank loses a tread, or two to a heavy tank. "
                "A vehicle that rams it is destroyed, and takes off as many.",
                "ramming.most",
                "ramming.destroys-on",
            ),
            house(
                f"The rammer touches the base and pays {hexes(ramming.cost)} for each try. Other suits neither ram "
                "nor are rammed.",
                "ramming.cost",
            ),
        ),
    ]


def _unit(rules: Numbers, key: str, chassis: Chassis) -> Article:
    sizes = {"suit": f"Armor {chassis.armor}", "tracked": f"{chassis.armor} treads"}
    sentences = [f"{sizes.get(chassis.kind, f'Defense {chassis.defense}')}, move {hexes(chassis.move)}."]
    if chassis.second_move:
        sentences.append(f"It moves {hexes(chassis.second_move)} more after firing.")
    if chassis.shield:
        sentences.append("It has a shield.")
    for weapon in chassis.weapons:
        line = weapon_line(rules, weapon)
        sentences.append(f"{line.label}: {line.detail}.")
    keys = (f"chassis.{key}", *(f"weapons.{weapon}" for weapon in chassis.weapons))
    return Article("Units", chassis.name, Ruling(chassis.origin, " ".join(sentences), keys))


def articles(rules: Numbers) -> list[Article]:
    """Ogresuit's own articles."""
    units = [_unit(rules, key, chassis) for key, chassis in rules.chassis.items()]
    return [*_firing(rules), *_suits(rules), *_guntank(rules), *units]
