"""Handing a file or a folder to the desktop."""

import os
import subprocess
import sys
from pathlib import Path


def show_on_desktop(path: Path) -> None:
    """Open it as a double click would. `webbrowser` cannot: on macOS it opens no folder. Raises OSError."""
    if sys.platform == "win32":
        os.startfile(path)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, path.absolute()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
