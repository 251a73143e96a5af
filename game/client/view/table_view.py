"""The table on screen: terrain, tints and figures composed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import pygame

from game.client import theme
from game.client.jobs import Jobs, Progress, unwatched
from game.client.view import cutouts
from game.client.view.actors import Actor
from game.client.view.backdrop import Backdrop, Stills
from game.client.view.cutouts import Cutout
from game.client.view.points import Vertex
from game.client.view.runs import Runs, runs_of
from game.client.view.shots import Dressed, Fade, Painted, Shot
from game.client.view.tints import TintLayer
from game.client.view.viewport import Viewport
from game.client.view.wardrobe import Likeness, Sitting, Wardrobe
from game.render import cutaway, picking
from game.render.camera import Pixel
from game.render.cutaway import NONE
from game.render.lit_table import LitTable
from game.table.figure import Figure
from game.table.layout import Point
from game.table.plan import Piece
from game.table.table import Table

RUNS_KEPT = 200
CUTS_IN_A_FRAME = 4  # figures set in exactly; any more are set in roughly until the next frame
CUTS_IN_A_NEW_PICTURE = 24


@dataclass
class OnPicture:
    """What has been worked out against one picture of the terrain, and holds for as long as that is shown."""

    painted: Painted
    cutouts: dict[tuple[Actor, Likeness], Cutout] = field(default_factory=dict)  # the last frame's
    runs: dict[tuple[Vertex, ...], Runs] = field(default_factory=dict)
    picked: tuple[Pixel, Vertex] | None = None


class TableView(Viewport):
    """With `jobs`, pictures are painted beside the window and no frame waits for them. Without, it makes stills."""

    def __init__(self, table: Table, closeness: float = 1.0, jobs: Jobs | None = None, fine: bool = True) -> None:
        super().__init__(table, closeness)
        self.lit = LitTable(table)
        self.boxes: dict[str, pygame.Rect] = {}  # where each unit can be clicked, in pixels
        self._backdrop = Backdrop(jobs, fine) if jobs else Stills()
        self._wardrobe = Wardrobe(jobs)
        self._makes_stills = jobs is None
        self._cuts_owed = False
        self._on: OnPicture | None = None
        self._cursor: Figure | None = None  # where the mouse last came to rest on the table
        self._last_subject: Figure | None = None
        self._in_front_of = lru_cache(1)(cutaway.in_front_of)

    @property
    def pictured(self) -> Table:
        """The table whose terrain was last drawn, which may trail `table`."""
        shown = self._backdrop.shown
        return shown.of.shot.lit.table if shown else self.table

    @property
    def complete(self) -> bool:
        """Whether the last frame had no stand-in, for the terrain or for a figure."""
        return self._backdrop.complete and self._wardrobe.complete and not self._cuts_owed

    @property
    def lighting(self) -> bool:
        """Whether the table's fine skin is being baked."""
        return self._backdrop.lighting

    def tick(self, seconds: float) -> bool:
        subject_moved = self.subject != self._last_subject
        self._last_subject = self.subject
        return super().tick(seconds) or subject_moved or self._cuts_owed

    def show(self, lit: LitTable) -> None:
        """Change to another version of the table."""
        self.lit = lit
        self.table = lit.table

    def close(self) -> None:
        """Stop its jobs and let its pictures go, since a closed screen may wait long for the garbage collector."""
        self._backdrop.close()
        self._wardrobe.close()
        self.lit = LitTable(self.table)
        self._on = None

    def warm_up(self, layers: Sequence[TintLayer], actors: Sequence[Actor], progress: Progress) -> None:
        """Work for a job, after `resize` and before anything is drawn: all that would make the first frame slow."""
        self._backdrop.prepare(self._wanted(layers), progress)
        for actor in actors:
            progress()
            self._wardrobe.make(Sitting.of(actor, self.camera))

    # What is under the mouse

    def actor_at(self) -> str:
        """The id of the unit under the mouse, or nothing."""
        under = [uid for uid, box in self.boxes.items() if box.collidepoint(self.mouse)]
        return min(under, key=lambda uid: math.dist(self.boxes[uid].center, self.mouse), default="")

    def pick_surface(self) -> Vertex:
        """The place under the mouse, on the ground, roof or floor that is seen there."""
        on = self._on_the_picture()
        painted = on.painted
        pixel = self.mouse_in_picture()
        if on.picked is None or on.picked[0] != pixel:
            lit, camera, gone = painted.of.shot
            on.picked = pixel, picking.pick(lit.table, gone, painted.picture, camera, pixel)
        return on.picked[1]

    def pick(self) -> Point:
        """As `pick_surface`, in plan."""
        x, y, _ = self.pick_surface()
        return x, y

    def pieces_at(self) -> list[Piece]:
        """The terrain that is seen under the mouse."""
        painted = self.painted()
        lit, camera, gone = painted.of.shot
        return picking.pieces_seen(lit.table, gone, painted.picture, camera, self.mouse_in_picture())

    # The terrain

    def _wanted(self, layers: Sequence[TintLayer]) -> Dressed:
        subject = self.subject
        gone = self.storeys.gone(self.table, subject, self._cursor)
        at_rest = subject is not None and subject == self._last_subject
        in_front = self._in_front_of(self.table, self.camera, subject) - gone if at_rest else NONE
        fade = Fade(in_front, subject) if in_front and subject else None
        return Dressed(Shot(self.lit, self.camera, gone), tuple(layers), fade)

    def painted(self) -> Painted:
        """The picture on screen, or a new one if the camera has moved since that was drawn."""
        shown = self._backdrop.shown
        if shown and shown.of.shot.camera == self.camera:
            return shown
        return self._backdrop.best(self._wanted(shown.of.layers if shown else ()), self.moving)

    def _on_the_picture(self) -> OnPicture:
        painted = self.painted()
        if self._on is None or self._on.painted.picture is not painted.picture:
            self._on = OnPicture(painted)
        return self._on

    def _follow_the_mouse(self) -> None:
        if not self.table.storeyed or self.moving or self._backdrop.shown is None:
            return
        over_the_table = self.rect.collidepoint(self.mouse)
        self._cursor = Figure(*self.pick_surface(), base=0, height=0) if over_the_table else None

    def draw_ground(self, surface: pygame.Surface, layers: Sequence[TintLayer] = ()) -> None:
        """The terrain, with layers of tints over it."""
        self._follow_the_mouse()
        surface.blit(self._backdrop.best(self._wanted(layers), self.moving).surface, self.rect)

    def seen_and_hidden(self, line: tuple[Vertex, ...]) -> Runs:
        """A line's runs that the terrain leaves in view, and those that it hides."""
        if self.moving:
            return [line], []
        on = self._on_the_picture()
        if len(on.runs) > RUNS_KEPT:
            on.runs.clear()
        if line not in on.runs:
            on.runs[line] = runs_of(line, on.painted.picture)
        return on.runs[line]

    # The figures

    def _cut_out(self, actors: Sequence[Actor]) -> list[Cutout]:
        camera = self.camera
        on = self._on_the_picture()
        painted = on.painted
        scenery = painted.of.shot.lit.scenery()
        known, on.cutouts = on.cutouts, {}
        self._wardrobe.begin_frame()
        cut = []
        cuts_left = CUTS_IN_A_FRAME if known else CUTS_IN_A_NEW_PICTURE
        for actor in actors:
            sitting = Sitting.of(actor, camera)
            likeness = self._wardrobe.best(sitting, self.moving)
            to_scale = likeness.sitting.zoom == sitting.zoom and painted.picture.lens.size == camera.size
            cutout = known.get((actor, likeness))
            if cutout is None and to_scale and not self.moving:
                cuts_left -= 1
                if cuts_left >= 0 or self._makes_stills:
                    cutout = cutouts.exact(actor, likeness, scenery, camera, painted.picture)
            if cutout:
                on.cutouts[actor, likeness] = cutout
            cut.append(cutout or cutouts.rough(actor, likeness, scenery, camera, painted.picture))
        self._cuts_owed = cuts_left < 0 and not self._makes_stills
        self._wardrobe.end_frame()
        return cut

    def draw_actors(self, surface: pygame.Surface, actors: Sequence[Actor]) -> None:
        """Draw figures from back to front, and note their `boxes`."""
        east, north, up = self.camera.toward.tolist()
        near_view = self.rect.inflate(self.camera.zoom * 12, self.camera.zoom * 12)

        def nearness(actor: Actor) -> tuple[bool, float]:
            x, y, z = actor.figure.position
            return not actor.wrecked, x * east + y * north + z * up

        in_view = [actor for actor in actors if near_view.collidepoint(self.pixel(*actor.figure.position))]
        in_view.sort(key=nearness)
        drawn = list(zip(in_view, self._cut_out(in_view), strict=True))
        origin = pygame.Vector2(self.rect.topleft)
        for actor, cutout in drawn:
            if not actor.ghost and not self.table.space:
                surface.blit(cutout.shadow.image, origin + cutout.shadow.at)
        for actor, cutout in drawn:
            if actor.figure.feet and not actor.pose.fallen:
                self._draw_flight_stand(surface, actor.figure)
            surface.blit(cutout.figure.image, origin + cutout.figure.at)
        self.boxes = {actor.uid: self._box(actor.figure) for actor in in_view if not actor.wrecked and not actor.ghost}

    def _box(self, figure: Figure) -> pygame.Rect:
        camera = self.camera
        x, y = self.pixel(figure.x, figure.y, figure.feet)
        half_width = figure.base * camera.zoom / 2
        below = half_width * camera.axes.depth
        above = max(figure.height * camera.axes.lift * camera.zoom, below)
        return pygame.Rect(x - half_width, y - above, half_width * 2, above + below)

    def _draw_flight_stand(self, surface: pygame.Surface, figure: Figure) -> None:
        """A figure off the ground is on a stand, notched every 3 inches."""
        floor = self.table.floor(figure.position)
        if figure.feet <= floor + 0.2:
            return
        x, y = self.pixel(figure.x, figure.y, floor)
        across = figure.base * self.camera.zoom * 0.3
        deep = across * self.camera.axes.depth
        pygame.draw.ellipse(surface, theme.MUTED, (x - across, y - deep, across * 2, deep * 2), 1)
        pygame.draw.aaline(surface, theme.MUTED, (x, y), self.pixel(figure.x, figure.y, figure.feet))
        for notch in range(3, math.ceil(figure.feet - floor), 3):
            _, level = self.pixel(figure.x, figure.y, floor + notch)
            pygame.draw.line(surface, theme.MUTED, (x - 3, level), (x + 3, level))


def picture(
    table: Table,
    size: tuple[int, int],
    actors: Sequence[Actor] = (),
    layers: Sequence[TintLayer] = (),
    margin: float = 1.0,
    progress: Progress = unwatched,
) -> pygame.Surface:
    """The whole table as a still. A job may make one."""
    surface = pygame.Surface(size)
    view = TableView(table, margin)
    view.resize(surface.get_rect())
    view.warm_up(layers, actors, progress)
    view.draw_ground(surface, layers)
    view.draw_actors(surface, actors)
    return surface
