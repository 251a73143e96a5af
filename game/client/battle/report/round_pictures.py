"""The report's pictures. A round's has how it left the table, where the units went, and who attacked whom."""

from functools import partial

import pygame
from PIL import Image
from pygame import FRect

from game.client import theme
from game.client.battle import note_marks
from game.client.battle.framing import bounds_of
from game.client.battle.report.plate import figures_in
from game.client.battle.stage import Marking, Stage
from game.client.ui import Ui
from game.client.view import surfaces
from game.client.view.actors import actors_of
from game.client.view.marks import Marks, feet_of, up_the_body
from game.client.view.points import Vertex
from game.engine.components import Snapshot, Unit
from game.engine.events import Moved
from game.engine.orders import Leg
from game.engine.passages import Passage
from game.lab.chronicle.prose import Chapter, falls_in
from game.lab.chronicle.story import Story
from game.render.camera import Camera
from game.table.figure import Figure
from game.table.table import Table

SIZE = (1080, 720)
UNITS_ACROSS = 760  # of the interface; few, so that labels can be read on a phone
UNITS_ACROSS_A_CROWD = 1300  # or its tags would hide it
LEAST_WIDTH = 900  # pixels of the plate that a picture shows
ROOM = 1.25  # round the action
MOST_ATTACKS = 14  # that are drawn; with more, only those that felled a unit are
MOST_NAMED = 6
Line = tuple[int, list[Vertex]]
"""A side, and places on the table."""


def trails(table: Table, state: Snapshot, passage: Passage) -> list[Line]:
    def place(leg: Leg) -> Vertex:
        return leg.x, leg.y, table.floor((leg.x, leg.y)) if leg.z is None else leg.z

    moves = [event for event in passage.events if isinstance(event, Moved)]
    return [(state[move.unit][Unit].side, [place(leg) for leg in move.path]) for move in moves]


def shots(state: Snapshot, passage: Passage) -> list[Line]:
    """From each attacker to its target, as they stand in a state."""
    if not passage.bout:
        return []
    pairs = dict.fromkeys((aim.unit, aim.target) for shot in passage.bout.shots for aim in shot.aims)
    actors = actors_of({uid: state[uid] for pair in pairs for uid in pair})
    return [
        (passage.bout.side(unit), [up_the_body(actors[uid].figure, 0.4) for uid in (unit, target)])
        for unit, target in pairs
        if unit in actors and target in actors
    ]


def _crop(camera: Camera, figures: list[Figure]) -> pygame.Rect:
    """The part of the plate that has some figures in it."""
    plate = pygame.Rect((0, 0), camera.size)
    bounds = bounds_of(camera, figures) if figures else FRect(plate)
    across, down = SIZE
    width = min(max(bounds.width * ROOM, bounds.height * ROOM * across / down, LEAST_WIDTH), plate.width)
    box = pygame.Rect(0, 0, width, width * down / across)
    box.center = round(bounds.centerx), round(bounds.centery)
    return box.clamp(plate)


def _draw_trails(marks: Marks, lines: list[Line]) -> None:
    for side, path in lines:
        marks.line(path, theme.SIDE[side], 2, dashed=True)


def _draw_attacks(marks: Marks, lines: list[Line], fallen: list[tuple[str, Figure]]) -> None:
    for side, (tail, head) in lines:
        marks.arrow(tail, head, theme.SIDE[side], 3)
    for name, figure in fallen:
        marks.label(f"× {name}", feet_of(figure), 20)


def _picture(stage: Stage, figures: list[Figure], under: list[Marking], over: list[Marking]) -> Image.Image:
    """The stage's camera is that of the plate."""
    camera = stage.view.camera
    box = _crop(camera, figures)
    ui = Ui()
    ui.begin(surfaces.blank(camera.size), box.width / (UNITS_ACROSS_A_CROWD if stage.facts.crowded else UNITS_ACROSS))
    stage.draw(ui, ui.rect, under=under, over=over)
    picture = ui.surface.subsurface(box)
    return surfaces.as_image(pygame.transform.smoothscale(picture, SIZE) if box.width > SIZE[0] else picture)


def round_picture(stage: Stage, story: Story, chapter: Chapter) -> Image.Image:
    steps = story.battle.steps
    stage.playback.show(steps[: chapter.orders.stop])
    state = stage.playback.state
    falls = falls_in(chapter.passages)
    attacks = [passage for passage in chapter.passages if passage.bout]
    if len(attacks) > MOST_ATTACKS:
        attacks = [fall.passage for fall in falls]
    moved = [line for passage in chapter.passages for line in trails(stage.setup.table, state, passage)]
    fired = [line for passage in attacks for line in shots(steps[passage.last].state, passage)]
    actors = stage.playback.actors
    uids = [fall.event.unit for fall in falls if fall.event.unit in actors and len(falls) <= MOST_NAMED]
    fallen = [(state[uid][Unit].name, actors[uid].figure) for uid in uids]
    action = [Figure(*place, base=2, height=3) for _, path in (*moved, *fired) for place in path]
    under = partial(_draw_trails, lines=moved)
    return _picture(stage, action or figures_in(state), [under], [partial(_draw_attacks, lines=fired, fallen=fallen)])


def note_picture(stage: Stage, story: Story, step: int) -> Image.Image:
    """The moment of a note that has arrows."""
    stage.playback.show(story.battle.steps[: step + 1])
    arrows = story.notes[step].arrows
    return _picture(stage, note_marks.arrow_ends(arrows), [], [partial(note_marks.draw_arrows, arrows=arrows)])
