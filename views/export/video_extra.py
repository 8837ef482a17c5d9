"""Tells the user how to install PyAV, which comes with the `video` extra."""

import shlex
import subprocess
import sys
from pathlib import Path

from funfair.models.i18n.translation import tr

_PIP_INSTALL = ("-m", "pip", "install", "av")


def install_advice() -> str:
    """Return how to get what video needs, into the very Python that is running."""
    if getattr(sys, "frozen", False):
        return tr("MP4 and WebM are not in this download. They need Funfair installed with Python.")
    return tr("MP4 and WebM need the 'video' extra. To add it, run: {}").format(_install_command())


def _install_command() -> str:
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return "pipx inject funfair av"
    python = Path(sys.executable)
    python_with_console = python.with_name(python.name.replace("pythonw", "python"))
    words = [str(python_with_console), *_PIP_INSTALL]
    if sys.platform == "win32":
        return subprocess.list2cmdline(words)
    return shlex.join(words)
