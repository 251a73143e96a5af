"""Words for Momentum."""

from game.engine.components import SIDES
from game.engine.log import Data, Describe, Names
from game.engine.views import LogLine
from game.rulesets.mechastellar.pools.exchange import pool
from game.rulesets.mechastellar.pools.log import POOLS


def _spend(data: Data, names: Names) -> list[LogLine]:
    what, pools = " + ".join(map(str.capitalize, data["picks"])), tuple(map(pool, data["pools"]))
    total = pools[data["unit"] == data["target"]].total
    text = f"{SIDES[data['side']]} buys {what} for {data['cost']}: {total}"
    return [LogLine(text, detail=True, flash=what, over=data["unit"], pools=pools)]


def _momentum(data: Data, names: Names) -> list[LogLine]:
    return [LogLine(f"{SIDES[data['side']]} gains {data['gain']} Momentum for {data['why']}, and has {data['left']}")]


LOG: dict[str, Describe] = {**POOLS, "spend": _spend, "momentum": _momentum}
