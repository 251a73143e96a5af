"""Sound effects, synthesized from noise and sweeps."""

import contextlib

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.system_errors import system_errors_hidden

RATE = 22050
# seconds, first and last pitch, share of noise, smoothing in samples, pulses, loudness
VOICES = {
    "click": (0.04, 900, 700, 0.1, 2, 1, 0.25),
    "step": (0.45, 90, 60, 0.5, 30, 3, 0.7),
    "bullet": (0.32, 160, 110, 0.85, 4, 4, 0.6),
    "beam": (0.40, 1900, 180, 0.12, 2, 1, 0.5),
    "shell": (0.45, 130, 40, 0.7, 14, 1, 0.9),
    "missile": (0.55, 250, 700, 0.85, 8, 1, 0.55),
    "blade": (0.30, 500, 1500, 0.4, 3, 1, 0.5),
    "damage": (0.20, 210, 70, 0.6, 8, 1, 0.7),
    "destroyed": (1.10, 80, 25, 0.8, 36, 1, 1.0),
    "round": (0.50, 520, 520, 0.0, 1, 2, 0.3),
    "refused": (0.18, 190, 150, 0.0, 1, 2, 0.35),
}


def samples(name: str) -> NDArray[np.int16]:
    seconds, first, last, noise, smoothing, pulses, loudness = VOICES[name]
    along = np.linspace(0, 1, int(seconds * RATE), endpoint=False)
    tone = np.sin(np.cumsum(first * (last / first) ** along) * (2 * np.pi / RATE))
    hiss = np.convolve(np.random.default_rng(1).uniform(-1, 1, len(along)), np.hanning(smoothing + 2), "same")
    pulse = along * pulses % 1
    wave = (tone * (1 - noise) + hiss / np.abs(hiss).max() * noise) * np.minimum(pulse * 40, 1) * (1 - pulse) ** 2.5
    return np.asarray(wave * loudness * 30000, np.int16)


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] | None = None

    def play(self, name: str, volume: float) -> None:
        if volume <= 0:
            return
        if self._sounds is None:
            self._sounds = {}
            with contextlib.suppress(pygame.error), system_errors_hidden():
                pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
                self._sounds = {key: pygame.mixer.Sound(buffer=samples(key).tobytes()) for key in VOICES}
        if sound := self._sounds.get(name):
            sound.set_volume(volume)
            sound.play()
