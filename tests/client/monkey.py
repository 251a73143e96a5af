"""Random input, through every scene of a rule system."""

from dataclasses import replace
from random import Random
from unittest.mock import patch

import pygame

from game.bots.players import play_out, seat
from game.client import destinations as to
from game.client.editor import surveying
from game.client.editor.screen import Editor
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
# These leave the game for the desktop, wander the disk, open a port, or only make the run slow.
SKIPPED = {
    "Quit",
    "Invite players",
    "Open it",
    "Open the folder",
    "Open the report",
    "Use this folder",
    "Up",
    "Path",
    "Full screen",
    *(count.label for count in surveying.COUNTS if count.key != "0"),
    "Fairness meter",
    "Balance",
    "Compare them",
    "Make the clip",
    "A battle report",
    "Veteran bot",
    "Hard bot",
}


def disarm(driver):
    hot = driver.app.ui.hotspot
    driver.app.ui.hotspot = lambda rect, label="", action=None, *more, **named: hot(
        rect, label, None if label in SKIPPED else action, *more, **named
    )


def poke(driver, rng):
    """One random gesture: mostly at widgets and units, so that it gets somewhere."""
    app = driver.app
    width, height = app.window.size
    how = rng.random()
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
    moment = battle.at(Random(seed).randrange(len(battle.steps) - 1))
    app.go(to.Play(moment, ("person", "quick" if seed % 2 else "person")))


def _replay(app, system, seed):
    battle = _battle(system, seed)
    app.go(to.Replay(battle, Journal.of(battle)))


def _library(app, system, seed):
    Journal.of(_battle(system, seed)).save_in()
    app.go(to.Library())


BY_SYSTEM = {
    "play": _play,
    "replay": _replay,
    "setup": lambda app, system, seed: app.go(to.NewBattle(system)),
    "hangar": lambda app, system, seed: app.go(to.Hangar()).new(rules_named(system)),
    "forces": lambda app, system, seed: app.go(to.Forces()).new(rules_named(system)),
    "reference": lambda app, system, seed: app.go(to.Rules(rules_named(system))),
}
OTHERS = {
    "menu": lambda app, system, seed: None,
    "library": _library,
    "editor": lambda app, system, seed: app.go(to.Editor(find("map", "hill-fort"))),
    "lesson": lambda app, system, seed: app.go(to.Lesson()),
    "campaigns": lambda app, system, seed: app.go(to.Campaigns()),
}


def back_to_the_menu(app):
    _, *above = app.scenes
    for scene in reversed(above):
        app.close(scene)


def rampage(driver, scene, system, seed, events):
    """Whenever the input leaves the scene, the scene is opened again."""
    rng = Random(seed)
    app = driver.app
    home = None
    disarm(driver)
    with patch.object(Editor, "survey_battles", 0):
        while driver.posted < events:
            if home not in app.scenes:
                back_to_the_menu(app)
                (BY_SYSTEM | OTHERS)[scene](app, system, rng.randrange(1000))
                home = app.scene
                driver.step()
            poke(driver, rng)
