"""Why `ace` gives an order, in words that finish a hint. Each says only what the plan has found."""

from game.bots.ace.networks import Facts
from game.bots.ace.plans import Planning, Plans
from game.bots.positioning import STAY
from game.engine.components import Unit
from game.engine.orders import MoveOrder, Order
from game.engine.world import World

SLIGHT = 0.03  # a toll or a term below this is not worth a word
CLEAR = 0.1  # a difference in tolls that is


def enemy(world: World, uid: str) -> str:
    return f"the enemy {world.get(uid, Unit).name}"


def for_move(planning: Planning, plans: Plans, spot: int, order: Order) -> str:
    if planning.hits[:, spot].any():
        return _to_attack(planning, plans, spot)
    if isinstance(order, MoveOrder) and not order.legs:
        return "it keeps its front to the enemy" if planning.field.arcs else "no place in its reach is better"
    found = [words for words in (_mission(planning, plans, spot), _safety(planning, spot)) if words]
    if len(found) < 2 and plans.terms["opening"][spot] > CLEAR:
        found.append("it is placed to attack next turn")
    if not found and _gap(planning, spot) < _gap(planning, STAY) - 1:
        found.append("it closes on the enemy")
    return ", and ".join(found) or "it is the best mix of shelter and progress"


def _gap(planning: Planning, spot: int) -> float:
    return min(float(gaps[spot]) for gaps in planning.positioning.appraisal.gaps)


def _to_attack(planning: Planning, plans: Plans, spot: int) -> str:
    mark = planning.foes[plans.mark[spot]]
    words = f"to attack {enemy(planning.field.world, mark.uid)}"
    if plans.terms["denial"][spot] > SLIGHT:
        words += " before it strikes"
    elif plans.terms["focus"][spot] > SLIGHT:
        words += ", which a friend can attack too"
    end = plans.ends[spot]
    if planning.tolls[:, end].sum() < planning.tolls[:, spot].sum() - CLEAR:
        return f"{words}, with enough move left to pull back afterward"
    return words


def _mission(planning: Planning, plans: Plans, spot: int) -> str:
    goal = planning.positioning.goal
    if goal.pull is None:
        return ""
    if plans.terms["holding"][spot] and goal.words:
        return f"it reaches {goal.words}"
    if plans.terms["holding"][spot]:
        return "it stands on an objective" if goal.objectives else "it gets into the enemy's zone"
    here, there = goal.pull[planning.spots.place[[STAY, spot]]]
    if there <= here:
        return ""
    if goal.words:
        return f"it gets nearer {goal.words}"
    return "it gets nearer an objective" if goal.objectives else "it gets nearer the enemy's zone"


def _safety(planning: Planning, spot: int) -> str:
    tolls = planning.tolls[:, spot]
    if tolls.max() < SLIGHT:
        return "it is in little danger there"
    this_round = [toll for toll, foe in zip(tolls, planning.foes, strict=True) if foe.ready]
    if this_round and max(this_round) < SLIGHT:
        return "it is in little danger from those who have yet to act"
    relief = planning.tolls[:, STAY] - tolls
    if relief.max() > CLEAR and relief.sum() > 0:
        return f"it is less open to {enemy(planning.field.world, planning.foes[relief.argmax()].uid)}"
    return ""


def for_activation(terms: Facts, mark: str) -> str:
    """`mark` names the enemy that it would attack."""
    if terms["strike-or-lose"] > SLIGHT:
        return f"it is under threat, and can attack {mark} while it still stands"
    if terms["strike-first"] > SLIGHT:
        return f"it can attack {mark}, which has yet to act"
    if terms["strike"] > SLIGHT:
        return f"it can attack {mark}"
    if terms["waiting-peril"] > CLEAR:
        return "it is under threat where it stands"
    return "it has little to gain by waiting, and the others can see what the enemy does first"


def for_target(advice: str, terms: Facts) -> str:
    """The advisor's reason, with what `ace` adds to it."""
    if terms["target-ready"] and terms["target-menace"] > terms["target-ready"] * CLEAR:
        return f"{advice}, and it threatens your side with its next turn"
    return advice
