"""The tool of a player who has nothing to decide."""

import pygame

from game.client.battle.stage import Stage
from game.client.battle.tool import Tool
from game.client.mouse import pressed, released


class Looking(Tool):
    """With nothing else to do, the left button selects a unit or drags the table."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def event(self, event: pygame.Event) -> None:
        if pressed(event):
            self.stage.view.grab(pygame.BUTTON_LEFT)
        elif released(event):
            self.stage.inspect(self.stage.view.actor_at())
