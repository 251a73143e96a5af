"""Install Blindside into .venv, then start it (`python3 start.py`) or test it (`python3 start.py test`)."""

import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(target: str, stamp: Path) -> None:
    project = (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == project:
        return
    print(f"Installing into {HOME} ...", file=sys.stderr)
    # Debian's Python comes without ensurepip; its own pip can fill the environment instead.
    bundled = importlib.util.find_spec("ensurepip") is not None
    if not bundled and importlib.util.find_spec("pip") is None:
        sys.exit("This Python has neither venv's installer nor pip. On Debian or Ubuntu, install python3-venv.")
    venv.create(HOME, with_pip=bundled, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip"] if bundled else [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    if subprocess.call([*pip, "install", "--quiet", "--editable", target], cwd=ROOT):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_bytes(project)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Blindside needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install(".[test]", HOME / "installed-test")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    install(".", HOME / "installed")
    return subprocess.call([PYTHON, "-m", "game", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
