"""A review for readers and for scripts."""

from typing import Any

from game.engine.battle import Battle
from game.engine.components import BATTLE, Clock
from game.engine.steps import standing_steps
from game.engine.views import percent
from game.files import codec
from game.lab.review.findings import CAVEAT, Better, BySide, Moment, Review, Split

NOTHING_COSTLY = "No decision was clearly costly."
BAR = 20  # characters


def points(change: float) -> str:
    """A change of chance, with its sign."""
    whole = round(change * 100)
    return f"{whole:+d}".replace("-", "−") if whole else "0"


def cost(better: Better) -> str:
    return f"about {better.gain * 100:.0f} points of chance, give or take {max(better.margin * 100, 1):.0f}"


def causes(split: Split, side: int) -> str:
    """What has moved a side's chance: "dice +12, choices −3"."""
    parts = [f"dice {points(split.dice[side])}", f"choices {points(split.choices[side])}"]
    if round(split.referee[side] * 100):
        parts.append(f"referee {points(split.referee[side])}")
    return ", ".join(parts)


def swing(review: Review, moment: Moment) -> str:
    """What a turning point did to the side that it favored."""
    side = moment.side
    words = f"{review.lineup.team_name(side)} {percent(moment.before[side])} to {percent(moment.after[side])}"
    split = review.split_of(moment)
    return f"{words}: {causes(split, side)}" if split else words


def _moment_lines(review: Review, moment: Moment, round_number: int) -> list[str]:
    when = f"  Order {moment.first}, round {round_number}. {moment.words}"
    if better := moment.better:
        return [when, f"    Better by {cost(better)}: {better.words}.", f"    {better.reason}"]
    return [when, f"    {swing(review, moment)}."]


def _chances_line(review: Review, label: str, chances: BySide) -> str:
    bars = (
        f"{review.lineup.team_name(side)} {percent(chances[side]):>4} {'#' * round(chances[side] * BAR):<{BAR}}"
        for side, *_ in review.lineup.members
    )
    return f"  {label:<16}{'  '.join(bars)}".rstrip()


def _course_lines(battle: Battle, review: Review) -> list[str]:
    beginnings: dict[int, int] = {}  # the first step of each round
    for index in standing_steps(battle.steps):
        beginnings.setdefault(battle.steps[index].state[BATTLE][Clock].round, index)
    lines = [
        _chances_line(review, f"Round {number}" if number else "Deployment", review.chances[index])
        for number, index in beginnings.items()
    ]
    return [*lines, _chances_line(review, "At the end" if battle.result else "Now", review.chances[-1])]


def review_text(battle: Battle, review: Review, title: str) -> str:
    lines = [f"Review of {title}", battle.result.verdict if battle.result else "Unfinished", CAVEAT, *review.notices]
    lines += ["", "Chance of winning", *_course_lines(battle, review)]
    if review.splits:
        lines += ["", "What moved it, in points"]
        for side, *_ in review.lineup.members:
            lines.append(f"  {review.lineup.team_name(side)}: {causes(review.splits[-1], side)}")
    for kind, heading, if_none in (
        ("turning-point", "Turning points", "Nothing moved the chances much."),
        ("costly-decision", "Costly decisions", NOTHING_COSTLY),
    ):
        told = []
        for moment in review.moments:
            if moment.kind == kind:
                told += _moment_lines(review, moment, battle.steps[moment.first - 1].state[BATTLE][Clock].round)
        lines += ["", heading, *(told or [f"  {if_none}"])]
    return "\n".join(lines)


def _moment_data(review: Review, moment: Moment) -> dict[str, Any]:
    split = review.split_of(moment)
    better = moment.better
    return {
        "kind": moment.kind,
        "order": moment.first,
        "last_order": moment.last,
        "side": moment.side,
        "words": moment.words,
        "before": moment.before,
        "after": moment.after,
        **(split._asdict() if split else {}),
        "better": better and better._asdict() | {"order": codec.order_data(better.order)},
    }


def review_data(review: Review) -> dict[str, Any]:
    """As JSON holds it."""
    return {
        "chances": review.chances,
        **{cause: [getattr(split, cause) for split in review.splits or ()] for cause in Split._fields},
        "moments": [_moment_data(review, moment) for moment in review.moments],
        "notices": [CAVEAT, *review.notices],
    }
