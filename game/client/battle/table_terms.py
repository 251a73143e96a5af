"""What there is to explain under the mouse on the table: a unit's tag, an objective, or terrain."""

import math

import shapely

from game.client.battle.stage import Stage
from game.client.widgets.explainer import glossary_of
from game.engine.articles import Term
from game.engine.breakage import BREAKABLE
from game.engine.story.showing import unit_terms
from game.engine.story_parts import ITEM_REACH

MOST_PIECES = 2


class TableTerms:
    """They are worked out again only when the mouse, the camera or the battle has moved."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._asked: object = None
        self._terms: list[Term] = []

    def under_the_mouse(self) -> list[Term]:
        stage = self.stage
        view = stage.view
        if view.moving or stage.playback.busy or not view.rect.collidepoint(view.mouse):
            return []
        asked = (view.mouse, view.camera, stage.facts, stage.hovered)
        if asked != self._asked:
            self._asked = asked
            self._terms = self._of_unit(stage.hovered) if stage.hovered in stage.facts.units else self._of_ground()
        return self._terms

    def _of_unit(self, uid: str) -> list[Term]:
        facts = self.stage.facts
        words = ["★" * facts.units[uid].leader, facts.status[uid].badge]
        return [*glossary_of(facts.setup.ruleset).terms(words), *unit_terms(facts.setup, facts.state, uid)]

    def _of_the_story(self) -> list[Term]:
        at = self.stage.view.pick()
        lying = [token for token in self.stage.facts.tokens if not token.carrier]
        items = [token.term for token in lying if math.dist(at, token.at[:2]) <= ITEM_REACH]
        areas = [ground.term for ground in self.stage.grounds if shapely.intersects_xy(ground.area.polygon, *at)]
        return [*items[:1], *areas[:MOST_PIECES]]

    def _of_ground(self) -> list[Term]:
        view = self.stage.view
        glossary = glossary_of(self.stage.setup.ruleset)
        scored = any(math.dist(view.pick(), goal.at) <= goal.radius for goal, _ in self.stage.facts.objectives)
        by_kind = {piece.kind: piece for piece in reversed(view.pieces_at())}
        pieces = sorted(by_kind.values(), key=lambda piece: -piece.height)[:MOST_PIECES]
        terms = [*self._of_the_story(), *glossary.terms(["Objective"] * scored), *map(glossary.terrain, pieces)]
        health = self.stage.facts.pieces
        if breakable := next((health[piece.entry] for piece in pieces if piece.entry in health), None):
            terms.append(BREAKABLE._replace(name=f"{breakable.left} of {breakable.full} HP"))
        return terms
