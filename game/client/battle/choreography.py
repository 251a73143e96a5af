"""What the stage does for each event, and in what order: aim, dice, the shot, and then what comes of it."""

import math
from collections.abc import Sequence

from game.client.battle import spectacle as fx
from game.client.battle.audience import Audience, Beat
from game.client.battle.gunplay import FALL, Gunplay, Script
from game.client.battle.stage_world import StageWorld
from game.client.battle.tweens import Walk, length_of
from game.client.view.actors import Actor, actors_of, share_lost
from game.client.view.marks import feet_of
from game.client.view.paths import over_terrain
from game.engine import telling
from game.engine.bouts import Bout, Herald, Shot
from game.engine.breakage import table_in
from game.engine.breakage_events import Collapsed, Fell, PieceHit
from game.engine.components import Health, Snapshot
from game.engine.events import Damaged, Destroyed, Moved, Placed
from game.engine.setup import Setup
from game.table.figure import Figure
from game.table.table import Table

PACE = 13  # inches a second
LONGEST_WALK = 1.1  # seconds, as are the rest
TAKING_AIM = 0.2
READING_DICE = 0.2
READING_WORDS = 0.3
PLACING = 0.1
SHIFTING = 0.35


def _shot_so_far(before: Bout, after: Bout) -> Shot | None:
    """The last shot of `after` as it stood `before`, unless it is new."""
    if before.first != after.first or len(before.shots) < len(after.shots):
        return None
    earlier = before.shots[len(after.shots) - 1]
    return None if earlier.fate and after.pending else earlier


def _sound_of(herald: Herald) -> str:
    if herald.final:
        return "round" if herald.side is None else "victory"
    if herald.pools:
        return "dice"
    return "round" if herald.side is None else "score"


class Choreography:
    """`bout` and `health` are as they are being shown."""

    def __init__(self, setup: Setup, state: Snapshot, world: StageWorld, audience: Audience) -> None:
        self.laid_out = setup.table
        self.world = world
        self.audience = audience
        self.gunplay = Gunplay(setup.table, world, audience)
        self.bout = telling.no_bout(setup.ruleset.rules, state)
        self.health: dict[str, Health] = {}

    @property
    def table(self) -> Table:
        return self.gunplay.table

    @property
    def actors(self) -> dict[str, Actor]:
        return self.world.now.actors

    # Between steps

    def _cast_for(self, state: Snapshot) -> dict[str, Actor]:
        """A state's miniatures. One whose shot waits on a prompt keeps its aim."""
        cast = actors_of(state)
        waiting = self.bout.pending
        for aim in waiting.aims if waiting else ():
            if aim.style and aim.unit in cast and aim.unit in self.actors:
                cast[aim.unit] = cast[aim.unit]._replace(facing=self.actors[aim.unit].facing)
        return cast

    def settle(self, state: Snapshot) -> None:
        self.health = {uid: parts[Health] for uid, parts in state.items() if Health in parts}
        self.world.cast(self._cast_for(state))
        self.gunplay.table = table_in(self.laid_out, state)

    def ease_into(self, state: Snapshot) -> Script:
        """Make whatever turns and shifts no event has shown, such as a last facing or a hop."""
        seconds = 0.0
        for uid, goal in self._cast_for(state).items():
            if not (actor := self.actors.get(uid)) or actor.wrecked:
                continue
            seconds = max(seconds, self.gunplay.turn(uid, goal.facing))
            path = [feet_of(actor.figure), feet_of(goal.figure)]
            if (length := length_of(path)) > 0.05:
                self.world.play(uid, Walk(path, backing=True, jumps=((0, length),)), SHIFTING)
                seconds = max(seconds, SHIFTING)
        yield seconds

    # Before an event takes effect

    def lead_up_to(self, beats: Sequence[Beat]) -> Script:
        """The camera's move, and whatever the events add to the result card, without giving away how it ends."""
        if ends := self._ends_of_moves(beats):
            yield self.audience.look(beats[0].unit, ends, fighting=False)
        if isinstance(hit := beats[0].event, PieceHit) and hit.style:
            yield from self.gunplay.batter(hit.unit, hit.style, hit.at)
        after = beats[-1].bout
        if not after.shots or after == self.bout:
            return
        shot = after.shots[-1]
        so_far = _shot_so_far(self.bout, after)
        if so_far is None:
            so_far = shot._replace(pools=(), fate=None, word="")
            self.bout = after.amended(**so_far._asdict())
            yield max(self._look_at(after), self.gunplay.take_aim(shot), TAKING_AIM)
        if len(shot.pools) > len(so_far.pools) and self.audience.reads:
            self.bout = self.bout.amended(pools=shot.pools)
            yield from self._roll(shot, first=len(so_far.pools))
        if shot.fate and not so_far.fate:
            yield from self.gunplay.fire(shot)

    def _ends_of_moves(self, beats: Sequence[Beat]) -> list[Figure]:
        ends = []
        for event, _, _ in beats:
            if isinstance(event, Moved) and (actor := self.actors.get(event.unit)):
                x, y, feet = self._walk_of(actor, event).path[-1]
                ends.append(actor.figure._replace(x=x, y=y, feet=feet))
        return ends

    def _look_at(self, bout: Bout) -> float:
        assert bout.first
        fighters = {uid for aim in (*bout.first.aims, *bout.shots[-1].aims) for uid in (aim.unit, aim.target)}
        figures = [actor.figure for uid, actor in self.actors.items() if uid in fighters]
        return self.audience.look(bout.first.unit, figures, fighting=True)

    def _roll(self, shot: Shot, first: int) -> Script:
        if any(pool.dice for pool in shot.pools[first:]):
            self.audience.hear("dice")
            if not self.audience.calm:
                self.world.show(fx.Rolling(first))
            yield fx.TUMBLE
        yield READING_DICE

    # As it does

    def take_effect(self, beats: Sequence[Beat], state: Snapshot) -> None:
        """Change what is known, which is all that need be done if nobody watches."""
        self.bout = beats[-1].bout
        for event, _, _ in beats:
            if isinstance(event, Damaged) and (actor := self.actors.get(event.unit)):
                health = self.health[event.unit] = self.health[event.unit]._replace(left=event.left)
                self.world.put(actor._replace(damage=share_lost(health)))
            elif isinstance(event, Collapsed):
                self.gunplay.table = table_in(self.laid_out, state)
            elif isinstance(event, Placed):
                for placed in actors_of({event.unit: state[event.unit]}).values():
                    self.world.put(placed)

    def act_out(self, beats: Sequence[Beat]) -> Script:
        on_stage = [(beat.event, self.actors[beat.unit]) for beat in beats if beat.unit in self.actors]
        walks = {actor.uid: self._walk_of(actor, event) for event, actor in on_stage if isinstance(event, Moved)}
        falling = [actor for event, actor in on_stage if isinstance(event, Destroyed)]
        for event, actor in on_stage:
            if isinstance(event, Damaged):
                self.gunplay.wound(actor)
        for actor in falling:
            self.gunplay.fell(actor)
        waits = [*map(self._bring_down, beats), *map(self._announce, beats)]
        yield max(self._set_off(walks), FALL if falling else 0, *waits)
        for actor in falling:
            self.gunplay.wreck(actor)

    def _bring_down(self, beat: Beat) -> float:
        """Act out a collapse or a fall, and say how long play waits for it."""
        event = beat.event
        if isinstance(event, Collapsed):
            self.gunplay.raze(event.at, event.size)
            return SHIFTING
        if isinstance(event, Fell) and (actor := self.actors.get(event.unit)):
            path = [feet_of(actor.figure), event.at]
            if length_of(path):
                self.world.play(event.unit, Walk(path, backing=True, jumps=()), SHIFTING)
                return SHIFTING
        return 0.0

    def _walk_of(self, actor: Actor, move: Moved) -> Walk:
        _, *legs = move.path

        def inches_along(count: int) -> float:
            return length_of(over_terrain(self.table, actor.figure, legs[:count]))

        jumps = [(inches_along(index), inches_along(index + 1)) for index, leg in enumerate(legs) if leg.gait == "jump"]
        path = over_terrain(self.table, actor.figure, legs)
        if self.table.space:
            jumps = [(0, length_of(path))]
        return Walk(path, any(leg.gait == "back" for leg in legs), tuple(jumps))

    def _set_off(self, walks: dict[str, Walk]) -> float:
        """A group arrives together."""
        longest = max((length_of(walk.path) for walk in walks.values()), default=0)
        if not longest:
            return 0.0
        seconds = min(math.hypot(longest / PACE, 0.2), LONGEST_WALK)
        for uid, walk in walks.items():
            self.world.play(uid, walk, seconds)
        self.audience.hear("jump" if any(walk.jumps for walk in walks.values()) else "step")
        return seconds

    def _announce(self, beat: Beat) -> float:
        """Show an event's banner and floating words, and say how long play waits for them."""
        seconds = PLACING if isinstance(beat.event, Placed) else 0.0
        for line in beat.lines:
            if line.flash and line.over in self.actors:
                self._float(line.flash, self.actors[line.over].figure)
                seconds = READING_WORDS
        herald = beat.event.herald(self.bout.units)
        if herald and self.audience.reads:
            banner = fx.Banner(herald, self.audience.calm)
            self.world.dismiss(fx.Banner)
            self.world.show(banner)
            self.audience.hear(_sound_of(herald))
            seconds = banner.pause
        return seconds

    def _float(self, text: str, figure: Figure) -> None:
        others = [effect for effect, _ in self.world.now.effects if isinstance(effect, fx.FloatingText)]
        rows = {other.row for other in others if other.over.at == figure.at}
        free_row = min(set(range(len(rows) + 1)) - rows)
        self.world.show(fx.FloatingText(text, figure, free_row, self.audience.calm))
