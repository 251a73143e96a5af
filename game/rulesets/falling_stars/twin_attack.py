"""Twin attack: each further weapon of a kind adds accuracy or damage, never both."""

from game.engine.options import Choice
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.falling_stars import hands
from game.rulesets.falling_stars.attack import Attack, AttackRule
from game.rulesets.falling_stars.numbers import Numbers

# A pick is one of these and then the weapon's number, such as `twin-damage-2`.
ACCURACY = "twin-accuracy-"
DAMAGE = "twin-damage-"


def choices(world: World, rules: Numbers, uid: str, key: str) -> list[Choice]:
    """What each weapon of that kind after the first could add."""
    twin = rules.gear[key].twin
    if not twin:
        return []
    usable = len(hands.loaded(world, rules, uid, key))
    if hands.in_hand(rules, key):
        usable = min(usable, hands.HANDS)
    found = []
    for number in range(2, usable + 1):
        weapon = "Twin" if usable == 2 else f"Weapon {number}"
        if twin.accuracy:
            found.append(Choice(f"{ACCURACY}{number}", f"{weapon}: accuracy", f"+{twin.accuracy}, +{twin.ap} AP"))
        if twin.damage:
            found.append(Choice(f"{DAMAGE}{number}", f"{weapon}: damage", f"+{twin.damage}, +{twin.ap} AP"))
    return found


def _picked(attack: Attack, kind: str) -> list[str]:
    return [pick.removeprefix(kind) for pick in attack.picks if pick.startswith(kind)]


class TwinAttack(AttackRule):
    def apply(self, world: World, attack: Attack) -> None:
        twin = attack.gear.twin
        if not twin or not attack.picks:
            return
        for_accuracy = _picked(attack, ACCURACY)
        for_damage = _picked(attack, DAMAGE)
        further = for_accuracy + for_damage
        if not further:
            return
        if len(set(further)) < len(further):
            attack.refuse("Each further weapon adds accuracy or damage, not both")
        gains = {"accuracy": len(for_accuracy) * twin.accuracy, "damage": len(for_damage) * twin.damage}
        attack.accuracy += gains["accuracy"]
        attack.damage += gains["damage"]
        attack.ap += len(further) * twin.ap
        attack.weapons += len(further)
        effect = ", ".join(f"+{gain} {what}" for what, gain in gains.items() if gain)
        attack.modifiers.append(Modifier("Twin attack", True, f"{attack.weapons} weapons", effect))
