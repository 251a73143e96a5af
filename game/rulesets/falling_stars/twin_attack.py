"""Twin attack: each further weapon of a kind adds accuracy or damage, never both."""

from game.engine.orders import Choice
from game.engine.systems import System
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.falling_stars import hands
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.numbers import Numbers


def choices(world: World, rules: Numbers, uid: str, key: str) -> list[Choice]:
    twin = rules.gear[key].twin
    if not twin:
        return []
    most = len(hands.loaded(world, rules, uid, key)[: hands.HANDS if hands.in_hand(rules, key) else None])
    return [
        Choice(f"twin-{what}-{nth}", f"{'Twin' if most == 2 else f'Weapon {nth}'}: {what}", f"+{gain}, +{twin.ap} AP")
        for nth in range(2, most + 1)
        for what, gain in (("accuracy", twin.accuracy), ("damage", twin.damage))
        if gain
    ]


class TwinAttack(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        picked, twin = [pick.split("-") for pick in attack.picks if pick.startswith("twin-")], attack.gear.twin
        if not picked or not twin:
            return
        if len({nth for *_, nth in picked}) < len(picked):
            attack.refuse("Each further weapon adds accuracy or damage, not both")
        aimed = sum(what == "accuracy" for _, what, _ in picked)
        accuracy, damage = aimed * twin.accuracy, (len(picked) - aimed) * twin.damage
        attack.accuracy += accuracy
        attack.damage += damage
        attack.ap += twin.ap * len(picked)
        attack.weapons += len(picked)
        effect = ", ".join(f"+{gain} {what}" for gain, what in ((accuracy, "accuracy"), (damage, "damage")) if gain)
        attack.modifiers.append(Modifier("Twin attack", True, f"{attack.weapons} weapons", effect))
