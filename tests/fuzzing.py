"""Seeded damage to files, and seeded nonsense for the window. `python -m tests.benchmarks.soak` runs both at length."""

import re

import pygame

VALUES = [
    b"",
    b"-1",
    b"0",
    b"1e999",
    b"nan",
    b"[]",
    b"{}",
    b"[[]]",
    b"null",
    b"true",
    b"99999",
    b"2,5",
    b"0.001",
    b'"\\0"',
    "ザク".encode(),
    b"*x",
    b'"x"',
]
KEYS = [
    pygame.K_ESCAPE,
    pygame.K_SPACE,
    pygame.K_RETURN,
    pygame.K_TAB,
    pygame.K_DELETE,
    pygame.K_F1,
    pygame.K_HOME,
    pygame.K_END,
    pygame.K_LEFT,
    *b"1239abcdefhlnqrstvyz,.[]=-",
]
TEXTS = ["", "0", "7", "-3", "2.5", "1e400", "nan", "14 5 7", "ザク", "<b>&amp;", "../x", "x" * 300, "٣", "²"]
# These leave the game for the desktop, wander the disk, or only make the run slow.
SKIPPED = {
    "Quit",
    "Open it",
    "Open the folder",
    "Open the report",
    "Use this folder",
    "Up",
    "Path",
    "Full screen",
    "2,000",
    "8,000",
    "400",
    "An animated GIF",
    "Veteran bot",
}


def mangle(content, rng):
    for _ in range(rng.choice([1, 1, 2, 3])):
        lines, how = content.split(b"\n"), rng.random()
        index = rng.randrange(len(lines))
        if how < 0.6 and (words := list(re.finditer(rb"[\w.-]+|\[[^][]*\]|\{[^{}]*\}", content))):
            word = rng.choice(words)
            content = content[: word.start()] + rng.choice([*VALUES, rng.choice(words)[0]]) + content[word.end() :]
        elif how < 0.9:
            lines[index : index + 1] = rng.choice(
                [[], [lines[index]] * 2, [lines[index].lstrip()], [rng.choice(lines)]]
            )
            content = b"\n".join(lines)
        else:
            cut = rng.randrange(len(content) + 1)
            content = content[:cut] + rng.choice([b"", bytes([rng.randrange(256)]) + content[cut:]])
    return content


def disarm(driver):
    hot = driver.app.ui.hot
    driver.app.ui.hot = lambda rect, label="", action=None, *more, **named: hot(
        rect, label, None if label in SKIPPED else action, *more, **named
    )


def poke(driver, rng):
    """One random gesture: mostly at widgets and units, so that it gets somewhere."""
    app, (width, height), how = driver.app, driver.app.window.size, rng.random()
    anywhere = [(rng.randrange(-5, width + 5), rng.randrange(-5, height + 5)) for _ in range(2)]
    hots = [hot for hot in app.ui.hots if hot.action or hot.drag]
    boxes = list(getattr(getattr(driver.scene, "view", None), "boxes", {}).values())
    if type(driver.scene).__name__ == "Typing" and how < 0.6:
        driver.type(rng.choice(TEXTS))
    elif how < 0.3 and hots:
        driver.click(app.ui.pixels(rng.choice(hots).rect).center)
    elif how < 0.45 and boxes:
        x, y = rng.choice(boxes).center
        driver.click((x, y) if rng.random() < 0.6 else (x + rng.randint(-90, 90), y + rng.randint(-90, 90)))
    elif how < 0.62:
        driver.drag(anywhere[0], rng.choice(anywhere), rng.choice([1, 1, 1, 2, 3]))
    elif how < 0.68:
        driver.post(
            rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), pos=anywhere[0], button=rng.randint(1, 5)
        )
    elif how < 0.78:
        driver.point(anywhere[0])
    elif how < 0.83:
        driver.wheel(rng.randint(-6, 6))
    elif how < 0.99:
        driver.post(
            pygame.KEYDOWN,
            key=rng.choice(KEYS),
            mod=rng.choice([0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT]),
            unicode="",
        )
    else:
        app.window.size = (rng.randint(800, 1400), rng.randint(480, 800))
        driver.post(pygame.WINDOWSIZECHANGED)
