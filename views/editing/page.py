"""The sandbox's page: the palette, the level, and what is known about it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QMimeData, QSize
from PySide6.QtGui import (
    QResizeEvent,
    QShowEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QProgressBar, QWidget

from funfair.models.i18n.translation import tr
from funfair.models.level.items import Item
from funfair.models.level.proving import Phase, Proving
from funfair.models.text.decoding import with_plain_newlines, without_controls
from funfair.views.editing.canvas import ZOOM_STEP
from funfair.views.editing.level_canvas import LevelCanvas
from funfair.views.editing.palette import SELECT, Palette
from funfair.views.editing.properties import PropertyPanel
from funfair.views.editing.scene import LevelPainters
from funfair.views.editing.verdict import Verdict
from funfair.views.editing.wording import tool_hint
from funfair.views.input.announcements import announce
from funfair.views.input.shortcuts import shortcut_name
from funfair.views.stage.page import Page
from funfair.views.style.theme import look
from funfair.views.widgets.controls import (
    MARGIN,
    STRETCH,
    Button,
    column,
    holder,
    label,
    row,
    set_role,
    set_tip,
)
from funfair.views.widgets.exact_text import append_exactly
from funfair.views.widgets.problem_list import ProblemList

_PANEL_WIDTH = 262
_PANEL_WIDTH_FOR_FINGERS = 300
_VERDICT_HEIGHT = 36
_HINT_HEIGHT = 42
_ROOMY_WIDTH = 1024
_ROOMY_HEIGHT = 600
_SHORT_MARGIN = 8
_TEXT_SIZE = QSize(520, 160)
_ROOMY_TEXT_SIZE = QSize(520, 300)


class SandboxPage(Page):
    """The sandbox's page, which is the same for every game."""

    stage: LevelCanvas

    def __init__(
        self, kinds: Sequence[type[Item]], painters: LevelPainters, legend: str = ""
    ) -> None:
        """`legend` explains whatever the painters lay over the level."""
        super().__init__(LevelCanvas())
        self._legend = legend
        self._verdict_to_say = ""
        self._verdict_said = ""
        self.palette_list = Palette(kinds, painters)
        self.properties = PropertyPanel()
        self.problems = ProblemList()
        self.hint = label(role="muted", centred=True, wrap=True)
        self.done = Button(tr("Done"), "tick", self.palette_list.choose_select)
        self.verdict = label(wrap=True, centred=True)
        # The verdict changes after every edit, and the panel above it must not jump.
        self.verdict.setMinimumHeight(_VERDICT_HEIGHT)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("The prover's time"))
        self.use_medals = Button(tr("Use these medal times"), "trophy")
        set_tip(self.use_medals, tr("Use these times for gold, silver and bronze"))
        self.watch = Button(tr("Watch the proof"), "film", role="icon")
        self.prove = Button(tr("Prove it"), "prove")
        prove_row = row(self.prove, self.watch, spacing=4)
        prove_row.setStretchFactor(self.prove, 1)
        proving = column(self.verdict, self.progress, self.use_medals, prove_row, spacing=4)
        parts = column(self.properties, self.problems, proving, spacing=4, margin=10)
        self._panel = holder(parts, "panel")
        # What comes and goes under the canvas has a strip of one height, or the canvas would jump.
        hint_row = row(self.hint, self.done)
        hint_row.setStretchFactor(self.hint, 1)
        strip = holder(hint_row)
        strip.setFixedHeight(_HINT_HEIGHT)
        workspace = column(row(self.palette_list, self.stage), strip, spacing=4)
        self._whole = column(self._make_tool_bar(), row(workspace, self._panel))
        self.setLayout(self._whole)
        self.palette_list.currentRowChanged.connect(self.show_tool_hint)
        self.stage.pointer_pressed.connect(self.show_tool_hint)
        self.properties.explained.connect(self.hint.setText)
        self._fit_to_pointer()

    def show_tool_hint(self) -> None:
        """Say how to use the chosen tool, and offer to put it down."""
        tool = self.palette_list.tool
        legend = self._legend if tool == SELECT else ""
        self.hint.setText(f"{tool_hint(tool)} {legend}".strip())
        if tool == SELECT and self.done.hasFocus():
            self.stage.setFocus()
        self.done.setVisible(tool != SELECT)

    def show_proving(self, proving: Proving, verdict: Verdict) -> None:
        """Show a verdict, and set the buttons under it to suit the state of proving."""
        self.verdict.setText(verdict.text)
        set_role(self.verdict, verdict.role)
        if proving.phase not in (Phase.WAITING, Phase.CHECKING):  # those follow every edit
            self._verdict_to_say = verdict.text
            self._say_verdict()
        self.progress.setVisible(proving.is_asked_for)
        self._offer_medals(proving.proposed_medals)
        self.watch.setEnabled(proving.proof is not None)
        if proving.is_asked_for:
            self.prove.relabel(tr("Cancel"), "close")
        else:
            self.prove.relabel(tr("Prove it"), "prove")

    def show_problems(self, messages: Sequence[str]) -> None:
        """List what is wrong with the level."""
        self.problems.show_messages(messages)
        self._make_room_for_problems()

    def repeat_next_verdict(self) -> None:
        """Announce the next verdict even if it is the same as the last, since it was asked for."""
        self._verdict_said = ""

    def showEvent(self, event: QShowEvent) -> None:
        """Announce a verdict that came while the level was being tried."""
        self._say_verdict()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a small page, give up margins and the word on New."""
        super().resizeEvent(event)
        is_short = self.height() < _ROOMY_HEIGHT
        margin = _SHORT_MARGIN if is_short else MARGIN
        self._whole.setContentsMargins(margin, margin, margin, margin)
        self.problems.set_short(is_short)
        self._make_room_for_problems()
        self.new.setText(tr("New") if self.width() >= _ROOMY_WIDTH else "")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._fit_to_pointer()
        super().changeEvent(event)

    def show_progress(self, share: float) -> None:
        """Show how much of its time the prover has used, from 0 to 1."""
        self.progress.setValue(round(100 * share))

    def _fit_to_pointer(self) -> None:
        self._panel.setFixedWidth(_PANEL_WIDTH_FOR_FINGERS if look.for_fingers else _PANEL_WIDTH)
        self.show_tool_hint()

    def _say_verdict(self) -> None:
        if self.isVisible() and self._verdict_to_say != self._verdict_said:
            self._verdict_said = self._verdict_to_say
            announce(self, self._verdict_said)

    def _offer_medals(self, times: Sequence[float] | None) -> None:
        """Put the times for gold, silver and bronze on their button, if there are any."""
        offer = tr("Use {:g}, {:g} and {:g} s").format(*times) if times else tr("Medal times")
        self.use_medals.setText(offer)
        self.use_medals.setEnabled(times is not None)
        self._make_room_for_problems()

    def _make_room_for_problems(self) -> None:
        """On a short page, problems take the place of a medal button that has nothing to offer."""
        is_crowded = self.height() < _ROOMY_HEIGHT and self.problems.count() > 0
        self.use_medals.setVisible(self.use_medals.isEnabledTo(self) or not is_crowded)

    def _make_tool_bar(self) -> QWidget:
        stage = self.stage
        self.back = Button(tr("Back to the game"), "left", role="icon")
        self.new = Button(tr("New"), "add")
        set_tip(self.new, tr("New level"))
        self.save = Button(tr("Save"), "save")
        self.text = Button(tr("Text"), "lines")
        self.undo = Button(tr("Undo"), "undo", role="icon")
        self.redo = Button(tr("Redo"), "redo", role="icon")
        self.duplicate = Button(
            tr("Duplicate ({})").format(shortcut_name("Ctrl+D")), "duplicate", role="icon"
        )
        self.remove = Button(tr("Delete"), "delete", role="icon")
        self.arrange = Button(tr("Arrange: mirror, turn, align and more"), "arrange", role="icon")
        self.snap = Button(tr("Snap to the grid (G)"), "grid", role="icon")
        self.snap.setCheckable(True)
        self.snap.setChecked(True)
        zooms = (
            Button(tr("Zoom out (−)"), "zoom-out", lambda: stage.zoom_by(1 / ZOOM_STEP), "icon"),
            Button(tr("Zoom in (+)"), "zoom-in", lambda: stage.zoom_by(ZOOM_STEP), "icon"),
            Button(tr("Fit the level (0)"), "fit", lambda: stage.set_zoom(None), "icon"),
        )
        files = (self.back, self.new, self.save, self.text)
        edits = (self.undo, self.redo, self.duplicate, self.remove, self.arrange)
        views = (self.snap, *zooms)
        self.play = Button(tr("Play (F5)"), "play", role="primary")
        return holder(row(*files, STRETCH, *edits, STRETCH, *views, STRETCH, self.play, spacing=4))


class _LevelTextEdit(QPlainTextEdit):
    def sizeHint(self) -> QSize:
        return _ROOMY_TEXT_SIZE

    def load_text(self, text: str) -> None:
        """Show another text, from its top, with nothing to undo."""
        self.setUndoRedoEnabled(False)
        self.clear()
        append_exactly(self.document(), text)
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.setUndoRedoEnabled(True)

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Paste without the control codes that would make the file binary."""
        self.insertPlainText(without_controls(with_plain_newlines(source.text())))
        self.ensureCursorVisible()


class LevelTextSheet(QWidget):
    """The level as text, to read, copy, or replace."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.editor = _LevelTextEdit()
        self._untyped_text = text
        self.editor.load_text(text)
        self.editor.setAccessibleName(tr("The level's text"))
        self.editor.setTabChangesFocus(True)
        self.editor.setMinimumSize(_TEXT_SIZE)
        self.note = label(
            tr("Change it, or send it to a friend. Paste a level starts a new one from theirs."),
            "muted",
            wrap=True,
        )
        self.copy = Button(tr("Copy"), "duplicate")
        self.paste = Button(tr("Paste a level"))
        self.apply = Button(tr("Use this text"))
        self.save_as = Button(tr("Save as .txt…"), "save")
        buttons = row(self.copy, self.paste, self.apply, self.save_as, spacing=4)
        self.setLayout(column(self.editor, self.note, buttons))

    def show_text(self, text: str, is_typed: bool = False) -> None:
        """Show a text, leaving the cursor and undo alone if it is there already."""
        if not is_typed:
            self._untyped_text = text
        if text != self._text():
            self.editor.load_text(text)

    def typed_text(self) -> str | None:
        """Return the text if it has been changed here."""
        return None if self._text() == self._untyped_text else self._text()

    def _text(self) -> str:
        # `toPlainText` would turn no-break spaces into plain ones.
        return with_plain_newlines(self.editor.document().toRawText())
