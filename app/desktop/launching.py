"""The facts that every desktop needs: how to start Funfair, and which files are its own."""

import sys
from pathlib import Path

from attrs import frozen

from funfair.app.arguments import WINDOW_OPTION
from funfair.models.i18n.translation import translatable
from funfair.models.programs import is_bundle

GUI_PROGRAM = "funfair-gui.exe"


class ShortcutError(Exception):
    """The launcher could not be added or removed; the message says why."""


@frozen
class FileType:
    """A kind of file that is Funfair's alone. Levels and animations are `.txt`, and are not."""

    role: str
    description: str

    @property
    def mime_type(self) -> str:
        """The type's name on a Linux desktop."""
        return f"application/x-funfair-{self.role}"


FILE_TYPES = (
    FileType("replay", translatable("Funfair replay")),
    FileType("pack", translatable("Funfair pack of levels")),
    FileType("results", translatable("Funfair results")),
)


def window_command() -> list[str]:
    """Return a command that opens the window, with no console, whatever the desktop's PATH is."""
    # A venv's Python is a link, and is not resolved: its target would not see the venv.
    program = sys.executable
    if sys.platform == "win32":
        program = str(Path(program).with_name(GUI_PROGRAM if is_bundle() else "pythonw.exe"))
    if is_bundle():
        return [program, WINDOW_OPTION]
    # With -P, nothing in the working folder can pass for one of the app's modules.
    return [program, "-P", "-m", "funfair.app", WINDOW_OPTION]
