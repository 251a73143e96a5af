"""Putting the battle report together, within its size."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PIL import Image

from game.client import theme
from game.client.battle.playback import Playback
from game.client.battle.report import plate
from game.client.battle.report.round_pictures import note_picture, round_picture
from game.client.battle.report.slider import Slider, Stop, css, stop_at, stops_of
from game.client.battle.stage import Stage
from game.client.jobs import Progress, unwatched
from game.client.ui import Ui
from game.client.view import surfaces
from game.engine.standings import how_to_win
from game.engine.story.wording import goals_as_they_stand
from game.lab import pages
from game.lab.chronicle.prose import chapters, rise
from game.lab.chronicle.roster import Entry, roster
from game.lab.chronicle.story import Story
from game.lab.debrief import Luck, debrief, luck
from game.lab.review.findings import CAVEAT, Moment
from game.lab.review.reviewing import split
from game.render.miniatures import Miniature, portrait

MOST_BYTES = 9_500_000
BASE64 = 4 / 3
GROUND_BYTES = 700_000
PORTRAIT = 128  # pixels
MOST_NOTES_PICTURED = 40
MOST_ROUNDS_MARKED = 12
ON_PAPER = 0.7  # of a side's color, so that it can be read on white
DASHES = ("none", "7 4", "2 4", "9 3 2 3")  # so that hue alone never tells the chart's lines apart


class Side(NamedTuple):
    """`line` is its chances as the points of a chart that is 1,000 wide and 100 high."""

    name: str
    force: str
    color: str
    ink: str
    dashes: str
    entries: Sequence[Entry]
    luck: Luck
    line: str


class Pin(NamedTuple):
    """A turning point, `x` across the chart and `y` down it, in 100."""

    moment: Moment
    stop: int
    x: float
    y: float
    rise: str


def _along(stops: Sequence[Stop], number: int) -> float:
    """How far a stop is across the chart, in 100."""
    return round(100 * number / max(len(stops) - 1, 1), 2)


def _sides(story: Story, stops: Sequence[Stop]) -> list[Side]:
    summaries = debrief(story.battle.steps)
    sides = []
    for side, force in enumerate(story.battle.setup.forces):
        chances = [story.review.chances[stop.last][side] for stop in stops]
        line = " ".join(f"{_along(stops, nth) * 10:.1f},{100 - chance * 100:.1f}" for nth, chance in enumerate(chances))
        color = theme.SIDE[side]
        colors = css(color), css(theme.shade(color, ON_PAPER))
        entries = roster(story, side, summaries)
        name = story.battle.setup.lineup.names[side]
        sides.append(Side(name, force.name, *colors, DASHES[side], entries, luck(summaries, side), line))
    return sides


def _turning_points(story: Story, stops: Sequence[Stop]) -> list[Pin]:
    pins = []
    for moment in story.review.moments:
        stop = stop_at(stops, moment.last)
        before, after = moment.before[moment.side], moment.after[moment.side]
        pins.append(Pin(moment, stop, _along(stops, stop), round(100 - after * 100, 1), rise(before, after)))
    return pins


def _round_marks(story: Story, stops: Sequence[Stop]) -> list[tuple[int, float]]:
    begun = [(number, stop_at(stops, orders.start) - 1) for number, orders in story.rounds.items() if number]
    return [(number, _along(stops, stop)) for number, stop in begun[:: len(begun) // MOST_ROUNDS_MARKED + 1]]


def _part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda share=None: progress(None if share is None else start + share * (end - start))


def _set_out(stage: Stage, story: Story, progress: Progress) -> None:
    """Paint the plate, with the markings that the table has at the end."""
    ui = Ui()
    ui.begin(surfaces.blank(plate.SIZE), 1)
    stage.view.resize(ui.surface.get_rect())
    stage.view.camera = plate.camera_for(story)
    stage.view.lit.recall(progress)
    stage.warming_up(ui, ui.rect)(progress)


def _portraits(sides: Sequence[Side], progress: Progress) -> dict[Miniature, bytes]:
    portraits = {}
    for miniature in dict.fromkeys(entry.miniature for side in sides for entry in side.entries):
        progress()
        portraits[miniature] = plate.encoded(portrait(miniature, PORTRAIT), "WEBP")
    return portraits


def _contents(story: Story, stage: Stage, progress: Progress) -> dict[str, Any]:
    """All that the template needs but the pictures of rounds and notes."""
    stops = stops_of(story)
    sides = _sides(story, stops)
    ground = stage.view.painted()
    slider = Slider(story, ground)
    return {
        "story": story,
        "aim": how_to_win(story.battle.setup.mission, story.battle.setup.lineup),
        "goals": goals_as_they_stand(story.battle.setup, story.battle.state),
        "sides": sides,
        "portraits": _portraits(sides, progress),
        "rounds": chapters(story),
        "round_marks": _round_marks(story, stops),
        "turning_points": _turning_points(story, stops),
        "caveat": CAVEAT,
        "stop_at": partial(stop_at, stops),
        "data": slider.data(stops, progress),
        "ground": plate.jpeg_within(surfaces.as_image(ground.surface), GROUND_BYTES),
        "tiles": plate.encoded(slider.tiles.sheet(), "WEBP"),
    }


def _sharing(room: float, painters: dict[str, Callable[[], Image.Image]], progress: Progress) -> dict[str, bytes]:
    """Each picture has an equal share of the bytes that are left."""
    pictures = {}
    for nth, (name, paint) in enumerate(painters.items()):
        progress(nth / len(painters))
        pictures[name] = plate.jpeg_within(paint(), max(room / (len(painters) - nth), 1))
        room -= len(pictures[name])
    return pictures


def report_page(story: Story, progress: Progress = unwatched) -> str:
    """Its chances are those that the viewer's review shows."""
    battle = story.battle
    story = replace(story, reviewed=split(battle, _part_of(progress, 0, 0.4)))
    with closing(Stage(Playback(battle.setup, battle.state))) as stage:
        _set_out(stage, story, progress)
        contents = _contents(story, stage, _part_of(progress, 0.55, 0.8))
        drawn_on = [step for step, note in story.notes.items() if note.arrows][:MOST_NOTES_PICTURED]
        painters: dict[str, Callable[[], Image.Image]] = {
            **{f"round {each.number}": partial(round_picture, stage, story, each) for each in contents["rounds"]},
            **{f"note {step}": partial(note_picture, stage, story, step) for step in drawn_on},
        }
        without_pictures = pages.render("report.html", pictures=dict.fromkeys(painters, b""), **contents)
        room = (MOST_BYTES - len(without_pictures.encode())) / BASE64
        pictures = _sharing(room, painters, _part_of(progress, 0.8, 1))
    return pages.render("report.html", pictures=pictures, **contents)
