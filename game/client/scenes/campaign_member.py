"""The panels about one member of a campaign: its card and record, and what its experience can buy."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import cards
from game.client.ui import Ui
from game.client.widgets import likeness
from game.engine.campaign import Offer
from game.engine.views import Sheet, Stat
from game.render.miniatures import stance_of
from game.render.poses import Pose


def draw_dossier(ui: Ui, area: FRect, sheet: Sheet, side: int, wrecked: bool, record: Sequence[Stat]) -> None:
    pose = Pose.WRECKED if wrecked else Pose.READY
    x = area.x
    width = area.width - 8
    with ui.scrolling("dossier", area) as scroll:
        likeness.figure(ui, FRect(x, scroll.y, width, 195), likeness.of_sheet(sheet, side), stance_of(pose))
        scroll.y += 195
        scroll.y += cards.card(ui, x, scroll.y, width, sheet.card, True) + 6
        for stat in record:
            ui.text(stat.label, x, scroll.y + 13, color=theme.MUTED)
            ui.text(stat.text, x + 150, scroll.y + 13, 16, theme.GOLD, True, "right")
            ui.text(stat.working, x + width, scroll.y + 13, 12, theme.MUTED, align="right", width=width - 170)
            ui.explain(FRect(x, scroll.y, width, 26), stat.label)
            scroll.y += 26


def draw_deeds(ui: Ui, x: float, top: float, width: float, name: str, deeds: Sequence[str]) -> float:
    """The latest first. Returns their height."""
    if not deeds:
        return 0
    y = top + ui.heading(f"The history of {name}", x, top, width)
    for deed in reversed(deeds):
        ui.box(FRect(x + 1, y + 6, 6, 6), theme.BLUE, 3)
        y += ui.paragraph(deed, x + 16, y, width - 16, 13) + 6
    return y - top


def draw_offers(app: App, area: FRect, offers: Sequence[Offer], buy: Callable[[Offer], object]) -> None:
    ui = app.ui
    width = area.width - 8
    with ui.scrolling("shop", area) as scroll:
        for section, group in groupby(offers, lambda offer: offer.section):
            scroll.y += ui.heading(section, area.x, scroll.y, width)
            for offer in group:
                action = None if offer.refusal else partial(buy, offer)
                tip = ". ".join(filter(None, (offer.refusal, offer.detail)))
                ui.row(FRect(area.x, scroll.y, width, 30), offer.label, offer.price, action, tip=tip)
                scroll.y += 33
    if scroll.offset > max(scroll.content - area.height, 0) + 1:  # the list has just grown shorter
        app.dirty = True
