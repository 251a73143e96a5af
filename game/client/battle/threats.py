"""What the enemy can do, on screen: the threats to the unit in hand, the danger overlay, and an enemy's reach."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.battle import danger_tints, threat_panel
from game.client.battle.card_place import floor_beside_card
from game.client.battle.danger_tints import Reach
from game.client.battle.stage import Stage
from game.client.battle.threat_panel import ThreatPanel
from game.client.battle.threat_watch import Question, ThreatWatch
from game.client.battle.tool import Tool
from game.client.jobs import Jobs
from game.client.latest import Latest, Same
from game.client.ui import Ui
from game.client.view.marks import Marks
from game.client.view.tints import TintLayer
from game.engine.menacing import Menace
from game.engine.options import Decision

LINE = 26  # the height of a line of legend
ESTIMATE = (
    "An estimate of the harm that every enemy's next turn could do to this unit at each place, whichever way it faces. "
    "Clear ground is out of their reach, and the darkest is the worst on this table. Move the ghost there for the odds."
)


class ThreatView:
    """`subject` is the unit whose threats are shown, or nothing."""

    def __init__(self, jobs: Jobs, stage: Stage) -> None:
        self.stage = stage
        self.watch = ThreatWatch(jobs, stage.setup)
        self.subject = ""
        self.people: Sequence[int] = ()
        """The sides whose threats will be asked for."""
        self.danger: Latest[TintLayer] = Latest(jobs)
        self.reach: Latest[Reach] = Latest(jobs)
        self._shading = False
        self._shaded_for = ""
        self._pointed_at = ""  # an enemy on the table
        self._panel = ThreatPanel()

    def close(self) -> None:
        self.watch.close()
        self.danger.forget()
        self.reach.forget()

    def follow(self, tool: Tool, decision: Decision | None, listing: bool, shading: bool) -> None:
        """Call it before each frame, with whether the panel and the overlay are switched on."""
        stage = self.stage
        state = stage.facts.state
        at_rest = bool(decision and not decision.reaction and stage.facts.round and not stage.playback.busy)
        uid = tool.subject() or stage.selected
        self.subject = uid if at_rest and stage.standing(uid) else ""
        if self.subject and listing:
            planned = tool.planned()
            self.watch.follow(Question(uid, state, tool.standing, False), planned.state if planned else None)
        else:
            self.watch.forget()
        if listing:
            # Ways that nobody has asked for yet would share the lighting's thread, and double its time.
            self.watch.survey(state, () if stage.view.lighting else self.people)
        self._shade(shading)
        own_side = stage.facts.units[uid].side if self.subject else decision.side if decision else None
        pointed_at = stage.standing(stage.hovered) if at_rest and listing else None
        self._show_reach(stage.hovered if pointed_at and stage.opposed(pointed_at.side, own_side) else "")

    def _shade(self, shading: bool) -> None:
        stage = self.stage
        self._shading = shading
        if not shading or (self.subject and self.subject != self._shaded_for):
            self.danger.forget()
        self._shaded_for = self.subject or self._shaded_for
        if shading and self.subject:
            state = stage.facts.state
            side = stage.facts.units[self.subject].side
            enemies = [Same(state[uid]) for uid, unit in stage.facts.units.items() if stage.opposed(unit.side, side)]
            work = partial(danger_tints.danger_layer, stage.setup, state, self.subject)
            self.danger.ask((enemies, stage.facts.round), work)

    def _show_reach(self, enemy: str) -> None:
        if enemy != self._pointed_at:
            self.reach.forget()
            self._pointed_at = enemy
        if enemy:
            state = self.stage.facts.state
            self.reach.ask(Same(state), partial(danger_tints.reach_of, self.stage.setup, state, enemy, self.subject))

    def layers(self, of_the_tool: Sequence[TintLayer]) -> list[TintLayer]:
        """Its own, and then the tool's. Over the danger overlay they are all only outlines."""
        others = [*([self.reach.value.layer] if self.reach.value else []), *of_the_tool]
        if self.subject and self.danger.value:
            return [self.danger.value, *(layer.outlines for layer in others)]
        return others

    def _focus(self) -> Menace | None:
        """The threat that is pointed at, or else the worst."""
        menaces = self.watch.threats.menaces if self.watch.threats else []
        wanted = self._panel.listed or self._pointed_at
        return next((menace for menace in menaces if menace.unit == wanted), menaces[0] if menaces else None)

    def under(self, marks: Marks) -> None:
        if self.watch.threats and (focus := self._focus()) and not marks.view.dragging:
            threat_panel.mark(marks, self.watch.threats, focus)

    def draw(self, ui: Ui) -> bool:
        """Says whether another frame is needed, since the table was drawn before the row under the mouse was known."""
        right = self.stage.area.right - 10
        top = floor = floor_beside_card(ui, self.stage, right - threat_panel.WIDTH)
        listed = self._panel.listed
        if threats := self.watch.threats:
            self._panel.draw(ui, right, top, threats, self.watch.peril, self._focus())
            top = self._panel.rect.top
        if self._shading and self.stage.facts.round:
            top -= LINE + 4
            self._draw_scale(ui, FRect(right - threat_panel.WIDTH, top, threat_panel.WIDTH, LINE))
        if self.reach.value:
            width = ui.pill_rect(self.reach.value.words, 0, 0, 11).width
            ui.pill(self.reach.value.words, right - width / 2, top - LINE / 2 - 2, ink=theme.RED, size=11)
            top -= LINE + 2
        self.stage.corner_taken = self.stage.floor - top + 4 if top < floor else 0
        return listed != self._panel.listed

    def _draw_scale(self, ui: Ui, rect: FRect) -> None:
        ui.box(rect, theme.PANEL, 9, theme.LINE)
        ui.hotspot(rect, "Danger", tip=ESTIMATE)
        words = "Estimated danger: least to most"
        if not self.subject:
            words = "Pick a unit to see its danger"
        elif self.danger.busy:
            words = "Working out the danger…"
        ui.text(words, rect.x + 12, rect.centery, 11.5, theme.MUTED)
        for number, shade in enumerate(reversed(danger_tints.SHADES), 1):
            red, green, blue, _ = shade
            ui.box(FRect(rect.right - 10 - 19 * number, rect.y + 8, 17, 10), (red, green, blue), 2)
