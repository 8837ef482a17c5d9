"""The controls under an animation."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QWidget

from funfair.models.i18n.translation import clock_time, local_number, tr
from funfair.views.widgets.controls import Button, ComboBox, column, label, row, set_role, set_tip
from funfair.views.widgets.scrubber import HANDLE_WIDTH, Scrubber, hush

RATES = (0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0)

_MARGIN = 8
_SLIM_MARGIN = 2


class Transport(QFrame):
    """The controls to play, step, scrub, loop and set the speed, with the frame and the time."""

    def __init__(self) -> None:
        super().__init__()
        self.first = Button(tr("First frame (Home)"), "first", role="icon")
        self.back = Button(tr("Step back (Left)"), "previous", role="icon")
        self.play = Button(tr("Play (Space)"), "play", role="primary", icon_only=True)
        self.forward = Button(tr("Step forward (Right)"), "next", role="icon")
        self.last = Button(tr("Last frame (End)"), "last", role="icon")
        self.scrubber = Scrubber(tr("Frame"))
        self.frame_label = label(centred=True)
        self.time_label = label(role="caption", centred=True)
        self.loop = Button(tr("Loop (L)"), "loop", role="icon")
        self.fit = Button(tr("Fit to the window, or show at 100% (F)"), "fit", role="icon")
        self.rate = ComboBox()
        self.rate.addItems([local_number(rate, "g") + "×" for rate in RATES])
        self.rate.setCurrentIndex(RATES.index(1))
        self.rate.setAccessibleName(tr("Speed"))
        set_tip(self.rate, tr("Speed (Up and Down)"))
        for toggle in (self.loop, self.fit):
            toggle.setCheckable(True)
        self.rate.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        buttons = row(self.first, self.back, self.play, self.forward, self.last, spacing=4)
        read_out = column(self.frame_label, self.time_label, spacing=0)
        layout = row(buttons, self.scrubber, read_out, self.rate, self.loop, self.fit)
        layout.setStretchFactor(self.scrubber, 1)
        self._row = layout
        self.setLayout(layout)
        self.set_slim(False)
        set_role(self, "panel")

    def add_tools(self, tools: QWidget) -> None:
        """Put more controls just after the scrubber."""
        self._row.insertWidget(self._row.indexOf(self.scrubber) + 1, tools)

    def set_slim(self, is_slim: bool) -> None:
        """Leave little room above and below the controls, or the usual."""
        above = _SLIM_MARGIN if is_slim else _MARGIN
        self._row.setContentsMargins(_MARGIN, above, _MARGIN, above)

    def show_position(self, frame: int, frames: int, fps: float) -> None:
        """Move the scrubber and the read-out, without a signal."""
        with QSignalBlocker(self.scrubber):
            self.scrubber.setRange(1, frames)
        self.scrubber.show_position(frame)
        pattern = tr("Frame {frame} of {frames}")
        widest = pattern.format(frame=frames, frames=frames)
        # A fixed width keeps the scrubber from twitching as digits come and go.
        self.frame_label.setFixedWidth(self.fontMetrics().horizontalAdvance(widest) + HANDLE_WIDTH)
        self.frame_label.setText(pattern.format(frame=frame, frames=frames))
        elapsed = clock_time((frame - 1) / fps, 1)
        duration = clock_time(frames / fps, 1)
        self.time_label.setText(f"{elapsed} / {duration}")

    def show_playing(self, playing: bool) -> None:
        """Make the main button pause or play."""
        self.scrubber.show_playing(playing)
        hush(self.frame_label, playing)
        hush(self.time_label, playing)
        if playing:
            self.play.relabel(tr("Pause (Space)"), "pause")
        else:
            self.play.relabel(tr("Play (Space)"), "play")
