"""The components with which a design begins a d20 battle."""

from typing import NamedTuple

from game.engine.components import Health
from game.rulesets.mechastellar.d20.components import Skill, Stats
from game.rulesets.mechastellar.design import Derived


class Profile(NamedTuple):
    health: Health
    stats: Stats
    skill: Skill


def profile_of(derived: Derived) -> Profile:
    values = derived.stats
    stats = Stats(
        ranged=values["ranged"],
        melee=values["melee"],
        evade=values["evade"],
        save=values["save"],
        shield=sum(item.shield for item in derived.items),
        melee_shield=sum(item.melee_shield for item in derived.items),
    )
    return Profile(Health(values["hp"], values["hp"]), stats, Skill(values["skill"], values["skill"]))
