"""Each round of a battle in a few plain sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from game.engine.bouts import Bout
from game.engine.components import Disabled, Snapshot, Unit, lineup_in
from game.engine.events import Attacked, Damaged, Destroyed, Moved, PutOutOfAction, Scored, SideLeft
from game.engine.passages import Passage
from game.engine.result import WHY_OUT
from game.engine.sides import listed
from game.engine.story.events import GoalChanged, ItemHandled, LeftByAnExit, Narrated
from game.engine.views import percent
from game.lab.chronicle.story import Story
from game.table.figure import Figure, distance

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
MOST_FALLS_TOLD = 3
MOST_NAMED = 4
LONG_ODDS = 0.3  # a kill with no better chance is remarked on
SHORT_ODDS = 0.7  # and so is an escape from no worse a one
LONG_RANGE = 18  # inches
NOTABLE_SWING = 0.1
NOTABLE_GAP = 2  # inches


class Fall(NamedTuple):
    """A unit going out of the fight."""

    event: Destroyed | PutOutOfAction
    passage: Passage


def counted(count: int, noun: str) -> str:
    return f"{NUMBERS[count] if count < len(NUMBERS) else count} {noun}{'s' * (count != 1)}"


def rise(before: float, after: float) -> str:
    return f"from {percent(before)} to {percent(after)}".replace("<", "under ").replace(">", "over ")


def falls_in(passages: Sequence[Passage]) -> list[Fall]:
    """A unit that is disabled and then destroyed falls once, in the second way."""
    falls = {}
    for passage in passages:
        for event in passage.events:
            if isinstance(event, Destroyed | PutOutOfAction):
                falls[event.unit] = Fall(event, passage)
    return list(falls.values())


def _gap(state: Snapshot) -> float | None:
    """Between the nearest two units that are enemies."""
    teams = lineup_in(state).teams
    figures = defaultdict(list)
    for parts in state.values():
        if Unit in parts and Figure in parts and Disabled not in parts:
            figures[teams[parts[Unit].side]].append(parts[Figure])
    pairs = ((one, other) for ours, theirs in combinations(figures.values(), 2) for one in ours for other in theirs)
    return min((distance(*pair) for pair in pairs), default=None)


def _chance_words(bout: Bout) -> str:
    assert bout.chance
    return percent(bout.chance.destroy) + " at best play" * bout.chance.best_play


class _Round:
    """Each method gives none, one or a few sentences."""

    def __init__(self, story: Story, orders: range, passages: Sequence[Passage]) -> None:
        self.story = story
        self.lineup = story.battle.setup.lineup
        self.sides = self.lineup.names
        self.orders = orders
        self.passages = passages
        self.before = story.battle.steps[orders.start - 1].state
        self.after = story.battle.steps[orders[-1]].state
        self.units = {uid: parts[Unit] for uid, parts in self.after.items() if Unit in parts}
        self.events = [event for passage in passages for event in passage.events]
        self.bouts = [passage.bout for passage in passages if passage.bout]
        already_out = {uid for uid, parts in self.before.items() if Disabled in parts}
        self.falls = [fall for fall in falls_in(passages) if fall.event.unit not in already_out]

    def name(self, uid: str) -> str:
        unit = self.units[uid]
        return f"{self.sides[unit.side]}'s {unit.name}"

    def deployment(self) -> Iterator[str]:
        placed = Counter(unit.side for uid, unit in self.units.items() if Figure in self.after[uid])
        forces = [f"{self.sides[side]} set out {counted(placed[side], 'unit')}" for side in sorted(placed)]
        counts = set(placed.values())
        if len(placed) == len(self.story.battle.setup.sides) and len(counts) == 1:
            forces = [f"Each side set out {counted(max(counts), 'unit')}"]
        yield f"{listed(forces)}." if forces else "No unit has been set out yet."
        if gap := _gap(self.after):
            yield f"The nearest were {gap:.0f}″ apart."

    def _maneuvers(self) -> str:
        before, after = _gap(self.before), _gap(self.after)
        if before is not None and after is not None and abs(before - after) >= NOTABLE_GAP:
            way = "closed" if after < before else "widened"
            return f"The gap between the forces {way} from {before:.0f}″ to {after:.0f}″, and nobody attacked."
        if movers := {event.unit for event in self.events if isinstance(event, Moved)}:
            return f"{counted(len(movers), 'unit').capitalize()} moved, and nobody attacked."
        return "Nobody moved or attacked."

    def fighting(self) -> Iterator[str]:
        attacks: Counter[int] = Counter()
        for bout in self.bouts:
            attacks.update({bout.side(shot.unit) for shot in bout.shots})
        damage: Counter[int] = Counter()
        for event in self.events:
            if isinstance(event, Damaged) and event.by in self.units:
                side = self.units[event.by].side
                damage[side] += event.amount * self.lineup.hostile(side, self.units[event.unit].side)
        if not attacks:
            yield self._maneuvers()
            return
        sides = sorted(attacks, key=lambda side: (-damage[side], -attacks[side], side))

        def deed(side: int) -> str:
            tries = counted(attacks[side], "attack")
            if damage[side]:
                return f"{self.sides[side]} did {damage[side]:,} damage in {tries}"
            return f"{self.sides[side]}'s {tries} did no damage"

        first, *others = map(deed, sides)
        if not others:
            yield f"{first}, with no reply." if damage.total() else f"{first}."
        elif damage.total():
            yield f"{first}, while {listed(others)}."
        else:
            yield f"The sides traded {counted(attacks.total(), 'attack')}, and did each other no damage."

    def _manner(self, fall: Fall) -> str:
        """How a kill was made: with what, from where, and against what odds."""
        by, victim = fall.event.by, fall.event.unit
        attacks = [event for event in fall.passage.events if isinstance(event, Attacked)]
        attack = next((each for each in reversed(attacks) if (each.unit, each.target) == (by, victim)), None)
        if attack is None:
            return ""
        has_a_name = attack.weapon and not attack.weapon[0].islower()  # and is no mere rating, such as "attack C"
        words = f" with its {attack.weapon}" if has_a_name else ""
        before = self.story.battle.steps[fall.passage.first - 1].state
        figures = [before[uid][Figure] for uid in (by, victim) if Figure in before.get(uid, ())]
        if attack.style != "blade" and len(figures) == 2 and (reach := distance(*figures)) >= LONG_RANGE:
            words += f" from {reach:.0f}″ away"
        if attack.advantages:
            words += f", helped by {listed(attack.advantages)}"
        bout = fall.passage.bout
        if bout and bout.first and bout.first.target == victim and bout.chance and 0 < bout.chance.destroy <= LONG_ODDS:
            words += f", though the chance was only {_chance_words(bout)}"
        return words

    def _fall(self, fall: Fall) -> str:
        by, victim = fall.event.by, fall.event.unit
        verb = "destroyed" if isinstance(fall.event, Destroyed) else "knocked out"
        if by not in self.units or by == victim:
            return f"{self.name(victim)} was {verb}."
        if self.units[by].side == self.units[victim].side:
            return f"{self.name(victim)} was {verb} by its own side's {self.units[by].name}."
        if not self.lineup.hostile(self.units[by].side, self.units[victim].side):
            return f"{self.name(victim)} was {verb} by an ally, {self.name(by)}."
        return f"{self.name(by)} {verb} {self.name(victim)}{self._manner(fall)}."

    def losses(self) -> Iterator[str]:
        if len(self.falls) <= MOST_FALLS_TOLD:
            yield from map(self._fall, self.falls)
            return
        fallen = [self.units[fall.event.unit] for fall in self.falls]
        for side in sorted({unit.side for unit in fallen}):
            names = [unit.name for unit in fallen if unit.side == side]
            lost = listed(names) if len(names) <= MOST_NAMED else counted(len(names), "unit")
            yield f"{self.sides[side]} lost {lost}."
        costliest = max(self.falls, key=lambda fall: self.units[fall.event.unit].points)
        yield f"The costliest loss came when {self._fall(costliest)}"

    def close_calls(self) -> Iterator[str]:
        if len(self.falls) > 1:
            return
        fallen = {fall.event.unit for fall in self.falls}
        survived = [(bout, bout.first) for bout in self.bouts if bout.first and bout.first.target not in fallen]
        escapes = [(bout.chance.destroy, bout, shot) for bout, shot in survived if bout.chance]
        chance, bout, shot = max(escapes, key=lambda escape: escape[0], default=(0, None, None))
        if bout and shot and chance >= SHORT_ODDS:
            attack = f"an attack by {bout.name(shot.unit)}"
            yield f"{self.name(shot.target)} came through {attack} whose chance of a kill was {_chance_words(bout)}."
            return
        taken: Counter[str] = Counter()
        for event in self.events:
            if isinstance(event, Damaged) and event.unit not in fallen:
                taken[event.unit] += event.amount
        if not fallen and taken.total():
            [(uid, amount)] = taken.most_common(1)
            alone = amount == taken.total()
            yield f"Only {self.name(uid)} was hurt." if alone else f"{self.name(uid)} suffered most, taking {amount:,}."

    def scores(self) -> Iterator[str]:
        held = defaultdict(list)
        for event in self.events:
            if isinstance(event, Scored):
                held[event.side].append(event.objective)
        if held:
            yield "; ".join(f"{self.sides[side]} scored for {listed(held[side])}" for side in sorted(held)) + "."

    def departures(self) -> Iterator[str]:
        for event in self.events:
            if isinstance(event, SideLeft):
                yield f"{self.sides[event.side]} left the battle: {WHY_OUT[event.why]}."

    def plot(self) -> Iterator[str]:
        """What came of the mission's own story. Of each goal, only the round's last news is told."""
        names = self.story.battle.setup.lineup.names
        goals = {(event.side, event.words): event for event in self.events if isinstance(event, GoalChanged)}
        for event in self.events:
            if isinstance(event, ItemHandled):
                yield f"{self.name(event.unit)} {event.past} the {event.item}."
            elif isinstance(event, LeftByAnExit):
                yield f"{self.name(event.unit)} escaped by the {event.exit}."
            elif isinstance(event, Narrated) and event.side is not None:
                yield f"{names[event.side]} called up the {event.group} for round {event.round}."
        for goal in goals.values():
            yield f"{names[goal.side]}'s goal “{goal.words}”: {goal.news.removeprefix('goal ')}."

    def outlook(self) -> Iterator[str]:
        battle = self.story.battle
        if battle.result and self.orders[-1] == self.story.last:
            yield f"{battle.result.verdict}."
            return
        chances = self.story.review.chances
        before, after = chances[self.orders.start - 1], chances[self.orders[-1]]
        side = max(battle.setup.sides, key=lambda side: after[side] - before[side])
        if after[side] - before[side] >= NOTABLE_SWING:
            yield f"{self.lineup.team_name(side)}'s estimated chance of winning rose {rise(before[side], after[side])}."


class Chapter(NamedTuple):
    """A round, or with the number 0 deployment."""

    number: int
    orders: range
    passages: list[Passage]
    words: str


def chapters(story: Story) -> list[Chapter]:
    by_round = defaultdict(list)
    for passage in story.passages:
        by_round[passage.round].append(passage)
    found = []
    for number, orders in story.rounds.items():
        told = _Round(story, orders, by_round[number])
        parts = (told.fighting, told.losses, told.close_calls, told.scores) if number else (told.deployment,)
        sentences = [sentence for part in (*parts, told.plot, told.departures, told.outlook) for sentence in part()]
        found.append(Chapter(number, orders, by_round[number], " ".join(sentences)))
    return found
