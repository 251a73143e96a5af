"""Choosing the attack to make on each enemy. It draws nothing, and is slow enough for a job."""

from dataclasses import replace
from typing import NamedTuple

from game.client.jobs import Progress
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.options import Kind, Option
from game.engine.orders import AttackOrder, Order
from game.engine.standing_orders import StandingOrders
from game.engine.views import Preview, percent
from game.table.figure import Figure

TARGETS_A_STEP = 8


class Wishes(NamedTuple):
    """What the player has asked of an attack, and the standing orders that it would meet."""

    standing: StandingOrders
    weapon: Order | None = None  # an option's order; None takes the best for each target
    shots: int | None = None  # None is as many as can be paid for
    picks: frozenset[str] = frozenset()


class Aim(NamedTuple):
    option: Option
    order: AttackOrder
    preview: Preview
    weighed: tuple["Aim", ...] = ()  # each weapon's attack on the same target, if this is the best of them

    def detail_of(self, option: Option) -> str:
        """The words of a weapon's row, against this target."""
        previews = (aim.preview for aim in self.weighed if aim.option.order == option.order)
        return next(previews, Preview()).detail or option.detail

    @property
    def merit(self) -> tuple[float, ...]:
        """The greater is the better attack."""
        legal = not self.preview.refusal
        switches = len(self.order.picks)  # one that is on must not be dropped for a weapon that has no such choice
        if odds := self.preview.odds:
            # Of attacks that would be wholly defended, the one that threatens most costs the defender most.
            return legal, switches, odds.destroy, odds.mean_damage, odds.undefended.mean_damage
        return legal, switches, 0, -self.preview.distance


class Aims(NamedTuple):
    """The best attack on each target, by its id, in a battle or in the fork of a planned move."""

    battle: Battle
    by_target: dict[str, Aim]

    def focused(self, uid: str) -> Aim | None:
        """The attack on that unit, or else the most promising."""
        return self.by_target.get(uid) or max(self.by_target.values(), key=lambda aim: aim.merit, default=None)


def attack_options(battle: Battle) -> list[Option]:
    return [option for option in battle.options if option.kind is Kind.AIM]


def _allowed(battle: Battle, wishes: Wishes) -> list[Option]:
    options = attack_options(battle)
    chosen = [option for option in options if option.order == wishes.weapon and not option.refusal]
    return chosen or options


def targets(battle: Battle, wishes: Wishes) -> list[str]:
    """The enemies on the table, and any friend that an attack is offered on. With no attack on offer, nobody."""
    options = _allowed(battle, wishes)
    if not options or not battle.decision:
        return []
    offered = set[str]().union(*(option.targets for option in options))
    on_table = {uid: parts[Unit] for uid, parts in battle.state.items() if Figure in parts}
    rivals = battle.setup.lineup.rivals(battle.decision.side)
    return [uid for uid, unit in on_table.items() if unit.side in rivals or uid in offered]


def _volley(battle: Battle, option: Option, target: str, wishes: Wishes) -> Aim:
    """Unless a number was asked for, the most shots that go with the switches that are on."""
    assert isinstance(option.order, AttackOrder)
    picks = tuple(choice.key for choice in option.choices if choice.key in wishes.picks)
    most = max(min(wishes.shots or option.most, option.most), option.least)
    fewest = option.least if picks and not wishes.shots else most
    for shots in range(most, fewest - 1, -1):
        order = replace(option.order, target=target, shots=shots, picks=picks)
        preview = battle.preview(order, wishes.standing)
        if not preview.refusal:
            break
    if wishes.standing.answers:
        preview = _with_best_play(preview, battle.preview(order))
    return Aim(option, order, preview)


def _with_best_play(shown: Preview, best: Preview) -> Preview:
    """Where standing orders have changed the odds, say so, since the log will give the other figure."""
    if not (shown.odds and best.odds) or percent(shown.odds.destroy) == percent(best.odds.destroy):
        return shown
    note = f"That follows standing orders; at best play it is {percent(best.odds.destroy)}"
    return shown._replace(lines=(note, *shown.lines))


def best_aim(battle: Battle, target: str, wishes: Wishes) -> Aim | None:
    """The best attack on a target, or else the one whose refusal says most."""
    options = _allowed(battle, wishes)
    if not options:
        return None
    able = [option for option in options if target in option.targets]
    tried = able or [min(options, key=lambda option: bool(option.refusal))]
    weighed = tuple(_volley(battle, option, target, wishes) for option in tried)
    return max(weighed, key=lambda aim: aim.merit)._replace(weighed=weighed)


def assess(battle: Battle, wishes: Wishes, progress: Progress) -> Aims:
    by_target = {}
    for number, uid in enumerate(targets(battle, wishes), 1):
        if aim := best_aim(battle, uid, wishes):
            by_target[uid] = aim
        if number % TARGETS_A_STEP == 0:
            progress()
    return Aims(battle, by_target)
