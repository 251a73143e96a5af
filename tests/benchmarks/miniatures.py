"""Pictures of miniatures, and lines of text: python -m tests.benchmarks.miniatures"""

import time
from statistics import median

from game.client import lettering, theme
from game.engine.components import Look
from game.files.catalog import roster, shipped_rules
from game.render.miniatures import Miniature, Stance, portrait, showcase, sprite
from game.render.poses import Motion
from tests.benchmarks.measure import show

TRIES = 5
HERO = Miniature(Look("hero", "white", ("rifle", "saber", "shield")), 0)


def best_ms(action):
    """The least processor time of a few tries. The action is told which try it is."""
    times = []
    for number in range(TRIES):
        began = time.process_time()
        action(number)
        times.append(time.process_time() - began)
    return min(times) * 1e3


def across_the_roster(what, draw, most=None):
    sheets = [rules.designing.sheet(design) for rules in shipped_rules() for design in roster(rules).values()]
    miniatures = dict.fromkeys(Miniature(sheet.look, 0, sheet.base, sheet.height) for sheet in sheets)
    times = [best_ms(lambda number, each=each: draw(each, number)) for each in miniatures]
    show(f"{what}, median of {len(times)} units", median(times), "ms", most)
    show(f"{what}, slowest unit", max(times), "ms")


def main():
    def walking(frame):
        return Stance(motion=Motion.WALK, frame=frame)

    across_the_roster("40 px/inch, a new camera angle", lambda each, n: sprite(each, Stance(), 30, n, 47, 40), 4)
    across_the_roster("40 px/inch, a new facing", lambda each, n: sprite(each, Stance(), 40 + n, -16, 47, 40), 4)
    across_the_roster("40 px/inch, a new stride", lambda each, n: sprite(each, walking(n), 30, -16, 47, 40))
    across_the_roster("a portrait of 60 px", lambda each, n: portrait(each, 60 + n))
    show("a suit at 300 px/inch", best_ms(lambda n: sprite(HERO, Stance(), n, -16, 47, 300)), "ms")
    ship = Miniature(Look("warship"), 1, 6, 4)
    show("a ship on a 6″ base at 200 px/inch", best_ms(lambda n: sprite(ship, Stance(), n, -16, 47, 200)), "ms")
    show("a frame of the hangar's turntable", best_ms(lambda n: showcase(HERO, Stance(), n, (560, 380))), "ms")
    line = "Gundam fires its beam rifle at Zaku"
    show("a new line of text", best_ms(lambda n: lettering.rendered(f"{line} {n}", 17, theme.TEXT)), "ms")


if __name__ == "__main__":
    main()
