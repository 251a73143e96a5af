"""Goals and events in words."""

from game.engine.components import Snapshot
from game.engine.story.progress import MET_AT_THE_END, Progress, progress, story_of
from game.engine.story_parts import ITEM_REACH, Goal, Twist, Who
from game.engine.views import inches
from game.engine.world import Conditions

RULES = {
    "destroy": "It counts them whoever destroys them.",
    "protect": "It is met if they are left when the battle ends. One that has escaped is safe.",
    "escape": "A unit leaves the table when it ends its activation with its center there.",
    "carry": (
        f"A unit picks one up by ending its activation with its center within {inches(ITEM_REACH)} of it, "
        "and delivers it by ending one in the area. It carries one at a time, and drops it if it falls."
    ),
    "hold": "A round counts if it ends with one of your units there, and no enemy.",
    "stop": "It is met when time runs out, or as soon as they can meet no goal that wins.",
}


def _named(setup: Conditions, who: Who) -> str:
    return f"the {who}" if isinstance(who, str) else f"{setup.lineup.names[who]}'s units"


def _some(setup: Conditions, who: Who, count: int) -> str:
    return f"{count} of {_named(setup, who)}" if count else _named(setup, who)


def _items(setup: Conditions, goal: Goal) -> str:
    total = sum(item.name == goal.subject for item in story_of(setup).items)
    if total == 1:
        return f"the {goal.subject}"
    return f"{goal.times} × {goal.subject}" if goal.times else f"every {goal.subject}"


def goal_words(setup: Conditions, goal: Goal) -> str:
    """As an order: "Get 2 of the Convoy out by the North gate"."""
    place = f"the {goal.area.name}" if goal.area else ""
    match goal.kind:
        case "destroy":
            return f"Destroy {_some(setup, goal.subject, goal.times)}"
        case "protect":
            return f"Keep {_some(setup, goal.subject, goal.times)} standing"
        case "escape":
            return f"Get {_some(setup, goal.subject, goal.times)} out by {place}"
        case "carry":
            return f"Carry {_items(setup, goal)} to {place}"
        case "hold":
            return f"Hold {place} for {goal.times} rounds" if goal.times > 1 else f"Hold {place} for a round"
        case "stop":
            return f"Stop {setup.lineup.team_name(int(goal.subject))} until round {setup.mission.rounds} ends"


def goal_sentence(setup: Conditions, goal: Goal) -> str:
    return f"{setup.lineup.names[goal.side]}: {goal_words(setup, goal)}."


def reward_words(goal: Goal) -> str:
    """What it is worth: "wins", "2 points each" or both."""
    each = "" if goal.times == 1 or goal.kind == "stop" else " each"
    points = f"{goal.points} point{'s' * (goal.points != 1)}{each}" if goal.points else ""
    return ", and ".join(filter(None, (points, "wins" * goal.wins)))


def is_lost(each: Progress) -> bool:
    """Whether a goal can bring nothing: it is out of reach, and does not score step by step."""
    return each.failed and not (each.goal.points and each.goal.kind not in MET_AT_THE_END)


def standing_words(each: Progress) -> str:
    """How a goal stands, in a word or two."""
    if each.met:
        return "met"
    if is_lost(each):
        return "lost"
    if each.goal.kind == "protect":
        return f"{each.done} left"
    return "on course" if each.goal.kind == "stop" else f"{each.done} of {each.needed}"


def trigger_words(setup: Conditions, twist: Twist) -> str:
    """When something that an event brings comes on: "in round 3"."""
    if twist.trigger == "round":
        return f"in round {twist.times}"
    if twist.trigger == "taken":
        first = f"the {twist.subject} is" if twist.times == 1 else f"{twist.times} × {twist.subject} are"
        return f"in the round after {first} picked up"
    is_one = twist.times == 1
    deed = {
        "destroyed": "is destroyed" if is_one else "are destroyed",
        "escaped": "escapes" if is_one else "escape",
        "entered": f"{'enters' if is_one else 'enter'} the {twist.area.name if twist.area else ''}",
    }
    return f"in the round after {_some(setup, twist.subject, twist.times)} {deed[twist.trigger]}"


def arrival_words(setup: Conditions, name: str) -> str:
    """When and where a group in reserve comes on."""
    story = story_of(setup)
    group = story.group(name)
    when = ", or ".join(trigger_words(setup, twist) for twist in story.callers(name))
    where = f"at the {group.area.name}" if group.area else "in its zone"
    return f"{name}: {where}, {when}"


def goals_in_brief(setup: Conditions) -> str:
    """A sentence for each goal, or nothing if there is none."""
    goals = setup.mission.story.goals if setup.mission.story else ()
    return " ".join(goal_sentence(setup, goal) for goal in goals)


def goals_as_they_stand(setup: Conditions, state: Snapshot) -> list[str]:
    """A sentence for each goal, for a report."""
    found = []
    for each in progress(setup, state):
        found.append(f"{goal_sentence(setup, each.goal)} {standing_words(each).capitalize()}.")
    return found
