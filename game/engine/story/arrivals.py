"""Where and when a story's groups come on."""

import math

from game.engine.components import BATTLE, Clock, Disabled, Reserve, Unit
from game.engine.peril import Hazard
from game.engine.sides import listed
from game.engine.story.components import Member, Plot
from game.engine.story.progress import story_of
from game.engine.story.wording import arrival_words
from game.engine.world import World
from game.table.table import Zone


def zone_of(world: World, uid: str) -> Zone:
    """Where a unit is set on the table: in its group's area, or else in its side's zone."""
    member = world.maybe(uid, Member)
    area = story_of(world.setup).group(member.group).area if member else None
    return Zone(area.name, area.polygon) if area else world.setup.zone(world.side(uid))


def arriving(world: World, side: int) -> list[str]:
    """A side's reinforcements that must come on in this round."""
    now = world.get(BATTLE, Clock).round
    due = [uid for uid, reserve in world.each(Reserve) if 0 < reserve.round <= now]
    return [uid for uid in due if world.side(uid) == side and not world.has(uid, Disabled)]


def _soonest(world: World, uid: str, surely: bool = False) -> float:
    """The first round in which a unit in reserve could arrive, or by which it `surely` will. That may be never."""
    if called := world.get(uid, Reserve).round:
        return called
    happened = world.get(BATTLE, Plot).happened
    group = world.get(uid, Member).group
    twists = enumerate(story_of(world.setup).twists)
    to_come = [twist for number, twist in twists if twist.bring == group and number not in happened]
    following = math.inf if surely else world.get(BATTLE, Clock).round + 1
    return min((twist.times if twist.trigger == "round" else following for twist in to_come), default=math.inf)


def on_their_way(world: World, side: int) -> bool:
    """Whether a side has reinforcements that are sure to arrive before time runs out."""
    ours = [uid for uid, _ in world.each(Reserve) if world.side(uid) == side and not world.has(uid, Disabled)]
    return any(_soonest(world, uid, surely=True) <= world.setup.mission.rounds for uid in ours)


def hazards(world: World, uid: str, by_round: int) -> list[Hazard]:
    """For the enemy's reinforcements that could come on by that round."""
    theirs = [key for key, _ in world.each(Reserve) if world.hostile(uid, key) and not world.has(key, Disabled)]
    coming = [key for key in theirs if _soonest(world, key) <= by_round]
    if not coming:
        return []
    names = listed([world.get(key, Unit).name for key in coming])
    groups = dict.fromkeys(world.get(key, Member).group for key in coming)
    terms = "; ".join(arrival_words(world.setup, group) for group in groups)
    return [Hazard("reinforcements", f"{names} may come on before it acts again ({terms}).", counted=False)]
