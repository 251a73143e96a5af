"""An answer to a decision, while it is being put together."""

from dataclasses import replace
from functools import partial

from game.client.app import App
from game.client.battle.demolishing import Demolishing
from game.client.battle.moving import Moving
from game.client.battle.placing import Placing
from game.client.battle.sender import Sender
from game.client.battle.stage import Stage
from game.client.latest import Latest
from game.client.ui import Action
from game.client.widgets import dialogs
from game.engine.battle import Battle
from game.engine.options import Decision, Kind, Option
from game.engine.orders import MoveOrder, NumberOrder, Order, PlaceOrder, SeveralOrder
from game.engine.views import Preview

SPATIAL = (Kind.MOVE, Kind.PLACE, Kind.PIECE)


class Draft:
    """What has been picked and set so far for each option, and which way of moving or placing is in hand."""

    def __init__(self, app: App, stage: Stage, battle: Battle, decision: Decision, sender: Sender) -> None:
        self.app = app
        self.stage = stage
        self.battle = battle
        self.decision = decision
        self.sender = sender
        self.options = battle.options
        usable = [option for option in self.options if not option.refusal]
        self.selects = {option.order.unit: option for option in usable if option.role == "select"}
        self.ends = [option for option in self.options if option.role == "end"]
        self.several = next((option for option in usable if option.kind is Kind.SEVERAL), None)
        """The SEVERAL option that a click on a unit picks for."""
        self.spatial: Moving | Placing | Demolishing | None = None
        self._picks: dict[Order, list[str]] = {}
        self._numbers: dict[Order, int] = {}
        self._previews: dict[Order, Latest[Preview]] = {}
        first = next((option for option in usable if option.kind in SPATIAL), None)
        if first and not (first.kind is Kind.PLACE and self.selects):
            self.take_up(first)

    def close(self) -> None:
        if self.spatial:
            self.spatial.close()
        for preview in self._previews.values():
            preview.forget()

    def take_up(self, option: Option) -> None:
        """Give the mouse to a MOVE, PLACE or PIECE option."""
        if self.spatial:
            self.spatial.close()
        if isinstance(option.order, PlaceOrder):
            self.spatial = Placing(self.app.jobs, self.stage.view, self.battle, option.order, self.sender.give)
        elif isinstance(option.order, MoveOrder):
            self.spatial = Moving(self.app, self.stage, self.battle, option.order, self.sender.give)
        else:
            self.spatial = Demolishing(self.app.jobs, self.stage, self.battle, option, self.sender.give)

    def choose(self, option: Option) -> None:
        """Give an option's order as it has been drafted, once any warning is confirmed."""
        give = partial(self.sender.give, self.order_for(option))
        if option.warning:
            dialogs.confirm(self.app, f"{option.label}?", option.warning, "Do it", give)
        else:
            give()

    def choosing(self, option: Option) -> Action | None:
        """What a button for an option does, or None while it cannot be chosen."""
        if option.refusal or (option.kind is Kind.SEVERAL and len(self.picks(option)) < option.least):
            return None
        return partial(self.take_up if option.kind in SPATIAL else self.choose, option)

    def order_for(self, option: Option) -> Order:
        order = option.order
        if option.kind is Kind.SEVERAL and isinstance(order, SeveralOrder):
            picks = self.picks(option)
            return replace(order, picks=tuple(choice.key for choice in option.choices if choice.key in picks))
        if option.kind is Kind.NUMBER and isinstance(order, NumberOrder):
            return replace(order, value=self.number(option))
        return order

    @property
    def main_options(self) -> list[Option]:
        """Those on the main button: the ways to end or, with none, confirming the picks. A prompt has none."""
        if self.decision.reaction:
            return []
        return self.ends or ([self.several] if self.several else [])

    # NUMBER options

    def number(self, option: Option) -> int:
        assert isinstance(option.order, NumberOrder)
        return self._numbers.get(option.order, min(max(option.order.value, option.least), option.most))

    def set_number(self, option: Option, value: int) -> None:
        self._numbers[option.order] = value

    # SEVERAL options

    def picks(self, option: Option) -> list[str]:
        """The keys that are picked, oldest first."""
        return self._picks.setdefault(option.order, [])

    def toggle(self, option: Option, key: str) -> None:
        """Pick or unpick. One pick too many drops the oldest."""
        self.several = option
        picks = self.picks(option)
        if key in picks:
            picks.remove(key)
        else:
            picks.append(key)
        if len(picks) > option.most:
            del picks[0]

    def preview(self, option: Option) -> Preview | None:
        """What the picks would come to, once there are enough of them and a job has worked it out."""
        if len(self.picks(option)) < option.least:
            return None
        order = self.order_for(option)
        standing = self.sender.match.standing
        latest = self._previews.setdefault(option.order, Latest(self.app.jobs))
        return latest.ask((order, standing), lambda _: self.battle.preview(order, standing))
