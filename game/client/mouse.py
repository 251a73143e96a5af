"""Telling mouse events apart."""

import pygame

EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
"""Those that have a position."""


def pressed(event: pygame.Event, button: int = pygame.BUTTON_LEFT) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == button


def released(event: pygame.Event, button: int = pygame.BUTTON_LEFT) -> bool:
    return event.type == pygame.MOUSEBUTTONUP and event.button == button
