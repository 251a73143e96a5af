"""Making plain whose turn it is, where more than two nameless players share the screen."""

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle import banners
from game.client.battle.spectacle import Banner
from game.client.battle.stage import Stage
from game.client.ui import Ui
from game.client.view.marks import Marks
from game.engine.bouts import Herald
from game.engine.components import Unit
from game.match.match import Match

FRAME = 4  # wide


class HandOver:
    """A banner calls each next player, and the table is framed in their color. Nothing waits for either."""

    def __init__(self, match: Match, stage: Stage) -> None:
        self.match = match
        self.stage = stage
        self.banner: Banner | None = None
        self._age = 0.0
        self._called = ""

    @property
    def is_wanted(self) -> bool:
        match = self.match
        heads = sum(max(len(match.seating.people(side)), 1) for side in match.people)
        return heads > 1 and (len(match.seats) > 2 or any(map(match.seating.people, match.people)))

    def dismiss(self) -> None:
        self.banner = None

    def tick(self, seconds: float, calm: bool) -> bool:
        """Call it while a person must decide. Says whether to draw again."""
        was_up = self.banner is not None
        self._age += seconds
        if self.banner and self._age >= self.banner.seconds:
            self.banner = None
        decision = self.match.battle.decision
        is_free = decision and not decision.reaction and self.stage.playback.read
        if decision and is_free and self.is_wanted and self.match.addressee != self._called:
            self._called = self.match.addressee
            self.banner = Banner(self._herald(decision.side), calm)
            self._age = 0.0
        return was_up or self.banner is not None

    def _herald(self, side: int) -> Herald:
        match = self.match
        side_name = match.lineup.names[side]
        person = match.person_to_play or side_name
        details = [side_name] if person != side_name else []
        if len(match.seating.people(side)) > 1:
            theirs = [uid for uid, owner in match.seating.owners(match.battle, side).items() if owner == person]
            still_to_act = [uid for uid in theirs if not self.stage.facts.status[uid].done]
            details.append(", ".join(match.battle.state[uid][Unit].name for uid in still_to_act))
        return Herald(f"Over to {person}", " · ".join(filter(None, details)), side)

    def draw(self, ui: Ui) -> None:
        decision = self.match.battle.decision
        if decision is None or not self.is_wanted:
            return
        frame = ui.pixels(FRect(self.stage.area))
        pygame.draw.rect(ui.surface, theme.SIDE[decision.side], frame, round(FRAME * ui.scale))
        if self.banner:
            banners.draw(Marks(ui, self.stage.view), self.banner, self._age)
