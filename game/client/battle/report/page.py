"""Putting the battle report together, within its size."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from game.client import theme
from game.client.battle.playback import Playback
from game.client.battle.report import plate
from game.client.battle.report.round_pictures import round_picture
from game.client.battle.report.slider import Slider, Stop, stop_at, stops_of
from game.client.battle.stage import Stage
from game.client.jobs import Progress, unwatched
from game.client.ui import Ui
from game.client.view import surfaces
from game.engine.components import SIDES
from game.engine.standings import how_to_win
from game.lab import pages
from game.lab.chronicle.prose import chapters, rise
from game.lab.chronicle.roster import Entry, roster
from game.lab.chronicle.story import Story
from game.lab.debrief import Luck, debrief, luck
from game.lab.review.findings import CAVEAT, Moment
from game.render.miniatures import portrait

MOST_BYTES = 9_500_000
BASE64 = 4 / 3
GROUND_BYTES = 700_000
PORTRAIT = 128  # pixels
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


def _css(color: theme.Color) -> str:
    return f"#{bytes(color).hex()}"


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
        colors = _css(color), _css(theme.shade(color, ON_PAPER))
        entries = roster(story, side, summaries)
        sides.append(Side(SIDES[side], force.name, *colors, DASHES[side], entries, luck(summaries, side), line))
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


def report_page(story: Story, progress: Progress = unwatched) -> str:
    """The rounds' pictures share whatever room the rest leaves."""
    progress(0)
    battle = story.battle
    stops = stops_of(story)
    sides = _sides(story, stops)
    rounds = chapters(story)
    miniatures = list(dict.fromkeys(entry.miniature for side in sides for entry in side.entries))
    portraits = []
    for miniature in miniatures:
        progress()
        portraits.append(plate.encoded(portrait(miniature, PORTRAIT), "WEBP"))
    with closing(Stage(Playback(battle.setup, battle.state))) as stage:
        _set_out(stage, story, progress)
        ground = stage.view.painted()
        slider = Slider(story, ground)
        data = slider.data(stops, _part_of(progress, 0.3, 0.7)) | {"colors": [side.color for side in sides]}
        values = {
            "story": story,
            "aim": how_to_win(battle.setup.mission),
            "sides": sides,
            "miniatures": miniatures,
            "portraits": portraits,
            "rounds": rounds,
            "round_marks": _round_marks(story, stops),
            "turning_points": _turning_points(story, stops),
            "caveat": CAVEAT,
            "stop_at": lambda step: stop_at(stops, step),
            "data": data,
            "ground": plate.jpeg_within(surfaces.as_image(ground.surface), GROUND_BYTES),
            "tiles": plate.encoded(slider.tiles.sheet(), "WEBP"),
        }
        without_pictures = pages.render("report.html", pictures=[b""] * len(rounds), **values)
        room = (MOST_BYTES - len(without_pictures.encode())) / BASE64
        pictures: list[bytes] = []
        for nth, chapter in enumerate(rounds):
            progress(0.7 + 0.3 * nth / len(rounds))
            share = (room - sum(map(len, pictures))) / (len(rounds) - nth)
            pictures.append(plate.jpeg_within(round_picture(stage, story, chapter), max(share, 1)))
    return pages.render("report.html", pictures=pictures, **values)
