"""Choosing what a clip shows, and how."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle.clips.clip import GIF, KINDS, MP4, Clip
from game.client.battle.clips.performance import count_frames
from game.client.battle.clips.stretch_bar import StretchBar
from game.client.jobs import Progress
from game.client.latest import Latest
from game.client.ui import Ui
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog
from game.client.widgets.exporting import export
from game.client.widgets.form import Form
from game.client.widgets.waiting import wait_for
from game.engine.components import unit_names
from game.engine.options import Choice
from game.lab.chronicle.story import Story
from game.lab.chronicle.stretches import Stretch, highlights, of_orders
from game.render.camera import Camera

PARTS = (
    Choice("highlights", "Highlights", "The attacks that mattered most, and the finish"),
    Choice("whole", "The whole battle"),
    Choice("until", "Up to here", "From the start of this round to the moment that you were watching"),
    Choice("onward", "From here on", "From the moment that you were watching to the end"),
)
CAMERAS = (Choice("follow", "Follows the action"), Choice("framed", "As I have framed it"))
FILES = (Choice(".mp4", "MP4", "Smooth, small and with sound"), Choice(".gif", "GIF", "Best for a short stretch"))
SIZES = {MP4: ((854, 480), MP4.size, (1920, 1080)), GIF: ((640, 360), GIF.size, (1280, 720))}
SPEEDS = tuple(Choice(key, f"{key}×") for key in ("0.5", "1", "2", "4"))


def ask_for_a_clip(app: App, story: Story, now: int, camera: Camera, level: float | None) -> None:
    """The viewer is at the order `now`."""

    def first_offer() -> Clip:
        return Clip(story, tuple(highlights(story)), framing=camera, level=level)

    wait_for(app, first_offer, lambda clip: app.open(ClipDialog(app, clip, now)))


class ClipDialog(Dialog):
    """`clip` is as it has been chosen so far. It begins with the highlights."""

    def __init__(self, app: App, clip: Clip, now: int) -> None:
        super().__init__(app)
        self.clip = clip
        self.now = now
        self.suffix = ".mp4"
        story = self.story = clip.story
        round_began = story.rounds.get(story.round_of(now), range(now, now)).start
        self._parts = {"highlights": clip.stretches, "whole": (of_orders(story),)}
        if now:
            self._parts["until"] = (Stretch(min(round_began, now), now),)
        if 0 < now < story.last:
            self._parts["onward"] = (Stretch(now + 1, story.last),)
        self._bar = StretchBar(story, self._pick)
        self._frames: Latest[int] = Latest(app.jobs)
        self._names = unit_names(story.battle.state)

    def closed(self) -> None:
        self._frames.forget()

    def _change(self, clip: Clip) -> None:
        if clip != self.clip:
            self.clip = clip
            self._frames.forget()

    def _pick(self, first: int, last: int) -> None:
        self._change(replace(self.clip, stretches=(Stretch(first, last),)))

    def _choose_file(self, suffix: str) -> None:
        self.suffix = suffix
        self._change(replace(self.clip, kind=KINDS[suffix], size=KINDS[suffix].size))

    def _make(self) -> None:
        clip = self.clip

        def write(path: Path, progress: Progress) -> None:
            from game.client.battle.clips.encoding import write_clip  # PyAV is slow to load

            write_clip(clip, path, progress)

        export(self.app, self.story.title, self.suffix, write)

    # Drawing

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, "A clip", 820, 556)
        form = Form(self.app, body.x, body.y, body.width, 84)
        self._draw_what(ui, form)
        self._draw_how(ui, form)
        foot = FRect(body.right - 170, body.bottom - 40, 170, 40)
        ui.text(self.length(), body.x, foot.centery, 15, bold=True)
        ui.button(foot.move(-178, 0), "Cancel", self.close)
        ui.button(foot, "Make the clip", self.then(self._make), "primary")

    def length(self) -> str:
        frames = self._frames.exactly("the length", partial(count_frames, self.clip))
        if frames is None:
            return "Timing it…"
        minutes, seconds = divmod(round(frames / self.clip.kind.rate), 60)
        return f"{minutes} min {seconds} s long" if minutes else f"{seconds} s long"

    def _draw_what(self, ui: Ui, form: Form) -> None:
        clip = self.clip
        parts = [choice for choice in PARTS if choice.key in self._parts]
        part = next((key for key, stretches in self._parts.items() if stretches == clip.stretches), "")

        def choose(key: str) -> None:
            self._change(replace(clip, stretches=self._parts[key]))

        controls.segments(ui, form.row("Show"), parts, part, choose)
        self._bar.draw(ui, FRect(form.x + 5, form.y + 8, form.width - 10, 104), clip.stretches, self.now)
        form.y += 118
        form.note("Drag along the chart of the chances to pick a stretch, or click a round.")
        first, last = clip.stretches[0].first, clip.stretches[-1].last
        if len(clip.stretches) == 1:
            orders = range(first, last + 1)
            start = self._draw_end(form, "From order", self._first_words(orders))
            controls.stepper(ui, start, "From order", first, 1, last, partial(self._pick, last=last))
            end = self._draw_end(form, "To order", self._first_words(reversed(orders)))
            controls.stepper(ui, end, "To order", last, first, self.story.last, partial(self._pick, first))
        else:
            words = f"{len(clip.stretches)} highlights, between orders {first} and {last}"
            ui.text(words, form.x, form.row().centery)
            form.row()
        form.y += 8

    def _first_words(self, orders: Iterable[int]) -> str:
        """Of the first of these that the log has a headline for."""
        events = (event for order in orders for event in self.story.battle.steps[order].events)
        return next((line.text for event in events for line in event.lines(self._names) if not line.detail), "")

    def _draw_end(self, form: Form, name: str, words: str) -> FRect:
        """Returns the place for its number."""
        row = form.row(name)
        form.ui.text(words, row.x + 142, row.centery, 13, theme.MUTED, width=row.width - 142)
        return FRect(row.x, row.y, 130, row.height)

    def _draw_how(self, ui: Ui, form: Form) -> None:
        clip = self.clip
        sizes = {f"{width} × {height}": (width, height) for width, height in SIZES[clip.kind]}
        size = next(label for label, pixels in sizes.items() if pixels == clip.size)

        def choose_camera(key: str) -> None:
            self._change(replace(clip, follows=key == "follow"))

        def choose_size(label: str) -> None:
            self._change(replace(clip, size=sizes[label]))

        def choose_speed(key: str) -> None:
            self._change(replace(clip, speed=float(key)))

        controls.segments(ui, form.row("Camera"), CAMERAS, "follow" if clip.follows else "framed", choose_camera)
        controls.segments(ui, form.row("File"), FILES, self.suffix, self._choose_file)
        controls.segments(ui, form.row("Size"), [Choice(label, label) for label in sizes], size, choose_size)
        controls.segments(ui, form.row("Speed"), SPEEDS, f"{clip.speed:g}", choose_speed)
        if clip.kind == MP4:
            flip = partial(self._change, replace(clip, sound=not clip.sound))
            controls.switch(ui, form.row("Sound"), "With the game's sound", clip.sound, flip)
