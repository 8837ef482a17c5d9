"""The sandbox's page: the palette, the level, and what is known about it."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QIcon,
    QImage,
    QKeyEvent,
    QPainter,
    QPixmap,
    QShowEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QProgressBar, QWidget

from funfair.models.i18n.file_words import spaced
from funfair.models.i18n.translation import tr
from funfair.models.level.items import Frame, Item
from funfair.models.level.proving import Proving
from funfair.models.text.decoding import with_plain_newlines, without_controls
from funfair.views.editing.canvas import ZOOM_STEP, Canvas
from funfair.views.editing.properties import PropertyPanel
from funfair.views.editing.scene import LevelPainters
from funfair.views.editing.verdict import Verdict
from funfair.views.input.shortcuts import shortcut_name
from funfair.views.stage.page import Page
from funfair.views.style import art
from funfair.views.style.theme import CREAM, PLUM, SMOOTH
from funfair.views.widgets.controls import (
    ENTER_KEYS,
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

SELECT = "select"
LINK = "link"
Tool = str | type[Item]

_PALETTE_WIDTH = 178
_PANEL_WIDTH = 262
_VERDICT_HEIGHT = 36
_HINT_HEIGHT = 42
_ICON_SIDE = 27
_ICON_PIXELS = 3 * _ICON_SIDE  # enough for a screen that is scaled threefold
_SAMPLE_FRAME = Frame(0, 0, 56, 40)  # the proportions in which the palette draws an item
_TEXT_SIZE = QSize(520, 300)


class Palette(QListWidget):
    """The list of tools.

    Attributes:
        enter_pressed: Emitted when Enter is pressed on a tool.
    """

    enter_pressed = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.enter_pressed.emit()
        else:
            super().keyPressEvent(event)


class SandboxPage(Page):
    """The sandbox's page, which is the same for every game.

    Attributes:
        tools: The tool of each row of the palette.
    """

    stage: Canvas

    def __init__(self, kinds: Sequence[type[Item]], painters: LevelPainters) -> None:
        super().__init__(Canvas(tr("The level")))
        self.tools: list[Tool] = [SELECT]
        if any(kind.LINKS_TO for kind in kinds):
            self.tools.append(LINK)
        self.tools.extend(kinds)
        self.palette_list = self._make_palette(painters)
        self.properties = PropertyPanel()
        self.problems = ProblemList()
        self.hint = label(role="muted", centred=True, wrap=True)
        self.verdict = label(wrap=True, centred=True)
        # The verdict changes after every edit, and the panel above it must not jump.
        self.verdict.setMinimumHeight(_VERDICT_HEIGHT)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("The prover's time"))
        self.use_medals = Button(tr("Use these medal times"), "trophy")
        set_tip(self.use_medals, tr("Use these times for gold, silver and bronze"))
        self.watch = Button(tr("Watch the proof"), "film", role="icon")
        self.prove = Button(tr("Prove it"), "prove")
        self.play = Button(tr("Play (F5)"), "play", role="primary")
        prove_row = row(self.prove, self.watch, spacing=4)
        prove_row.setStretchFactor(self.prove, 1)
        proving = column(
            self.verdict, self.progress, self.use_medals, prove_row, self.play, spacing=4
        )
        panel = holder(column(self.properties, self.problems, proving, margin=10), "panel")
        panel.setFixedWidth(_PANEL_WIDTH)
        # Nothing that comes and goes shares the canvas's column, or the canvas would jump.
        self.hint.setFixedHeight(_HINT_HEIGHT)
        middle = column(self.stage, self.hint, spacing=4)
        middle.setStretchFactor(self.stage, 1)
        self.setLayout(
            column(self._make_tool_bar(), row(self.palette_list, middle, panel), margin=MARGIN)
        )

    def showEvent(self, event: QShowEvent) -> None:
        """Widen the palette if this language's words need it."""
        palette = self.palette_list
        needed = palette.sizeHintForColumn(0) + palette.verticalScrollBar().sizeHint().width()
        palette.setFixedWidth(max(_PALETTE_WIDTH, needed + 2 * palette.frameWidth()))

    def show_proving(self, proving: Proving, verdict: Verdict) -> None:
        """Show a verdict, and set the buttons under it to suit the state of proving."""
        self.verdict.setText(verdict.text)
        set_role(self.verdict, verdict.role)
        self.progress.setVisible(proving.is_asked_for)
        self._offer_medals(proving.proposed_medals)
        self.watch.setEnabled(proving.proof is not None)
        if proving.is_asked_for:
            self.prove.relabel(tr("Cancel"), "close")
        else:
            self.prove.relabel(tr("Prove it"), "prove")

    def show_progress(self, share: float) -> None:
        """Show how much of its time the prover has used, from 0 to 1."""
        self.progress.setValue(round(100 * share))

    def _offer_medals(self, times: Sequence[float] | None) -> None:
        """Put the times for gold, silver and bronze on their button, if there are any."""
        offer = tr("Use {:g}, {:g} and {:g} s").format(*times) if times else tr("Medal times")
        self.use_medals.setText(offer)
        self.use_medals.setEnabled(times is not None)

    def _make_tool_bar(self) -> QWidget:
        stage = self.stage
        self.back = Button(tr("Back to the game"), "left", role="icon")
        self.new = Button(tr("New"), "add")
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
        return holder(row(*files, STRETCH, *edits, STRETCH, self.snap, *zooms, spacing=4))

    def _make_palette(self, painters: LevelPainters) -> Palette:
        palette = Palette()
        palette.setAccessibleName(tr("Palette"))
        palette.setFixedWidth(_PALETTE_WIDTH)
        palette.setIconSize(QSize(_ICON_SIDE, _ICON_SIDE))
        palette.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        palette.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        names = {SELECT: tr("Select"), LINK: tr("Link")}
        for tool in self.tools:
            name = names[tool] if isinstance(tool, str) else spaced(tool.word())
            palette.addItem(QListWidgetItem(_icon(tool, painters), name))
        palette.setCurrentRow(0)
        return palette


def _icon(tool: Tool, painters: LevelPainters) -> QIcon:
    side = _ICON_PIXELS
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(PLUM))
        painter.drawRoundedRect(image.rect(), side / 5, side / 5)
        if isinstance(tool, str):
            art.draw_centred(painter, f"icons/{tool}", side / 2, side / 2, side * 0.75, CREAM)
        else:
            item = tool().reframed(_SAMPLE_FRAME)
            frame = item.frame()
            scale = side * 0.8 / max(frame.width, frame.height)
            painter.translate(side / 2, side / 2)
            painter.scale(scale, scale)
            painters.item(painter, item)
    return QIcon(QPixmap.fromImage(image))


class _LevelTextEdit(QPlainTextEdit):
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
