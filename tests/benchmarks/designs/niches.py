"""For each weapon and item, a build in which nothing else should use its slots better."""

from typing import NamedTuple

from tests.benchmarks.designs.search import CHEAP, fitted

SQUAD = 4  # units a side
LOADED = "super-shield scout thrusters"  # four slots, so that a larger weapon would overload the suit or not fit

# Frame/Performance/Pilot, role and type, and then whatever else it carries.
D20 = {
    "vulcans": "1/2/10 versatile assault beam-saber scout",
    "machine-gun": "1/2/10 gunner standard",
    "blaster": "1/0/0 gunner assault beam-saber scout",
    "bazooka": f"2/6/0 versatile standard {LOADED} thrusters thrusters",
    "giant-bazooka": f"1/8/0 gunner indomitable {LOADED} thrusters",
    "beam-rifle": "2/6/0 versatile standard",
    "beam-carbine": f"3/4/0 gunner standard {LOADED} reinforced-armor thrusters thrusters",
    "hi-power-beam-rifle": "4/6/0 gunner indomitable",
    "sniper-rifle": "4/0/0 gunner heavy-arms",
    "cannon": "1/0/0 gunner assault super-shield thrusters thrusters",
    "missile-pod": "1/2/6 gunner assault",
    "heat-hawk": "1/10/0 battler assault vulcans shield scout",
    "beam-saber": "4/6/0 hi-mobility assault",
    "heat-rod": "1/2/0 battler assault vulcans super-shield scout",
    "shield": "3/6/0 battler assault beam-rifle heat-hawk scout thrusters",
    "super-shield": "4/0/0 gunner indomitable beam-rifle scout",
    "melee-shield": "4/6/0 battler indomitable beam-saber scout",
    "reinforced-exoskeleton": "2/0/0 gunner standard bazooka super-shield scout",
    "reinforced-armor": "3/6/0 gunner indomitable beam-rifle super-shield scout",
    "thrusters": "2/0/0 battler standard beam-saber super-shield scout",
    "scout": "1/0/0 gunner assault beam-rifle shield",
    "ambush": "3/2/0 gunner standard blaster",
}
VER10 = D20 | {
    "vulcans": "1/0/0 versatile standard heat-hawk super-shield thrusters",
    "machine-gun": "1/0/0 versatile standard",
    "bazooka": "1/3/0 versatile indomitable scout",
    "giant-bazooka": f"2/10/0 gunner assault {LOADED}",
    "beam-rifle": "1/6/0 versatile standard",
    "beam-carbine": "1/6/0 gunner indomitable super-shield",
    "hi-power-beam-rifle": "2/3/4 gunner indomitable super-shield thrusters thrusters",
    "cannon": "2/0/0 gunner assault super-shield thrusters",
    "missile-pod": "1/0/0 battler standard",
    "heat-hawk": "1/6/0 battler assault super-shield scout reinforced-armor",
    "beam-saber": "3/10/2 battler indomitable scout",
    "heat-rod": f"1/2/0 battler assault {LOADED}",
    "scout": "2/0/0 gunner assault beam-rifle",
}
VER9 = VER10 | {
    "vulcans": "1/6/0 gunner standard beam-saber reinforced-armor reinforced-armor",
    "machine-gun": f"3/4/0 gunner standard {LOADED} reinforced-armor",
    "bazooka": "2/0/0 versatile indomitable super-shield",
    "giant-bazooka": f"2/4/0 gunner assault {LOADED} thrusters thrusters",
    "beam-rifle": "1/6/0 versatile standard super-shield thrusters thrusters",
    "hi-power-beam-rifle": "2/2/0 gunner assault super-shield thrusters",
    "sniper-rifle": "4/0/0 gunner assault",
    "heat-hawk": f"2/10/0 hi-mobility indomitable {LOADED} reinforced-armor",
    "beam-saber": "2/10/0 hi-mobility indomitable",
    "thrusters": "1/0/0 gunner standard bazooka scout",
    "scout": "1/0/0 gunner assault bazooka super-shield",
}
BUILDS = {"mechastellar-d20": D20, "mechastellar-ver10": VER10, "mechastellar-ver9": VER9}


class Niche(NamedTuple):
    """Squads of one build: with the gear, and by name with each thing that could take its place."""

    squad: list
    rivals: dict


def _carrying(ruleset, build, key=None):
    """None if that is no legal design."""
    levels, role, kind, *gear = [*build.split(), *[key] * bool(key)]
    weapons = [each for each in gear if each in ruleset.rules.weapons]
    unit = dict(zip(("frame", "performance", "pilot"), map(int, levels.split("/")), strict=True))
    equipment = [each for each in gear if each not in weapons]
    return fitted(ruleset, unit | {"role": role, "type": kind, "weapons": weapons, "equipment": equipment})


def niche(ruleset, key):
    """A build's only weapon is set against every other. Anything else is set against every item and small weapon."""
    rules = ruleset.rules
    build = BUILDS[rules.family][key]
    others = [each for each in rules.weapons if each != "fists"]
    if any(word in rules.weapons for word in build.split()):
        others = [each for each in others if rules.weapons[each].slots == 1] + [*rules.equipment]

    def squad(gear):
        design = _carrying(ruleset, build, gear)
        if key == "ambush":  # no more than half a force may wait
            return design and [(design, SQUAD // 2), (_carrying(ruleset, build), SQUAD // 2)]
        return design and [(design, SQUAD)]

    rivals = {other: squad(other) for other in others if other not in (key, CHEAP)}
    return Niche(squad(key), {other: found for other, found in rivals.items() if found})
