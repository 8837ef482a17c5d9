"""The strip of scenes with its buttons, and the tools for time that go beside the scrubber."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMenu, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.animation.scenes.card_list import CardList
from funfair.views.animation.scenes.cards import CARD_HEIGHT
from funfair.views.animation.timeline.widget import TimelineWidget
from funfair.views.widgets.controls import SPACING, Button, column, row, tool_button


class SceneStrip(QWidget):
    """The cards, their menu, and the buttons that add a scene and loop one."""

    def __init__(self) -> None:
        super().__init__()
        self.cards = CardList()
        self.menu = QMenu(self)
        self.add = tool_button(tr("Add a scene"), "add-scene")
        self.loop = tool_button(tr("Play this scene in a loop"), "loop-scene", checkable=True)
        self.setLayout(row(self.cards, self.add, self.loop, spacing=SPACING // 2))


class StripAndTimeline(QWidget):
    """The strip over the timeline. Half of the strip's room is the timeline's, half the stage's."""

    def __init__(self, strip: SceneStrip, timeline: TimelineWidget) -> None:
        super().__init__()
        self._strip = strip
        self._timeline = timeline
        layout = column(strip, timeline, spacing=SPACING // 2)
        layout.setStretchFactor(timeline, 1)
        self.setLayout(layout)

    def set_narrow(self, is_narrow: bool) -> None:
        """Suit a place that is high and narrow, or one that is low and wide."""
        self._timeline.set_narrow(is_narrow)

    def sizeHint(self) -> QSize:
        more_height = 0 if self._strip.isHidden() else CARD_HEIGHT // 2
        return self._timeline.sizeHint() + QSize(0, more_height)


class TimeTools(QWidget):
    """The menu that inserts and removes time, and a way to add a scene while there is no strip."""

    def __init__(self) -> None:
        super().__init__()
        self.add = Button(tr("Add a scene"), "add-scene", role="icon")
        self.time = Button(tr("Time at the playhead: insert or remove"), "time", role="icon")
        self.menu = QMenu(self.time)
        self.time.drop_down(self.menu)
        self.setLayout(row(self.add, self.time))
