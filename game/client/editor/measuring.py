"""The work behind an overlay. It has a module of its own so that the process which runs it need not import pygame."""

from game.client.jobs import Progress
from game.lab.survey.live import Overlay, overlay
from game.table.layout import Layout, TableRules


def measure(layout: Layout, rules: TableRules, key: str, coarse: bool, _: Progress) -> Overlay:
    return overlay(layout, rules, key, coarse)
