"""Frames into a file, through PyAV. They are encoded as they come, so a long clip takes no more memory."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from pathlib import Path

import av
import numpy as np
import pygame
from av.video.reformatter import Colorspace, VideoReformatter
from numpy.typing import NDArray
from PIL import Image

from game.client import sound, theme
from game.client.battle import glow, spectacle
from game.client.battle.clips.clip import GIF, Clip
from game.client.battle.clips.filming import Frame, frames
from game.client.jobs import Progress, unwatched
from game.client.view import surfaces
from game.files.folders import drafting

H264 = {"preset": "veryfast", "crf": "22"}
BT709 = 1  # FFmpeg's number for the colors of HD video
LOUDNESS = 0.8
GIF_COLORS = 255  # one more is for what has not changed since the last frame
OFF_PALETTE = 1.5  # how many times worse than at first a palette may fit, before another is chosen
LIGHTS = (spectacle.BEAM, spectacle.SHIELD, *glow.HEAT, *theme.SIDE, theme.GOLD, theme.RED, theme.WHITE)


@cache
def _voice(name: str) -> NDArray[np.float32]:
    return (sound.samples(sound.VOICES[name]) / 2**15).astype(np.float32)


class Soundtrack:
    """The game's sounds, mixed a frame at a time."""

    def __init__(self, rate: int) -> None:
        self._a_frame = sound.RATE // rate
        self._ringing = np.zeros(self._a_frame, np.float32)
        self._taken = 0

    def _at_least(self, samples: int) -> NDArray[np.float32]:
        return np.pad(self._ringing, (0, max(samples - len(self._ringing), 0)))

    def next(self, begun: Iterable[str]) -> av.AudioFrame:
        for voice in map(_voice, sorted(sound.VOICES.keys() & begun)):
            self._ringing = self._at_least(len(voice))
            self._ringing[: len(voice)] += voice
        now, self._ringing = np.split(self._at_least(self._a_frame), [self._a_frame])
        frame = av.AudioFrame.from_ndarray(np.tanh(now)[None] * np.float32(LOUDNESS), "fltp", "mono")
        frame.sample_rate = sound.RATE
        frame.pts = self._taken
        self._taken += self._a_frame
        return frame


def _write_mp4(clip: Clip, film: Iterable[Frame], path: Path) -> None:
    """H.264 and AAC with the index first, which phones, browsers and chat programs all play."""
    with av.open(str(path), "w", "mp4", container_options={"movflags": "+faststart"}) as file:
        video = file.add_stream("libx264", clip.kind.rate, H264)
        assert isinstance(video, av.VideoStream)
        codec = video.codec_context
        codec.width, codec.height = clip.size
        codec.thread_type = "FRAME"
        codec.colorspace = codec.color_primaries = codec.color_trc = BT709
        audio = file.add_stream("aac", sound.RATE * 2, layout="mono") if clip.sound else None
        soundtrack = Soundtrack(clip.kind.rate)
        converter = VideoReformatter()
        for nth, (surface, sounds) in enumerate(film):
            picture = av.VideoFrame.from_ndarray(_bytes_of(surface), "bgra")
            picture = converter.reformat(picture, format="yuv420p", dst_colorspace=Colorspace.ITU709)
            picture.pts = nth
            file.mux(video.encode(picture))
            if audio:
                file.mux(audio.encode(soundtrack.next(sounds)))
        file.mux(video.encode())
        if audio:
            file.mux(audio.encode())


def _bytes_of(surface: pygame.Surface) -> NDArray[np.uint8]:
    return surfaces.pixels_of(surface).copy().view(np.uint8).reshape(surface.height, surface.width, 4)


class Palette:
    """A frame's colors, with those of the shots and explosions that may follow. It is kept for as long as it fits."""

    def __init__(self, image: Image.Image) -> None:
        sample = image.copy()
        grounds = (theme.INK, image.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)))
        for nth, (light, ground, share) in enumerate(product(LIGHTS, grounds, (0, 0.35, 0.7))):
            assert isinstance(ground, tuple)
            sample.putpixel((nth, 0), theme.mix(light, ground, share))
        self._colors = sample.quantize(GIF_COLORS, Image.Quantize.MAXCOVERAGE, kmeans=1)
        chosen = np.reshape(self._colors.getpalette() or [], (-1, 3))
        self.argb = np.zeros((256, 4), np.uint8)
        self.argb[: len(chosen)] = np.insert(chosen, 0, 255, axis=1)
        self._first_error = self._error(image)

    def numbers(self, image: Image.Image) -> NDArray[np.uint8]:
        return np.asarray(image.quantize(palette=self._colors, dither=Image.Dither.NONE))

    def _error(self, image: Image.Image) -> float:
        sample = image.resize((96, 54), Image.Resampling.NEAREST)
        return float(np.abs(self.argb[self.numbers(sample), 1:].astype(int) - np.asarray(sample)).mean())

    def fits(self, image: Image.Image) -> bool:
        return self._error(image) <= self._first_error * OFF_PALETTE + 0.5


def _write_gif(clip: Clip, film: Iterable[Frame], path: Path) -> None:
    with av.open(str(path), "w", "gif") as file:
        video = file.add_stream("gif", clip.kind.rate)
        assert isinstance(video, av.VideoStream)
        codec = video.codec_context
        codec.width, codec.height = clip.size
        codec.pix_fmt = "pal8"
        palette: Palette | None = None
        for nth, (surface, _) in enumerate(film):
            image = surfaces.as_image(surface)
            if palette is None or not palette.fits(image):
                palette = Palette(image)
            picture = av.VideoFrame.from_ndarray((palette.numbers(image), palette.argb), "pal8")
            picture.pts = nth
            file.mux(video.encode(picture))
        file.mux(video.encode())


def write_clip(clip: Clip, path: Path, progress: Progress = unwatched) -> None:
    """If it fails, or `progress` raises, whatever was at that path is as it was."""
    write = _write_gif if clip.kind == GIF else _write_mp4
    with drafting(path) as draft:
        write(clip, frames(clip, progress), draft)
