"""A MechaStellar edition in which a unit has one combat action, and rolls it as handfuls of d10s."""

from abc import abstractmethod
from collections.abc import Collection
from functools import lru_cache
from typing import Any, ClassVar

from game.engine.articles import Article
from game.engine.components import BATTLE, Health, Unit, Wreck
from game.engine.orders import Choice, Order
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.views import Card, FormField, Meter, Odds, Sheet, Stat
from game.engine.world import World
from game.rulesets.mechastellar import blast, engagement, hangar, reference, stray
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.blindside import turn_to_face
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.design import CLASSES, Derived, SuitDesign
from game.rulesets.mechastellar.edition import Edition
from game.rulesets.mechastellar.numbers import Bonus
from game.rulesets.mechastellar.pools import cards, evade_reroll, pen, rapid_fire, shields
from game.rulesets.mechastellar.pools.announcing import Foresight, announce
from game.rulesets.mechastellar.pools.components import Profile, Strike
from game.rulesets.mechastellar.pools.exchange import Exchange, only_if
from game.rulesets.mechastellar.pools.numbers import PoolNumbers, UnitClass
from game.rulesets.mechastellar.pools.profile import PoolDerived
from game.rulesets.mechastellar.pools.reference import stats
from game.schema import InputError

MOST_ACTIONS = 12


class PoolEdition(Edition):
    situations = (*Edition.situations, "rapid-fire")
    labels: ClassVar[cards.Labels]
    shielding: ClassVar[str]
    """The format of what cover or a shield is worth."""

    def __init__(self, rules: PoolNumbers, advantage: str) -> None:
        super().__init__(rules, advantage, self.shielding.format(rules.cover.defense))
        self.pools = rules
        self.modifying.insert(0, rapid_fire.RapidFire(rules))
        self.derive = lru_cache(500)(self.work_out)

    # What an edition supplies

    @abstractmethod
    def exchange(self, world: World, attack: Attack) -> Exchange:
        """An attack's dice with no optional play."""

    @abstractmethod
    def foresee(self, world: World, attack: Attack, picks: tuple[str, ...], standing: StandingOrders) -> Foresight:
        """The roll against an attack's target under best play, or under the `standing` orders that there are."""

    @abstractmethod
    def several(self, world: World, attack: Attack, actions: int, bare: Odds) -> Odds:
        """The best-play odds of that many combat actions between fresh units, given those of their `bare` dice."""

    @abstractmethod
    def open(self, world: World, attack: Attack) -> None:
        """Begin the roll against one victim, and go on until it is over or is `waiting` for an answer."""

    @abstractmethod
    def answer(self, world: World, order: Order) -> None:
        """Take one of the reaction options, or refuse."""

    @abstractmethod
    def waiting(self, world: World) -> bool:
        """Whether a roll is open."""

    @abstractmethod
    def stat_row(self, profile: Profile) -> list[Stat]: ...

    @abstractmethod
    def class_line(self, kind: UnitClass) -> str: ...

    @abstractmethod
    def combat(self) -> list[Article]: ...

    def work_out(self, design: SuitDesign) -> PoolDerived:
        return PoolDerived(self.pools, design)

    # Playing

    def enlist(self, world: World, uid: str, design: Any) -> None:
        super().enlist(world, uid, design)
        derived = self.derive(design)
        assert isinstance(derived, PoolDerived)
        world.set(uid, Health(derived.stats["hp"], derived.stats["hp"]))
        world.set(uid, derived.profile())

    def shots(self, activation: Activation, weapon: str) -> int:
        return activation.ap

    def cannot_pay(self, activation: Activation, weapon: str) -> str:
        return "It has used its combat action"

    def near(self, weapon: str) -> dict[str, float]:
        rapid = {"rapid-fire": rapid_fire.reach(self.pools, weapon)} if self.pools.weapons[weapon].rapid_fire else {}
        return super().near(weapon) | rapid

    def attack(self, world: World, order: Order, attack: Attack) -> None:
        self.note_attack(world, attack, 1)
        foreseen = self.foresee(world, attack, order.picks, NO_STANDING_ORDERS)
        straying = stray.roll(world, self.pools, attack)
        struck = straying.victim if straying else attack.target
        odds = self._unless_it_strays(world, attack, foreseen.odds)
        announce(world, attack, odds, foreseen.notes, strayed=struck != attack.target)
        if straying:
            stray.report(world, attack, straying)
        victims = (struck, *blast.caught(world, attack))
        world.set(BATTLE, Strike(attack.key, attack.indirect, victims, foreseen.picks, attack.target))
        self._carry_on(world)

    def present(self, world: World) -> Attack:
        """The combat action in progress, against its present victim."""
        strike = world.get(BATTLE, Strike)
        return self.assess(world, world.get(BATTLE, Activation).unit, strike.victims[0], strike.weapon, strike.indirect)

    def react(self, world: World, order: Order) -> None:
        self.answer(world, order)
        if not self.waiting(world):
            self._close(world)
            self._carry_on(world)

    def _carry_on(self, world: World) -> None:
        """Roll against each victim in turn, until one roll waits for an answer."""
        while strike := world.maybe(BATTLE, Strike):
            if world.has(world.get(BATTLE, Activation).unit, Wreck):
                world.remove(BATTLE, Strike)
                return
            attack = self.present(world)
            if attack.target != strike.target:
                foreseen = self.foresee(world, attack, strike.picks, NO_STANDING_ORDERS)
                announce(world, attack, foreseen.odds, foreseen.notes)
            self.open(world, attack)
            if self.waiting(world):
                return
            self._close(world)

    def _close(self, world: World) -> None:
        strike = world.get(BATTLE, Strike)
        victim, *rest = strike.victims
        if self.pools.weapons[strike.weapon].melee:
            turn_to_face(world, victim)
        if rest:
            world.set(BATTLE, strike._replace(victims=tuple(rest)))
        else:
            world.remove(BATTLE, Strike)

    # Odds

    def _unless_it_strays(self, world: World, attack: Attack, odds: Odds) -> Odds:
        if not engagement.bystanders(world, self.pools, attack):
            return odds
        return only_if(odds, 1 - self.pools.stray_on / stray.DIE)

    def predict(
        self, world: World, order: Order, attack: Attack, standing: StandingOrders
    ) -> tuple[Odds, tuple[str, ...]]:
        foreseen = self.foresee(world, attack, order.picks, standing)
        lines = (
            *foreseen.lines,
            *evade_reroll.lines(world, self.pools, attack),
            *shields.lines(world, attack, self.shielding),
            str(pen.harm_of(world, self.pools, attack)),
        )
        return self._unless_it_strays(world, attack, foreseen.odds), lines

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        """Several `shots` are that many combat actions, each in the same situation."""
        if shots > MOST_ACTIONS:
            raise InputError(f"a shot is a whole combat action in {self.rules.name}; ask about {MOST_ACTIONS} at most")
        attack = self.assume(world, attacker, target, weapon, given)
        return self.several(world, attack, shots, self.exchange(world, attack).repeated(world, shots))

    # Showing

    def effects(self, bonus: Bonus) -> str:
        return cards.effects(bonus, self.labels, self.shielding)

    def weapon_line(self, weapon: str) -> Choice:
        return cards.weapon_line(self.pools, weapon, f"{self.pools.weapons[weapon].dice}d10")

    def form(self, draft: Any) -> list[FormField]:
        fields = hangar.form(self.pools, map(self.weapon_line, self.pools.weapons), self.effects)
        details = {key: self.class_line(kind) for key, kind in self.pools.classes.items()}
        return [*fields[:-2], *cards.class_fields(self.pools, details), *fields[-2:]]

    def blank(self) -> dict[str, Any]:
        return super().blank() | {"class": CLASSES[0]}

    def _card(self, name: str, cost: int, suit: Suit, profile: Profile, health: Health, actions: int) -> Card:
        rules = self.pools
        row = (Stat("move", "Move", suit.move, f"{suit.move}″"), *self.stat_row(profile))
        notes = (rules.classes[profile.kind].name, *hangar.notes(rules, suit), f"Sensors {suit.sensors}″")
        if profile.evade_reroll:
            notes += (f"Rerolls {evade_reroll.faces(rules)} when evading",)
        meters, weapons = (Meter("HP", *health, "hp"), Meter("Action", actions, 1)), map(self.weapon_line, suit.weapons)
        return Card(name, hangar.subtitle(rules, suit), f"{cost} pts", meters, row, tuple(weapons), notes)

    def card(self, world: World, uid: str) -> Card:
        unit, acting = world.get(uid, Unit), world.maybe(BATTLE, Activation)
        parts = (world.get(uid, Suit), world.get(uid, Profile), world.get(uid, Health))
        ready = not self.status(world, uid).done
        return self._card(unit.name, unit.points, *parts, acting.ap if acting and acting.unit == uid else int(ready))

    def make_sheet(self, derived: Derived) -> Sheet:
        assert isinstance(derived, PoolDerived)
        design, cost, hp = derived.design, derived.stats["points"], derived.stats["hp"]
        card = self._card(design.name, cost, self.suit(derived), derived.profile(), Health(hp, hp), 1)
        look = hangar.look(self.pools, design)
        return Sheet(card, cost, cards.figures(derived, self.labels), look, tuple(derived.faults()))

    def reference(self) -> list[Article]:
        rules = self.pools
        building = reference.building(rules, self.weapon_line, ("move", "sensors", "slots"), self.effects)
        return [*reference.battle(rules), *self.combat(), *stats(rules, self.labels), *building]
