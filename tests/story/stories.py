"""Small missions on a bare table, and ways to play them a step at a time."""

from pathlib import Path

from game.engine.battle import Battle
from game.engine.components import Health, Unit
from game.engine.orders import PickOrder, RefereeMove, RefereeSet
from game.files.document import parse
from game.files.scenarios import read_scenario
from tests.staging import rules_named

HEAD = """\
map: {size: [48, 48]}
rounds: 3
forces:
  - {name: Ours, units: [{unit: dom, at: [10, 4]}, {unit: dom, at: [14, 4]}]}
  - {name: Theirs, units: [{unit: dom, at: [10, 44]}]}
story:
  areas: [{name: Gate, circle: {at: [40, 24], radius: 3}}]
"""
MISSIONS = ("the-convoy", "blind-the-radar", "salvage-rights", "until-relieved", "the-long-way-home", "crossed-orders")


def setup_of(*lines, head=HEAD, rules="mechastellar-d20"):
    text = head + "".join(f"  {line}\n" for line in lines)
    return read_scenario(parse(text.encode(), Path("mission.yaml")), rules_named(rules))


def battle_of(*lines, **options):
    return Battle(setup_of(*lines, **options))


def idle(battle):
    """Give the order that does least."""
    return battle.apply(next(option.order for option in battle.options if option.role in ("select", "end")))


def idle_until(battle, round):
    while not battle.result and battle.round < round:
        idle(battle)


def end_at(battle, uid, at):
    """Let others do nothing until a unit can act, and end its activation at a place. Returns what came of that."""
    while PickOrder("activate", uid) not in [option.order for option in battle.options]:
        idle(battle)
    battle.apply(PickOrder("activate", uid))
    battle.apply(RefereeMove(unit=uid, at=at))
    return battle.apply(PickOrder("end", uid))


def destroy(battle, uid):
    assert Unit in battle.state[uid] and battle.state[uid][Health].left
    return battle.apply(RefereeSet(unit=uid, meter="hp", value=0))
