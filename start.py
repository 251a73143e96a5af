"""Install Blindside into .venv, then start it (`python3 start.py`) or test it (`python3 start.py test`)."""

import importlib.util
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
HAS_THIS_CLONE = """
import importlib.util, pathlib, sys
game = importlib.util.find_spec("game")
ours = game and game.origin and pathlib.Path(game.origin).resolve().parent.parent == pathlib.Path(sys.argv[1])
sys.exit(0 if ours and importlib.util.find_spec("typer") else 1)
"""


def stale() -> bool:
    """Whether the environment has lost its Python or its packages, as it does when either folder moves."""
    try:
        return subprocess.run([PYTHON, "-I", "-c", HAS_THIS_CLONE, ROOT], capture_output=True).returncode != 0
    except OSError:
        return True


def install(target: str, stamp: Path) -> None:
    project = (ROOT / "pyproject.toml").read_bytes()
    afresh = stale()
    if not afresh and stamp.exists() and stamp.read_bytes() == project:
        return
    print(f"Installing into {HOME} ...", file=sys.stderr)
    # Debian's Python comes without ensurepip; its own pip can fill the environment instead.
    bundled = importlib.util.find_spec("ensurepip") is not None
    if not bundled and importlib.util.find_spec("pip") is None:
        sys.exit("This Python has neither venv's installer nor pip. On Debian or Ubuntu, install python3-venv.")
    inside_it = Path(sys.prefix).resolve() == HOME.resolve()
    venv.create(HOME, clear=afresh and not inside_it, with_pip=bundled, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip"] if bundled else [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if subprocess.call([*pip, "install", "--quiet", "--editable", target], cwd=ROOT):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_bytes(project)


def hand_over(*arguments: str) -> int:
    """Run the environment's Python in place of this one, so that Ctrl-C is its own to deal with."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows cannot replace a process, and sends Ctrl-C to both
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Blindside needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install(".[test]", HOME / "installed-test")
        os.chdir(ROOT)
        return hand_over("-m", "pytest", "-n", "auto", *arguments[1:])
    install(".", HOME / "installed")
    return hand_over("-m", "game", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
