"""MechaStellar d20."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, cast

from game.engine.articles import Article
from game.engine.components import BATTLE, Health, Unit
from game.engine.orders import Choice, Decision, Option, Order
from game.engine.setup import Rules
from game.engine.standing_orders import StandingOrders
from game.engine.views import Card, Meter, Odds, Sheet, Stat, inches
from game.engine.world import World
from game.rulesets.mechastellar import hangar, points, reference
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.d20 import odds, prompts, saves, skill
from game.rulesets.mechastellar.d20.components import Skill, Stats, Volley
from game.rulesets.mechastellar.d20.log import LOG
from game.rulesets.mechastellar.d20.numbers import D20Assessor, D20Numbers
from game.rulesets.mechastellar.d20.reference import combat
from game.rulesets.mechastellar.d20.volley import Resolver
from game.rulesets.mechastellar.design import STATS, Derived, working
from game.rulesets.mechastellar.edition import Edition

if TYPE_CHECKING:
    from game.engine.advice import Advisor

FORMATS = {"move": "{}″", "sensors": "{}″", "ranged": "{:+d}", "melee": "{:+d}", "save": "{}+"}


def _stat(key: str, value: int, sum_: str = "") -> Stat:
    return Stat(key, hangar.label(key), value, FORMATS.get(key, "{}").format(value), sum_)


def _stats(derived: Derived) -> Stats:
    shields = (sum(item.shield for item in derived.items), sum(item.melee_shield for item in derived.items))
    stats = derived.stats
    return Stats(stats["ranged"], stats["melee"], stats["evade"], stats["save"], *shields)


class D20(Edition):
    rules_schema = D20Numbers
    revision = 2
    situations = (*Edition.situations, "charge")
    log = LOG

    def __init__(self, rules: Rules) -> None:
        assert isinstance(rules, D20Numbers)
        self.d20 = rules
        worth = rules.advantage
        super().__init__(rules, f"{worth.attack:+d} ATK {worth.pen:+d} PEN", f"{rules.cover.evade:+d} Evade")
        self.combat = cast(D20Assessor, self.assessor)

    def enlist(self, world: World, uid: str, design: Any) -> None:
        super().enlist(world, uid, design)
        derived = self.derive(design)
        hp, points = derived.stats["hp"], derived.stats["skill"]
        for part in (Health(hp, hp), _stats(derived), Skill(points, points)):
            world.set(uid, part)

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        if key == "skill":
            world.set(uid, world.get(uid, Skill)._replace(left=value))
        else:
            super().adjust(world, uid, key, value)

    def shots(self, activation: Activation, weapon: str) -> int:
        return activation.ap // self.d20.weapons[weapon].ap

    def attack_choices(self, world: World, uid: str, weapon: str) -> tuple[Choice, ...]:
        cost = self.d20.skill.auto_hit
        if world.get(uid, Skill).left < max(cost, 1):
            return ()
        return (Choice("auto-hit", "Automatic hit", f"{cost} Skill an attack"),)

    def declare(self, world: World, order: Order) -> Attack:
        attack = super().declare(world, order)
        if order.picks:
            attack.refuse(skill.cannot_auto_hit(world, self.d20, order.unit, order.target))
        return attack

    def attack(self, world: World, order: Order, attack: Attack) -> None:
        world.set(BATTLE, Volley(order.target, order.choice, order.count, attack.indirect, bool(order.picks)))
        Resolver(self.combat, world).run(attack)

    def reaction(self, world: World) -> Decision | None:
        return prompts.decision(world, self.d20) if world.has(BATTLE, Volley) else None

    def reaction_options(self, world: World) -> list[Option]:
        return prompts.options(world, self.combat)

    def react(self, world: World, order: Order) -> None:
        Resolver(self.combat, world).react(order)

    def predict(
        self, world: World, order: Order, attack: Attack, standing: StandingOrders
    ) -> tuple[Odds, tuple[str, ...]]:
        auto_hit = bool(order.picks)
        chances = odds.of_volley(world, self.combat, attack, order.count, auto_hit, standing)
        return chances, prompts.preview_lines(world, self.combat, attack, auto_hit)

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        return odds.of_volley(world, self.combat, self.assume(world, attacker, target, weapon, given), shots)

    def make_advisor(self) -> "Advisor":
        from game.rulesets.mechastellar.d20.advisor import D20Advisor

        return D20Advisor(self)

    def weapon_line(self, weapon: str) -> Choice:
        arm = self.d20.weapons[weapon]
        parts = [f"{arm.ap} AP", inches(arm.range), str(arm.damage), *[f"PEN {arm.pen}"] * bool(arm.pen)]
        return Choice(weapon, arm.name, " · ".join([*parts, *hangar.traits(arm)]))

    def _card(self, name: str, cost: int, suit: Suit, stats: Stats, health: Health, pilot: Skill, ap: int) -> Card:
        meters = (Meter("HP", *health, "hp"), Meter("AP", ap, suit.ap), Meter("Skill", *pilot, "skill"))
        shown = {"move": suit.move, **stats._asdict(), "save": saves.save(self.d20, stats)}
        row = tuple(_stat(key, shown[key]) for key in ("move", "ranged", "melee", "evade", "save"))
        notes = (*hangar.notes(self.d20, suit), f"Sensors {suit.sensors}″")
        weapons = tuple(map(self.weapon_line, suit.weapons))
        return Card(name, hangar.subtitle(self.d20, suit), f"{cost} pts", meters, row, weapons, notes)

    def card(self, world: World, uid: str) -> Card:
        unit, suit, acting = world.get(uid, Unit), world.get(uid, Suit), world.maybe(BATTLE, Activation)
        ap = acting.ap if acting and acting.unit == uid else suit.ap
        parts = (world.get(uid, Stats), world.get(uid, Health), world.get(uid, Skill))
        return self._card(unit.name, unit.points, suit, *parts, ap)

    def make_sheet(self, derived: Derived) -> Sheet:
        values, stats, cost = dict(derived.stats), _stats(derived), points.points(derived)
        terms = dict(derived.terms)
        values["save"] = saves.save(self.d20, stats)
        terms["save"] = [*terms["save"], *[(-item.shield, item.name) for item in derived.items if item.shield]]
        figures = (
            _stat("points", cost, working(points.terms(derived))),
            *[_stat(key, values[key], working(terms[key])) for key in STATS],
            Stat("slots_used", "Slots used", derived.used, str(derived.used), " + ".join(map(str, derived.sizes))),
            _stat("weight", derived.weight, working(derived.weight_terms)),
        )
        full = (Health(values["hp"], values["hp"]), Skill(values["skill"], values["skill"]))
        card = self._card(derived.design.name, cost, self.suit(derived), stats, *full, values["ap"])
        return Sheet(card, cost, figures, hangar.look(self.d20, derived.design), tuple(derived.faults()))

    def reference(self) -> list[Article]:
        return [*reference.battle(self.d20), *combat(self.d20), *reference.building(self.d20, self.weapon_line)]


RULESET = D20
