"""What a story makes of a unit's worth, for bots."""

from game.engine.story import errands
from game.engine.story.components import Member
from game.engine.world import World

AT_STAKE = 2.0  # for a group that a goal is about, where an ordinary unit is worth 1
CARRIER = 1.5


def stake(world: World, uid: str) -> float:
    """What a unit is worth to both sides beyond its points."""
    mission = world.setup.mission
    if mission.story is None:
        return 0.0
    member = world.maybe(uid, Member)
    is_subject = member is not None and any(goal.subject == member.group for goal in mission.story.goals)
    return AT_STAKE * is_subject + CARRIER * (errands.carried(world, uid) is not None)
