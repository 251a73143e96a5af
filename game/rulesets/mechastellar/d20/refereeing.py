"""The numbers that the referee can change on a suit of the d20 edition."""

from game.engine.dials import Dial, Fields, Span
from game.engine.world import World
from game.rulesets.mechastellar import hangar
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.d20.components import Skill, Stats
from game.rulesets.mechastellar.d20.numbers import D20Numbers
from game.rulesets.mechastellar.refereeing import arms_dials, chassis_dials, turn_dials

MOST_AP = 12
MOST_SKILL = 20


def _full_skill(world: World, uid: str) -> Dial:
    skill = world.get(uid, Skill)

    def turn(full: int) -> None:
        world.set(uid, Skill(min(skill.left, full), full))

    return Dial("full-skill", "Full Skill", skill.full, 0, MOST_SKILL, turn)


def dials(world: World, rules: D20Numbers, uid: str) -> list[Dial]:
    stats = Fields(world, uid, Stats)
    return [
        *turn_dials(world, uid, "AP", MOST_AP),
        stats.number("ranged", hangar.label("ranged"), least=-20),
        stats.number("melee", hangar.label("melee"), least=-20),
        stats.number("evade", hangar.label("evade"), most=40),
        stats.number("save", hangar.label("save"), rules.best_save, 20, offset=-world.get(uid, Stats).shield),
        *chassis_dials(world, uid),
        Fields(world, uid, Suit).number("ap", "Full AP", 1, MOST_AP),
        _full_skill(world, uid),
        *arms_dials(world, rules, uid, [Span("ap", "AP", 1, MOST_AP)]),
    ]
