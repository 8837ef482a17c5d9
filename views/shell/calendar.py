"""A game's calendar of challenges."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QDialog, QTableView, QToolButton, QWidget

from funfair.models.i18n.translation import tr, tr_n
from funfair.views.input.announcements import announce
from funfair.views.style import art
from funfair.views.style.lettering import Title
from funfair.views.style.theme import SMOOTH, faded, font, look, round_pen
from funfair.views.widgets.controls import STRETCH, Button, column, label, row, set_role

_SIZE = (560, 540)
_STAR = 20


def _date_of(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def _qdate_of(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class _Calendar(QCalendarWidget):
    """A calendar with a star on each day that has been won."""

    def __init__(self, is_won: Callable[[date], bool]) -> None:
        super().__init__()
        self._is_won = is_won
        self.setAccessibleName(tr("The days"))
        self.setFirstDayOfWeek(Qt.DayOfWeek.Monday)  # the week grows harder from Monday
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for name, icon, words in (
            ("qt_calendar_prevmonth", "previous", tr("The month before")),
            ("qt_calendar_nextmonth", "next", tr("The month after")),
        ):
            if button := self.findChild(QToolButton, name):
                button.setIcon(art.icon(f"icons/{icon}", look.theme.text))  # Qt's own are black
                button.setAccessibleName(words)
        if days := self.findChild(QTableView):
            days.setAccessibleName(self.accessibleName())
        for day in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(day, QTextCharFormat())

    def spoken_day(self) -> str:
        """Return the chosen day in words, and whether it is won. Qt gives only its number."""
        day = self.selectedDate()
        words = tr("{}, won") if self._is_won(_date_of(day)) else tr("{}, not won")
        return words.format(self.locale().toString(day, QLocale.FormatType.LongFormat))

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate | date) -> None:
        assert isinstance(day, QDate)
        theme = look.theme
        area = QRectF(rect).adjusted(2, 2, -2, -2)
        is_chosen = day == self.selectedDate()
        is_open = day <= self.maximumDate()
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.fillRect(rect, QColor(theme.field))
        if is_chosen:
            painter.setPen(round_pen(theme.good, 3))  # a ring, since a fill would drown the star
            painter.setBrush(faded(theme.good, 0.15))
            painter.drawRoundedRect(area, 8, 8)
        is_on_offer = is_open and day.month() == self.monthShown()
        painter.setPen(QColor(theme.text if is_chosen or is_on_offer else theme.disabled))
        painter.setFont(font(15, bold=day == self.maximumDate()))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, str(day.day()))
        if self._is_won(_date_of(day)):
            art.draw_centred(
                painter, "awards/star", area.right() - _STAR / 2, area.top() + _STAR / 2, _STAR
            )
        painter.restore()


class CalendarDialog(QDialog):
    """Shows the streak and the calendar, with buttons to play or share the chosen day."""

    def __init__(
        self, parent: QWidget, game: str, first: date, today: date, is_won: Callable[[date], bool]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Today: {}").format(game))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.streak = label(role="heading", centred=True)
        self.calendar = _Calendar(is_won)
        self.calendar.setDateRange(_qdate_of(min(first, today)), _qdate_of(today))
        self.calendar.setSelectedDate(_qdate_of(today))
        self.message = label(wrap=True, centred=True)
        self.copy = Button(tr("Copy my line"), "duplicate")
        self.paste = Button(tr("Paste a friend's"), "players")
        self.play = Button(tr("Play"), "play", role="primary")
        buttons = row(
            self.copy, self.paste, STRETCH, Button(tr("Close"), on_click=self.reject), self.play
        )
        parts = Title(game, 42), self.streak, self.calendar, self.message, buttons
        self.setLayout(column(*parts, spacing=10, margin=20))
        self.resize(*_SIZE)
        self.calendar.selectionChanged.connect(self._describe_day)
        self._describe_day()
        self.play.setFocus()

    @property
    def day(self) -> date:
        """The day that is chosen."""
        return _date_of(self.calendar.selectedDate())

    def _describe_day(self) -> None:
        """Announce the chosen day. As the calendar's own description, Orca would say it twice."""
        spoken = self.calendar.spoken_day()
        self.play.setAccessibleDescription(spoken)
        announce(self, spoken)

    def show_streak(self, days: int) -> None:
        """Say for how many days in a row the challenge has been won."""
        streak = tr_n("A streak of {} day", "A streak of {} days", days).format(days)
        self.streak.setText(streak if days else tr("Win today's challenge to start a streak."))

    def tell(self, text: str, role: str) -> None:
        """Show a line under the calendar. One with a role is news, and is announced."""
        set_role(self.message, role)
        self.message.setText(text)
        if role:
            announce(self, text)
