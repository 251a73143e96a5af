"""Random input, through every scene of a rule system."""

from dataclasses import replace
from random import Random

from game.bots.players import play_out, seat
from game.client import opening
from game.client.battle import lesson
from game.client.battle.replay import ReplayScreen
from game.client.editor.screen import Editor, open_editor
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
from tests.fuzzing import disarm, poke
from tests.staging import rules_named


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
    "editor": lambda app, system, seed: open_editor(app, find("map", "hill-fort")),
    "lesson": lambda app, system, seed: lesson.start(app),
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
