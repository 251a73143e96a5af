"""TRANSITION: subclass engine.assembly.Ruleset, which will take this file's name."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from game.engine import assembly
from game.engine.designing import Designing
from game.engine.log import Describe
from game.engine.orders import OLD_ACTIONS, Order
from game.engine.playing import Playing
from game.engine.rule import Aftermath, Rule
from game.engine.schemas import Rules
from game.engine.showing import Showing
from game.engine.world import World

if TYPE_CHECKING:
    from game.engine.advice import Advisor
    from game.engine.battle import Battle
    from game.engine.planning import Planner


class _Settle(Rule[Aftermath]):
    subject = Aftermath

    def apply(self, world: World, subject: Aftermath) -> None:
        world.setup.ruleset.settle(world)


class _Either(type(Playing)):  # type: ignore[misc]
    def __instancecheck__(cls, instance: Any) -> bool:
        return isinstance(instance, assembly.Ruleset) if cls is Ruleset else bool(super().__instancecheck__(instance))


class Ruleset(assembly.Ruleset, Playing, Showing, Designing, metaclass=_Either):
    log: ClassVar[Mapping[str, Describe]] = {}
    actions = OLD_ACTIONS
    processors = (_Settle(),)

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, self, self, self)

    @abstractmethod
    def planner(self, battle: "Battle", order: Order) -> "Planner":
        """The planner for a MOVE option."""

    @abstractmethod
    def make_advisor(self) -> "Advisor": ...

    @cached_property
    def advisor(self) -> "Advisor":
        return self.make_advisor()
