"""One combat action in each activation, rolled as handfuls of d10s against each unit that it falls on."""

from abc import abstractmethod

from game.engine.components import BATTLE, Health, Wreck
from game.engine.options import Choice
from game.engine.orders import AttackOrder, Order
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar import assessing, blast, engagement, stray
from game.rulesets.mechastellar.attack import Attack, pay_for
from game.rulesets.mechastellar.blindside import turn_to_face
from game.rulesets.mechastellar.breaking import blasting
from game.rulesets.mechastellar.combat import Combat
from game.rulesets.mechastellar.components import Activation
from game.rulesets.mechastellar.design import Derived
from game.rulesets.mechastellar.pools import evade_reroll, pen, rapid_fire, shields
from game.rulesets.mechastellar.pools.announcing import Foresight, announce
from game.rulesets.mechastellar.pools.cards import Cards
from game.rulesets.mechastellar.pools.components import Strike
from game.rulesets.mechastellar.pools.exchange import Exchange, only_if
from game.rulesets.mechastellar.pools.numbers import PoolNumbers
from game.rulesets.mechastellar.pools.profile import PoolDerived


class PoolCombat(Combat):
    """Carries a combat action from victim to victim. An edition supplies the roll against one."""

    numbers: PoolNumbers

    def __init__(self, cards: Cards) -> None:
        super().__init__(cards.rules)
        self.cards = cards

    # What an edition supplies

    @abstractmethod
    def exchange(self, world: World, attack: Attack) -> Exchange:
        """An attack's dice with no optional play."""

    @abstractmethod
    def foresee(self, world: World, attack: Attack, picks: tuple[str, ...], standing: StandingOrders) -> Foresight:
        """The roll against an attack's target under best play, or under the `standing` orders that there are."""

    @abstractmethod
    def open(self, world: World, attack: Attack) -> None:
        """Begin the roll against one victim, and go on until it is over or is `waiting` for an answer."""

    @abstractmethod
    def waiting(self, world: World) -> bool:
        """Whether a roll is open."""

    @abstractmethod
    def answer(self, world: World, order: Order) -> None:
        """Take one of the reaction options, or raise Refusal."""

    # What is on offer

    def enlist(self, world: World, uid: str, derived: Derived) -> None:
        assert isinstance(derived, PoolDerived)
        world.set(uid, Health(derived.stats["hp"], derived.stats["hp"]))
        world.set(uid, derived.profile())

    def shots(self, activation: Activation, weapon: str) -> int:
        return activation.ap

    def cost(self, order: AttackOrder) -> str:
        return "its action"

    def cannot_pay(self, activation: Activation, weapon: str) -> str:
        return "It has used its combat action"

    def weapon_line(self, weapon: str) -> Choice:
        return self.cards.weapon_line(weapon)

    def terrain_damage(self, weapon: str) -> int:
        """Half of its dice hit, rounded up."""
        profile = self.numbers.weapons[weapon]
        return profile.damage * max((profile.dice + 1) // 2, 1)

    def near(self, weapon: str) -> dict[str, float]:
        situations = super().near(weapon)
        if self.numbers.weapons[weapon].rapid_fire:
            situations[rapid_fire.KEY] = rapid_fire.reach(self.numbers, weapon)
        return situations

    def predict(
        self, world: World, order: AttackOrder, attack: Attack, standing: StandingOrders
    ) -> tuple[Odds, tuple[str, ...]]:
        foreseen = self.foresee(world, attack, order.picks, standing)
        lines = (
            *foreseen.lines,
            *evade_reroll.lines(world, self.numbers, attack),
            *shields.lines(world, attack, self.cards.shielding),
            str(pen.harm_of(world, self.numbers, attack)),
        )
        return self._unless_it_strays(world, attack, foreseen.odds), lines

    def _unless_it_strays(self, world: World, attack: Attack, odds: Odds) -> Odds:
        if not engagement.bystanders(world, self.numbers, attack):
            return odds
        return only_if(odds, 1 - self.numbers.stray_on / stray.DIE)

    # Rolling

    def attack(self, world: World, order: AttackOrder, attack: Attack) -> None:
        pay_for(world, attack, ap=1)
        foreseen = self.foresee(world, attack, order.picks, NO_STANDING_ORDERS)
        odds = self._unless_it_strays(world, attack, foreseen.odds)
        straying = stray.roll(world, self.numbers, attack)
        struck = straying.victim if straying else attack.target
        announce(world, attack, odds, foreseen.notes, strayed=struck != attack.target)
        if straying:
            stray.report(world, attack, straying)
        blasting.shake(world, self.numbers, attack, self.terrain_damage(attack.key))
        victims = (struck, *blast.caught(world, attack))
        world.set(BATTLE, Strike(attack.key, attack.indirect, victims, foreseen.picks))
        if struck == attack.target:
            self.open(world, attack)
        else:
            self._open_next(world)
        self._carry_on(world)

    def react(self, world: World, order: Order) -> None:
        self.answer(world, order)
        self._carry_on(world)

    def present(self, world: World) -> Attack:
        """The combat action in progress, against its present victim."""
        strike = world.get(BATTLE, Strike)
        attacker = world.get(BATTLE, Activation).unit
        return assessing.assess(world, self.numbers, attacker, strike.victims[0], strike.weapon, strike.indirect)

    def _carry_on(self, world: World) -> None:
        """Close each roll that is over and open the next, until one waits for an answer or none is left."""
        while not self.waiting(world):
            strike = world.get(BATTLE, Strike)
            victim, *rest = strike.victims
            if self.numbers.weapons[strike.weapon].melee:
                turn_to_face(world, victim)
            if not rest or world.has(world.get(BATTLE, Activation).unit, Wreck):
                world.remove(BATTLE, Strike)
                return
            world.set(BATTLE, strike._replace(victims=tuple(rest)))
            self._open_next(world)

    def _open_next(self, world: World) -> None:
        """A unit that was not aimed at is attacked with odds of its own."""
        attack = self.present(world)
        foreseen = self.foresee(world, attack, world.get(BATTLE, Strike).picks, NO_STANDING_ORDERS)
        announce(world, attack, foreseen.odds, foreseen.notes)
        self.open(world, attack)
