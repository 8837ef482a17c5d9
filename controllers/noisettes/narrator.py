"""Tells a screen reader what happens on the board."""

from PySide6.QtCore import QObject, QTimer

from funfair.models.i18n.translation import tr
from funfair.models.noisettes.attempt import Attempt
from funfair.models.noisettes.board import Position, SquirrelMove
from funfair.views.input.announcements import announce
from funfair.views.noisettes import narration, screens
from funfair.views.noisettes.page import PuzzlePage


class Narrator(QObject):
    """Gathers what one key or gesture has caused, and says it as one announcement.

    A screen reader breaks off when the focus moves, so the words wait until it has.
    """

    def __init__(self, parent: QObject, page: PuzzlePage) -> None:
        super().__init__(parent)
        self._page = page
        self._sentences: list[str] = []
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._speak_unless_covered)

    def say(self, words: str) -> None:
        """Add to the next announcement."""
        self._sentences.append(words)
        self._timer.start(0)

    def say_now(self) -> None:
        """Announce what has been gathered, as before a card that has words of its own."""
        self._timer.stop()
        announce(self._page.stage, " ".join(self._sentences))
        self._sentences.clear()

    def introduce(self, attempt: Attempt) -> None:
        """Name the puzzle on the board, in place of anything unsaid about the last."""
        self._sentences.clear()
        title = screens.level_title(attempt.level)
        self.say(narration.opening(title, attempt.position, attempt.moves))

    def tell_selection(self, color: str) -> None:
        """Say which squirrel the player has selected."""
        if squirrel := self._page.stage.board.position.squirrel(color):
            self.say(narration.selection(squirrel))

    def tell_move(self, before: Position, move: SquirrelMove, is_shown: bool) -> None:
        """Say what came of a move. A solution that is shown leaves time for two words only."""
        after = before.after(move)
        if after is None:
            self.say(narration.blocked(before, move))
        elif is_shown:
            self.say(narration.short_move(move))
        else:
            self.say(narration.slide(before, move, after))

    def tell_jump(self, cause: str, before: Position, after: Position) -> None:
        """Say what an undo, a redo or a restart has changed."""
        self.say(narration.jump(cause, before, after))

    def tell_solution(self) -> None:
        """Say that the moves that follow are the solver's."""
        self.say(tr("Showing the solution."))

    def describe_board(self) -> None:
        """Describe the whole board, and tell whoever can't hear it what the command did."""
        board = self._page.stage.board
        self._sentences.clear()
        self._sentences.append(narration.whole_board(board.position, board.selected_piece))
        self._page.message.setText(tr("The board has been described to your screen reader."))
        QTimer.singleShot(0, self, self.say_now)  # even under a card

    def _speak_unless_covered(self) -> None:
        """Leave the last word to a card or a sheet, which has announced itself."""
        if self._page.stage.cards.card is not None or self._page.sheet.card is not None:
            self._sentences.clear()
        self.say_now()
