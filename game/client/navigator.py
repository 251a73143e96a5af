"""The one module that knows every screen."""

from pathlib import Path

from game.client import destinations as to
from game.client import opening
from game.client.app import App
from game.client.battle import lesson
from game.client.battle.replay import ReplayScreen
from game.client.editor.screen import open_editor
from game.client.scenes.campaign import CampaignScreen
from game.client.scenes.campaigns import Campaigns
from game.client.scenes.forces import ForceBuilder
from game.client.scenes.hangar import Hangar
from game.client.scenes.help import Help
from game.client.scenes.library import Library
from game.client.scenes.menu import MainMenu
from game.client.scenes.preferences import Preferences
from game.client.scenes.reference import Reference
from game.client.scenes.setup import SetupScreen
from game.files import campaigns, catalog, checking, records, scenarios
from game.files.document import load


def navigate(app: App, destination: to.Destination) -> None:
    """Open a destination's screen over the others. Raises InputError if its file cannot be read."""
    match destination:
        case to.Menu():
            app.open(MainMenu(app))
        case to.NewBattle(rules):
            app.open(SetupScreen(app, rules))
        case to.Play(battle, seats, notes, deploy_automatically):
            screen = opening.begin(app, battle, seats, **notes)
            if deploy_automatically:
                screen.deploy_automatically(0, 1)
        case to.Resume(record, seats):
            opening.resume(app, record, seats)
        case to.Watch(record):
            opening.watch(app, record)
        case to.Replay(battle, journal):
            app.open(ReplayScreen(app, battle, journal))
        case to.Lesson():
            lesson.start(app)
        case to.Library():
            app.open(Library(app))
        case to.Editor(path):
            open_editor(app, path)
        case to.Hangar(path):
            app.open(Hangar(app, path))
        case to.Forces(path):
            app.open(ForceBuilder(app, path))
        case to.Campaigns():
            app.open(Campaigns(app))
        case to.Campaign(path):
            app.open(CampaignScreen(app, campaigns.read(path)))
        case to.Rules(ruleset):
            app.open(Reference(app, ruleset))
        case to.Help():
            app.open(Help(app))
        case to.Settings():
            app.open(Preferences(app))
        case to.File(path):
            navigate(app, destination_of(path))
        case _:
            raise LookupError(f"no screen is listed for {destination}")


def destination_of(path: Path) -> to.Destination:
    """Where a file belongs, by what it holds."""
    suffix = path.suffix.lower()
    if campaigns.is_campaign(path):
        return to.Campaign(path)
    if records.is_record(path) or suffix not in (*catalog.SUFFIXES, *checking.VTT_SUFFIXES):
        return to.Watch(records.read(path))
    if suffix not in catalog.SUFFIXES:
        return to.Editor(path)
    match checking.kind_of(load(path)):
        case "map":
            return to.Editor(path)
        case "scenario":
            return to.Play(scenarios.new_battle(path))
        case "unit":
            return to.Hangar(path)
        case "force":
            return to.Forces(path)
        case _:
            return to.NewBattle(str(path))
