"""What playing and watching share: the stage, the force list, the card, the log, and the measuring tools."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import cards, force_list, measuring
from game.client.battle.log import Log
from game.client.battle.playback import Beat, Playback
from game.client.battle.stage import Stage
from game.client.battle.tool import Tool, pressed, released
from game.client.scene import Scene
from game.client.scenes.help import Help
from game.client.scenes.reference import Reference
from game.client.view.marks import Marks
from game.client.view.table_view import Actor
from game.client.widgets import controls, dialogs
from game.client.widgets.ui import Action, Ui
from game.engine.battle import Battle
from game.engine.setup import MISSIONS
from game.engine.views import Pool

PANEL, LEAST_LOG = 348, 106
Button = tuple[str, Action | None, str]


class BattleScreen(Scene):
    footer = 0.0  # room kept under the table

    def __init__(self, app: App, battle: Battle) -> None:
        super().__init__(app)
        self.battle, self.setup = battle, battle.setup
        self.log = Log(battle.ruleset, battle.steps)
        self.playback = Playback(self.setup, battle.state, self.began)
        self.stage = Stage(self.playback, 1.14 if battle.round and not self.footer else 1.0)
        self.view = self.stage.view
        self.tool: Tool = Tool()
        self.aside: Tool | None = None  # the ruler or the referee, in place of the tool
        self.selected = self.hovered = ""
        self.overlays = {"Force list"}
        self.area = FRect()
        self.pools: tuple[Pool, ...] = ()
        self._listed = ""
        self._pinned = (self.tool, 0.0)  # whose pinned part was last drawn, and its height
        self._sight: measuring.SightOverlay | None = None

    # What a subclass fills in

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def status(self) -> tuple[int | None, str]:
        """Whose decision it is, and what to do."""
        raise NotImplementedError

    def draw_foot(self, ui: Ui, rect: FRect) -> None:
        """The bottom of the side panel."""

    def draw_over(self, ui: Ui) -> None:
        """Whatever floats over the table."""

    def draw_log(self, ui: Ui, rect: FRect) -> None:
        self.log.draw(ui, rect)

    def clicked(self, uid: str) -> None:
        """A unit was clicked in the force list, or on the table with no tool wanting it."""
        self.selected = "" if uid == self.selected else uid
        if actor := self.playback.actors.get(uid):
            self.view.reveal(actor.figure)

    def key(self, key: int) -> None:
        pass

    # Shared behavior

    @property
    def active(self) -> Tool:
        return self.aside or (Tool() if self.playback.busy else self.tool)

    @property
    def acting(self) -> str:
        beat, decision = self.playback.beat, self.battle.decision
        uid = beat.event.data.get("unit", "") if beat else decision.unit if decision else ""
        return uid if uid in self.stage.facts.units else ""

    @property
    def speed(self) -> float:
        return self.app.settings.animation_speed or math.inf

    def began(self, beat: Beat) -> None:
        kind, data = beat.event
        self.pools = next(
            (line.pools for line in reversed(beat.lines) if line.pools),
            self.pools * (kind not in ("attack", "move", "activate", "round")),
        )
        if beat.joins:
            return
        if kind == "round" and data["round"] == 1 and not self.footer and self.view.untouched:
            self.view.zoom(1)  # the table's corners matter less once everyone is deployed
        if self.speed < math.inf:
            self.app.sound(data["style"] if kind == "attack" else "step" if beat.path[1:] else kind)
        if kind != "place" and (actor := self.playback.actors.get(data.get("target") or data.get("unit", ""))):
            self.view.reveal(actor.figure)

    def skip(self) -> None:
        self.playback.skip()

    def toggle_ruler(self) -> None:
        self.aside = None if isinstance(self.aside, measuring.Ruler) else measuring.Ruler(self.stage)

    def toggle(self, overlay: str) -> None:
        self.overlays ^= {overlay}

    def _overlay_menu(self) -> None:
        names = (("What a unit sees", "V"), ("Every unit's arcs", "C"), ("Force list", "L"))
        dialogs.menu(self.app, [(name, key, partial(self.toggle, name)) for name, key in names], list(self.overlays))

    def _rules(self) -> None:
        self.app.open(Reference(self.app, self.setup.ruleset))

    def help(self) -> None:
        self.app.open(Help(self.app))

    def shared_buttons(self) -> list[Button]:
        return [
            ("Ruler", self.toggle_ruler, "Measure anything (R)"),
            ("Overlays", self._overlay_menu, ""),
            ("Rules", self._rules, ""),
            ("Help", self.help, "The controls (F1)"),
        ]

    def _viewer(self) -> Actor | None:
        actor = self.playback.actors.get(self.selected or self.acting or self.hovered)
        return actor if actor and actor.style != "wreck" else None

    def tick(self, seconds: float) -> bool:
        busy = [self.view.tick(seconds), self.playback.tick(seconds * self.speed if seconds else 0), self.active.tick()]
        viewer = self._viewer() if "What a unit sees" in self.overlays else None
        if viewer is None:
            self._sight = None
        elif not self.playback.busy and (not self._sight or self._sight.viewer != viewer.figure):
            self._sight = measuring.SightOverlay(self.setup.table, viewer.figure)
        return any(busy) or bool(self._sight and self._sight.tick())

    def event(self, event: pygame.Event) -> None:
        if self.view.event(event, self.app.mods):
            return
        space = event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.escape()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 3:
            self.active.cancel()
        elif self.playback.busy and not self.aside and self.footer == 0 and (pressed(event) or space):
            self.skip()
        elif event.type == pygame.KEYDOWN:
            overlays = {pygame.K_v: "What a unit sees", pygame.K_c: "Every unit's arcs", pygame.K_l: "Force list"}
            if event.key in overlays:
                self.toggle(overlays[event.key])
            elif event.key == pygame.K_F1:
                self.help()
            elif event.key == pygame.K_r:
                self.toggle_ruler()
            else:
                self.key(event.key)
                self.active.event(event)
        elif type(self.active) is not Tool:
            self.active.event(event)
        else:
            self.inspect(event)

    def inspect(self, event: pygame.Event) -> None:
        """With nothing else to do, the left button picks a unit or drags the table."""
        if pressed(event):
            self.view.grab(1)
        elif released(event) and not self.app.ui.has_mouse:
            self.clicked(self.view.actor_at())

    def escape(self) -> None:
        if self.active.cancel():
            return
        if self.aside or self.selected:
            self.aside, self.selected = None, ""
        else:
            self.back()

    def _rings(self, marks: Marks) -> None:
        acting = self.acting
        for actor in self.playback.actors.values():
            figure, special = actor.figure, actor.uid in (acting, self.selected, self.hovered)
            if actor.style != "wreck" and actor.side is not None:
                if special:
                    marks.ring(figure.at, figure.feet, figure.base / 2 + 0.22, theme.WHITE, 2, actor.uid != acting)
                wanted = "Every unit's arcs" in self.overlays or actor.uid in (self.selected, self.hovered)
                if self.setup.ruleset.arcs and wanted and actor.uid != acting:
                    marks.rear_arc(figure, actor.facing, theme.SIDE[actor.side])

    def _sight_lines(self, marks: Marks) -> None:
        viewer = self.playback.actors.get(self.selected)
        if viewer and viewer.style != "wreck" and self.setup.ruleset.sight_lines and not self.playback.busy:
            measuring.sight_lines(marks, viewer, self.stage.actors(), self.hovered)

    def draw(self, ui: Ui) -> None:
        tool = self.active
        self.area = area = FRect(0, 48, ui.rect.width - PANEL, ui.rect.height - 48 - self.footer)
        self.hovered = self._listed or ("" if self.app.ui.covered or self.view.dragging else self.view.actor_at())
        sight = [self._sight.drape] if self._sight and self._sight.drape else []
        self.stage.draw(
            ui, area, [*sight, *tool.drapes()], tool.ghosts(), (self._rings, tool.under), (self._sight_lines, tool.over)
        )
        self._listed = ""
        if "Force list" in self.overlays:
            self._listed = force_list.draw(ui, area, self.stage, self.selected or self.acting, self.clicked)
        self.view.buttons(ui, area.right - 10, area.y + 10)
        if "What a unit sees" in self.overlays:
            viewer = self._viewer()
            legend = (
                f"Sight of {self.stage.facts.units[viewer.uid].name}: dark is hidden, gold is cover"
                if viewer
                else "Point at a unit to see what it sees"
            )
            ui.pill(legend, area.centerx, area.y + 25, size=12)
        self._draw_status(ui)
        self.draw_over(ui)
        self._draw_panel(ui, FRect(area.right, 48, PANEL, ui.rect.height - 48), tool)
        self._draw_bar(ui)

    def _draw_bar(self, ui: Ui) -> None:
        setup, now = self.setup, self.stage.facts.round
        chosen = [type(self.aside).__name__]
        room = controls.top_bar(
            ui, "BLINDSIDE", f"{setup.table.name} · {setup.ruleset.rules.name}", self.buttons(), chosen
        )
        words = f"Round {now}" + f" of {setup.mission.rounds}" * (setup.mission.rounds <= 50) if now else "Deployment"
        ui.text(words, room.centerx, 24, 15, bold=True, align="center", width=room.width)
        ui.hot(FRect(room.centerx - 60, 8, 120, 32), "Mission", tip=MISSIONS[setup.mission.victory])

    def _draw_status(self, ui: Ui) -> None:
        side, words = (None, self.aside.hint) if self.aside else self.status()
        width = min(ui.measure(words) + 40 + 20 * (side is not None), self.area.width - 20)
        rect = FRect(self.area.centerx - width / 2, self.area.bottom - 48, round(width), 36)
        ui.box(rect, theme.PANEL, 18, theme.LINE if side is None else theme.SIDE[side])
        if side is not None:
            ui.emblem(side, rect.x + 22, rect.centery, 15)
        ui.text(words, rect.x + 20 + 18 * (side is not None), rect.centery, width=width - 36 - 18 * (side is not None))

    def draw_tray(self, ui: Ui, pools: Sequence[Pool], bottom: float) -> None:
        if pools:
            rect = FRect(self.area.centerx - 255, 0, 510, cards.tray_height(pools) + 18)
            rect.bottom = bottom
            ui.box(rect, theme.PANEL, 10, theme.LINE)
            cards.tray(ui, rect.x + 16, rect.y + 10, rect.width - 32, pools)

    def carded(self) -> str:
        """Whose card the panel shows."""
        return self.hovered or self.selected or self.acting

    def _draw_panel(self, ui: Ui, rect: FRect, tool: Tool) -> None:
        ui.panel(rect)
        x, width, facts = rect.x + 16, rect.width - 32, self.stage.facts
        # The pinned part only grows within a decision, so that nothing jitters as previews come and go.
        content = ui.scrolls["panel"].content if "panel" in ui.scrolls else 0
        pinned, room = self._pinned[1] * (self._pinned[0] is tool), rect.height - 74
        top = FRect(rect.x, rect.y + 8, rect.width, min(max(content, 240), room - max(pinned, LEAST_LOG)))
        with ui.scrolling("panel", top) as scroll:
            if (uid := self.carded()) in facts.units:
                armed = uid == self.acting and tool.lists_weapons
                scroll.y += cards.card(ui, x, scroll.y, width, facts.card(uid), facts.units[uid].side, not armed)
            else:
                scroll.y += ui.heading(self.setup.name, x, scroll.y, width)
                scroll.y += ui.paragraph(MISSIONS[self.setup.mission.victory], x, scroll.y, width, 13.5) + 10
            scroll.y += tool.panel(ui, x, scroll.y, width)
        self._pinned = (tool, max(pinned, tool.pinned(ui, x, top.bottom, width)))
        self.app.dirty |= (scroll.content, self._pinned[1]) != (content, pinned)  # the next frame makes room
        y = top.bottom + self._pinned[1]
        if (spare := top.y + room - y) >= LEAST_LOG / 2:
            ui.fill(FRect(x, y + 2, width, 1), theme.LINE)
            ui.heading("Battle log", x, y + 4, width)
            self.draw_log(ui, FRect(x, y + 30, width, spare - 28))
        self.draw_foot(ui, FRect(x, rect.bottom - 56, width, 44))
