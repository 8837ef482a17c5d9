"""Connects the timeline to the selection, the playback and the text."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QObject, QPoint, Signal

from funfair.controllers.animation.studio.edits import EditController
from funfair.models.animation.editing import timing
from funfair.models.animation.editing.entrances import removal, retiming
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.text_states import UpToDate
from funfair.views.animation.timeline.widget import TimelineWidget


class TimelineController(QObject):
    """Edits the effect that is chosen on the timeline. With none chosen, passes the request on.

    Attributes:
        menu_wanted: Emitted with a place on the screen, for the menu of the selected elements.
        delete_wanted: Emitted to delete those elements.
    """

    menu_wanted = Signal(QPoint)
    delete_wanted = Signal()

    def __init__(self, edits: EditController, timeline: TimelineWidget) -> None:
        super().__init__(edits)
        self._edits = edits
        self._timeline = timeline
        lanes = timeline.lanes
        self._lanes = lanes
        lanes.element_chosen.connect(self._choose_element)
        lanes.effect_chosen.connect(self._show_effect)
        lanes.effect_retimed.connect(self._retime)
        lanes.menu_wanted.connect(self._open_menu)
        lanes.delete_wanted.connect(self._delete)
        lanes.play_wanted.connect(edits.playback.toggle)
        timeline.easing.clicked.connect(self._open_easings)
        timeline.effect_menu.key_chosen.connect(self._set_key)
        timeline.effect_menu.delete_chosen.connect(self._delete)
        edits.preview.film_changed.connect(self._show_film)
        edits.selection_changed.connect(self._show_selection)
        edits.playback.moved.connect(lambda: lanes.show_frame(edits.playback.frame))
        self._show_film()

    def unfold(self, names: Collection[str | None]) -> None:
        """Show the rows of the members of some groups."""
        elements = enumerate(self._lanes.animation.elements)
        groups = [index for index, element in elements if element.shape.name in names]
        self._lanes.set_unfolded(groups, unfolded=True)

    def _show_film(self) -> None:
        film = self._edits.animation
        text = self._edits.state.text
        if isinstance(text, UpToDate):
            self._lanes.show_animation(film, text.script.uses_seconds, text.script.note)
        else:
            self._lanes.show_animation(film)
        self._lanes.show_frame(self._edits.playback.frame)

    def _show_selection(self) -> None:
        self._lanes.show_selected(self._edits.selection.indexes)
        self._timeline.easing.setEnabled(bool(self._lanes.effects()))

    def _choose_element(self, index: int, is_adding: bool) -> None:
        edits = self._edits
        if is_adding:
            edits.select(edits.selection.toggled(edits.animation.tree, index))
        else:
            edits.select_elements((index,))

    def _show_effect(self) -> None:
        text = self._edits.state.text
        index = self._edits.selection.only
        number = self._lanes.chosen_effect
        if isinstance(text, UpToDate) and index is not None and number is not None:
            self._edits.go_to_line(text.script.effect_drafts(index)[number].line)

    def _retime(self, index: int, number: int, first: int, last: int) -> None:
        def retime(patch: ScriptPatch) -> None:
            retiming.retime(patch, index, number, first, last)

        self._edits.change(retime, of=(index,))

    def _open_easings(self) -> None:
        """With no effect chosen, take the one that began last before the playhead."""
        lanes = self._lanes
        button = self._timeline.easing
        if lanes.chosen_effect is None:
            starts = [effect.first_frame for effect in lanes.effects()]
            earlier_starts = [start for start in starts if start < lanes.frame]
            latest_start = max(earlier_starts, default=min(starts))
            lanes.choose_effect(starts.index(latest_start))
        self._open_menu(button.mapToGlobal(button.rect().topLeft()))

    def _open_menu(self, place: QPoint) -> None:
        number = self._lanes.chosen_effect
        if number is None:
            self.menu_wanted.emit(place)
        elif not self._timeline.effect_menu.isVisible():
            self._timeline.effect_menu.fill(self._lanes.effects()[number])
            self._timeline.effect_menu.popup(place)

    def _set_key(self, attribute: str, value: object) -> None:
        self._change_effect(partial(timing.set_effect_key, attribute=attribute, value=value))

    def _delete(self) -> None:
        if self._lanes.chosen_effect is None:
            self.delete_wanted.emit()
        else:
            self._change_effect(removal.delete_with_entrance)

    def _change_effect(self, make: Callable[[ScriptPatch, int, int], object]) -> None:
        """Patch the chosen effect. `make` gets its element's index, and its own number."""
        index = self._edits.selection.only
        number = self._lanes.chosen_effect
        if index is not None and number is not None:
            self._edits.change(lambda patch: make(patch, index, number), of=(index,))
