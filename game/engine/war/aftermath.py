"""What the end of a battle makes of a war: damage, experience, salvage, and who holds the place."""

from collections import Counter
from string import ascii_lowercase
from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.components import Health, Unit, Wreck
from game.engine.events import Destroyed
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design
from game.engine.steps import standing_steps
from game.engine.war.depot import Depot
from game.engine.war.muster import Squad, sides_of
from game.engine.war.state import Clash, Dispatch, Line, Pilot, War
from game.engine.war.turns import turn_over


class Fate(NamedTuple):
    """How a suit ended a battle. `design` is without its pilot's levels."""

    design: Design
    health: int
    kills: int


def _kills(battle: Battle) -> Counter[str]:
    """The enemies that each unit destroyed, and that the referee did not bring back."""
    state = battle.state
    events = (event for index in standing_steps(battle.steps) for event in battle.steps[index].events)
    killers = {event.unit: event.by for event in events if isinstance(event, Destroyed)}
    sides = {uid: parts[Unit].side for uid, parts in state.items() if Unit in parts}
    wrecks = [uid for uid in killers if uid in sides and Wreck in state[uid]]
    return Counter(killers[uid] for uid in wrecks if sides.get(killers[uid]) != sides[uid])


def _fates(battle: Battle, side: int, squad: Squad) -> list[Fate]:
    kills = _kills(battle)
    fates = []
    for number, design in enumerate((*(pilot.design for pilot in squad.pilots), *squad.levies), 1):
        uid = f"{ascii_lowercase[side]}{number}"
        parts = battle.state[uid]
        fates.append(Fate(design, 0 if Wreck in parts else parts[Health].left, kills[uid]))
    return fates


class Aftermath:
    """The winner holds the field, and after a draw the defender does."""

    def __init__(self, ruleset: Ruleset, war: War, clash: Clash, battle: Battle) -> None:
        assert battle.result
        self.ruleset = ruleset
        self.war = war
        self.clash = clash
        self.result = battle.result
        self.place = war.theater.places[clash.place]
        self.squads = sides_of(ruleset, war, clash)
        self.fates = [_fates(battle, side, squad) for side, squad in enumerate(self.squads)]
        defending = [squad.seat for squad in self.squads].index(clash.defender)
        self.holding = defending if self.result.winner is None else self.result.winner
        wrecks = self._wrecks(1 - self.holding)
        self.captured = sorted(wrecks, key=self._points, reverse=True)[: war.theater.captures]

    def _points(self, fate: Fate) -> int:
        return self.ruleset.designing.sheet(fate.design).points

    def _wrecks(self, side: int) -> list[Fate]:
        return [fate for fate in self.fates[side] if not fate.health]

    def _seasoned(self, depot: Depot, pilot: Pilot, fate: Fate, won: bool) -> tuple[Pilot, list[str]]:
        theater = self.war.theater
        schooling = theater.boons.academy * self.war.has_boon(depot.seat, "academy")
        gained = theater.experience.battle + theater.experience.win * won + theater.experience.kill * fate.kills
        gained += schooling
        after = pilot.having(
            experience=pilot.experience + gained, battles=pilot.battles + 1, kills=pilot.kills + fate.kills
        )
        news = [f"{fate.kills} {'kill' if fate.kills == 1 else 'kills'}"] if fate.kills else []
        news.append(f"+{gained} experience")
        if depot.levels(after) > depot.levels(pilot):
            news.append(f"promoted to level {depot.levels(after)}")
        return after, news

    def _battered(self, depot: Depot, pilot: Pilot, fate: Fate) -> tuple[Pilot, str]:
        if any(fate is taken for taken in self.captured):
            reserve = depot.outfitting.reseated(self.war.stock[self.war.theater.reserve], pilot.design)
            news = f"lost the {pilot.design.name} to the enemy, and now flies the reserve {reserve.name}"
            return pilot.having(design=reserve, damage=0), news
        full = depot.outfitting.health(pilot.design)
        left = min(max(fate.health, 0), full)
        news = "unharmed" if left == full else f"down to {left} of {full}" if left else "wrecked, and towed home"
        return pilot.having(damage=full - left), news

    def _settle(self, war: War, side: int, seat: int) -> tuple[War, list[Line]]:
        depot = Depot(self.ruleset, war, seat)
        won = self.result.winner == side
        outcome = "drawn" if self.result.winner is None else "won" if won else "lost"
        player = depot.player
        lines = []
        for before, fate in zip(self.squads[side].pilots, self.fates[side], strict=False):
            pilot, growth = self._seasoned(depot, before, fate, won)
            pilot, harm = self._battered(depot, pilot, fate)
            news = "; ".join([harm, *growth])
            player = player.with_pilot(pilot.with_deed(f"Round {war.round}, {self.place.name}, {outcome}: {news}"))
            lines.append(Line(player=seat, design=_likeness(before.design), words=f"{pilot.name}: {news}"))
        hulks = [fate.design for fate in self.captured] if side == self.holding else []
        lines += [Line(player=seat, design=_likeness(hulk), words=f"Salvage: a wrecked {hulk.name}") for hulk in hulks]
        destroyed = player.destroyed + sum(map(self._points, self._wrecks(1 - side)))
        player = player.having(hulks=(*player.hulks, *hulks), wins=player.wins + won, destroyed=destroyed)
        return war.with_player(seat, player), lines

    def settled(self) -> War:
        war = self.war
        lines = []
        for side, squad in enumerate(self.squads):
            if squad.seat is not None:
                war, own_lines = self._settle(war, side, squad.seat)
                lines += own_lines
        holder = self.squads[self.holding].seat
        attacker, defender = war.name_of(self.clash.attacker), war.name_of(self.clash.defender)
        headline = f"{defender} holds {self.place.name} against {attacker}"
        if holder == self.clash.attacker:
            war = war.having(holders=war.holders | {self.clash.place: holder})
            headline = f"{attacker} takes {self.place.name} from {defender}"
        dispatch = Dispatch(
            round=war.round,
            player=holder,
            headline=headline,
            verdict=self.result.verdict,
            lines=tuple(lines),
            ticket=self.clash.ticket,
        )
        return turn_over(war.having(unread=war.has_person(self.clash.parties)), dispatch)


def _likeness(design: Design) -> Design:
    """Enough for a portrait. A photo is left out, since the file would hold it again for every battle."""
    return design.model_copy(update={"picture": ""})
