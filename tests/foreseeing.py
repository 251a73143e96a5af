"""Holding `battle.threats` to what then happens."""

from collections import Counter

from game.engine.components import Unit
from game.engine.events import Activated
from game.engine.orders import AttackOrder, PickOrder, SeveralOrder
from game.rulesets.falling_stars.components import Pace
from game.table.figure import Figure


def attacks(battle):
    """Each attack of a battle as (step, attacker, target), where the step ended the last turn of the target's side.

    It leaves out those by a unit that was not on the table then or has had two turns since, and on one that has moved.
    """
    found = set()
    ended = 0
    turns = Counter()
    for index, step in enumerate(battle.steps[1:], 1):
        decision = battle.at(index - 1).decision
        order = step.order
        aimed = isinstance(order, AttackOrder | SeveralOrder) and order.target and order.action != "gather"
        if aimed and not decision.reaction:
            then = battle.steps[ended].state
            now = battle.steps[index - 1].state
            unmoved = then[order.target].get(Figure) == now[order.target][Figure]
            hostile = then[order.target][Unit].side != then[order.unit][Unit].side
            if ended and unmoved and hostile and Figure in then[order.unit] and turns[order.unit] <= 1:
                found.add((ended, order.unit, order.target))
        following = battle.at(index).decision
        if following and not following.reaction and following.side != _side_in_turn(battle, index - 1):
            ended = index if battle.at(index).round else 0
            turns.clear()
        turns.update(event.unit for event in step.events if isinstance(event, Activated))
    return sorted(found)


def _side_in_turn(battle, index):
    while battle.at(index).decision.reaction:
        index -= 1
    return battle.at(index).decision.side


def unlisted(battle, some):
    """Those of some `attacks` whose attacker was not among the threats."""
    listed = {}
    for step, _, target in some:
        if (step, target) not in listed:
            listed[step, target] = [threat.unit for threat in battle.at(step).threats(target)]
    return [(step, attacker, target) for step, attacker, target in some if attacker not in listed[step, target]]


def _idle(battle, uid):
    """Take a unit in hand if that is on offer, and otherwise do as little as may be."""
    offered = [option for option in battle.options if not option.refusal]
    own = [option for option in offered if option.role == "select" and option.order.unit == uid]
    idle = [option for option in offered if option.role in ("end", "no")] or offered
    battle.apply((own or idle)[0].order)


def _try(battle, threat):
    """The battle after the threat's approach and its first attack's preview, if the rules take it all from here."""
    trial = battle.fork()
    order = threat.blows[0].order
    for step in threat.approach:
        if trial.refusal(step):
            return None
        trial.apply(step)
    while trial.decision.topic in ("move", "artillery") and trial.refusal(order):
        trial.apply(PickOrder("end"))
    return None if trial.refusal(order) else trial


def carried_out(battle, threat):
    """Everyone idles until the enemy can do just as the threat says. Returns the battle before its attack, or None."""
    battle = battle.fork()
    last_round = battle.round + 1
    while battle.decision and battle.round <= last_round:
        its_turn = battle.decision.unit == threat.unit and not battle.decision.reaction
        if its_turn and (trial := _try(_with_the_roll_assumed(battle, threat), threat)):
            return trial
        _idle(battle, threat.unit)
    return None


def _with_the_roll_assumed(battle, threat):
    """Falling Stars rolls for AP in each round, and a threat says that it assumes the best roll."""
    assumed = threat.blows[0].state[threat.unit].get(Pace)
    if not (assumed and threat.later):
        return battle
    parts = battle.state[threat.unit]
    state = battle.state | {threat.unit: parts | {Pace: parts[Pace]._replace(ap=assumed.ap)}}
    return type(battle)(battle.setup, steps=[battle.steps[-1]._replace(state=state)])
