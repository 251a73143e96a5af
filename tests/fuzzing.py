"""Seeded damage to files. `python -m tests.benchmarks.soak` runs it at length."""

import re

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
