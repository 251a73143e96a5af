"""The rules, as they are loaded, with house rules marked."""

from functools import partial

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.scenes.choices import rules_choices
from game.client.widgets.dialogs import Dialog, select
from game.client.widgets.ui import Ui
from game.engine.reference import articles, mark
from game.engine.ruleset import Ruleset
from game.files.catalog import load_rules

MARK_WIDTH = 185


class Reference(Dialog):
    def __init__(self, app: App, ruleset: Ruleset | None = None) -> None:
        super().__init__(app)
        self.systems = [] if ruleset else rules_choices()
        self.show(ruleset or load_rules())

    def show(self, ruleset: Ruleset) -> None:
        self.ruleset, self.articles = ruleset, articles(ruleset)
        self.turn_to(self.articles[0].section)

    def turn_to(self, section: str) -> None:
        self.section = section
        self.app.ui.scrolls.pop("articles", None)

    def draw(self, ui: Ui) -> None:
        rules = self.ruleset.rules
        body = self.frame(ui, f"Rules: {rules.name}", 980, 720)
        if self.systems:
            select(
                self.app,
                FRect(body.right - 280, body.y - 42, 280, 32),
                "Rule system",
                self.systems,
                rules.id,
                lambda key: self.show(load_rules(key)),
            )
        with ui.scrolling("sections", FRect(body.x, body.y, 200, body.height - 48)) as scroll:
            for section in dict.fromkeys(article.section for article in self.articles):
                ui.row(
                    FRect(body.x, scroll.y, 190, 32),
                    section,
                    "",
                    partial(self.turn_to, section),
                    section == self.section,
                )
                scroll.y += 36
        ui.button(FRect(body.x, body.bottom - 38, 190, 38), "Close", self.close, "primary")
        page = FRect(body.x + 216, body.y, body.width - 216, body.height)
        with ui.scrolling("articles", page) as scroll:
            for article in (article for article in self.articles if article.section == self.section):
                ui.text(article.title, page.x, scroll.y + 14, 16, bold=True, width=page.width - 20)
                scroll.y += 28
                for ruling in article.rulings:
                    words = mark(ruling, rules)
                    color = theme.GOLD if "house" in words.lower() else theme.MUTED
                    ui.text(words, page.right - MARK_WIDTH, scroll.y + 10, 12, color)
                    scroll.y += ui.paragraph(ruling.text, page.x, scroll.y, page.width - MARK_WIDTH - 16, 14) + 6
                scroll.y += 10
