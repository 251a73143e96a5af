"""A counter's card."""

from game.engine.options import Choice
from game.engine.views import Card, Meter, Stat, inches
from game.rulesets.one_year_war.hexes import hexes
from game.rulesets.one_year_war.tables import faces
from game.rulesets.operational.attack import reach
from game.rulesets.operational.components import HALVED, WHOLE, Rating
from game.rulesets.operational.numbers import NONE, CounterDesign, Numbers
from game.rulesets.operational.success import needed


def rating_of(design: CounterDesign) -> Rating:
    return Rating(design.arm, design.attack, design.artillery, design.armor, design.morale, design.move)


def needs(rules: Numbers, letter: str) -> str:
    """What an attack letter must roll, in a few words."""
    return f"{needed(rules, letter, 1)}+ to {needed(rules, letter, rules.best_armor)}+ by armor"


def mode_line(rules: Numbers, rating: Rating, mode: str) -> Choice:
    """A counter's attack or its artillery, as a weapon."""
    letter = rating.letter(mode)
    detail = f"{inches(reach(rules, rating, mode))} · {needs(rules, letter)}"
    return Choice(mode, f"{mode.capitalize()} {letter.upper()}", detail)


def _stats(rules: Numbers, rating: Rating) -> tuple[Stat, ...]:
    attack = rating.attack.upper()
    morale = rating.morale.upper()
    stats = (
        Stat("attack", "Attack", attack, attack, needs(rules, rating.attack)),
        Stat("armor", "Armor", rating.armor, str(rating.armor)),
        Stat("morale", "Morale", morale, morale, faces(rules.morale[rating.morale])),
        Stat("move", "Move", rating.move, inches(rating.move * rules.hex), hexes(rating.move)),
    )
    if rating.artillery == NONE:
        return stats
    return (Stat("artillery", "Artillery", rating.artillery, rating.artillery, needs(rules, rating.artillery)), *stats)


def card(rules: Numbers, name: str, points: int, rating: Rating, left: int = WHOLE) -> Card:
    return Card(
        name=name,
        subtitle=f"{rating.text} · {rules.arms[rating.arm].name}",
        points=f"{points} pts",
        meters=(Meter("Strength", left, WHOLE, "hp"),),
        stats=_stats(rules, rating),
        weapons=tuple(mode_line(rules, rating, mode) for mode in rating.modes),
        notes=(f"Halved: attacks at {rules.success.halved:+d}",) if left == HALVED else (),
    )
