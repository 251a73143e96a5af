"""Clips and the battle report. `tests/benchmarks/report.py` opens the report in a browser."""

import json
from concurrent.futures import CancelledError
from contextlib import closing
from html.parser import HTMLParser
from pathlib import Path

import av
import numpy as np
import pygame
import pytest
from PIL import Image
from typer.testing import CliRunner

from game.cli.main import app
from game.client.battle import note_marks
from game.client.battle.clips import dialog, encoding
from game.client.battle.clips.clip import GIF, MP4, Clip
from game.client.battle.clips.performance import Performance, count_frames
from game.client.battle.framing import bounds_of
from game.client.battle.report import page, plate, round_pictures, slider
from game.client.battle.spectacle import Projectile
from game.engine.components import Health
from game.files import records
from game.files.annotations import Annotation, Arrow, annotate
from game.lab.chronicle.story import Story
from game.lab.chronicle.stretches import Stretch, highlights
from game.lab.review.reviewing import glance
from game.render import lit_table
from game.render.skins import COARSE
from game.schema import InputError

RECORDS = Path(__file__).parent.parent / "data" / "records"
DUEL = RECORDS / "format-1-falling-stars.jsonl"
HOSTILE = '</script></title><img src="http://x/" onerror=alert(1)> {{ 7 * 7 }} & ザク'
SMALL = (320, 180)


@pytest.fixture(autouse=True)
def small_pictures(monkeypatch):
    monkeypatch.setattr(lit_table, "FINE", COARSE)
    monkeypatch.setattr(plate, "SIZE", (480, 320))
    monkeypatch.setattr(round_pictures, "SIZE", (360, 240))


def story_in(path):
    record = records.read(path)
    return Story.of(record.battle(), record.title, record.notes)


def annotated(folder, step, comment):
    """The duel with a note, a hostile title and a hostile name for one unit."""
    path = folder / "noted.jsonl"
    path.write_text(DUEL.read_text("utf-8").replace("Kestrel", "</script><b>K"), "utf-8")
    journal = records.Journal.resume(records.read(path))
    journal.note(title=HOSTILE)
    annotate(journal, step, Annotation(comment=comment, arrows=(Arrow(start=(5, 5, 0), end=(9, 9, 0)),)))
    annotate(journal, 999, Annotation(comment="Past the end"))
    return story_in(journal.path)


def replay(*options):
    return CliRunner().invoke(app, ["replay", str(DUEL), *map(str, options)], catch_exceptions=False)


@pytest.mark.parametrize("path", sorted(RECORDS.glob("format-1-*")), ids=lambda path: path.stem)
def test_the_camera_has_both_fighters_in_view_whenever_a_shot_flies(path):
    story = story_in(path)
    clip = Clip(story, tuple(highlights(story)), speed=3)
    shots = 0
    with closing(Performance(clip)) as now:
        for _ in now.frames():
            playback = now.playback
            flying = any(isinstance(effect, Projectile) and share < 0.2 for effect, share in playback.world.now.effects)
            if flying and playback.bout.pending:
                shots += 1
                camera = now.director.camera
                figures = [playback.actors[uid].figure for uid in playback.bout.pending.aims[0][:2]]
                assert pygame.FRect((0, 0), camera.size).contains(bounds_of(camera, figures))
        assert shots and playback.state is story.battle.state


def test_an_mp4_from_the_command_line_has_moving_pictures_and_sound(tmp_path):
    out = tmp_path / "new folder" / "Duel.MP4"
    replay("--clip", out, "--orders", "36-", "--size", "320x180", "--speed", 4)
    with av.open(str(out)) as file:
        pictures = [frame.to_ndarray(format="rgb24").astype(int) for frame in file.decode(video=0)]
    with av.open(str(out)) as file:
        sound = np.hstack([frame.to_ndarray() for frame in file.decode(audio=0)])
    assert len(pictures) == count_frames(Clip(story_in(DUEL), (Stretch(36, 37),), size=SMALL, speed=4))
    assert pictures[0].shape == (180, 320, 3) and np.abs(pictures[0] - pictures[-1]).mean() > 3
    assert np.abs(pictures[0][-3, 200] - (24, 28, 37)).max() <= 4  # the strip's color comes through
    assert np.abs(sound).max() > 0.1 and sound.size / 44100 == pytest.approx(len(pictures) / MP4.rate, abs=0.1)


def test_a_gif_waits_on_a_note_and_shows_it(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr(note_marks, "draw_comment", lambda ui, area, text: shown.append(text))
    story = annotated(tmp_path, 37, "Here")
    encoding.write_clip(Clip(story, (Stretch(37, 37),), GIF, SMALL, follows=False, speed=8), tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.size == SMALL and gif.info["loop"] == 0 and gif.n_frames > shown.count("Here") > GIF.rate


def test_cancelling_leaves_the_old_file_and_no_other(tmp_path):
    out = tmp_path / "clips" / "old.mp4"
    out.parent.mkdir()
    out.write_bytes(b"last week's")

    def cancel_halfway(share=None):
        if share and share > 0.5:
            raise CancelledError

    with pytest.raises(CancelledError):
        encoding.write_clip(Clip(story_in(DUEL), (Stretch(37, 37),), size=SMALL, speed=8), out, cancel_halfway)
    assert list(out.parent.iterdir()) == [out] and out.read_bytes() == b"last week's"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--clip", "a.avi"], "must end in .mp4 or .gif"),
        (["--clip", "a.mp4", "--rounds", "2-9"], "rounds 1 to 3, and no round 9"),
        (["--clip", "a.mp4", "--orders", "9-2"], "comes after the last"),
        (["--clip", "a.mp4", "--orders", "soon"], "a number or two"),
        (["--clip", "a.mp4", "--orders", "2", "--highlights"], "only one of"),
        (["--clip", "a.mp4", "--size", "641x360"], "must be even"),
        (["--clip", "a.mp4", "--speed", "nan"], "from 0.25 to 8"),
        (["--report", "a.html", "--clip", "a.mp4", "--camera", "drone"], "camera"),
        (["--highlights"], "add --clip"),
        (["--report", DUEL], "is an input"),
        (["--report", "."], "is a folder"),
    ],
)
def test_bad_options_are_named_and_nothing_is_written(options, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=message):
        replay(*options)
    assert not list(tmp_path.iterdir())


def test_a_stretch_is_picked_by_mouse_and_the_length_shown_is_the_files(driver, home, monkeypatch):
    monkeypatch.setitem(dialog.SIZES, GIF, (SMALL, GIF.size))
    driver.post(pygame.DROPFILE, file=str(DUEL))
    driver.press("Export", "A clip", "Round 2")
    chooser = driver.scene
    second = chooser.story.rounds[2]
    assert chooser.clip.stretches == (Stretch(second.start, second[-1]),)
    bar = driver.find("Stretch")
    driver.drag((bar.x + bar.width * second[-1] / 37, bar.centery), bar.midright)
    driver.press("From order +")
    assert chooser.clip.stretches == (Stretch(second.start + 1, 37),)
    driver.press("Round 3", "GIF", "320 × 180", "4×", "As I have framed it")
    assert chooser.clip.camera.focus == driver.app.scenes[-2].view.camera.focus
    length = chooser.length()
    driver.press("Make the clip", "OK")
    [made] = (home / "exports").iterdir()
    with av.open(str(made)) as file:
        assert length == f"{round(file.duration / av.time_base)} s long"


class Parsed(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.links, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data)

    @property
    def slider(self):
        return json.loads(next(text for text in self.texts if text.startswith('{"size"')))


def test_the_report_stands_alone_keeps_text_as_text_and_its_slider_ends_as_the_battle_did(tmp_path):
    story = annotated(tmp_path, 20, HOSTILE)
    text = page.report_page(story)
    parsed = Parsed(text)
    assert all(link.startswith(("data:", "#")) for link in parsed.links)
    assert parsed.texts.count(HOSTILE) == 3 and "<b>K" not in text and text.count("</script>") == 2
    assert sum(link.startswith("data:image/jpeg") for link in parsed.links) == len(story.rounds) + 2
    stops = parsed.slider["stops"]
    assert [stop["notes"] for stop in stops if "notes" in stop] == [[HOSTILE]]
    *_, health = [stop["changes"]["1"] for stop in stops if "1" in stop["changes"]][-1]
    left, full = story.battle.state["b1"][Health]
    assert health == pytest.approx(100 * left / full, abs=1) and stops[-1]["chances"] == ["0%", "100%"]


def test_a_report_gives_up_stops_and_pixels_to_keep_within_its_size(tmp_path, monkeypatch):
    monkeypatch.setattr(slider, "MOST_STOPS", 5)
    monkeypatch.setattr(page, "split", lambda battle, progress: glance(battle))
    replay("--report", tmp_path / "roomy.html")
    most = (tmp_path / "roomy.html").stat().st_size - 30_000
    monkeypatch.setattr(page, "MOST_BYTES", most)
    replay("--report", tmp_path / "tight.html")
    stops = Parsed((tmp_path / "tight.html").read_text("utf-8")).slider["stops"]
    assert (tmp_path / "tight.html").stat().st_size <= most and len(stops) <= 6 and "order 37" in stops[-1]["when"]


def test_the_window_reports_a_battle_that_has_not_begun(driver, home):
    record = records.read(DUEL)
    driver.post(pygame.DROPFILE, file=str(records.Journal.of(record.battle().at(0)).save_in()))
    driver.press("Export", "A battle report", "OK")
    [made] = (home / "exports").iterdir()
    assert "No order has been given yet" in made.read_text("utf-8")
    driver.press("Export", "A clip")
    assert driver.app.notice == "This battle has no orders yet"
