import pygame

from game.client.sound import Speaker


def test_a_voice_is_heard_unless_the_volume_is_off():
    speaker = Speaker()
    for name in ("beam", "destroyed"):
        pygame.mixer.stop()
        speaker.play(name, 0)
        speaker.play("no such voice", 1)
        assert not pygame.mixer.get_busy()
        speaker.play(name, 1)
        assert pygame.mixer.get_busy()
