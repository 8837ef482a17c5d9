"""The puzzle editor: place, turn and remove pieces, and see at once whether it can be won."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.written_level import WrittenLevel
from funfair.models.noisettes import arranging
from funfair.models.noisettes.arranging import FLOWER
from funfair.models.noisettes.board import COLORS, Cell, Position, SquirrelMove
from funfair.models.noisettes.codes import code_of, looks_like_code, parse_code
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.solver import solve
from funfair.models.text.lines import cleaned
from funfair.models.text.problems import Loaded, ReadError
from funfair.views.input.announcements import announce
from funfair.views.input.keyboard import Keystroke
from funfair.views.input.shortcuts import shortcut_name
from funfair.views.noisettes.editor_page import EditorPage
from funfair.views.noisettes.editor_wording import describe_edit, describe_piece
from funfair.views.shell.commands import Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.widgets.controls import set_role


class PuzzleEditor(LevelEditor[NoisettesLevel]):
    """Edits a Cache Noisettes puzzle.

    Pieces may overlap or stick out while they are being arranged, and the verdict then says so.
    """

    page: EditorPage

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services, NoisettesLevel())
        page = EditorPage()
        self.page = page
        self.piece = COLORS[0]
        self.solver = Worker(self)
        self._draft = Position()  # the position as a drag has it so far
        self._announced = Position()  # the position that a screen reader was last told of
        self._announced_verdict = ""
        self._held: Cell = (0, 0)  # the square by which the drag holds the piece
        self._turns_on_click = False  # whether the press was on the piece that was chosen already
        page.stage.grid.grabbed.connect(self._grab)
        page.stage.grid.dragged.connect(self._drag)
        page.stage.grid.released.connect(self._release)
        page.stage.grid.activated.connect(self._activate)
        page.stage.key_pressed.connect(self._key_pressed)
        for piece, button in page.pieces.items():
            button.clicked.connect(partial(self._choose, piece))
        page.name.editingFinished.connect(self.commit_typing)
        page.name.textEdited.connect(self.file.touch)
        page.turn.clicked.connect(self._turn)
        page.remove.clicked.connect(self._remove)
        page.undo.clicked.connect(self.after_typing(lambda: self.step(-1)))
        page.redo.clicked.connect(self.after_typing(lambda: self.step(1)))
        page.save.clicked.connect(self.file.save)
        page.play.clicked.connect(self.after_typing(self.try_level))
        page.back.clicked.connect(self.after_typing(self.left.emit))
        self.begin_blank()

    def show_level(self, is_new: bool) -> None:
        page = self.page
        position = self.level.arrangement
        self._show_draft(position)
        if not is_new:
            announce(page, describe_edit(self._announced, position))
        self._announced = position
        page.name.setText(self.level.name)
        page.code.setText(self.level.position)
        page.undo.setEnabled(self.history.can_undo)
        page.redo.setEnabled(self.history.can_redo)
        self.solver.cancel()
        if fault := position.fault():
            _culprit, reason = fault
            self._show_verdict(tr("Not yet: {}.").format(reason), "warning")
        else:
            self._show_verdict(tr("Solving…"), "muted")
            self.solver.start(lambda _: solve(position), self._solved)

    def may_save(self) -> bool:
        """Save only a legal start, since no other could be opened again."""
        if fault := self.level.arrangement.fault():
            _culprit, reason = fault
            self.services.notices.tell(
                tr("It can't be saved yet: {}.").format(reason), Topic.NOT_SAVED
            )
            return False
        return super().may_save()

    def with_typing(self) -> NoisettesLevel:
        field = self.page.name
        if field.isModified():
            return evolve(self.level, name=cleaned(field.text()))
        return self.level

    def read(self, text: str, may_be_part: bool = False) -> Loaded[WrittenLevel[NoisettesLevel]]:
        """Also take a file that holds nothing but a position's code."""
        if looks_like_code(text):
            code = code_of(parse_code(text, legal=False))
            return Loaded(WrittenLevel.of(NoisettesLevel(position=code)))
        return super().read(text, may_be_part)

    def editing_commands(self) -> Commands:
        return {
            **super().editing_commands(),
            Command.COPY: self._copy,
            Command.PASTE: self._paste,
            Command.DELETE: self.page.remove.click,
        }

    def help(self) -> HelpSections:
        return [
            (
                tr("Make a puzzle"),
                tr(
                    "Choose a piece, and then a square for its head. Drag it to move it, and click "
                    "or tap it to turn it. The flower stands on a hole. As you go, the solver "
                    "says how many moves it takes. Save puts it under My Levels."
                ),
            ),
            (
                tr("Keys"),
                tr(
                    "1 to 5 choose a piece, the arrows a square, and Space places it. "
                    "T turns, Delete removes, and {} plays."
                ).format(shortcut_name("Ctrl+E")),
            ),
        ]

    def _solved(self, solution: list[SquirrelMove] | None) -> None:
        if solution is None:
            why = arranging.why_impossible(self.level.arrangement)
            self._show_verdict(tr("Can't be won: {}.").format(why), "warning")
        else:
            moves = len(solution)
            self._show_verdict(
                tr_n("Solvable in {}", "Solvable in {}", moves).format(moves), "good"
            )

    def _show_verdict(self, text: str, role: str) -> None:
        self.page.message.setText(text)
        set_role(self.page.message, role)
        if role != "muted" and text != self._announced_verdict and self.page.isVisible():
            self._announced_verdict = text
            announce(self.page, text)

    def _show_draft(self, position: Position) -> None:
        self._draft = position
        culprit = None
        if fault := position.fault():
            culprit, _reason = fault
        self.page.stage.board.culprit = culprit
        self.page.stage.show_position(position, glide=False)
        for piece, button in self.page.pieces.items():
            button.setChecked(piece == self.piece)

    def _arrange(self, position: Position) -> None:
        if position != self.level.arrangement:
            self.commit_typing()
            self.change(evolve(self.level, position=code_of(position), fewest=None))

    @property
    def piece(self) -> str:
        """The chosen piece. The board holds it, since the board draws it as selected."""
        piece = self.page.stage.board.selected_piece
        assert piece is not None
        return piece

    @piece.setter
    def piece(self, piece: str) -> None:
        """Choose a piece."""
        self.page.stage.board.selected_piece = piece

    def _choose(self, piece: str, _checked: bool = False) -> None:
        position = self.level.arrangement
        if piece != self.piece:
            announce(self.page, tr("Selected: {}.").format(describe_piece(position, piece)))
        self.piece = piece
        self._show_draft(position)

    def _grab(self, row: int, column: int) -> None:
        position = self.level.arrangement
        self._held = (row, column)
        pressed_piece = arranging.piece_at(position, self._held, self.piece)
        self._turns_on_click = pressed_piece == self.piece
        if pressed_piece:
            self._choose(pressed_piece)
        else:
            self._show_draft(arranging.placed(position, self.piece, self._held))

    def _drag(self, row: int, column: int) -> None:
        held_row, held_column = self._held
        moved = arranging.shifted(self._draft, self.piece, row - held_row, column - held_column)
        if moved != self._draft:
            self._held = (row, column)
            self._show_draft(moved)

    def _release(self, dragged: bool) -> None:
        if self._turns_on_click and not dragged:
            self._turn()
        else:
            self._arrange(self._draft)

    def _activate(self, row: int, column: int) -> None:
        self._grab(row, column)
        self._release(dragged=False)

    def _turn(self) -> None:
        self._arrange(arranging.turned(self.level.arrangement, self.piece))

    def _remove(self) -> None:
        self._arrange(arranging.without(self.level.arrangement, self.piece))

    def _key_pressed(self, stroke: Keystroke) -> None:
        key = stroke.key
        pieces = (*COLORS, FLOWER)
        if key == Qt.Key.Key_T:
            self._turn()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove()
        elif 0 <= key - Qt.Key.Key_1 < len(pieces):
            self._choose(pieces[key - Qt.Key.Key_1])

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.level.position)

    def _paste(self) -> None:
        try:
            self._arrange(parse_code(QGuiApplication.clipboard().text(), legal=False))
        except ReadError as error:
            self.services.notices.tell(
                tr("That is not a position's code: {}.").format(error), Topic.OPENING
            )
