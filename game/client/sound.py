"""Sound effects, synthesized from noise and sweeps."""

import contextlib
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.system_errors import system_errors_hidden

RATE = 22050
ECHOES = ((0.07, 0.22), (0.16, 0.12), (0.27, 0.06))  # seconds late, and how loud
BELL = (1, 2, 3, 4.2)
METAL = (1, 2.76, 5.4)
BRASS = (1, 2, 3, 4, 5, 6)


class Layer(NamedTuple):
    """A tone that slides between two pitches and dies away, begun at each of the times `at`.

    With no `partials`, it is noise below that pitch.
    """

    seconds: float
    first_pitch: float
    last_pitch: float
    loudness: float
    partials: tuple[float, ...] = (1,)
    at: tuple[float, ...] = (0,)
    attack: float = 0.003  # seconds
    decay: float = 3  # the higher, the sooner it fades


def _noise(
    seconds: float, first: float, last: float, loudness: float, at: tuple[float, ...] = (0,), attack: float = 0.002
) -> Layer:
    return Layer(seconds, first, last, loudness, (), at, attack)


def _note(pitch: float, at: float, seconds: float, partials: tuple[float, ...]) -> Layer:
    return Layer(seconds, pitch, pitch, 0.2, partials, (at,), attack=0.015, decay=1.6)


BURST = (0, 0.05, 0.1, 0.15, 0.2, 0.25)
BOUNCES = (0, 0.035, 0.11, 0.19, 0.215, 0.29, 0.35, 0.4, 0.435, 0.46)
STRIDES = (0, 0.21, 0.42)
VOICES: dict[str, tuple[Layer, ...]] = {
    "click": (Layer(0.04, 900, 700, 0.25),),
    "refused": (Layer(0.09, 190, 150, 0.35, at=(0, 0.09)),),
    "step": (Layer(0.16, 95, 48, 0.45, at=STRIDES), Layer(0.07, 410, 380, 0.06, METAL, STRIDES)),
    "jump": (_noise(0.75, 700, 2200, 0.35, attack=0.12), Layer(0.6, 70, 130, 0.2, attack=0.08)),
    "dice": (
        _noise(0.018, 6000, 3000, 0.3, BOUNCES),
        Layer(0.03, 1750, 1600, 0.16, METAL, BOUNCES[::2]),
        Layer(0.035, 1150, 1050, 0.16, METAL, BOUNCES[1::2]),
    ),
    "bullet": (_noise(0.07, 5000, 900, 0.5, BURST), Layer(0.06, 170, 80, 0.35, at=BURST)),
    "beam": (Layer(0.5, 2300, 160, 0.3, BELL), Layer(0.55, 120, 85, 0.25, BRASS), _noise(0.25, 7000, 1500, 0.15)),
    "shell": (_noise(0.5, 2800, 180, 0.7), Layer(0.4, 130, 38, 0.6)),
    "missile": (_noise(0.7, 900, 4200, 0.4, attack=0.1), Layer(0.1, 190, 80, 0.35, at=(0, 0.06, 0.12))),
    "blade": (_noise(0.3, 800, 5000, 0.3, attack=0.13), Layer(0.42, 105, 190, 0.3, BRASS, attack=0.08)),
    "miss": (Layer(0.25, 1500, 500, 0.08, attack=0.04), _noise(0.3, 900, 200, 0.25, (0.04,))),
    "glance": (Layer(0.3, 1250, 1200, 0.25, METAL), Layer(0.4, 3300, 1300, 0.14), _noise(0.03, 8000, 4000, 0.35)),
    "block": (Layer(0.45, 330, 310, 0.4, METAL), _noise(0.12, 4000, 700, 0.3)),
    "damage": (_noise(0.4, 3200, 200, 0.6), Layer(0.25, 150, 50, 0.5), Layer(0.2, 520, 430, 0.12, METAL)),
    "destroyed": (
        _noise(1.5, 2200, 70, 0.8),
        Layer(1.0, 85, 26, 0.65),
        _noise(0.25, 2600, 300, 0.3, (0.17, 0.34)),
        Layer(0.25, 240, 170, 0.2, METAL, (0.7, 0.82)),  # the wreck comes down
    ),
    "round": (Layer(0.4, 110, 60, 0.45), _note(392, 0, 0.6, BELL), _note(587, 0.14, 0.8, BELL)),
    "score": (_note(659, 0, 0.3, BELL), _note(784, 0.09, 0.3, BELL), _note(1047, 0.18, 0.7, BELL)),
    "victory": (
        _note(262, 0, 0.2, BRASS),
        _note(349, 0.16, 0.2, BRASS),
        _note(392, 0.32, 0.3, BRASS),
        *(_note(pitch, 0.56, 1.4, BRASS) for pitch in (131, 330, 392, 523)),
        Layer(0.5, 100, 50, 0.4, at=(0, 0.56)),
    ),
}


def _wave(layer: Layer) -> NDArray[np.float64]:
    along = np.linspace(0, 1, int(layer.seconds * RATE), endpoint=False)
    pitch = layer.first_pitch * (layer.last_pitch / layer.first_pitch) ** along
    cycles = np.cumsum(pitch) / RATE
    wave = np.zeros(len(along))
    for rank, partial in enumerate(layer.partials, 1):
        audible = pitch * partial < RATE / 2
        wave += np.sin(cycles * partial * 2 * np.pi) * audible / rank
    if not layer.partials:
        knots = np.random.default_rng(1).uniform(-1, 1, int(cycles[-1] * 2) + 2)
        wave = np.interp(cycles * 2, np.arange(len(knots)), knots)
    envelope = np.minimum(along * layer.seconds / layer.attack, 1) * (1 - along) ** layer.decay
    return np.asarray(wave * envelope * layer.loudness)


def samples(layers: tuple[Layer, ...]) -> NDArray[np.int16]:
    """The layers together, with echoes, and softened where they would clip."""
    seconds = max(layer.seconds + max(layer.at) for layer in layers) + max(late for late, _ in ECHOES)
    mixed = np.zeros(int(seconds * RATE) + 2)
    for layer in layers:
        wave = _wave(layer)
        for at, (late, loudness) in product(layer.at, ((0, 1), *ECHOES)):
            start = int((at + late) * RATE)
            mixed[start : start + len(wave)] += wave * loudness
    return np.asarray(np.tanh(mixed) * 30000, np.int16)


class Speaker:
    """Plays the voices by name. With no sound card it is silent."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        with contextlib.suppress(pygame.error), system_errors_hidden():
            pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
            pygame.mixer.set_num_channels(16)

    def play(self, name: str, volume: float) -> None:
        """A name that is not a voice's makes no sound."""
        if volume <= 0 or name not in VOICES or not pygame.mixer.get_init():
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(buffer=samples(VOICES[name]).tobytes())
        self._sounds[name].set_volume(volume)
        self._sounds[name].play()
