"""Sound effects, synthesized from noise and sweeps."""

import contextlib
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.system_errors import system_errors_hidden

RATE = 22050


class Voice(NamedTuple):
    """A tone that slides between two pitches, mixed with a share of noise, and cut into pulses that each fade."""

    seconds: float
    first_pitch: float
    last_pitch: float
    noise: float
    smoothing: int  # samples
    pulses: int
    loudness: float


VOICES = {
    "click": Voice(0.04, 900, 700, 0.1, 2, 1, 0.25),
    "step": Voice(0.45, 90, 60, 0.5, 30, 3, 0.7),
    "bullet": Voice(0.32, 160, 110, 0.85, 4, 4, 0.6),
    "beam": Voice(0.40, 1900, 180, 0.12, 2, 1, 0.5),
    "shell": Voice(0.45, 130, 40, 0.7, 14, 1, 0.9),
    "missile": Voice(0.55, 250, 700, 0.85, 8, 1, 0.55),
    "blade": Voice(0.30, 500, 1500, 0.4, 3, 1, 0.5),
    "damage": Voice(0.20, 210, 70, 0.6, 8, 1, 0.7),
    "destroyed": Voice(1.10, 80, 25, 0.8, 36, 1, 1.0),
    "round": Voice(0.50, 520, 520, 0.0, 1, 2, 0.3),
    "refused": Voice(0.18, 190, 150, 0.0, 1, 2, 0.35),
}


def samples(voice: Voice) -> NDArray[np.int16]:
    along = np.linspace(0, 1, int(voice.seconds * RATE), endpoint=False)
    pitch = voice.first_pitch * (voice.last_pitch / voice.first_pitch) ** along
    tone = np.sin(np.cumsum(pitch) * (2 * np.pi / RATE))
    white_noise = np.random.default_rng(1).uniform(-1, 1, len(along))
    hiss = np.convolve(white_noise, np.hanning(voice.smoothing + 2), "same")
    wave = tone * (1 - voice.noise) + hiss / np.abs(hiss).max() * voice.noise
    pulse = along * voice.pulses % 1
    envelope = np.minimum(pulse * 40, 1) * (1 - pulse) ** 2.5
    return np.asarray(wave * envelope * voice.loudness * 30000, np.int16)


class Speaker:
    """Plays the voices by name. With no sound card it is silent."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        with contextlib.suppress(pygame.error), system_errors_hidden():
            pygame.mixer.init(RATE, -16, 1, allowedchanges=0)

    def play(self, name: str, volume: float) -> None:
        """A name that is not a voice's makes no sound."""
        if volume <= 0 or name not in VOICES or not pygame.mixer.get_init():
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(buffer=samples(VOICES[name]).tobytes())
        self._sounds[name].set_volume(volume)
        self._sounds[name].play()
