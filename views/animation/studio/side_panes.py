"""The place beside the stage, which the text, the properties and the timeline may have to share."""

from PySide6.QtWidgets import QSplitter, QWidget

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

    def share_place(self) -> None:
        """Take the timeline in, and show one pane: the one that is being worked in, if any is."""
        focused = self.window().focusWidget()
        self._set_shared(True)
        self._column.addWidget(self.timeline, 1)
        self._show_only(self._pane_holding(focused) or self._chosen)
        self._keep_focus(focused)

    def spread_out(self, under_stage: QSplitter) -> None:
        """Show the text and the properties together, and put the timeline under the stage."""
        focused = self.window().focusWidget()
        self._set_shared(False)
        self._script_panel.show_parts(text=True, properties=True)
        self._script_panel.show()
        under_stage.addWidget(self.timeline)
        self.timeline.setHidden(self.isHidden())
        self._keep_focus(focused)

    def reveal(self, pane: str) -> None:
        """Bring a pane into view, if the panes share the place."""
        if self._is_shared:
            focused = self.window().focusWidget()
            self._show_only(pane)
            self._keep_focus(focused)

    def _set_shared(self, is_shared: bool) -> None:
        self._is_shared = is_shared
        self.switcher.setVisible(is_shared)
        self.timeline.set_narrow(is_shared)

    def _show_only(self, pane: str) -> None:
        self._chosen = pane
        self.switcher.show_choice(pane)
        self._script_panel.show_parts(text=pane == TEXT, properties=pane == PROPERTIES)
        self._script_panel.setVisible(pane != TIMELINE)
        self.timeline.setVisible(pane == TIMELINE)

    def _pane_holding(self, widget: QWidget | None) -> str | None:
        panes: dict[str, QWidget] = {
            TEXT: self._script_panel.pane,
            PROPERTIES: self._script_panel.properties.form,
            TIMELINE: self.timeline,
        }
        for name, pane in panes.items():
            if widget is not None and pane.isAncestorOf(widget):
                return name
        return None

    def _keep_focus(self, focused: QWidget | None) -> None:
        """Qt passes the focus of a moved or hidden widget to a button, which Space would press."""
        if focused is None or not (self.isAncestorOf(focused) or self._pane_holding(focused)):
            return
        if focused.isVisibleTo(self.window()):
            focused.setFocus()
        else:
            self._stage.setFocus()
