"""The controls under a replay."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame

from funfair.models.i18n.translation import local_number, tr
from funfair.views.widgets.controls import (
    ComboBox,
    column,
    label,
    row,
    set_role,
    set_tip,
    tool_button,
)
from funfair.views.widgets.scrubber import Scrubber, hush

RATES = (0.1, 0.25, 0.5, 1.0, 2.0)

_PAGES = 10
_READ_OUT_PADDING = 8


class ReplayBar(QFrame):
    """Play, step, seek and slow down, with the time."""

    def __init__(self) -> None:
        super().__init__()
        self.leave = tool_button(tr("Stop watching (Esc)"), "left")
        self.back = tool_button(tr("Step back (Left)"), "previous")
        self.play = tool_button(tr("Pause (Space)"), "pause")
        self.forward = tool_button(tr("Step forward (Right)"), "next")
        self.scrubber = Scrubber(tr("Place in the replay"))
        self.read_out = label(centred=True)
        self.rate = ComboBox()
        self.rate.addItems([local_number(rate, "g") + "×" for rate in RATES])
        self.rate.setAccessibleName(tr("Speed"))
        self.rate.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_tip(self.rate, tr("Speed (Up and Down)"))
        self.save = tool_button(tr("Save replay…"), "save")
        self.export = tool_button(tr("Export film…"), "share")
        steps = self.leave, self.back, self.play, self.forward
        rest = self.read_out, self.rate, self.save, self.export
        layout = row(*steps, self.scrubber, *rest, spacing=4)
        layout.setStretchFactor(self.scrubber, 1)
        self.caption = label(role="heading", centred=True)
        self.caption.setMinimumWidth(1)
        self.caption.hide()
        self.setLayout(column(self.caption, layout, spacing=4, margin=6))
        set_role(self, "panel")

    def show_caption(self, text: str) -> None:
        """Say whose run this is, above the controls. Empty text takes no room."""
        self.caption.setText(text)
        self.caption.setVisible(bool(text))

    def show_position(self, tick: int, ticks: int, now: str, whole: str) -> None:
        """Move the scrubber and the read-out, without a signal."""
        with QSignalBlocker(self.scrubber):
            self.scrubber.setRange(0, ticks)
            self.scrubber.setPageStep(max(ticks // _PAGES, 1))
        self.scrubber.show_position(tick)
        # A fixed width keeps the scrubber from twitching as digits come and go.
        widest = self.fontMetrics().horizontalAdvance(f"{whole} / {whole}")
        self.read_out.setFixedWidth(widest + _READ_OUT_PADDING)
        self.read_out.setText(f"{now} / {whole}")

    def show_playing(self, playing: bool) -> None:
        """Make the middle button Pause while the replay plays, and Play while it doesn't."""
        self.scrubber.show_playing(playing)
        hush(self.read_out, playing)
        if playing:
            self.play.relabel(tr("Pause (Space)"), "pause")
        else:
            self.play.relabel(tr("Play (Space)"), "play")
