"""How far a campaign has come: its tour's progress, its past battles, and its ending."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.scenes.campaign_company import Company
from game.client.ui import Ui, columns
from game.client.widgets import likeness
from game.engine.tours import Tour
from game.files import campaigns
from game.files.campaign_file import Chapter
from game.files.campaigns import Campaign
from game.render.miniatures import Miniature, stance_of
from game.render.poses import Pose

OUTCOMES = {"won": theme.GREEN, "lost": theme.RED, "drawn": theme.MUTED}
MARKS = {"won": "check", "lost": "close"}
PORTRAIT = 38
MOST_HONORED = 5
HONORS = ("kills", "battles")  # the lines of a dossier that the ending quotes


class Honored(NamedTuple):
    """A pilot whom an ending shows."""

    name: str
    miniature: Miniature
    lines: tuple[str, ...]
    wrecked: bool = False


def draw_progress(ui: Ui, area: FRect, campaign: Campaign, tour: Tour) -> None:
    """A mark for each contract and for the finale, against the right of the area."""
    words = f"Defeats {campaign.defeats} of {tour.defeats}"
    last_chance = campaign.defeats >= tour.defeats - 1
    width = ui.text(words, area.right, area.centery, 13.5, theme.RED if last_chance else theme.MUTED, True, "right")
    tip = f"The tour ends when {tour.defeats} contracts have been lost."
    ui.hotspot(FRect(area.right - width, area.y, width, area.height), "Defeats", tip=tip)
    served = campaign.served
    step = min(30, (area.width - width - 200) / (tour.contracts + 1))
    left = area.right - width - 18 - step * (tour.contracts + 1)
    ui.text(campaign.stage, left - 12, area.centery, 13.5, bold=True, align="right", width=max(left - area.x, 20))
    for number in range(tour.contracts + 1):
        mark = FRect(left + number * step, area.centery - 12, step - 6, 24)
        finale = number == tour.contracts
        chapter = served[number] if number < len(served) else None
        if finale:  # one that was not won is on offer again
            chapter = served[-1] if chapter and campaign.ending else None
        if chapter:
            ui.box(mark, OUTCOMES[chapter.outcome], 12)
            ui.hotspot(mark, chapter.title, tip=f"{chapter.title}. {chapter.verdict}.")
            if chapter.outcome in MARKS:
                ui.icon(MARKS[chapter.outcome], mark.centerx, mark.centery, 14, theme.INK)
            continue
        present = number == min(len(served), tour.contracts) and not campaign.ending
        ui.box(mark, theme.RAISED, 12, theme.BLUE if present else None)
        ui.hotspot(mark, f"Stage {number + 1}", tip=f"{tour.name}. {tour.about}")
        if finale:
            ui.icon("flag", mark.centerx, mark.centery, 14, theme.GOLD)
        else:
            ui.text(str(number + 1), mark.centerx, mark.centery, 12, theme.MUTED, True, "center")


def draw_line(ui: Ui, x: float, y: float, width: float, miniature: Miniature | None, words: str) -> float:
    """What a battle came to for one unit, beside its portrait. Returns the height."""
    if miniature:
        likeness.portrait(ui, x, y + 2, PORTRAIT, miniature)
    indent = PORTRAIT + 10
    return max(ui.paragraph(words, x + indent, y + 2, width - indent, 13.5), PORTRAIT if miniature else 0) + 8


def draw_pay(ui: Ui, x: float, top: float, width: float, company: Company, chapter: Chapter) -> float:
    """A line for each member who fought. Returns their height."""
    designs = [member.design for member in company.campaign.members]
    y = top
    for line in chapter.lines:
        design = next((design for design in designs if line.startswith(f"{design.name}: ")), None)
        y += draw_line(ui, x, y, width, company.miniature(design) if design else None, line)
    return y - top


def draw_battles(ui: Ui, page: FRect, company: Company) -> None:
    """The latest first."""
    ui.box(page, theme.PANEL, 10)
    area = page.inflate(-40, -24)
    history = company.campaign.history
    if not history:
        ui.text("No battle has been fought yet.", area.x, area.y + 20, 15, theme.MUTED)
    with ui.scrolling("battles", area) as scroll:
        words, pay = columns(FRect(area.x, 0, area.width - 12, 0), 2, 24)
        for chapter in reversed(history):
            y = scroll.y + 8
            ui.text(chapter.outcome.capitalize(), words.x, y + 12, 15, OUTCOMES[chapter.outcome], True)
            ui.text(chapter.title, words.x + 70, y + 12, 15, bold=True, width=words.width - 70)
            facts = f"{chapter.risk or 'Side battle'} · {chapter.verdict}"
            ui.text(facts, words.x + 70, y + 33, 13, theme.MUTED, width=words.width - 70)
            scroll.y = y + max(draw_pay(ui, pay.x, y, pay.width, company, chapter), 50)
            ui.fill(FRect(area.x, scroll.y, area.width - 12, 1), theme.LINE)


def draw_ending(ui: Ui, page: FRect, company: Company, tour: Tour) -> None:
    campaign = company.campaign
    won = campaign.ending == "won"
    ui.box(page, theme.PANEL, 10)
    ui.text(campaign.stage, page.centerx, page.y + 46, 30, theme.GOLD if won else theme.RED, True, "center", page.width)
    y = page.y + 90
    for line in ui.lines(tour.endings.won if won else tour.endings.lost, 760, 16):
        ui.text(line, page.centerx, y, 16, align="center")
        y += 24
    wins = sum(chapter.outcome == "won" for chapter in campaign.served)
    ui.text(f"Contracts won: {wins} of {len(campaign.served)}", page.centerx, y + 6, 14, theme.MUTED, align="center")
    _draw_honors(ui, FRect(page.x + 20, y + 26, page.width - 40, page.bottom - y - 100), campaign)
    again = FRect(page.centerx - 150, page.bottom - 62, 300, 46)
    tip = "Keep these pilots for new contracts, against enemies who have grown as much"
    ui.button(again, "Sign on for another tour", partial(company.change, campaigns.sign_on_again), "primary", tip=tip)


def _draw_honors(ui: Ui, area: FRect, campaign: Campaign) -> None:
    """Those who fought the most."""
    veterans = sorted((member for member in campaign.members if member.battles), key=lambda member: -member.battles)
    honored = []
    for member in veterans[:MOST_HONORED]:
        record = [f"{stat.label} {stat.text}" for stat in campaign.career.dossier(member) if stat.key in HONORS]
        lines = ("Killed in action" if member.lost else campaign.career.summary(member.design), " · ".join(record))
        miniature = likeness.of_sheet(campaign.ruleset.designing.sheet(member.design), 0)
        honored.append(Honored(member.design.name, miniature, lines, member.lost))
    draw_honored(ui, area, honored)


def draw_honored(ui: Ui, area: FRect, honored: Sequence[Honored]) -> None:
    row = FRect(0, area.y, min(area.width, 380 * len(honored)), area.height)
    row.centerx = area.centerx
    for (name, miniature, lines, wrecked), cell in zip(honored, columns(row, len(honored)), strict=True):
        frame = FRect(cell.topleft, (cell.width, max(cell.height - 70, 1)))
        likeness.figure(ui, frame, miniature, stance_of(Pose.WRECKED if wrecked else Pose.READY), most=400)
        ui.text(name, cell.centerx, frame.bottom + 12, 16, bold=True, align="center", width=cell.width)
        for number, line in enumerate(lines):
            ui.text(line, cell.centerx, frame.bottom + 34 + 19 * number, 13, theme.MUTED, False, "center", cell.width)
