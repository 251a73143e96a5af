"""The shelf of campaigns: open one, or start another."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.scene import Scene
from game.client.widgets import controls, dialogs
from game.client.widgets.ui import Ui
from game.engine.campaign import Campaigning
from game.engine.ruleset import Ruleset
from game.files import campaigns
from game.files.catalog import listing, load_rules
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
    return [ruleset for ruleset in found if isinstance(ruleset, Campaigning)]


class Campaigns(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shelf: dict[Path, campaigns.Campaign | str] = {}

    def shown(self) -> None:
        self.shelf = {}
        for path in newest_first("campaigns", campaigns.SUFFIX):
            try:
                self.shelf[path] = campaigns.read(path)
            except InputError as error:
                self.shelf[path] = str(error)

    def _open(self, campaign: campaigns.Campaign) -> None:
        self.app.go(to.Campaign(campaign.path))

    def _name(self, ruleset: Ruleset) -> None:
        def accept(name: str) -> None:
            self._open(campaigns.create(name, ruleset))

        self.app.open(dialogs.Typing(self.app, "Name the campaign", "First tour", accept, ruleset.rules.name))

    def _new(self) -> None:
        systems = campaign_rules()
        if len(systems) == 1:
            self._name(systems[0])
        else:
            dialogs.menu(self.app, [(r.rules.name, r.rules.id, partial(self._name, r)) for r in systems])

    def _delete(self, path: Path, title: str) -> None:
        def delete() -> None:
            path.unlink(missing_ok=True)
            self.shown()

        words = f"“{title}” and its roster will be gone for good. Its battles stay among the replays."
        dialogs.confirm(self.app, "Delete this campaign?", words, "Delete it", delete)

    def _row(self, ui: Ui, row: FRect, path: Path, campaign: campaigns.Campaign | str) -> None:
        ui.box(row, theme.PANEL, 10)
        title, width = path.name if isinstance(campaign, str) else campaign.name, row.width - 270
        ui.text(title, row.x + 18, row.y + 24, 17, bold=True, width=width)
        if isinstance(campaign, str):
            ui.text(campaign.removeprefix(str(path)).lstrip(":, "), row.x + 18, row.y + 52, 13, theme.RED, width=width)
        else:
            facts = [campaign.ruleset.rules.name, campaign.progress, *["one under way"] * bool(campaign.sortie)]
            ui.text(" · ".join(facts), row.x + 18, row.y + 52, 13, theme.MUTED, width=width)
            ui.button(FRect(row.right - 236, row.y + 20, 106, 36), "Open", partial(self._open, campaign), "primary")
        ui.button(FRect(row.right - 122, row.y + 20, 106, 36), "Delete", partial(self._delete, path, title), "danger")

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.rect, theme.BACKDROP)
        page = FRect(0, 0, min(ui.rect.width - 40, 900), ui.rect.height - 150)
        page.midtop = (ui.rect.centerx, 140)
        words = "Keep your pilots and their suits from battle to battle, and spend the experience they earn."
        ui.paragraph(words, page.x, 78, page.width - 220, 15, theme.MUTED)
        ui.button(FRect(page.right - 192, 76, 180, 44), "New campaign", self._new, "primary")
        with ui.scrolling("campaigns", page) as scroll:
            for path, campaign in self.shelf.items():
                self._row(ui, FRect(page.x, scroll.y, page.width - 12, ROW), path, campaign)
                scroll.y += ROW + 8
        controls.top_bar(ui, "Campaigns", f"{len(self.shelf)} saved", [("Back", self.close, "")])
