"""A picture of each saved battle as it stands. They are made one at a time, only for rows in view, and kept on disk."""

import contextlib
import io
from collections import OrderedDict
from collections.abc import Sequence
from functools import partial
from hashlib import blake2b
from pathlib import Path

import pygame

from game.client.app import message_for
from game.client.jobs import Job, Jobs, Progress
from game.client.view.actors import actors_of
from game.client.view.table_view import picture
from game.files import records
from game.files.folders import user_folder, write_atomically
from game.match.shelf.entries import Entry

SIZE = (336, 216)  # pixels
FOLDER = "thumbnails"
MOST_HELD = 100


def _file_of(entry: Entry) -> Path:
    """A new title or comment does not change the picture."""
    subject = f"{entry.stamp.name}/{entry.identity}/{entry.orders}"
    return user_folder(FOLDER, f"{blake2b(subject.encode(errors='replace'), digest_size=10).hexdigest()}.jpg")


def _thumbnail(entry: Entry, progress: Progress) -> pygame.Surface:
    file = _file_of(entry)
    with contextlib.suppress(OSError, pygame.error):
        return pygame.image.load(file)
    record = records.read(entry.path)
    progress()
    actors = list(actors_of(record.steps[-1].state).values())
    made = picture(record.battle().table, SIZE, actors, margin=1.2, progress=progress)
    content = io.BytesIO()
    pygame.image.save(made, content, "jpg")
    with contextlib.suppress(OSError):
        write_atomically(file, content.getvalue())
    return made


def discard_all_but(entries: Sequence[Entry]) -> None:
    """Delete the pictures of battles that have gone, or gone on."""
    wanted = {_file_of(entry).name for entry in entries}
    for file in user_folder(FOLDER).glob("*.jpg"):
        if file.name not in wanted:
            with contextlib.suppress(OSError):
                file.unlink()


class Thumbnails:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._held: OrderedDict[Entry, pygame.Surface | str] = OrderedDict()
        self._making: Job[pygame.Surface] | None = None

    def of(self, entry: Entry) -> pygame.Surface | str | None:
        """The picture, or what is wrong with the record, or None until one of those is known."""
        if entry not in self._held and not self._making:
            hold = partial(self._hold, entry)
            self._making = self._jobs.start(partial(_thumbnail, entry), hold, lambda error: hold(message_for(error)))
        return self._held.get(entry)

    def _hold(self, entry: Entry, made: pygame.Surface | str) -> None:
        self._making = None
        self._held[entry] = made
        if len(self._held) > MOST_HELD:
            self._held.popitem(last=False)

    def close(self) -> None:
        if self._making:
            self._making.cancel()
            self._making = None
