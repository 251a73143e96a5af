"""What the campaign screen is for a tour and for a war alike: its tabs, its file, and its battles' records."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.battle import cards
from game.client.display import Screen
from game.client.jobs import Lane
from game.client.scene import Scene
from game.client.ui import Ui
from game.client.widgets import controls, dialogs, likeness
from game.client.widgets.explainer import Explainer
from game.client.widgets.waiting import go_when_ready, wait_for_save
from game.engine.options import Choice
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design
from game.files import campaigns
from game.files.campaigns import Campaign
from game.files.records import Record
from game.render.miniatures import Miniature

TAB_WIDTH = 120
INSPECT = "Click for its card"


class CardDialog(dialogs.Dialog):
    """A unit's card, whose words explain themselves."""

    def __init__(self, app: App, ruleset: Ruleset, design: Design, side: int | None) -> None:
        super().__init__(app)
        self.ruleset = ruleset
        self.sheet = ruleset.designing.sheet(design)
        self.side = side
        self.explainer = Explainer(app)

    def tick(self, seconds: float) -> bool:
        return self.explainer.tick(seconds)

    def draw(self, ui: Ui) -> None:
        card = self.sheet.card
        body = self.frame(ui, "Point at anything to have it explained", 460, 330 + 34 * len(card.weapons))
        with ui.scrolling("card", FRect(body.topleft, (body.width, body.height - 48))) as scroll:
            miniature = likeness.of_sheet(self.sheet, self.side)
            scroll.y += cards.card(ui, body.x, scroll.y, body.width - 8, card, True, miniature)
        (foot,) = dialogs.foot_of(body, 1)
        ui.button(foot, "Close", self.close)
        self.explainer.draw(ui, self.ruleset)


class Keeper:
    """What the screen's pages share: the campaign as it stands. Every change is saved before it is shown."""

    def __init__(self, app: App, campaign: Campaign) -> None:
        self.app = app
        self.campaign = campaign
        self.last_battle: Screen | None = None

    def show(self, campaign: Campaign) -> None:
        self.campaign = campaign

    def change(self, change: Callable[..., Campaign], *arguments: Any, news: str = "") -> None:
        """Call a change to the campaign's file off the drawing thread, and show what comes of it."""

        def changed(campaign: Campaign) -> None:
            self.show(campaign)
            if news:
                self.app.say(news)

        wait_for_save(self.app, partial(change, self.campaign.path, *arguments), changed)

    def collect(self) -> None:
        """A battle may have been finished since, here or through Continue."""
        collect = partial(campaigns.collect, self.campaign.path, self.elsewhere)
        self.app.jobs.start(lambda _: collect(), self.show, lane=Lane.DISK)

    @property
    def elsewhere(self) -> list[Path]:
        """The last battle's record, which the player may have saved outside the usual folder."""
        path = self.last_battle.kept_in if self.last_battle else None
        return [path] if path else []

    def note_battle(self) -> None:
        """The battle's screen has just come to the top."""
        self.last_battle = self.app.scene

    def resume(self, record: Record) -> None:
        if record.battle().result:  # in another window
            self.collect()
        else:
            go_when_ready(self.app, partial(to.Resume, record), self.note_battle)

    def miniature(self, design: Design, side: int | None = 0) -> Miniature:
        return likeness.of_sheet(self.campaign.ruleset.designing.sheet(design), side)

    def portrait(self, ui: Ui, x: float, y: float, size: float, design: Design, side: int | None = 0) -> None:
        likeness.portrait(ui, x, y, size, self.miniature(design, side))

    def inspect(self, design: Design, side: int | None) -> None:
        self.app.open(CardDialog(self.app, self.campaign.ruleset, design, side))


class CampaignFrame(Scene):
    """`pages` are the tabs' labels, each with its tip."""

    def __init__(self, keeper: Keeper, pages: Mapping[str, str]) -> None:
        super().__init__(keeper.app)
        self.keeper = keeper
        self.pages = pages
        self.page = next(iter(pages))
        self.explainer = Explainer(self.app)

    @property
    def campaign(self) -> Campaign:
        return self.keeper.campaign

    @property
    def kept_in(self) -> Path:
        return self.campaign.path

    def shown(self) -> None:
        self.keeper.collect()

    def tick(self, seconds: float) -> bool:
        return self.explainer.tick(seconds)

    def turn_to(self, page: str) -> None:
        self.page = page if page in self.pages else next(iter(self.pages))

    def draw_progress(self, ui: Ui, area: FRect) -> None:
        """How far the campaign has come, beside the tabs."""
        raise NotImplementedError

    def draw_page(self, ui: Ui, page: FRect) -> None:
        raise NotImplementedError

    def bar_buttons(self) -> list[controls.BarButton]:
        return [
            ("Rules", partial(self.app.go, to.Rules(self.campaign.ruleset)), ""),
            ("Back", self.close, "It is saved at every change"),
        ]

    def draw(self, ui: Ui) -> None:
        campaign = self.campaign
        ui.fill(ui.rect, theme.BACKDROP)
        strip = FRect(0, 56, min(ui.rect.width - 24, 1500), 36)
        strip.centerx = ui.rect.centerx
        tabs = FRect(strip.topleft, (TAB_WIDTH * len(self.pages), strip.height))
        choices = [Choice(page, page, tip) for page, tip in self.pages.items()]
        controls.segments(ui, tabs, choices, self.page, self.turn_to, 14)
        self.draw_progress(ui, FRect(tabs.topright, (strip.width - tabs.width, strip.height)))
        self.draw_page(ui, FRect(strip.x, strip.bottom + 10, strip.width, ui.rect.height - strip.bottom - 22))
        controls.top_bar(ui, campaign.name, f"{campaign.ruleset.rules.name} · {campaign.progress}", self.bar_buttons())
        self.explainer.draw(ui, campaign.ruleset)
