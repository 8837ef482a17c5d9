"""The sheet of a class's results: the table, its legend, and what was left out."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QProgressBar, QSizePolicy, QWidget

from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.pack import Pack
from funfair.models.results import wording
from funfair.models.results.ordering import NAME_COLUMN, Ordering
from funfair.models.results.table import PlayerRow, Remark
from funfair.views.classroom.table_model import HINTS_ICON, SLOW_ICON
from funfair.views.classroom.table_view import ClassView
from funfair.views.input.announcements import announce
from funfair.views.style import art
from funfair.views.style.theme import SMOOTH, look
from funfair.views.widgets.controls import (
    STRETCH,
    Button,
    ComboBox,
    column,
    holder,
    label,
    row,
    set_tip,
    tool_button,
)
from funfair.views.widgets.picker import PickerSheet

# The card shrinks the sheet to fit the page, so these are the most that it takes.
_WIDTH_BESIDE_LEVELS = 400
_WIDTH_PER_LEVEL = 150
_LEAST_WIDTH = 900
_HEIGHT = 1200
_ROOMY_HEIGHT = 440
_LINES_OF_REMARKS = 3
_LIST_FRAME = 14
_BAR_WIDTH = 140
_SORT_BOX_WIDTH = 150
_NAME_WIDTH = 200
_LEGEND_ICON = 18
_INVITATION_ICON = 72


class _Icon(QWidget):
    """A picture in the colour of the table's marks. Words beside it say the same."""

    def __init__(self, name: str, side: int) -> None:
        super().__init__()
        self._name = name
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            art.draw(painter, self._name, QRectF(self.rect()), look.theme.warning)


class ClassSheet(PickerSheet):
    """Shows the table, or else how to fill it. The list of remarks can take the table's place.

    Attributes:
        sort_wanted: Emitted with a column. The column that is sorted already is to be reversed.
    """

    sort_wanted = Signal(int)

    def __init__(self, pack: Pack, name: str = "") -> None:
        """`name` is for a sheet whose card has no room for a heading."""
        super().__init__()
        self._name = name
        self._width = max(_WIDTH_BESIDE_LEVELS + _WIDTH_PER_LEVEL * len(pack.levels), _LEAST_WIDTH)
        self.table = ClassView(pack)
        self.table.sort_wanted.connect(self.sort_wanted)
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.invitation = _invitation(name)
        self.proviso = label(wording.what_a_replay_proves(), wrap=True)
        self._tools = self._build_tools()
        self._working = self._build_progress()
        self._left_out = self._build_remarks()
        parts = (self._working, self._tools, self.invitation, self.table, self._left_out)
        self._layout = column(*parts, self.proviso, spacing=6)
        self._layout.setStretchFactor(self.table, 1)
        self._layout.setStretchFactor(self.invitation, 1)
        self.setLayout(self._layout)
        self._is_working = False

    def show_rows(self, rows: Sequence[PlayerRow], ordering: Ordering) -> None:
        """Show the players, who have been put in an order."""
        self.table.show_rows(rows, ordering)
        metrics = self.facts.fontMetrics()
        name = metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
        self.facts.setText(name or self._player_count())
        set_tip(self.facts, self._name)
        self.sort_box.setCurrentIndex(ordering.column - NAME_COLUMN)
        self.reverse.relabel(tr("Reverse the order"), "up" if ordering.is_reversed else "down")
        self._arrange()

    def show_remarks(self, remarks: Sequence[Remark]) -> None:
        """List what was left out. A file is given by its path only if another has its name."""
        namesakes = Counter(path.name for path in {remark.path for remark in remarks})
        lines = [
            wording.remark_text(
                remark, remark.path.name if namesakes[remark.path.name] == 1 else ""
            )
            for remark in remarks
        ]
        self.remark_lines.setStringList(lines)
        files = namesakes.total()
        words = tr_n("{:,} file to check", "{:,} files to check", files)
        self.all_remarks.relabel(words.format(files), "warning")
        if not lines:
            self.all_remarks.setChecked(False)
        self._arrange()

    def show_working(self, is_working: bool) -> None:
        """Show the bar in place of the tools while runs are played."""
        if is_working and not self._is_working:
            announce(self, tr("Playing every run again…"))
        elif self._is_working and not is_working:
            announce(self, self._outcome())
        self._is_working = is_working
        self._arrange()

    def tell_order(self, ordering: Ordering) -> None:
        """Tell a screen reader how the rows have been sorted."""
        words = tr("Sorted by {}, reversed") if ordering.is_reversed else tr("Sorted by {}")
        announce(self, words.format(self.sort_box.currentText()))

    def show_progress(self, share: float) -> None:
        """Move the bar."""
        self.progress.setValue(round(100 * share))

    def sizeHint(self) -> QSize:
        return QSize(self._width, _HEIGHT)

    def hasHeightForWidth(self) -> bool:
        """Take all the height that there is, however the words wrap."""
        return False

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the focus to the table, or if that is not showing, to the next control."""
        if self.table.isVisible():
            self.table.setFocus()
        else:
            self.focusNextChild()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _player_count(self) -> str:
        count = len(self.table.cells.rows)
        return tr_n("{:,} player", "{:,} players", count).format(count)

    def _outcome(self) -> str:
        """Return what marking has come to, for a screen reader."""
        counts = [self._player_count()]
        if self.remark_lines.rowCount():
            counts.append(self.all_remarks.accessibleName())
        return tr("The table is ready: {}").format(", ".join(counts))

    def _build_tools(self) -> QWidget:
        self.facts = label(role="heading")
        self.facts.setMinimumWidth(1)
        self.sort_box = ComboBox()
        self.sort_box.setAccessibleName(tr("Sort by"))
        self.sort_box.setFixedWidth(_SORT_BOX_WIDTH)
        self.sort_box.addItems([tr("Player"), *self.table.cells.titles])
        self.sort_box.activated.connect(self._ask_to_sort)
        self.reverse = tool_button(tr("Reverse the order"), "down")
        self.reverse.clicked.connect(self._ask_to_sort)
        legend = []
        for icon, meaning in (
            ("icons/film", tr("Choose a run to watch it")),
            (HINTS_ICON, tr("With hints")),
            (SLOW_ICON, tr("At slow speed")),
        ):
            legend.append(row(_Icon(icon, _LEGEND_ICON), label(meaning, "muted"), spacing=4))
        sorting = row(label(tr("Sort by")), self.sort_box, self.reverse, spacing=4)
        return holder(row(self.facts, STRETCH, *legend, STRETCH, sorting, spacing=12))

    def _build_progress(self) -> QWidget:
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress", "of a task"))
        self.progress.setMinimumWidth(_BAR_WIDTH)
        self.cancel = Button(tr("Cancel"), "close")
        return holder(row(label(tr("Playing every run again…")), self.progress, self.cancel))

    def _build_remarks(self) -> QWidget:
        self.remark_lines = QStringListModel(self)
        self.remarks = QListView()
        self.remarks.setAccessibleName(tr("What was left out"))
        self.remarks.setModel(self.remark_lines)
        self.remarks.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.remarks.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.all_remarks = Button(tr("What was left out"), "warning", role="slim")
        self.all_remarks.setCheckable(True)
        self.all_remarks.toggled.connect(self._arrange)
        layout = row(self.remarks, self.all_remarks)
        layout.setAlignment(self.all_remarks, Qt.AlignmentFlag.AlignBottom)
        return holder(layout)

    def _ask_to_sort(self) -> None:
        self.sort_wanted.emit(self.sort_box.currentIndex() + NAME_COLUMN)

    def _arrange(self) -> None:
        """Show the parts that have something to say, and give the spare room to one of them."""
        has_rows = bool(self.table.cells.rows)
        remark_count = self.remark_lines.rowCount()
        is_list_open = self.all_remarks.isChecked()
        self._working.setVisible(self._is_working)
        self._tools.setVisible(has_rows and not self._is_working)
        self.table.setVisible(has_rows and not is_list_open)
        self.invitation.setVisible(not has_rows and not is_list_open)
        self._left_out.setVisible(remark_count > 0)
        self.proviso.setVisible(has_rows)
        self._layout.setStretchFactor(self._left_out, 1 if is_list_open else 0)
        self.remarks.setWordWrap(is_list_open)
        self.remarks.setUniformItemSizes(not is_list_open)
        lines = min(remark_count, _LINES_OF_REMARKS if self.height() > _ROOMY_HEIGHT else 1)
        if look.for_fingers:
            lines = 1  # a finger's rows are twice as tall
        height = lines * look.target_size(self.fontMetrics().lineSpacing()) + _LIST_FRAME
        height = max(height, self.all_remarks.sizeHint().height())
        self.remarks.setMinimumHeight(height)
        self.remarks.setMaximumHeight(_HEIGHT if is_list_open else height)


def _invitation(name: str) -> QWidget:
    """Return what an empty table says."""
    title = label(name, "heading")
    title.setMinimumWidth(1)
    heading = label(tr("Drop the class's files here"), "heading", centred=True)
    how = tr(
        "Each player chooses “Send my results” on this pack, and gives you the file. "
        "Replays will do too, or a folder of them. None of it joins your own results."
    )
    picture = row(STRETCH, _Icon("icons/players", _INVITATION_ICON), STRETCH)
    words = label(how, wrap=True, centred=True)
    return holder(column(title, STRETCH, picture, heading, words, STRETCH, margin=12), "well")
