"""What dice, cards, banners and effects add to a frame at 1080p: `python -m tests.benchmarks.effects`.

A bot battle in each system is played, the first from cold caches. Times are this thread's processor time.
"""

import time
from dataclasses import replace

from tests.benchmarks.measure import show_times  # isort: skip

import pygame

from game.bots.players import play_out, seat
from game.client.battle import effects
from game.client.battle.card_place import CardPlace
from game.client.battle.playback import Playback
from game.client.battle.stage import Stage
from game.client.ui import Ui
from game.client.view.marks import Marks
from game.engine.battle import Battle
from game.files.scenarios import load_scenario
from tests.staging import SYSTEMS, rules_named

SIZE = (1920, 1080)
SCALE = 1.32
ZOOM = 55  # pixels to the inch, as when the camera has framed a close fight
FRAMES = 1500  # of each battle


def frame_times(system):
    battle = play_out(Battle(load_scenario(None, rules_named(system))), seat(["quick", "quick"], 1))
    playback = Playback(battle.setup, battle.steps[0].state)
    for step in battle.steps[1:]:
        playback.add(step)
    stage = Stage(playback, fine=False)
    ui = Ui()
    ui.begin(pygame.Surface(SIZE), SCALE)
    stage.area = ui.rect
    view = stage.view
    view.resize(ui.surface.get_rect())
    card = CardPlace(stage)
    times = []
    while playback.tick(1 / 60) and len(times) < FRAMES:
        now = playback.world.now
        if not now.effects:
            continue
        if shots := playback.bout.shots:
            view.camera = replace(view.camera, zoom=ZOOM, focus=now.actors[shots[-1].target].figure.at)
        began = time.thread_time()
        marks = Marks(ui, view)
        for effect, share in now.effects:
            effects.draw(marks, effect, share)
        card.draw(ui, stage.floor)
        times.append(time.thread_time() - began)
    stage.close()
    return times


if __name__ == "__main__":
    for system in SYSTEMS:
        show_times(f"Effects and card, {system}", frame_times(system), p95=4)
