"""Something that floats over the table while a battle is played."""

from game.client.app import App
from game.client.battle.stage import Stage
from game.client.ui import Ui
from game.match.match import Match


class Panel:
    """To add one, subclass this and list it in `play.PANELS`.

    It reads the `match`, or the `stage` to keep in step with animations, and gives orders through a `Sender`.
    """

    def __init__(self, app: App, match: Match, stage: Stage) -> None:
        self.app = app
        self.match = match
        self.stage = stage

    def draw(self, ui: Ui) -> None:
        """Draw within `stage.area`, and above `stage.floor`."""
        raise NotImplementedError

    def reset(self) -> None:
        """The match has changed or the screen has closed: drop what was worked out, and cancel any job."""
