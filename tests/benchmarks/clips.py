"""How long a minute of 720p takes to make, in processor time on all threads, with the table not yet baked.

    python -m tests.benchmarks.clips [RECORD ...] [--out FOLDER]

With no record, it films the highlights of each rule system's stored record, and a minute from the middle of the largest
shipped battle. A sheet of frames from each clip is left in the folder, to be looked at.
"""

import argparse
import os
import time
from pathlib import Path

import av
from PIL import Image

from game import new_battle
from game.bots.players import play_out, seat
from game.client.battle.clips.clip import MP4, Clip
from game.client.battle.clips.encoding import write_clip
from game.client.battle.clips.performance import count_frames
from game.files import records
from game.lab.chronicle.story import Story
from game.lab.chronicle.stretches import Stretch, highlights
from tests.benchmarks.measure import show


def battles(paths):
    for path in paths or sorted((Path(__file__).parent.parent / "data" / "records").glob("*.jsonl")):
        yield path.stem, records.read(path).battle()
    if not paths:
        yield "jaburo", play_out(new_battle("jaburo", 1, "operational"), seat(["quick", "quick"], 1))


def a_minute_of(story):
    first = story.last // 2
    for last in range(first, story.last + 1, 5):
        clip = Clip(story, (Stretch(first, last),))
        if count_frames(clip) >= 60 * MP4.rate:
            break
    return clip


def contact_sheet(path, count):
    sheet = Image.new("RGB", (1920, 1080))
    wanted = [count * nth // 9 for nth in range(9)]
    with av.open(str(path)) as file:
        chosen = (frame for number, frame in enumerate(file.decode(video=0)) if number in wanted)
        for nth, frame in enumerate(chosen):
            sheet.paste(frame.to_image().reduce(2), (nth % 3 * 640, nth // 3 * 360))
    sheet.save(path.with_suffix(".png"))


def command_line(description):
    """The records that are named, and the folder for what is made."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("records", nargs="*", type=Path)
    parser.add_argument("--out", type=Path, default=Path(os.environ["BLINDSIDE_HOME"]))
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    return arguments.records, arguments.out.resolve()


def main():
    paths, folder = command_line(__doc__)
    for name, battle in battles(paths):
        story = Story(battle, battle.setup.name)
        clip = a_minute_of(story) if name == "jaburo" else Clip(story, tuple(highlights(story)))
        path = folder / f"{name}.mp4"
        began = time.process_time()
        write_clip(clip, path)
        spent = time.process_time() - began
        count = count_frames(clip)
        minutes = count / MP4.rate / 60
        show(f"{name}, {minutes * 60:.0f} s: for each minute", spent / minutes, "s", most=120)
        show("  its size, for each minute", path.stat().st_size / 1e6 / minutes, "MB")
        contact_sheet(path, count)
    print(f"The clips are in {folder}")


if __name__ == "__main__":
    main()
