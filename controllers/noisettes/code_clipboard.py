"""Copies the puzzle on the board as a code, and plays a code that is pasted."""

from PySide6.QtGui import QGuiApplication

from funfair.controllers.play.level_player import LevelPlayer
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.shell import AppShell
from funfair.models.i18n.translation import tr
from funfair.models.noisettes.codes import code_of, parse_code
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.text.problems import ReadError
from funfair.views.noisettes.page import PuzzlePage


class CodeClipboard:
    """Copy and Paste, for the game's page."""

    def __init__(
        self,
        page: PuzzlePage,
        levels: LevelPlayer[NoisettesLevel],
        notices: Notices,
        shell: AppShell,
    ) -> None:
        self._page = page
        self._levels = levels
        self._notices = notices
        self._shell = shell
        page.copy.triggered.connect(self.copy)
        page.paste.triggered.connect(self.paste)

    def copy(self) -> None:
        """Put the puzzle's code on the clipboard."""
        level = self._levels.level
        if self._shell.may_send(level):
            code = level.identity()
            QGuiApplication.clipboard().setText(code)
            self._page.message.setText(tr("Copied the puzzle's code: {}").format(code))

    def paste(self) -> None:
        """Play the puzzle whose code is on the clipboard."""
        try:
            code = code_of(parse_code(QGuiApplication.clipboard().text()))
        except ReadError as error:
            self._notices.tell(
                tr("That is not a position's code: {}.").format(error), Topic.OPENING
            )
        else:
            self._levels.play_unknown(NoisettesLevel(name=code, position=code))
