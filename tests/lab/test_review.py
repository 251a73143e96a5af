"""Reviewing a battle: its chances, what the dice did, and the decisions that cost most."""

from pathlib import Path

import pytest

from game.files import records
from game.lab.review.reviewing import glance

SAVED = sorted((Path(__file__).parent.parent / "data" / "records").glob("*.jsonl"))


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_a_glance_at_a_saved_record_gives_chances_and_turning_points(path):
    battle = records.read(path).battle()
    seen = glance(battle)
    assert [sum(chances) for chances in seen.chances] == pytest.approx([1] * len(battle.steps))
    assert seen.moments
    for moment in seen.moments:
        assert seen.chances[moment.last][moment.side] - seen.chances[moment.first - 1][moment.side] >= 0.1
