"""A side's force, with what each unit did and what became of it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.components import Disabled, Escaped, Health, Reserve, Unit, Withdrawn, Wreck
from game.lab.chronicle.prose import falls_in
from game.lab.chronicle.story import Story
from game.lab.debrief import UnitSummary
from game.render.miniatures import Miniature

MOST_LISTED = 10  # units of a side; in a larger force, those of one design share a line


class Entry(NamedTuple):
    """One unit, or several of a design. It is `lost` if all of them are."""

    name: str
    miniature: Miniature
    points: int
    fate: str
    lost: bool
    damage: int
    kills: int


def _fate(story: Story, uid: str, fell_in: int | None) -> str:
    parts = story.battle.state[uid]
    when = f" in round {fell_in}" if fell_in else ""
    if Wreck in parts:
        return f"Destroyed{when}"
    if Withdrawn in parts:
        return "Withdrew with its side"
    if Disabled in parts:
        return f"Knocked out{when}"
    if Escaped in parts:
        return "Escaped"
    if Reserve in parts:
        return "Did not arrive"
    left, full = parts[Health]
    return "Unharmed" if left >= full else f"{left:,} of {full:,} left"


def _grouped(units: dict[str, Unit]) -> dict[tuple[str, ...], str]:
    """The name of each line, by the ids of its units."""
    designs = defaultdict(list)
    for uid, unit in units.items():
        apart = uid if len(units) <= MOST_LISTED else ""
        designs[re.sub(r" \d+$", "", unit.name), unit.look, unit.points, unit.leader, apart].append(uid)
    return {
        tuple(uids): f"{design} ×{len(uids)}" if len(uids) > 1 else units[uids[0]].name
        for (design, *_), uids in designs.items()
    }


def roster(story: Story, side: int, summaries: dict[str, UnitSummary]) -> Sequence[Entry]:
    """`summaries` are the battle's `debrief`."""
    state = story.battle.state
    units = {uid: state[uid][Unit] for uid, summary in summaries.items() if summary.side == side}
    fell_in = {fall.event.unit: fall.passage.round for fall in falls_in(story.passages)}
    entries = []
    for uids, name in _grouped(units).items():
        first = uids[0]
        unit = units[first]
        lost = sum(Wreck in state[uid] or Disabled in state[uid] for uid in uids)
        entries.append(
            Entry(
                f"★ {name}" if unit.leader else name,
                Miniature(unit.look, side, unit.base, unit.height),
                points=unit.points * len(uids),
                fate=f"{lost or 'None'} lost" if len(uids) > 1 else _fate(story, first, fell_in.get(first)),
                lost=lost == len(uids),
                damage=sum(summaries[uid].damage for uid in uids),
                kills=sum(summaries[uid].kills for uid in uids),
            )
        )
    return entries
