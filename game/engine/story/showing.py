"""A story as any screen shows it: marks on the table, units' statuses, and what each thing means."""

from typing import NamedTuple

from game.engine.articles import Term
from game.engine.components import BATTLE, Escaped, Fixed, Reserve, Snapshot
from game.engine.story import errands, wording
from game.engine.story.components import Member, Plot
from game.engine.story.progress import has_fallen, is_among, story_of
from game.engine.story.reference import ARTICLE
from game.engine.story_parts import Area, Goal, Item
from game.engine.views import Status, inches
from game.engine.world import Conditions, World
from game.table.figure import Figure

TOPIC = ARTICLE.title
USES = {"escape": "exit", "carry": "deliver here", "hold": "hold"}


class Ground(NamedTuple):
    """An area, with what it is for. It has a `side` if it serves one team alone."""

    area: Area
    label: str
    side: int | None
    has_a_goal: bool
    term: Term


class Token(NamedTuple):
    """An item that is in play. It is `at` its carrier's feet, if it has one."""

    name: str
    at: tuple[float, float, float]
    carrier: str
    term: Term


def _meaning(setup: Conditions, goals: list[Goal]) -> list[str]:
    return [
        *(wording.goal_sentence(setup, goal) for goal in goals),
        *dict.fromkeys(wording.RULES[goal.kind] for goal in goals),
    ]


def grounds(setup: Conditions) -> list[Ground]:
    story = setup.mission.story
    if story is None:
        return []
    found = []
    for area in story.areas:
        goals = [goal for goal in story_of(setup).goals if goal.area == area]
        groups = [group for group in story.groups if group.area == area]
        late = [group for group in groups if story.callers(group.name)]
        sides = [each.side for each in goals] or [each.side for each in groups]
        side = sides[0] if len({setup.lineup.teams[side] for side in sides}) == 1 else None
        uses = dict.fromkeys([USES[goal.kind] for goal in goals] or ["reinforcements"] * bool(late))
        sentences = _meaning(setup, goals)
        sentences += [f"{wording.arrival_words(setup, group.name)}." for group in late]
        sentences += [f"{group.name}: deploys here." for group in groups if group not in late]
        term = Term(area.name, " ".join(sentences) or "A place in this mission's story.", TOPIC)
        found.append(Ground(area, " · ".join((area.name, *uses)), side, bool(goals), term))
    return found


def _item_term(setup: Conditions, item: Item) -> Term:
    goals = [goal for goal in story_of(setup).goals if goal.kind == "carry" and goal.subject == item.name]
    sentences = _meaning(setup, goals)
    sentences += [f"It takes {inches(item.slows)} off its carrier's move."] * bool(item.slows)
    return Term(item.name, " ".join(sentences) or "Nobody is to carry it.", TOPIC)


def tokens(setup: Conditions, state: Snapshot) -> list[Token]:
    if setup.mission.story is None:
        return []
    found = []
    for item, now in zip(setup.mission.story.items, state[BATTLE][Plot].items, strict=True):
        if now.delivered is None:
            figure = state[now.carrier].get(Figure) if now.carrier else None
            at = (figure.x, figure.y, figure.feet) if figure else now.at
            found.append(Token(item.name, at, now.carrier, _item_term(setup, item)))
    return found


def unit_terms(setup: Conditions, state: Snapshot, uid: str) -> list[Term]:
    """What the story has to say of a unit: of its group, and of what it carries."""
    found = [token.term for token in tokens(setup, state) if token.carrier == uid]
    if member := state[uid].get(Member):
        goals = [goal for goal in story_of(setup).goals if goal.kind != "carry" and is_among(state[uid], goal.subject)]
        sentences = _meaning(setup, goals) + ["It never acts."] * (Fixed in state[uid])
        found += [Term(member.group, " ".join(sentences), TOPIC)] * bool(sentences)
    return found


def status(world: World, uid: str, usual: Status) -> Status:
    """A unit's line in the force list, given what it would be with no story."""
    if world.setup.mission.story is None or has_fallen(world.parts(uid)):
        return usual
    if world.has(uid, Escaped):
        return Status("escaped", done=True)
    if reserve := world.maybe(uid, Reserve):
        return Status(f"round {reserve.round}" if reserve.round else "in reserve")
    if world.has(uid, Fixed) and world.has(uid, Figure):
        usual = Status("fixed")
    if (item := errands.carried(world, uid)) is not None:
        return usual._replace(badge=usual.badge or f"◆ {story_of(world.setup).items[item].name}")
    member = world.maybe(uid, Member)
    if member and any(goal.subject == member.group for goal in story_of(world.setup).goals):
        return usual._replace(badge=usual.badge or member.group)
    return usual
