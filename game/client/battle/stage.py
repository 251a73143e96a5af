"""A battle on its table: figures, health bars, markers and effects. The screen and the GIF both draw this."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.client import theme
from game.client.battle import effects
from game.client.battle.playback import Playback, crowded
from game.client.view.drape import Drape
from game.client.view.furniture import furniture
from game.client.view.marks import Marks
from game.client.view.table_view import Actor, TableView
from game.client.widgets.ui import Ui
from game.engine.components import BATTLE, SIDES, Clock, Snapshot, Unit
from game.engine.setup import Setup
from game.engine.victory import holder
from game.engine.views import Card
from game.engine.world import World

Layer = Callable[[Marks], object]


class Facts:
    """What the rule system says of one state, asked for once."""

    def __init__(self, setup: Setup, state: Snapshot) -> None:
        self.setup, self.state, ruleset = setup, state, setup.ruleset
        self.round: int = state[BATTLE][Clock].round
        self.crowded = crowded(state)
        self._cards: dict[str, Card] = {}
        with World(setup, state) as world:
            self.units = dict(world.each(Unit))
            self.status = {uid: ruleset.status(world, uid) for uid in self.units}
            self.markers, self.tray = ruleset.markers(world), ruleset.tray(world)
            self.gauges = [ruleset.gauges(world, side) for side in (0, 1)]
            scoring = setup.table.objectives if setup.mission.victory == "objectives" else ()
            self.objectives = [(objective, holder(world, objective)) for objective in scoring]

    def card(self, uid: str) -> Card:
        if uid not in self._cards:
            with World(self.setup, self.state) as world:
                self._cards[uid] = self.setup.ruleset.card(world, uid)
        return self._cards[uid]


class Stage:
    def __init__(self, playback: Playback, closeness: float = 1.0) -> None:
        self.playback, self.setup = playback, playback.setup
        self.view = TableView(self.setup.table, closeness)
        self._facts = Facts(self.setup, playback.state)
        self.labels: list[FRect] = []

    @property
    def facts(self) -> Facts:
        if self._facts.state is not self.playback.state:
            self._facts = Facts(self.setup, self.playback.state)
        return self._facts

    def actors(self) -> list[Actor]:
        styles = {uid: "prone" if status.prone else "done" * status.done for uid, status in self.facts.status.items()}
        return [
            actor._replace(style=styles[uid]) if not actor.style and styles.get(uid) else actor
            for uid, actor in self.playback.actors.items()
        ]

    def draw(
        self,
        ui: Ui,
        area: FRect,
        drapes: Sequence[Drape] = (),
        ghosts: Sequence[Actor] = (),
        under: Sequence[Layer] = (),
        over: Sequence[Layer] = (),
    ) -> None:
        setup, view, facts = self.setup, self.view, self.facts
        zones = facts.round == 0 or setup.mission.victory == "breakthrough"
        view.resize(ui.pixels(area))
        view.draw_ground(ui.surface, [furniture(setup.table, zones, bool(facts.objectives), setup.swap_zones), *drapes])
        with ui.clipped(area):
            marks, actors = Marks(ui, view), self.actors()
            for layer in under:
                layer(marks)
            view.draw_actors(ui.surface, [*actors, *ghosts])
            for layer in over:
                layer(marks)
            self._markers(marks)
            for actor in actors:
                if actor.style != "wreck" and actor.uid in facts.units:
                    plain = facts.crowded and facts.status[actor.uid].badge
                    (self._plate if plain else self._tag)(marks, actor)
            effects.draw(marks, self.playback)
            marks.finish()
            self.labels = marks.taken

    def _markers(self, marks: Marks) -> None:
        for objective, side in self.facts.objectives:
            held = "" if side is None else f" · {SIDES[side]}"
            fill, ink = (theme.INK, theme.TEXT) if side is None else (theme.SIDE[side], theme.INK)
            marks.label(objective.name + held, (*objective.at, self.setup.table.floor(objective.at)), 0, fill, ink, 11)
        for at, label, radius, to, side in self.facts.markers:
            color = theme.GOLD if side is None else theme.SIDE[side]
            if to:
                marks.line([at, to], color, 3)
            else:
                marks.ring(at[:2], at[2], radius or 0.3, color, dashed=bool(radius))
            if label:
                marks.label(label, at, 18, size=11)

    def _plate(self, marks: Marks, actor: Actor) -> None:
        """In a crowd the badge is the whole tag: round for Blue, square for Orange, dark once the unit has acted."""
        ui, figure, unit = marks.ui, actor.figure, self.facts.units[actor.uid]
        text, color = "★" * unit.leader + self.facts.status[actor.uid].badge, theme.SIDE[unit.side]
        x, y = marks.spot(figure.x, figure.y, figure.head)
        width = round(ui.measure(text, 9.5, True)) + 8
        fill, ink = (theme.INK, color) if actor.style == "done" else (color, theme.INK)
        lift = 7 + figure.base * self.view.camera.zoom / ui.scale * 0.5 * (self.view.camera.pitch == 90)
        ui.box(plate := FRect(x - width / 2, y - lift - 6, width, 12), fill, 0 if unit.side else 6)
        ui.text(text, x, plate.centery, 9.5, ink, True, "center")
        if (health := self.playback.health[actor.uid]).left < health.full:
            ui.fill(FRect(plate.x, plate.bottom, width, 3), theme.INK)
            ui.fill(FRect(plate.x, plate.bottom + 1, width * max(health.left, 0) / health.full, 2), theme.TEXT)

    def _tag(self, marks: Marks, actor: Actor) -> None:
        """The side's emblem and a health bar over the head. The emblem is hollow once the unit has acted."""
        ui, figure, camera = marks.ui, actor.figure, self.view.camera
        unit, health = self.facts.units[actor.uid], self.playback.health[actor.uid]
        x, y = marks.spot(figure.x, figure.y, figure.head)
        y -= 11 + figure.base * camera.zoom / ui.scale * (0.5 if camera.pitch == 90 else 0.1)
        width = min(max(figure.base * camera.zoom / ui.scale * 0.85, 18), 46)
        track = FRect(x - width / 2 + 6, y - 3.5, width, 7)
        ui.fill(track, theme.INK)
        ui.fill(
            FRect(track.x + 1, track.y + 1, (width - 2) * max(health.left, 0) / health.full, 5), theme.SIDE[unit.side]
        )
        ui.emblem(unit.side, track.x - 7, y, 13, actor.style == "done")
        marks.taken.append(track.union(track.move(-13, 0)))
        if badge := " ".join(filter(None, ("★" * unit.leader, self.facts.status[actor.uid].badge))):
            marks.label(
                badge,
                (figure.x, figure.y, figure.head),
                y - marks.spot(figure.x, figure.y, figure.head)[1] - 15,
                size=10,
            )
