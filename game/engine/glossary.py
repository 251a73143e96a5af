"""What each word on a card and each piece of terrain means, and where its rule is."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from game.engine.articles import Term
from game.engine.reference import articles
from game.engine.ruleset import Ruleset
from game.engine.views import inches
from game.table.plan import Piece

NUMBER = re.compile(r"[+\-−]?\d+(\.\d+)?")
COUNT = re.compile(r" ×\d+$")
MOST_RULINGS_QUOTED = 2


def _effects(piece: Piece, sight_lines: bool, step: float) -> list[str]:
    """What a piece does, a sentence at a time."""
    climbed = sight_lines and piece.height > step
    effects = {
        f"Its top is {inches(piece.height)} high.": piece.solid,
        f"There is {inches(piece.bottom)} of room under it.": piece.raised,
        "It can be climbed, for its rise in movement.": piece.stand and climbed,
        "It can be stepped onto.": piece.stand and piece.height <= step,
        f"It stops a unit that is more than {inches(step)} below its top.": (
            piece.solid and not sight_lines and not piece.impassable and piece.height > step
        ),
        "It cannot be stood on.": piece.solid and not piece.stand,
        "It blocks sight, and a target that it partly hides may have cover.": piece.solid and sight_lines,
        "It cannot be walked over, unless a unit's own rules allow that.": piece.impassable,
        "Walking through it costs double.": piece.difficult,
        "It cancels difficult ground.": piece.road,
        "It gives cover against a unit that is not in it.": piece.screen and sight_lines,
        "It blocks sight, unless either figure is in it.": piece.obscures and sight_lines,
    }
    return [sentence for sentence, holds in effects.items() if holds] or ["It has no effect in these rules."]


class Glossary:
    """A word is one of the rule system's own terms, or else the title of an article, which is then quoted."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self._terms = ruleset.showing.terms()
        self._articles = {article.title.lower(): article for article in reversed(articles(ruleset))}

    def term(self, words: str) -> Term | None:
        """Any number in the `words` stands for every number."""
        shape = NUMBER.sub("#", words)
        for term in self._terms:
            if term.name in (words, shape) or any(fnmatchcase(shape, pattern) for pattern in term.shown_as):
                return term
        article = self._articles.get(COUNT.sub("", words).removesuffix(" frame").lower())
        if article is None:
            return None
        quoted = " ".join(ruling.text for ruling in article.rulings[:MOST_RULINGS_QUOTED])
        return Term(article.title, quoted[:1].upper() + quoted[1:], article.title)

    def terms(self, phrases: Iterable[str]) -> list[Term]:
        """Those in some phrases, each once. A phrase may be a list, such as "2 AP · 24″" or "½ D-1-Z L2"."""
        found: list[Term] = []
        for part in (part for phrase in phrases for part in phrase.split(" · ")):
            if whole := self.term(part):
                found.append(whole)
            elif all(each := [self.term(word) for word in part.split()]):
                found += filter(None, each)
        return list(dict.fromkeys(found))

    def terrain(self, piece: Piece) -> Term:
        kind = piece.kind.capitalize()
        name = piece.name[:1].upper() + piece.name[1:]
        effects = _effects(piece, self.ruleset.showing.sight_lines, self.ruleset.rules.table.step)
        return Term(kind if name in ("", kind) else f"{name}: {piece.kind}", " ".join(effects), kind)
