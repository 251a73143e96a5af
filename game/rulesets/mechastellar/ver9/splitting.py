"""Which splits of a melee pool are best play, and which a standing order makes."""

from game.engine.standing_orders import Answer, StandingOrders
from game.engine.world import World
from game.rulesets.mechastellar.ver9.melee import Duel

HOLD_BACK = "Hold back"
STRIKE_BACK = "Strike back"


def half(pool: int) -> int:
    """The attack dice of an even split, which is a standing order's yes. An odd die attacks."""
    return pool - pool // 2


def counter_could_destroy(world: World, duel: Duel, declared: int) -> bool:
    """Whether a counterattack with every die could destroy an attacker that attacks with `declared`."""
    return duel.counterattack(declared, duel.defender_pool).odds(world).destroy > 0


def foreseen(world: World, duel: Duel, standing: StandingOrders) -> tuple[int, int]:
    """Each side's attack dice under its standing order, or else under best play.

    A die that is held back cannot hit, and one that strikes back cannot parry. The counterattack comes too late to
    save the target, so best play for its fate is all-out attack against all-out defense.
    """
    declared = duel.attacker_pool
    if _says_yes(world, duel, declared, standing.answer(world.side(duel.blow.by), HOLD_BACK)):
        declared = half(duel.attacker_pool)
    strikes_back = _says_yes(world, duel, declared, standing.answer(world.side(duel.blow.target), STRIKE_BACK))
    return declared, half(duel.defender_pool) if strikes_back else 0


def _says_yes(world: World, duel: Duel, declared: int, answer: Answer) -> bool:
    return answer is not Answer.ASK and answer.says_yes(counter_could_destroy(world, duel, declared))
