import numpy as np
import pygame
import pytest

from game.client.sound import VOICES, Speaker, samples


def test_a_voice_is_heard_unless_the_volume_is_off():
    speaker = Speaker()
    for name in ("beam", "destroyed"):
        pygame.mixer.stop()
        speaker.play(name, 0)
        speaker.play("no such voice", 1)
        assert not pygame.mixer.get_busy()
        speaker.play(name, 1)
        assert pygame.mixer.get_busy()


@pytest.mark.parametrize("name", VOICES)
def test_each_voice_is_audible_and_neither_clips_nor_ends_in_a_click(name):
    wave = np.abs(samples(VOICES[name]).astype(int))
    assert 3000 < wave.max() < 29000 and wave[-20:].max() < 100
