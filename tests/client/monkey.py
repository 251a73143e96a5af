"""Random input, through every scene of a rule system."""

from dataclasses import replace
from random import Random

import pygame

from game.bots.players import play_out, seat
from game.client import destinations as to
from game.client.battle import opening
from game.client.battle.replay import ReplayScreen
from game.client.editor.screen import Editor
from game.client.scenes.campaigns import Campaigns
from game.client.scenes.forces import ForceBuilder
from game.client.scenes.hangar import Hangar
from game.client.scenes.library import Library
from game.client.scenes.reference import Reference
from game.client.scenes.setup import SetupScreen
from game.engine.battle import Battle
from game.files.catalog import find
from game.files.records import Journal
from game.files.scenarios import load_scenario
from tests.staging import rules_named

KEYS = [
    pygame.K_ESCAPE,
    pygame.K_SPACE,
    pygame.K_RETURN,
    pygame.K_TAB,
    pygame.K_DELETE,
    pygame.K_F1,
    pygame.K_HOME,
    pygame.K_END,
    pygame.K_LEFT,
    *b"1239abcdefhlnqrstvyz,.[]=-",
]
TEXTS = ["", "0", "7", "-3", "2.5", "1e400", "nan", "14 5 7", "ザク", "<b>&amp;", "../x", "x" * 300, "٣", "²"]
# These leave the game for the desktop, wander the disk, or only make the run slow.
SKIPPED = {
    "Quit",
    "Open it",
    "Open the folder",
    "Open the report",
    "Use this folder",
    "Up",
    "Path",
    "Full screen",
    "2,000",
    "8,000",
    "400",
    "An animated GIF",
    "Veteran bot",
}


def disarm(driver):
    hot = driver.app.ui.hotspot
    driver.app.ui.hotspot = lambda rect, label="", action=None, *more, **named: hot(
        rect, label, None if label in SKIPPED else action, *more, **named
    )


def poke(driver, rng):
    """One random gesture: mostly at widgets and units, so that it gets somewhere."""
    app, (width, height), how = driver.app, driver.app.window.size, rng.random()
    anywhere = [(rng.randrange(-5, width + 5), rng.randrange(-5, height + 5)) for _ in range(2)]
    hots = [hot for hot in app.ui.hotspots if hot.action or hot.drag]
    boxes = list(getattr(getattr(driver.scene, "view", None), "boxes", {}).values())
    if type(driver.scene).__name__ == "Typing" and how < 0.6:
        driver.type(rng.choice(TEXTS))
    elif how < 0.3 and hots:
        driver.click(app.ui.pixels(rng.choice(hots).rect).center)
    elif how < 0.45 and boxes:
        x, y = rng.choice(boxes).center
        driver.click((x, y) if rng.random() < 0.6 else (x + rng.randint(-90, 90), y + rng.randint(-90, 90)))
    elif how < 0.62:
        driver.drag(anywhere[0], rng.choice(anywhere), rng.choice([1, 1, 1, 2, 3]))
    elif how < 0.68:
        driver.post(
            rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), pos=anywhere[0], button=rng.randint(1, 5)
        )
    elif how < 0.78:
        driver.point(anywhere[0])
    elif how < 0.83:
        driver.wheel(rng.randint(-6, 6))
    elif how < 0.99:
        driver.key(rng.choice(KEYS), rng.choice([0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT]))
    else:
        app.window.size = (rng.randint(800, 1400), rng.randint(480, 800))
        driver.post(pygame.WINDOWSIZECHANGED)


def _battle(system, seed):
    return play_out(
        Battle(replace(load_scenario(None, rules_named(system)), seed=seed)), seat(["quick", "quick"], seed)
    )


def _play(app, system, seed):
    battle = _battle(system, seed)
    opening.begin(
        app, battle.at(Random(seed).randrange(len(battle.steps) - 1)), ("person", ("person", "quick")[seed % 2])
    )


def _bench(scene):
    def start(app, system, seed):
        app.open(scene(app))
        app.scene.new(rules_named(system))

    return start


BY_SYSTEM = {
    "play": _play,
    "replay": lambda app, system, seed: app.open(
        ReplayScreen(app, battle := _battle(system, seed), Journal.of(battle))
    ),
    "setup": lambda app, system, seed: app.open(SetupScreen(app, system)),
    "hangar": _bench(Hangar),
    "forces": _bench(ForceBuilder),
    "reference": lambda app, system, seed: app.open(Reference(app, rules_named(system))),
}
OTHERS = {
    "menu": lambda app, system, seed: None,
    "library": lambda app, system, seed: (Journal.of(_battle(system, seed)).save_in(), app.open(Library(app))),
    "editor": lambda app, system, seed: app.go(to.Editor(find("map", "hill-fort"))),
    "lesson": lambda app, system, seed: app.go(to.Lesson()),
    "campaigns": lambda app, system, seed: app.open(Campaigns(app)),
}


def rampage(driver, scene, system, seed, events):
    """Whenever the input leaves the scene, the scene is opened again."""
    rng, app, home = Random(seed), driver.app, None
    Editor.survey_battles, usual = 0, Editor.survey_battles
    disarm(driver)
    try:
        while driver.posted < events:
            if home not in app.scenes:
                del app.scenes[1:]
                (BY_SYSTEM | OTHERS)[scene](app, system, rng.randrange(1000))
                home = app.scene
                driver.step()
            poke(driver, rng)
    finally:
        Editor.survey_battles = usual
