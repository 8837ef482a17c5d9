"""The place beside the stage, which the text, the properties and the timeline may have to share."""

from PySide6.QtWidgets import QWidget

from funfair.models.i18n.translation import tr
from funfair.views.animation.scenes.strip import StripAndTimeline
from funfair.views.animation.studio.script_panel import ScriptPanel
from funfair.views.widgets.controls import SPACING, Switcher, column

TEXT = "text"
PROPERTIES = "properties"
TIMELINE = "timeline"


class SidePanes(QWidget):
    """Holds the text over the properties. In a short window it shows one pane of the three.

    Attributes:
        timeline: The strip and the timeline, which the page puts under the stage if it has room.
    """

    def __init__(
        self, script_panel: ScriptPanel, timeline: StripAndTimeline, stage: QWidget
    ) -> None:
        """The stage is given the focus when a pane that has it is put away."""
        super().__init__()
        self.timeline = timeline
        self._script_panel = script_panel
        self._stage = stage
        self._is_shared = False
        self._chosen = TEXT
        self.switcher = Switcher(
            {TEXT: tr("Text"), PROPERTIES: tr("Properties"), TIMELINE: tr("Timeline")}
        )
        self.switcher.chosen.connect(self.reveal)
        self.switcher.hide()
        self._column = column(self.switcher, script_panel, spacing=SPACING // 2)
        self._column.setStretchFactor(script_panel, 1)
        self.setLayout(self._column)
        self.setMinimumWidth(script_panel.minimumWidth())

    def set_shared(self, is_shared: bool) -> None:
        """Take the timeline in and show one pane, or show the text and the properties together."""
        focused = self.window().focusWidget()
        self._is_shared = is_shared
        self.switcher.setVisible(is_shared)
        self.timeline.set_narrow(is_shared)
        if is_shared:
            self._column.addWidget(self.timeline, 1)
            self.reveal(self._chosen)
        else:
            self._script_panel.show_parts(text=True, properties=True)
            self._script_panel.show()
        self._rescue_focus(focused)

    def reveal(self, pane: str) -> None:
        """Bring a pane into view, if the panes share the place."""
        if not self._is_shared:
            return
        focused = self.window().focusWidget()
        self._chosen = pane
        self.switcher.show_choice(pane)
        self._script_panel.show_parts(text=pane == TEXT, properties=pane == PROPERTIES)
        self._script_panel.setVisible(pane != TIMELINE)
        self.timeline.setVisible(pane == TIMELINE)
        self._rescue_focus(focused)

    def _rescue_focus(self, focused: QWidget | None) -> None:
        """Qt would pass the focus on to the next button, which Space would then press."""
        if focused is not None and self.isAncestorOf(focused) and not focused.isVisibleTo(self):
            self._stage.setFocus()
