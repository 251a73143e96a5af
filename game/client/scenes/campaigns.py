"""The shelf of campaigns: open one, or start another."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.jobs import Lane
from game.client.scene import Scene
from game.client.scenes.war.founding import Founding
from game.client.ui import Action, Ui
from game.client.widgets import controls, dialogs
from game.client.widgets.waiting import go_when_ready, wait_for, wait_for_save
from game.engine.campaign import career_of
from game.engine.ruleset import Ruleset
from game.engine.war.outfitting import outfitting_of
from game.engine.war.theater import Theater
from game.files import campaigns
from game.files.catalog import listing, load_rules, load_theater
from game.files.folders import newest_first
from game.schema import InputError

ROW = 76


def campaign_rules() -> list[Ruleset]:
    """Every rule system that has campaigns. A broken rules file is left out; `blindside check` says why."""
    found = []
    for path in listing("rules").values():
        try:
            found.append(load_rules(path))
        except InputError:
            continue
    return [ruleset for ruleset in found if career_of(ruleset) or outfitting_of(ruleset)]


Shelf = dict[Path, campaigns.Campaign | str]
"""Each file's campaign, or what is wrong with it."""


def _shelf() -> Shelf:
    shelf: Shelf = {}
    for path in newest_first("campaigns", campaigns.SUFFIX):
        try:
            shelf[path] = campaigns.read(path)
        except InputError as error:
            shelf[path] = str(error)
    return shelf


class Campaigns(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shelf = _shelf()

    def shown(self) -> None:
        # Behind any save that is under way.
        self.app.jobs.start(lambda _: _shelf(), partial(setattr, self, "shelf"), lane=Lane.DISK)

    def _open(self, campaign: campaigns.Campaign) -> None:
        go_when_ready(self.app, partial(to.Campaign, campaign.path))

    def _name(self, ruleset: Ruleset) -> None:
        def accept(name: str) -> None:
            if not name:
                raise InputError("A campaign needs a name")
            wait_for_save(self.app, partial(campaigns.create, name, ruleset), self._open)

        self.app.open(dialogs.Typing(self.app, "Name the campaign", "First tour", accept, ruleset.rules.name))

    def _found_war(self, ruleset: Ruleset, theater: Theater | None) -> None:
        if not theater:
            raise InputError(f"{ruleset.rules.name} has no map to fight a war on")
        self.app.open(Founding(self.app, ruleset, theater, self._open))

    def _offer(self, ruleset: Ruleset) -> tuple[str, str, Action]:
        if career_of(ruleset):
            return ruleset.rules.name, "a tour of contracts, for one player", partial(self._name, ruleset)
        found = partial(wait_for, self.app, partial(load_theater, ruleset), partial(self._found_war, ruleset))
        return ruleset.rules.name, "a war on a map, for 2 to 4 people or bots", found

    def _choose_rules(self, systems: list[Ruleset]) -> None:
        dialogs.menu(self.app, [self._offer(ruleset) for ruleset in systems])

    def _delete(self, path: Path, title: str) -> None:
        delete = partial(wait_for_save, self.app, partial(path.unlink, missing_ok=True))
        words = f"“{title}” and its roster will be gone for good. Its battles stay among the replays."
        dialogs.confirm(self.app, "Delete this campaign?", words, "Delete it", delete)

    def _draw_row(self, ui: Ui, row: FRect, path: Path, campaign: campaigns.Campaign | str) -> None:
        x = row.x + 18
        width = row.width - 270
        ui.box(row, theme.PANEL, 10)
        if isinstance(campaign, str):
            title = path.name
            fault = campaign.removeprefix(str(path)).lstrip(":, ")
            ui.text(fault, x, row.y + 52, 13, theme.RED, width=width)
        else:
            title = campaign.name
            facts = [campaign.ruleset.rules.name, campaign.progress]
            if campaign.stage:
                facts.append(campaign.stage)
            if campaign.sortie or (campaign.war and campaign.war.clash):
                facts.append("one under way")
            ui.text(" · ".join(facts), x, row.y + 52, 13, theme.MUTED, width=width)
            ui.button(FRect(row.right - 236, row.y + 20, 106, 36), "Open", partial(self._open, campaign), "primary")
        ui.text(title, x, row.y + 24, 17, bold=True, width=width)
        ui.button(FRect(row.right - 122, row.y + 20, 106, 36), "Delete", partial(self._delete, path, title), "danger")

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.rect, theme.BACKDROP)
        page = FRect(0, 0, min(ui.rect.width - 40, 900), ui.rect.height - 150)
        page.midtop = (ui.rect.centerx, 140)
        words = "Fight a war over a map with friends or bots, or take a company through a tour of contracts."
        ui.paragraph(words, page.x, 78, page.width - 220, 15, theme.MUTED)
        begin = partial(wait_for, self.app, campaign_rules, self._choose_rules)
        ui.button(FRect(page.right - 192, 76, 180, 44), "New campaign", begin, "primary")
        with ui.scrolling("campaigns", page) as scroll:
            for path, campaign in self.shelf.items():
                self._draw_row(ui, FRect(page.x, scroll.y, page.width - 12, ROW), path, campaign)
                scroll.y += ROW + 8
        controls.top_bar(ui, "Campaigns", f"{len(self.shelf)} saved", [("Back", self.close, "")])
