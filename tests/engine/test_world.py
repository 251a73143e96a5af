"""esper is the one store, its processors are the rules, and only the open world can be used."""

from types import SimpleNamespace

import esper
import pytest

from game.engine.components import BATTLE, Clock, Health, Unit
from game.engine.loan import Loan, WorldNotOpen
from game.engine.orders import PickOrder
from game.engine.rule import Rule
from game.engine.world import World
from game.table.figure import Figure
from tests.mechastellar.suits import duel, suit

USES = {
    "get": lambda world: world.get("b1", Health),
    "maybe": lambda world: world.maybe("b1", Health),
    "has": lambda world: world.has("b1", Health),
    "each": lambda world: world.each(Health),
    "parts": lambda world: world.parts("b1"),
    "figures": lambda world: world.figures(),
    "side": lambda world: world.side("b1"),
    "set": lambda world: world.set("b1", Health(1, 1)),
    "remove": lambda world: world.remove("b1", Health),
    "spawn": lambda world: world.spawn("x"),
    "roll": lambda world: world.roll(6),
    "process": lambda world: world.process(object()),
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_a_world_that_is_not_the_open_one_raises(use):
    outer = duel().world()
    with pytest.raises(WorldNotOpen):
        use(outer)
    with outer:
        for inner in (duel(target=suit(hp=7)).world(), Loan("another")):
            with inner, pytest.raises(WorldNotOpen):
                use(outer)
        use(outer)
    with pytest.raises(WorldNotOpen):
        use(outer)


def test_a_loan_knows_whether_it_is_open_and_gives_esper_back():
    loan = Loan("ours")
    with loan:
        loan.check_open()
        assert esper.current_world == "ours"
        with Loan("another"), pytest.raises(WorldNotOpen):
            loan.check_open()
    assert esper.current_world == "default"
    loan.delete()
    assert "ours" not in esper.list_worlds()


def test_changes_outlast_another_battle_that_is_opened_meanwhile():
    battle = duel()
    with battle.world() as world:
        world.set("b1", Health(5, 1000))
        with duel(target=suit(hp=7)).world() as other:
            assert other.get("b1", Health).left == 7
        with world.what_if() as later:
            later.remove("b1", Figure)
            assert (later.get("b1", Health).left, later.enemies(0)) == (5, [])
        assert world.get("b1", Health).left == 5 and [uid for uid, _ in world.enemies(0)] == ["b1"]
    assert world.snapshot()["b1"][Health].left == 5 and battle.state["b1"][Health].left == 1000
    assert world.snapshot()["a1"] is battle.state["a1"]


def test_what_esper_holds_is_what_the_world_reads():
    with duel().world() as world:
        ((entity, _),) = esper.get_component(Clock)
        esper.add_component(entity, Clock(99))
        assert world.get(BATTLE, Clock).round == 99
        world.set(BATTLE, Clock(1))


class Trail(list):
    pass


class First(Rule):
    subject = Trail

    def apply(self, world, trail):
        trail.append("first")
        if trail[0] == "outer":
            trail.append(world.process(Trail()))


class Second(Rule):
    subject = Trail

    def apply(self, world, trail):
        trail.append("second")


class Unrelated(Rule):
    subject = set

    def apply(self, world, subject):
        raise AssertionError


def test_processors_meet_their_own_subject_once_in_their_stated_order():
    battle = duel()

    def world_with(*processors):
        return World(SimpleNamespace(table=battle.table, sides=range(2), processors=processors), battle.state)

    with world_with(Second(), Unrelated(), First()) as world:
        assert world.process(Trail()) == ["second", "first"]
    with world_with(First(), Second()) as world:
        assert world.process(Trail(["outer"])) == ["outer", "first", ["first", "second"], "second"]
    assert world.snapshot() is battle.state


def test_queries_come_in_the_order_of_enlisting_whatever_came_before():
    battle = duel()
    with battle.world() as world:
        unit = world.get("a1", Unit)
        world.remove("a1", Unit)
        world.set("a1", unit)
        assert [uid for uid, _ in world.each(Unit)] == ["a1", "b1"]


def test_a_rehearsal_serves_once_and_only_while_nothing_has_changed():
    asked = []

    def health(world, order):
        asked.append(order)
        return world.get(order.unit, Health).left

    order = PickOrder("end", "b1")
    with duel().world() as world:
        assert world.rehearse(health, order) == world.assessed(health, order) == 1000
        assert len(asked) == 1
        world.assessed(health, order)
        assert len(asked) == 2
        world.rehearse(health, order)
        world.set("b1", Health(5, 1000))
        assert world.assessed(health, order) == 5
        world.rehearse(health, PickOrder("end", "a1"))
        assert world.assessed(health, order) == 5
