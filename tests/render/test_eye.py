import numpy as np
import pytest

from game.render import eye
from game.render.scenery import Scenery
from tests.mechastellar.suits import duel
from tests.staging import block

NO_MODEL = eye.Model(np.zeros((0, 4, 3)), np.zeros((0, 3)))


@pytest.mark.parametrize(
    "piece",
    [
        block(28, 30, 0.5, 8, 0.8, "wall"),
        block(28, 30, 0.5, 8, 1.6, "wall"),
        block(28.5, 32.05, 0.5, 4, 5, "wall"),
        block(24, 30, 4, 8, 3),
        block(24, 30, 4, 8, 3, "woods"),
    ],
)
def test_the_green_share_of_the_columns_is_the_exposure_that_the_rules_give(piece):
    table = duel(terrain=[piece]).table
    viewer, target = table.place(16, 30), table.place(30, 30)
    image = np.asarray(eye.view_from(Scenery(table), viewer, target, NO_MODEL, [], (240, 240)))
    green, red = ((image == color).all(axis=2).sum() for color in ((90, 255, 130), (255, 60, 50)))
    assert green / (green + red) == pytest.approx(table.sight(viewer, target).exposure, abs=0.08)
