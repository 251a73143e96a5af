"""The editor's keys for working on the table."""

from functools import partial

import pygame

from game.client.editor import commands
from game.client.editor.canvas import RULER, Canvas
from game.client.editor.handles import TURN
from game.client.keyboard import is_command
from game.client.ui import Action

HEADINGS = {pygame.K_RIGHT: 0, pygame.K_UP: 90, pygame.K_LEFT: 180, pygame.K_DOWN: 270}


def shortcuts(canvas: Canvas) -> dict[int, Action]:
    """With the modifier keys as they are now. The arrows are the camera's unless there is something to nudge."""
    shifted = canvas.app.shifted
    if is_command(canvas.app.mods):
        return {
            pygame.K_a: partial(commands.select_all, canvas),
            pygame.K_c: partial(commands.copy, canvas),
            pygame.K_x: partial(commands.cut, canvas),
            pygame.K_v: partial(commands.paste_in_place if shifted else commands.paste, canvas),
            pygame.K_d: partial(commands.duplicate, canvas),
            pygame.K_g: partial(commands.ungroup if shifted else commands.group, canvas),
            pygame.K_l: partial(commands.toggle_lock, canvas),
        }
    nudges = HEADINGS if canvas.unlocked() else {}
    return {
        pygame.K_DELETE: partial(commands.delete, canvas),
        pygame.K_BACKSPACE: partial(commands.delete, canvas),
        pygame.K_RETURN: canvas.finish_sketch,
        pygame.K_LEFTBRACKET: partial(commands.turn, canvas, TURN),
        pygame.K_RIGHTBRACKET: partial(commands.turn, canvas, -TURN),
        pygame.K_h: partial(commands.flip, canvas, "east-west"),
        pygame.K_v: partial(commands.flip, canvas, "north-south"),
        pygame.K_r: partial(canvas.use, RULER),
        pygame.K_p: canvas.tracer.toggle,
        **{key: partial(commands.nudge, canvas, heading) for key, heading in nudges.items()},
    }
