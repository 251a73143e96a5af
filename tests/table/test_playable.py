import pytest

from game.schema import InputError
from game.table.playable import check_ground
from tests.staging import block
from tests.table.terrain import table_of


@pytest.mark.parametrize("kind", ["crater", "rock"])
def test_a_table_with_nowhere_to_stand_says_so(kind):
    with pytest.raises(InputError, match=r"^Pit has nowhere for a 1.5″ base to stand"):
        check_ground(table_of(block(12, 12, 24, 24, 1, kind), size=(24, 24), name="Pit"))


def test_a_roof_or_a_strip_along_the_edge_is_enough_for_a_base_that_fits():
    check_ground(table_of(block(12, 12, 24, 24), size=(24, 24)))
    strip = table_of(block(13, 12, 22, 24, 0, "crater"), size=(24, 24))
    check_ground(strip)
    with pytest.raises(InputError, match="3″ base"):
        check_ground(strip, 3)
