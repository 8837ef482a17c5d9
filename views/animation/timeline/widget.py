"""The timeline: a row for each element, with when it is visible and a mark for each effect."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.animation.timeline.effect_menu import EffectMenu
from funfair.views.animation.timeline.lanes import TimelineLanes
from funfair.views.animation.timeline.name_editor import NameEditor
from funfair.views.animation.timeline.scroller import ZOOM_STEP
from funfair.views.widgets.controls import SPACING, STRETCH, column, row, tool_button

_SIZE = QSize(600, 180)


class TimelineWidget(QWidget):
    """The lanes, with their buttons and the menu of an effect."""

    def __init__(self) -> None:
        super().__init__()
        self.lanes = TimelineLanes()
        self.name_editor = NameEditor(self.lanes)
        self.effect_menu = EffectMenu(self)
        self.easing = tool_button(tr("Easing and repeats of the chosen effect"), "easing")
        self.zoom_in = tool_button(tr("Zoom in on the timeline (+)"), "zoom-in")
        self.zoom_out = tool_button(tr("Zoom out of the timeline (-)"), "zoom-out")
        self.zoom_in.clicked.connect(lambda: self.lanes.zoom_by(ZOOM_STEP))
        self.zoom_out.clicked.connect(lambda: self.lanes.zoom_by(1 / ZOOM_STEP))
        self.setAccessibleName(tr("Timeline"))
        self.setAccessibleDescription(
            tr(
                "Left and Right choose a frame, Up and Down an element, and Enter an effect. "
                "Shift adds to the choice. Left and Right then move the effects, and with Alt "
                "stretch them. F unfolds a row into its lanes and members."
            )
        )
        self.setFocusProxy(self.lanes)
        buttons = (self.easing, self.zoom_in, self.zoom_out)
        self._buttons = column(*buttons, STRETCH, spacing=SPACING // 4)
        self._layout = row(self.lanes, self._buttons, spacing=SPACING // 2)
        self.setLayout(self._layout)

    def set_narrow(self, is_narrow: bool) -> None:
        """Put the buttons under the lanes, or beside them."""
        across = QBoxLayout.Direction.LeftToRight
        down = QBoxLayout.Direction.TopToBottom
        self._layout.setDirection(down if is_narrow else across)
        self._buttons.setDirection(across if is_narrow else down)

    def sizeHint(self) -> QSize:
        """Ask for room for about five rows, or three for a finger."""
        return _SIZE
