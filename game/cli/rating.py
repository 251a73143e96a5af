"""The work of `blindside rate`: playing the battles, and printing the rating."""

from itertools import chain

from game.cli.common import print_json, print_table, progress, say
from game.cli.simulating import BATTLES_WORTH_A_PROCESS
from game.lab.crew import Crew, hired
from game.lab.rating.rater import FIRST_FIGURE, Rater
from game.lab.rating.results import figure
from game.lab.workers import cores

SHARPER = 3  # times the battles, between one figure on the way and the next


def play(rater: Rater, battles: int, jobs: int | None, scheduler: str) -> None:
    """Figures on the way go to stderr."""
    jobs = min(jobs or cores(), 1 + battles // BATTLES_WORTH_A_PROCESS)
    next_figure = FIRST_FIGURE
    with progress("Rating") as advance, hired(jobs, scheduler) as crew:
        at_once = rater.playing(Crew(), min(FIRST_FIGURE, battles))  # sooner than any worker could start
        for played in chain(at_once, rater.playing(crew, battles)):
            advance(played / battles)
            if played == next_figure < battles:
                so_far = rater.rating
                say(f"After {played} battles: {figure(so_far.rating)} points ({so_far.range_words})", error=True)
                next_figure *= SHARPER


def show(rater: Rater, battles_asked: int, json: bool) -> None:
    """Whatever battles were finished, if any were."""
    if not rater.battles:
        return
    if rater.battles < battles_asked:
        say(f"Stopped after {rater.battles} of {battles_asked} battles.", error=True)
    rating = rater.rating
    setup = rater.field.setup
    if json:
        print_json(rating.data() | {"rules": setup.ruleset.rules.id, "map": setup.table.name})
        return
    say(rating.words)
    ground = f"{setup.table.name}, {setup.ruleset.rules.name}"
    say(f"The 95% interval is from {rating.battles:,} bot battles on {ground}.")
    if rating.copies > 1:
        say(f"It fought as {rating.copies} copies, which cost {rating.copies * rating.points:,} points.")
    rows = [(*matchup, matchup.verdict) for matchup in rating.matchups if matchup.battles]
    if rows:
        say("")
        print_table(("Against", "Points", "Won", "Lost", "Drawn", ""), rows)
