"""A battle on its table: figures, health bars, markers and effects. The screen and the exports both draw this."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.client import theme
from game.client.battle import effects, levels, tags
from game.client.battle.facts import Facts
from game.client.battle.playback import Playback
from game.client.jobs import Jobs, Progress
from game.client.ui import Ui
from game.client.view import story_marks
from game.client.view.actors import Actor
from game.client.view.marks import Marks
from game.client.view.points import in_plan
from game.client.view.table_view import TableView
from game.client.view.tints import TintLayer
from game.client.view.zones import ground_of
from game.engine.story.showing import grounds
from game.engine.views import Card
from game.render.poses import Pose
from game.table.rubble import structures

Marking = Callable[[Marks], object]
STATUS_ROOM = 58  # kept for the status line at the foot of the table


class Stage:
    """What is being shown, which during an animation is behind the battle, and which units the player has an eye on."""

    def __init__(self, playback: Playback, closeness: float = 1.0, jobs: Jobs | None = None, fine: bool = True) -> None:
        self.playback = playback
        self.setup = playback.setup
        self.view = TableView(playback.table, closeness, jobs, fine)
        self.area = FRect()
        """Where the table is, in interface units."""
        self.acting = ""
        """The id of the unit that is acting or must answer, or nothing."""
        self.selected = ""
        """Likewise of the unit that was clicked to be looked at."""
        self.hovered = ""
        self.owners: dict[str, str] = {}  # whose each unit is, on the sides that people share
        """Likewise of the unit under the mouse, on the table or in the force list."""
        self.ghosts: Sequence[Actor] = ()
        """Those that were last drawn."""
        self.labels: list[FRect] = []
        """Where the last frame's labels and tags are."""
        self.corner_taken = 0.0
        """The height that the threats take at the table's lower right."""
        self.goal_board: FRect | None = None
        """Where the goals were last drawn, at its top."""
        self.grounds = grounds(self.setup)
        """The areas of the mission's story."""
        self._story_layers = [story_marks.layer(self.grounds, self.setup.table)] if self.grounds else []
        self._facts = Facts(self.setup, playback.state)

    def close(self) -> None:
        self.playback.close()
        self.view.close()

    @property
    def facts(self) -> Facts:
        if self._facts.state is not self.playback.state:
            self._facts = Facts(self.setup, self.playback.state)
        return self._facts

    @property
    def floor(self) -> float:
        """How low a panel over the table may reach."""
        return self.area.bottom - STATUS_ROOM

    @property
    def corner(self) -> float:
        """How low another panel at the lower right may reach."""
        return self.floor - self.corner_taken

    def card(self, uid: str) -> Card:
        return self.facts.card(uid, self.playback.health[uid])

    def standing(self, uid: str) -> Actor | None:
        """A unit's miniature, unless it is a wreck or is not on the table."""
        actor = self.playback.actors.get(uid)
        return actor if actor and not actor.wrecked else None

    def reveal(self, uid: str) -> None:
        """Bring a unit into the picture."""
        if actor := self.playback.actors.get(uid):
            self.view.reveal(actor.figure)

    def inspect(self, uid: str) -> None:
        """Select a unit, or let go of it if it is selected."""
        self.selected = "" if uid == self.selected else uid
        self.reveal(uid)

    def actors(self) -> list[Actor]:
        """The miniatures, each in its pose."""
        statuses = self.facts.status
        posed = []
        for uid, actor in self.playback.actors.items():
            status = None if actor.wrecked else statuses.get(uid)
            if status and status.prone:
                actor = actor._replace(pose=Pose.PRONE)
            elif status and status.done:
                actor = actor._replace(pose=Pose.DONE)
            posed.append(actor)
        return posed

    def opposed(self, side: int | None, other: int | None) -> bool:
        """Whether figures of those sides are enemies. One with no side is nobody's friend."""
        return side is None or other is None or self.setup.lineup.hostile(side, other)

    def _zones(self, facts: Facts) -> TintLayer:
        setup = self.setup
        zones = facts.round == 0 or setup.mission.victory == "breakthrough"
        return ground_of(setup, zones, bool(facts.objectives))

    def warming_up(self, ui: Ui, area: FRect) -> Callable[[Progress], None]:
        """Work for a job, which does all that would make the first frame slow. Draw nothing until it is done."""
        self.view.resize(ui.pixels(area))
        facts = self.facts
        actors = self.actors()
        waiting = [
            Actor(uid, self.setup.table.place(0, 0, unit.base, unit.height), 0, unit.look, unit.side)
            for uid, unit in facts.units.items()
            if uid not in self.playback.actors
        ]

        def work(progress: Progress) -> None:
            self.view.warm_up([self._zones(facts), *self._story_layers], actors + waiting, progress)

        return work

    def draw(
        self,
        ui: Ui,
        area: FRect,
        layers: Sequence[TintLayer] = (),
        ghosts: Sequence[Actor] = (),
        under: Sequence[Marking] = (),
        over: Sequence[Marking] = (),
    ) -> None:
        """Fill an area. The markings `under` and `over` are drawn before and after the figures."""
        self.area = area
        self.ghosts = ghosts
        view = self.view
        facts = self.facts
        actors = self.actors()
        if view.table is not self.playback.table:
            view.show(view.lit.followed_by(self.playback.table))
        view.resize(ui.pixels(area))
        view.draw_ground(ui.surface, [self._zones(facts), *self._story_layers, *layers])
        with ui.clipped(area):
            marks = Marks(ui, view, self._under_panels(ui))
            for marking in under:
                marking(marks)
            for token in facts.tokens:
                if not token.carrier:
                    story_marks.draw_item(marks, token.name, token.at)
            for actor in actors:
                status = facts.status.get(actor.uid)
                if status and status.level is not None:
                    levels.ring(marks, actor.figure, status.level)
            view.draw_actors(ui.surface, [*actors, *ghosts])
            for marking in over:
                marking(marks)
            self._draw_objectives(marks)
            self._draw_markers(marks)
            story_marks.draw_names(marks, self.grounds)
            self._draw_damaged_pieces(marks)
            for actor in actors:
                if not actor.wrecked and actor.uid in facts.units:
                    self._draw_tag(marks, actor)
            for effect, share in self.playback.world.now.effects:
                effects.draw(marks, effect, share)
            marks.finish()
            self.labels = marks.taken

    def _under_panels(self, ui: Ui) -> list[FRect]:
        """Where a label could not be read."""
        panels = [FRect([side / ui.scale for side in panel]) for panel in self.view.covered.values()]
        return [*panels, self.goal_board] if self.goal_board else panels

    def _draw_tag(self, marks: Marks, actor: Actor) -> None:
        facts = self.facts
        status = facts.status[actor.uid]
        draw = tags.plate if facts.crowded and status.badge else tags.tag
        draw(marks, actor.figure, facts.units[actor.uid], status, self.playback.health[actor.uid])

    def _draw_objectives(self, marks: Marks) -> None:
        for objective, side in self.facts.objectives:
            at = (*objective.at, self.playback.table.floor(objective.at))
            if side is None:
                marks.label(objective.name, at, size=11)
            else:
                words = f"{objective.name} · {self.setup.lineup.names[side]}"
                marks.label(words, at, fill=theme.SIDE[side], ink=theme.INK, size=11)

    def _draw_damaged_pieces(self, marks: Marks) -> None:
        standing = self.playback.table.derived(structures) if self.facts.pieces else {}
        for entry, (left, full) in self.facts.pieces.items():
            if left < full and entry in standing:
                marks.label(f"{left} of {full} HP", standing[entry].summit, ink=theme.GOLD, size=11)

    def _draw_markers(self, marks: Marks) -> None:
        for marker in self.facts.markers:
            color = theme.GOLD if marker.side is None else theme.SIDE[marker.side]
            _, _, z = marker.at
            if marker.to:
                marks.line([marker.at, marker.to], color, 3)
            else:
                marks.ring(in_plan(marker.at), z, marker.radius or 0.3, color, dashed=bool(marker.radius))
            if marker.label:
                marks.label(marker.label, marker.at, 18, size=11)
