"""A clip's battle acted out in steps of one frame: the animation, the camera, the captions and the sounds."""

from collections.abc import Iterator, Sequence
from contextlib import closing

from game.client.battle import banners, result_card
from game.client.battle import spectacle as fx
from game.client.battle.audience import Audience, Beat
from game.client.battle.clips.clip import CARD_GAP, Clip, scale_of
from game.client.battle.clips.director import Director
from game.client.battle.note_marks import arrow_ends
from game.client.battle.playback import Playback
from game.client.jobs import Progress, unwatched
from game.engine.bouts import Herald
from game.engine.events import Attacked, Placed
from game.engine.views import LogLine
from game.files.annotations import BLANK
from game.lab.chronicle.stretches import Stretch
from game.table.figure import Figure

# Seconds, at the usual speed
BETWEEN_ORDERS = 0.15
SETTING_THE_SCENE = 0.5
TAKING_IT_IN = 1.2
CURTAIN = 0.2  # a fade to or from black, between two stretches


class Performance(Audience):
    """It draws nothing. At each frame that `frames` yields, its attributes say what is to be seen and heard."""

    def __init__(self, clip: Clip) -> None:
        self.clip = clip
        self.steps = clip.story.battle.steps
        self.playback = Playback(clip.story.battle.setup, self.steps[0].state, self)
        self.director = Director(clip.camera, clip.kind.cuts)
        self.stretch = clip.stretches[0]
        self.caption = LogLine("")
        self.acting = ""
        self.note = BLANK
        self.sounds: list[str] = []  # those that begin in this frame
        self.darkness = 0.0
        self._stride = clip.speed / clip.kind.rate  # seconds of the stage's time to a frame
        passages = clip.story.passages
        self._bouts = {step: each.bout for each in passages for step in range(each.first, each.last + 1)}

    def close(self) -> None:
        self.playback.close()

    # Watching the stage

    @property
    def yaw(self) -> float:
        return self.director.camera.yaw

    def hear(self, sound: str) -> None:
        self.sounds.append(sound)

    def look(self, uid: str, figures: Sequence[Figure], fighting: bool) -> float:
        self.acting = uid
        self._caption([beat for beat in self.playback.beats if isinstance(beat.event, Attacked)])
        if not self.clip.follows:
            return 0.0
        actors = self.playback.actors
        setting_out = [actors[beat.unit].figure for beat in self.playback.beats if beat.unit in actors]
        return self.director.look(figures if fighting else [*figures, *setting_out], fighting)

    def _caption(self, beats: list[Beat]) -> None:
        for event, lines, bout in beats:
            is_an_aside = bout.first and not event.herald(bout.units)  # unless it is about a unit
            headlines = [line for line in lines if not line.detail and (line.unit or not is_an_aside)]
            self.caption = headlines[-1] if headlines else self.caption

    def began(self, beats: list[Beat]) -> None:
        self._caption(beats)
        if any(isinstance(beat.event, Placed) for beat in beats) and self.clip.follows:
            self.director.look(self._standing(), fighting=False)

    def _standing(self) -> list[Figure]:
        return [actor.figure for actor in self.playback.actors.values() if not actor.wrecked]

    # Letting time pass

    def _frame(self, seconds: float) -> Iterator[None]:
        yield
        self.sounds = []
        self.playback.tick(seconds)
        self.director.tick(seconds)

    def _wait(self, seconds: float) -> Iterator[None]:
        for _ in range(round(seconds / self._stride)):
            yield from self._frame(self._stride)

    def _curtain(self, falling: bool) -> Iterator[None]:
        count = 0 if self.clip.kind.cuts else round(CURTAIN / self._stride)
        for nth in range(1, count + 1):
            self.darkness = nth / count if falling else 1 - nth / count
            yield from self._frame(self._stride)

    def _linger_on_a_note(self, step: int) -> Iterator[None]:
        """For as long at any speed."""
        self.note = self.clip.story.notes.get(step, BLANK)
        if self.clip.follows:
            self.director.look(arrow_ends(self.note.arrows), fighting=False)
        yield from self._wait(self.note.reading_time * self.clip.speed)
        self.note = BLANK

    def _set_the_scene(self, stretch: Stretch) -> None:
        self.stretch = stretch
        self.caption = LogLine(stretch.label)
        self.acting = ""
        self.playback.show(self.steps[: stretch.first])
        if not self.playback.bout.pending:
            self.playback.clear_card()
        if self.clip.follows and self.clip.story.round_of(stretch.first):
            self.director.look(self._standing(), fighting=False, at_once=True)

    def _announce_the_title(self) -> Iterator[None]:
        story = self.clip.story
        forces = " against ".join(force.name for force in story.battle.setup.forces)
        banner = fx.Banner(Herald(story.title, forces))
        self.playback.world.show(banner)
        self.playback.tick(banners.FADING)  # so that the first frame, which stands for the clip, shows it
        yield from self._wait(banner.seconds - banners.FADING)

    def _act(self, stretch: Stretch) -> Iterator[None]:
        for index in range(stretch.first, stretch.last + 1):
            if bout := self._bouts.get(index):
                self.director.card = (result_card.height(bout) + CARD_GAP) * scale_of(self.clip.size)
            self.playback.add(self.steps[index])
            self.playback.tick(0)
            seen = self.playback.busy
            while self.playback.busy:
                yield from self._frame(self._stride)
            yield from self._wait(BETWEEN_ORDERS * seen)
            yield from self._linger_on_a_note(index)

    def frames(self) -> Iterator[None]:
        for nth, stretch in enumerate(self.clip.stretches):
            if not nth:
                self._set_the_scene(stretch)
                yield from self._announce_the_title()
                if stretch.first == 1:
                    yield from self._linger_on_a_note(0)
            elif stretch.first == self.stretch.last + 1:
                self.stretch = stretch
            else:
                yield from self._curtain(falling=True)
                self._set_the_scene(stretch)
                yield from self._curtain(falling=False)
                yield from self._wait(SETTING_THE_SCENE)
            yield from self._act(stretch)
            yield from self._wait(TAKING_IT_IN)


def count_frames(clip: Clip, progress: Progress = unwatched) -> int:
    """Exactly, by a rehearsal."""
    count = 0
    with closing(Performance(clip)) as rehearsal:
        for _ in rehearsal.frames():
            progress()
            count += 1
    return count
