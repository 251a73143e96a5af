from dataclasses import replace

import pytest

from game.bots.players import play_out, seat
from game.engine.components import Unit
from game.engine.glossary import Glossary
from game.engine.options import Kind
from game.engine.reference import articles
from game.files.catalog import listing, read_design
from game.files.document import load
from game.files.scenarios import new_battle
from tests.staging import GAMES, block, rules_named, stage


def words_of(card):
    lists = [card.subtitle, *(weapon.detail for weapon in card.weapons)]
    listed = [part for words in lists for part in words.split(" · ") if part]
    return {card.points, *card.notes, *listed, *(each.label for each in (*card.meters, *card.stats))}


def unexplained(ruleset, words):
    glossary = Glossary(ruleset)
    return sorted(word for word in words if word and not glossary.terms([word]))


@pytest.mark.parametrize("rules", GAMES)
def test_every_term_has_an_article(rules):
    ruleset = rules_named(rules)
    assert {term.topic for term in ruleset.showing.terms()} <= {article.title for article in articles(ruleset)}
    assert not Glossary(ruleset).terms(["Marmalade 3"])


@pytest.mark.parametrize("rules", GAMES)
def test_every_word_on_every_shipped_card_is_explained(rules):
    ruleset = rules_named(rules)
    designs = [read_design(load(path), ruleset) for path in listing("unit", ruleset).values()]
    words = {word for design in designs for word in words_of(ruleset.designing.sheet(design).card)}
    glossary = Glossary(ruleset)
    assert len(words) > 20 and [word for word in sorted(words) if not glossary.term(word)] == []


@pytest.mark.parametrize("rules", GAMES)
def test_every_tag_of_a_bot_battle_is_explained(rules):
    battle = play_out(new_battle(seed=3, rules=rules), seat(["aggressive", "random"], 3))
    showing = battle.ruleset.showing
    words = {"★", "Objective"}
    for moment in map(battle.at, range(0, len(battle.steps), 5)):
        for option in moment.options:
            if option.kind is Kind.AIM and option.targets and not option.refusal:
                modifiers = moment.preview(replace(option.order, target=option.targets[0])).modifiers
                words |= {*option.detail.split(" · "), *(modifier.name for modifier in modifiers)}
        with moment.world() as world:
            for uid, _ in world.each(Unit):
                status = showing.status(world, uid)
                words |= {*status.text.split(" · "), status.badge, *words_of(showing.card(world, uid))}
    assert unexplained(battle.ruleset, words) == []


@pytest.mark.parametrize("rules", GAMES)
def test_every_kind_of_terrain_is_explained(rules):
    ruleset = rules_named(rules)
    kinds = list(ruleset.rules.table.kinds)
    unit = next(iter(listing("unit", ruleset)))
    terrain = [block(3 + 3 * number, 24, 2, 2, kind=kind) for number, kind in enumerate(kinds)]
    pieces = stage([unit], [unit], terrain, rules=rules).table.pieces
    terms = {piece.kind: Glossary(ruleset).terrain(piece) for piece in pieces}
    assert list(terms) == kinds
    assert {term.topic for term in terms.values()} <= {article.title for article in articles(ruleset)}
    assert "costs double" in terms["woods"].meaning
    assert ("gives cover" in terms["woods"].meaning) == ruleset.showing.sight_lines
