"""A battle that a campaign could fight next, and its card: the ground, the job, the enemy and the pay."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client import theme
from game.client.jobs import Progress
from game.client.scenes.campaign_company import Company
from game.client.scenes.campaign_frame import INSPECT
from game.client.scenes.still import Still
from game.client.ui import Action, Ui
from game.client.view.table_view import picture
from game.engine.contracts import Contract
from game.engine.enlisting import distinct_names
from game.engine.schemas import MISSIONS, Design
from game.engine.setup import Setup
from game.files.campaign_file import MOST_MEMBERS
from game.lab.contracts import BOT, Rehearsal
from game.table.table import Table

WORDS_HEIGHT = 284
WORDS_WIDTH = 420  # beside the picture, on a card that is wide enough for both
ENEMY_ROW = 32
FACT_ROW = 21
CLOSENESS = 1.25  # the table's corners are cropped, for a larger picture of the rest


class Prospect(NamedTuple):
    """With no `contract` it is a side battle."""

    setup: Setup
    contract: Contract | None = None

    @property
    def title(self) -> str:
        return self.contract.job.name if self.contract else self.setup.name

    @property
    def kind(self) -> str:
        return self.contract.risk.name if self.contract else "Outside the tour"

    @property
    def room(self) -> int:
        """The most members that may go."""
        return self.contract.squad if self.contract else MOST_MEMBERS


def ground_picture(table: Table, size: tuple[int, int], progress: Progress) -> pygame.Surface:
    image = picture(table, size, margin=CLOSENESS, progress=progress).convert_alpha()
    image.blit(theme.rounded(*size, 8, theme.WHITE), special_flags=pygame.BLEND_RGBA_MIN)
    return image


class ProspectCard:
    """`color` is that of its risk."""

    def __init__(self, company: Company, prospect: Prospect, color: theme.Color, choose: Action) -> None:
        self.choose = choose
        self.company = company
        self.prospect = prospect
        self.color = color
        self._ground = Still(company.app.jobs)

    def draw(self, ui: Ui, rect: FRect, chosen: bool, rehearsal: Rehearsal | None) -> None:
        hovered = ui.hotspot(rect, self.prospect.kind, self.choose)
        if chosen:
            ui.box(rect.inflate(4, 4), theme.BLUE, 12)
        ui.box(rect, theme.RAISED if hovered or chosen else theme.PANEL, 10)
        inside = rect.inflate(-16, -16)
        if inside.width > 2 * WORDS_WIDTH:
            frame = FRect(inside.topleft, (inside.width - WORDS_WIDTH, inside.height))
            words = FRect(frame.right + 20, inside.y + 8, WORDS_WIDTH - 30, inside.height - 16)
        else:
            frame = FRect(inside.topleft, (inside.width, max(inside.height - WORDS_HEIGHT, 40)))
            words = FRect(inside.x + 8, frame.bottom + 4, inside.width - 16, inside.height - frame.height - 4)
        self._draw_ground(ui, frame)
        facts = self._facts(rehearsal)
        facts_top = words.bottom - len(facts) * FACT_ROW - 4
        enemy_top = self._draw_job(ui, words)
        self._draw_enemy(ui, FRect(words.x, enemy_top, words.width, facts_top - enemy_top - 6))
        ui.fill(FRect(words.x, facts_top - 3, words.width, 1), theme.LINE)
        for row, (label, text, color) in enumerate(facts):
            middle = facts_top + (row + 0.6) * FACT_ROW
            ui.text(label, words.x, middle, 12.5, theme.MUTED)
            ui.text(text, words.right, middle, 13, color, True, "right", words.width - 90)

    def _draw_ground(self, ui: Ui, frame: FRect) -> None:
        setup = self.prospect.setup
        ui.box(frame, theme.INK, 8)
        self._ground.draw(ui, frame, setup.table, partial(ground_picture, setup.table))
        risk = self.prospect.kind
        ui.pill(risk, frame.x + 18 + ui.measure(risk, 13, True) / 2, frame.y + 20, self.color, theme.INK)
        place = setup.table.name
        ui.pill(place, frame.right - 18 - min(ui.measure(place, 13, True), 300) / 2, frame.bottom - 20)

    def _draw_job(self, ui: Ui, area: FRect) -> float:
        """Returns where it ends."""
        setup, contract = self.prospect
        rounds = ui.text(f"{setup.mission.rounds} rounds", area.right, area.y + 18, 12.5, theme.MUTED, align="right")
        ui.text(self.prospect.title, area.x, area.y + 17, 18, bold=True, width=area.width - rounds - 10)
        about = (contract and contract.job.about) or MISSIONS[setup.mission.victory]
        return area.y + 32 + ui.paragraph(about, area.x, area.y + 32, area.width, 13, theme.MUTED)

    def _draw_enemy(self, ui: Ui, area: FRect) -> None:
        campaign = self.company.campaign
        _, enemy = self.prospect.setup.forces
        y = area.y + 5 + ui.heading(f"Against {enemy.name}", area.x, area.y + 5, area.width)
        room = max(int((area.bottom - y + 4) / ENEMY_ROW), 1)
        shown = enemy.entries if len(enemy.entries) <= room else enemy.entries[: room - 1]
        for entry, name in zip(shown, distinct_names([entry.design.name for entry in enemy.entries]), strict=False):
            middle = y + ENEMY_ROW / 2 - 2
            card = campaign.ruleset.designing.sheet(entry.design).card
            self.company.portrait(ui, area.x, y, ENEMY_ROW - 4, entry.design, side=1)
            summary = campaign.career.summary(entry.design) or card.points
            taken = ui.text(summary, area.right, middle, 12.5, theme.MUTED, align="right")
            ui.text(name, area.x + ENEMY_ROW + 4, middle, bold=True, width=area.width - taken - ENEMY_ROW - 12)
            stats = ", ".join(f"{stat.label} {stat.text}" for stat in card.stats)
            arms = ", ".join([*(weapon.label for weapon in card.weapons), *card.notes])
            inspect = partial(self._inspect, entry.design)
            ui.hotspot(FRect(area.x, y, area.width, ENEMY_ROW), name, inspect, f"{stats}. {arms}. {INSPECT}.")
            y += ENEMY_ROW
        if more := len(enemy.entries) - len(shown):
            ui.text(f"and {more} more", area.x, y + 12, 13, theme.MUTED)

    def _inspect(self, design: Design) -> None:
        self.choose()
        self.company.inspect(design, 1)

    def _facts(self, rehearsal: Rehearsal | None) -> list[tuple[str, str, theme.Color]]:
        setup, contract = self.prospect
        _, enemy = setup.forces
        pay = self.company.campaign.career.terms(enemy, contract.risk.bonus if contract else {})
        facts: list[tuple[str, str, theme.Color]] = []
        if contract:
            squad = "1 pilot" if contract.squad == 1 else f"up to {contract.squad} pilots"
            facts.append(("You send", squad, theme.TEXT))
        if pay:
            facts.append(("A win pays each", pay, theme.GOLD))
        if contract and (picks := contract.risk.salvage):
            facts.append(("Salvage", "1 item" if picks == 1 else f"up to {picks} items", theme.GOLD))
        if rehearsal:
            words = f"the {BOT} bot won {rehearsal.won} of {rehearsal.played} with your squad"
            facts.append(("Rehearsal", words, theme.TEXT))
        return facts
