"""Each miniature as it stood, set into the terrain with its shadow, on one sheet for the page's slider."""

import hashlib

import pygame
from PIL import Image

from game.client.view import cutouts
from game.client.view.actors import Actor
from game.client.view.shots import Painted
from game.client.view.wardrobe import Sitting, Wardrobe

WIDTH = 2048
MOST_HEIGHT = 3600  # beyond this, a miniature borrows a picture of itself from elsewhere on the table
TURN = 30  # degrees between the facings that are drawn
Tile = tuple[int, int, int, int, int, int]
"""Left, top, width and height on the sheet, and how far right and down of the feet its corner is."""


class Tiles:
    """Pictures that come out the same, as they do on open ground, are kept once."""

    def __init__(self, ground: Painted) -> None:
        self.tiles: list[Tile] = []
        self._ground = ground
        self._wardrobe = Wardrobe(None)
        self._images: list[Image.Image] = []
        self._by_content: dict[bytes, int] = {}
        self._by_actor: dict[Actor, int] = {}
        self._stand_ins: dict[object, int] = {}
        self._left = self._top = self._bottom = 0

    def number(self, actor: Actor) -> int:
        """Of the tile that shows it."""
        actor = actor._replace(facing=round(actor.facing / TURN) * TURN)
        if actor not in self._by_actor:
            sitting = Sitting.of(actor, self._ground.of.shot.camera)
            likenesses = (sitting, (sitting.miniature, actor.pose))
            at_hand = [self._stand_ins[like] for like in likenesses if like in self._stand_ins]
            number = at_hand[0] if at_hand and self._bottom > MOST_HEIGHT else self._cut(actor, sitting)
            self._by_actor[actor] = number
            for like in likenesses:
                self._stand_ins.setdefault(like, number)
        return self._by_actor[actor]

    def _cut(self, actor: Actor, sitting: Sitting) -> int:
        lit, camera, _ = self._ground.of.shot
        figure, shadow = cutouts.exact(actor, self._wardrobe.make(sitting), lit.scenery(), camera, self._ground.picture)
        layers = [figure] if lit.table.space else [shadow, figure]
        box = figure.image.get_rect(topleft=figure.at).union(shadow.image.get_rect(topleft=shadow.at))
        both = pygame.Surface(box.size, pygame.SRCALPHA)
        for image, at in layers:
            both.blit(image, pygame.Vector2(at) - box.topleft)
        seen = both.get_bounding_rect(4) or pygame.Rect(0, 0, 1, 1)
        x, y = camera.project(*actor.figure.position)
        content = pygame.image.tobytes(both.subsurface(seen), "RGBA")
        key = hashlib.blake2b(content).digest()
        if key not in self._by_content:
            self._by_content[key] = len(self.tiles)
            self._images.append(Image.frombytes("RGBA", seen.size, content))
            corner = box.x + seen.x - round(x), box.y + seen.y - round(y)
            self.tiles.append((*self._shelve(*seen.size), *seen.size, *corner))
        return self._by_content[key]

    def _shelve(self, width: int, height: int) -> tuple[int, int]:
        """The next free place, with a gap so that no tile bleeds into another."""
        if self._left + width > WIDTH:
            self._left, self._top = 0, self._bottom
        place = self._left, self._top
        self._left += width + 2
        self._bottom = max(self._bottom, self._top + height + 2)
        return place

    def sheet(self) -> Image.Image:
        sheet = Image.new("RGBA", (WIDTH, max(self._bottom, 1)))
        for image, (left, top, *_) in zip(self._images, self.tiles, strict=True):
            sheet.paste(image, (left, top))
        return sheet
