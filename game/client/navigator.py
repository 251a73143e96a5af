"""The one module that knows every screen."""

from functools import partial
from pathlib import Path

from game.client import destinations as to
from game.client.app import App
from game.client.battle import course, opening
from game.client.battle.replay import ReplayScreen
from game.client.editor.screen import Editor
from game.client.scene import Scene
from game.client.scenes.campaign import CampaignScreen
from game.client.scenes.campaign_frame import CampaignFrame
from game.client.scenes.campaigns import Campaigns
from game.client.scenes.forces import ForceBuilder
from game.client.scenes.hangar import Hangar
from game.client.scenes.help import Help
from game.client.scenes.library.screen import Library
from game.client.scenes.menu import MainMenu
from game.client.scenes.mission.screen import MissionEditor
from game.client.scenes.preferences import Preferences
from game.client.scenes.reference import Reference
from game.client.scenes.setup import SetupScreen
from game.client.scenes.war.screen import WarScreen
from game.client.ui import Action
from game.files import campaigns, catalog, checking, photos, pledges, records, scenarios
from game.files.document import load
from game.match.match import Match


def prepare(app: App, destination: to.Destination) -> Action:
    """Do the slow part of opening a destination, and return the quick part, which puts its screen on top.

    The slow part may be run by a job, so a screen's constructor must not open, close or draw anything.
    Raises InputError if a file cannot be read.
    """
    match destination:
        case to.File(path):
            return prepare(app, destination_of(path))
        case to.CampaignOf(ticket) if _shows_campaign_of(app, ticket):
            return lambda: None  # closing the battle uncovers it
        case to.Resume(record) | to.Watch(record) if record.notice:
            screen = _screen_for(app, destination)

            def show() -> None:
                app.open(screen)
                app.say(record.notice, lasting=True)

            return show
        case _:
            return partial(app.open, _screen_for(app, destination))


def _shows_campaign_of(app: App, ticket: str) -> bool:
    """Whether that campaign's screen is just beneath the battle's."""
    beneath = [scene for scene in app.scenes if scene.dims is None][-2:-1]
    return any(isinstance(scene, CampaignFrame) and campaigns.read(scene.kept_in).gave(ticket) for scene in beneath)


def _campaign_screen(app: App, campaign: campaigns.Campaign) -> Scene:
    return WarScreen(app, campaign) if campaign.war else CampaignScreen(app, campaign)


def _screen_for(app: App, destination: to.Destination) -> Scene:
    match destination:
        case to.Menu():
            return MainMenu(app)
        case to.NewBattle(rules):
            return SetupScreen(app, rules)
        case to.Play(battle, seats, notes, deploy_automatically):
            match = Match.begin(battle, seats, **notes)
            if deploy_automatically:
                match.deploy_automatically()
            return opening.screen_for(app, match)
        case to.Host() | to.Join() | to.Lobby():
            from game.client.remote import entering  # only remote play pays for loading the network's libraries

            return entering.screen_for(app, destination)
        case to.Resume(record, None) if pledges.withheld(record.notes):
            from game.client.remote import entering

            return entering.way_back(app, record) or opening.screen_for(app, Match.resume(record))
        case to.Resume(record, seats):
            return opening.screen_for(app, Match.resume(record, seats))
        case to.Lesson(rules):
            return opening.screen_for(app, course.new_match(rules))
        case to.Watch(record):
            return ReplayScreen(app, record.battle(), records.Journal.resume(record))
        case to.Replay(battle, journal):
            return ReplayScreen(app, battle, journal)
        case to.Library():
            return Library(app)
        case to.Editor(path):
            return Editor.of(app, path)
        case to.Missions(path, layout):
            return MissionEditor(app, path, layout)
        case to.Hangar(path):
            return Hangar(app, path)
        case to.Forces(path):
            return ForceBuilder(app, path)
        case to.Campaigns():
            return Campaigns(app)
        case to.Campaign(path):
            return _campaign_screen(app, campaigns.read(path))
        case to.CampaignOf(ticket, record):
            return _campaign_screen(app, campaigns.collect(campaigns.holder_of(ticket), [record] if record else []))
        case to.Rules(ruleset, topic):
            return Reference(app, ruleset, topic)
        case to.Help():
            return Help(app)
        case to.Settings():
            return Preferences(app)
        case _:
            raise LookupError(f"no screen is listed for {destination}")


def destination_of(path: Path) -> to.Destination:
    """Where a file belongs, by what it holds."""
    suffix = path.suffix.lower()
    if photos.is_photo(path):
        return to.Editor(path)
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
