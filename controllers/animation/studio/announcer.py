"""Tells a screen reader what is selected on the stage, and chosen on the timeline."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from funfair.controllers.animation.studio.edits import EditController
from funfair.models.i18n.translation import tr, tr_n
from funfair.views.animation.timeline.labels import descriptions_of
from funfair.views.animation.timeline.lanes import TimelineLanes
from funfair.views.input.announcements import announce


class SelectionAnnouncer(QObject):
    """Announces each change once, though one click may select an element and choose its effect.

    While the caret leads the selection it keeps quiet, as the screen reader is reading the text.
    """

    def __init__(
        self, edits: EditController, stage: QWidget, lanes: TimelineLanes, editor: QWidget
    ) -> None:
        super().__init__(edits)
        self._edits = edits
        self._stage = stage
        self._lanes = lanes
        self._editor = editor
        self._last = (edits.selection.indexes, self._description())
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._announce_change)
        edits.selection_changed.connect(self._timer.start)
        lanes.effect_chosen.connect(self._timer.start)

    def _announce_change(self) -> None:
        description = self._description()
        current = (self._edits.selection.indexes, description)
        if current != self._last and not self._editor.hasFocus():
            announce(self._stage, description)
        self._last = current

    def _description(self) -> str:
        lanes = self._lanes
        count = len(lanes.selected)
        if count == 0:
            return tr("Nothing is selected")
        if count == 1:
            selected = tr("Selected: {}").format(lanes.places.label_of_element(lanes.selected[0]))
        else:
            selected = tr_n("{} selected", "{} selected", count).format(count)
        return "; ".join([selected, *descriptions_of(lanes.film_bars, lanes.chosen)])
