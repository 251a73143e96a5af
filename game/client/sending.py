"""A set-up cannot be sent to another process, but its text can."""

import json
from functools import lru_cache
from pathlib import Path

from game.engine.setup import Setup
from game.files import codec


def setup_text(setup: Setup) -> str:
    """Without the map's picture, which no battle needs."""
    data = codec.setup_data(setup)
    data["scenario"]["map"].pop("image", None)
    return json.dumps(data)


@lru_cache(1)
def setup_from(text: str) -> Setup:
    """The last one is kept, and with it all that the bots have worked out about its table."""
    return codec.read_setup(json.loads(text), Path("set-up"))
