"""A counter's card, its cost, and the hangar's form."""

from game.engine.components import Look
from game.engine.orders import Choice
from game.engine.views import Card, FormField, Meter, Sheet, Stat, inches
from game.rulesets.one_year_war.hexes import hexes
from game.rulesets.one_year_war.log import faces
from game.rulesets.operational.attack import reach
from game.rulesets.operational.components import WHOLE, Rating
from game.rulesets.operational.numbers import NONE, CounterDesign, Numbers
from game.rulesets.operational.success import needed


def rating_of(design: CounterDesign) -> Rating:
    return Rating(design.arm, design.attack, design.artillery, design.armor, design.morale, design.move)


def needs(rules: Numbers, letter: str) -> str:
    return f"{needed(rules, letter, 1)}+ to {needed(rules, letter, rules.best_armor)}+ by armor"


def mode_line(rules: Numbers, rating: Rating, mode: str) -> Choice:
    letter = rating.letter(mode)
    detail = f"{inches(reach(rules, mode))} · {needs(rules, letter)}"
    return Choice(mode, f"{mode.capitalize()} {letter.upper()}", detail)


def _terms(rules: Numbers, rating: Rating) -> list[tuple[float, str]]:
    price, letters = rules.points, rules.success.letters
    worst, morales = max(letters.values()), list(rules.morale)
    terms = [
        (rules.arms[rating.arm].points, rules.arms[rating.arm].name),
        (price.attack * (worst - letters[rating.attack]), "attack"),
        (price.artillery * (worst + 1 - letters.get(rating.artillery, worst + 1)), "artillery"),
        (price.armor * (rating.armor - 1), "armor"),
        (price.morale * (len(morales) - 1 - morales.index(rating.morale)), "morale"),
        (price.move * rating.move, "move"),
    ]
    return [term for term in terms if term[0]]


def card(rules: Numbers, name: str, points: int, rating: Rating, left: int = WHOLE) -> Card:
    attack, morale = rating.attack.upper(), rating.morale.upper()
    stats = [
        Stat("attack", "Attack", attack, attack, needs(rules, rating.attack)),
        Stat("armor", "Armor", rating.armor, str(rating.armor)),
        Stat("morale", "Morale", morale, morale, faces(rules.morale[rating.morale])),
        Stat("move", "Move", rating.move, inches(rating.move * rules.hex), hexes(rating.move)),
    ]
    if (artillery := rating.artillery) != NONE:
        stats.insert(0, Stat("artillery", "Artillery", artillery, artillery, needs(rules, artillery)))
    notes = (f"Halved: attacks at {rules.success.halved:+d}",) * (0 < left < WHOLE)
    weapons = tuple(mode_line(rules, rating, mode) for mode in rating.modes)
    subtitle = f"{rating.text} · {rules.arms[rating.arm].name}"
    return Card(name, subtitle, f"{points} pts", (Meter("Strength", left, WHOLE, "hp"),), tuple(stats), weapons, notes)


def sheet(rules: Numbers, design: CounterDesign) -> Sheet:
    rating, arm = rating_of(design), rules.arms[design.arm]
    terms = _terms(rules, rating)
    total = sum(value for value, _ in terms)
    points, working = round(total), " + ".join(f"{value:g} {what}" for value, what in terms)
    made = card(rules, design.name, points, rating)
    cost = Stat("points", "Points", points, str(points), working if points == total else f"{working}, rounded")
    figures = (cost, Stat("rating", "Rating", rating.text, rating.text), *made.stats)
    build = arm.build if design.build == CounterDesign.model_fields["build"].default else design.build
    return Sheet(made, points, figures, Look(build, design.paint, design.gear), (), arm.base, arm.height)


def form(rules: Numbers) -> list[FormField]:
    letters = tuple(Choice(letter, letter.upper(), needs(rules, letter)) for letter in rules.success.letters)
    morales = tuple(Choice(key, key.upper(), faces(outcomes)) for key, outcomes in rules.morale.items())
    arms = tuple(Choice(key, arm.name, f"{inches(arm.base)} base") for key, arm in rules.arms.items())
    return [
        FormField("arm", "Arm", "choice", arms),
        FormField("attack", "Attack", "choice", letters),
        FormField("artillery", "Artillery", "choice", (Choice(NONE, "None"), *letters)),
        FormField("armor", "Armor", "number", least=1, most=rules.best_armor),
        FormField("morale", "Morale", "choice", morales),
        FormField("move", "Move, in hexes", "number", most=12),
    ]
