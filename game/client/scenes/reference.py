"""The rules, as they are loaded, with house rules marked."""

from functools import partial

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.scenes.choices import rules_choices
from game.client.ui import Ui
from game.client.widgets.dialogs import Dialog, select
from game.client.widgets.waiting import in_background
from game.engine.articles import Article, Ruling
from game.engine.reference import articles, mark
from game.engine.ruleset import Ruleset
from game.files.catalog import load_rules

INDEX_WIDTH = 200
MARK_WIDTH = 185


class Reference(Dialog):
    """The rulings of one rule system, section by section. With no `ruleset`, the player can choose any."""

    def __init__(self, app: App, ruleset: Ruleset | None = None, topic: str = "") -> None:
        super().__init__(app)
        self.topic = topic  # the title of the article that is marked
        self.systems = [] if ruleset else rules_choices()
        self.show(ruleset or load_rules())

    def show(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.sections: dict[str, list[Article]] = {}
        for article in articles(ruleset):
            self.sections.setdefault(article.section, []).append(article)
        holding = [name for name, found in self.sections.items() if any(each.title == self.topic for each in found)]
        self.turn_to((holding or list(self.sections))[0])

    def turn_to(self, section: str) -> None:
        self.section = section
        self.app.ui.scrolls.pop("articles", None)

    def draw(self, ui: Ui) -> None:
        rules = self.ruleset.rules
        body = self.frame(ui, f"Rules: {rules.name}", 980, 720)
        if self.systems:
            change = in_background(self.app, lambda key: self.show(load_rules(key)))
            select(
                self.app, FRect(body.right - 280, body.y - 42, 280, 32), "Rule system", self.systems, rules.id, change
            )
        with ui.scrolling("sections", FRect(body.x, body.y, INDEX_WIDTH, body.height - 48)) as scroll:
            for section in self.sections:
                row = FRect(body.x, scroll.y, INDEX_WIDTH - 10, 32)
                ui.row(row, section, "", partial(self.turn_to, section), section == self.section)
                scroll.y += 36
        ui.button(FRect(body.x, body.bottom - 38, INDEX_WIDTH - 10, 38), "Close", self.close, "primary")
        page = FRect(body.x + INDEX_WIDTH + 16, body.y, body.width - INDEX_WIDTH - 16, body.height)
        with ui.scrolling("articles", page) as scroll:
            for article in self.sections[self.section]:
                marked = article.title == self.topic
                if marked and scroll.followed != self.topic:
                    scroll.followed = self.topic
                    scroll.offset += scroll.y - page.y
                    self.app.dirty = True  # the next frame shows it
                color = theme.BLUE if marked else theme.TEXT
                ui.text(article.title, page.x, scroll.y + 14, 16, color, True, width=page.width - 20)
                scroll.y += 28
                for ruling in article.rulings:
                    scroll.y += self._draw_ruling(ui, ruling, page.x, scroll.y, page.width) + 8
                scroll.y += 10

    def _draw_ruling(self, ui: Ui, ruling: Ruling, x: float, y: float, width: float) -> float:
        """Its words and whose they are, with a line that shows how far the mark reaches. Returns its height."""
        words = mark(ruling, self.ruleset.rules)
        is_house = "house" in words.lower()
        margin = x + width - MARK_WIDTH
        height = ui.paragraph(ruling.text, x, y, width - MARK_WIDTH - 24, 14)
        ui.fill(FRect(margin - 10, y + 2, 2, height - 3), theme.GOLD if is_house else theme.LINE)
        ui.text(words, margin, y + 10, 12, theme.GOLD if is_house else theme.MUTED, width=MARK_WIDTH - 8)
        return height
