import pytest

from tests.client.monkey import BY_SYSTEM, OTHERS, rampage
from tests.staging import SYSTEMS

CASES = [(scene, system) for scene in BY_SYSTEM for system in SYSTEMS] + [(scene, SYSTEMS[0]) for scene in OTHERS]


@pytest.mark.parametrize(("scene", "system"), CASES)
def test_random_input_never_ends_the_game(driver, scene, system):
    rampage(driver, scene, system, 1, 250 if scene in ("play", "editor") else 60)
    assert driver.app.running
