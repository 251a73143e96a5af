"""One roll against one unit: its dice and its chances, shared by the preview, the bots and play."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.engine.components import Health, Unit
from game.engine.views import Die, Odds, Pool, percent
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools import rapid_fire
from game.rulesets.mechastellar.pools.dice import Hand, Spread, gathered, through
from game.rulesets.mechastellar.pools.pen import Harm, wounds, wounds_over


class Exchange(NamedTuple):
    by: str
    target: str
    attack: Hand
    defense: Hand
    harm: Harm

    @property
    def hits(self) -> Spread:
        return through(self.attack, self.defense)

    def odds(self, world: World, astray: float = 0.0) -> Odds:
        """`astray` is the chance that the roll is made against someone else."""
        hits = gathered([(0, astray), *[(n, p * (1 - astray)) for n, p in self.hits]]) if astray else self.hits
        return odds_of(world, self.target, hits, self.harm)

    def repeated(self, world: World, times: int) -> Odds:
        total, left = wounds_over(self.hits, self.harm, times), world.get(self.target, Health).left
        destroy = sum(p for amount, p in total if amount >= left)
        return Odds(1 - (1 - self.odds(world).hit) ** times, min(destroy, 1.0), total)


def odds_of(world: World, target: str, hits: Spread, harm: Harm) -> Odds:
    left, damage = world.get(target, Health).left, wounds(hits, harm)
    hit, destroy = sum(p for n, p in hits if n), sum(p for amount, p in damage if amount >= left)
    return Odds(min(hit, 1.0), min(destroy, 1.0), damage)


def outlook(odds: Odds) -> str:
    """`about 700 damage, 16% to destroy`."""
    if not odds.hit:
        return "no damage"
    text = f"{odds.damage[0][0]} damage" if len(odds.damage) == 1 else f"about {round(odds.mean_damage, -1):.0f} damage"
    return text + (
        ", destroyed" if odds.destroy > 1 - 1e-9 else f", {percent(odds.destroy)} to destroy" * bool(odds.destroy)
    )


def announce(world: World, attack: Attack, exchange: Exchange, notes: Sequence[str] = ()) -> None:
    """Put an attack in the record with the odds that it had."""
    odds, applied = exchange.odds(world), [m for m in attack.modifiers if m.applies]
    data: dict[str, Any] = {"unit": attack.attacker, "target": attack.target, "weapon": attack.weapon.name}
    data["style"] = "missile" if attack.indirect else attack.weapon.style
    data |= {"hit": round(odds.hit, 6), "destroy": round(odds.destroy, 6), "expected": round(odds.mean_damage, 3)}
    data["modifiers"] = [*[f"{m.name} {m.effect}" for m in applied], *["Indirect"] * attack.indirect, *notes]
    data["advantages"] = [m.name for m in applied if m.name not in ("Cover", rapid_fire.NAME)]
    world.emit("attack", **data)


def shown(world: World, uid: str, verb: str, hand: Hand, faces: Sequence[int], counts: str) -> dict[str, Any]:
    """A rolled hand as an event stores it."""
    dice = [[face, hand.worth[face - 1]] for face in faces]
    unit = world.get(uid, Unit)
    return {"label": f"{unit.name} {verb}", "side": unit.side, "dice": dice, "bonus": hand.bonus, "counts": counts}


def pool(data: dict[str, Any]) -> Pool:
    dice, bonus = tuple(Die(*die) for die in data["dice"]), data["bonus"]
    rolled = sum(die.counts for die in dice)
    total = max(rolled + bonus, 0)
    working = f"{rolled} {'−' if bonus < 0 else '+'} {abs(bonus)} = " * bool(bonus)
    counts = data["counts"].removesuffix("s") if total == 1 else data["counts"]
    return Pool(data["label"], data["side"], dice, f"{working}{total} {counts}")
