"""Connects the timeline to the selection, the playback and the text."""

from collections.abc import Callable, Collection

from attrs import evolve
from PySide6.QtCore import QObject, QPoint, Signal

from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.studio.kept_templates import tell_of_kept
from funfair.controllers.services.notices import Notices
from funfair.models.animation.editing.intentions import Restore
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.studio_state import MOST_REMEMBERED
from funfair.models.animation.editing.text_states import Reading, UpToDate
from funfair.models.animation.editing.timeline import writing
from funfair.models.animation.editing.timeline.bars import Bar, FilmBars
from funfair.models.animation.editing.timeline.finding import found_again
from funfair.models.animation.editing.timeline.retiming import Retiming
from funfair.views.animation.timeline.widget import TimelineWidget


class TimelineController(QObject):
    """Edits the bars that are chosen on the timeline. With none chosen, passes the request on.

    Attributes:
        menu_wanted: Emitted with a place on the screen, for the menu of the selected elements.
        delete_wanted: Emitted to delete those elements.
    """

    menu_wanted = Signal(QPoint)
    delete_wanted = Signal()

    def __init__(self, notices: Notices, edits: EditController, timeline: TimelineWidget) -> None:
        super().__init__(edits)
        self._notices = notices
        self._edits = edits
        self._timeline = timeline
        lanes = timeline.lanes
        self._lanes = lanes
        # The bars that each text had chosen when it was edited here, by the text's hash, for Undo.
        self._chosen_by_text: dict[int, frozenset[Bar]] = {}
        lanes.element_chosen.connect(self._choose_element)
        lanes.effect_chosen.connect(self._show_effect)
        lanes.owners_chosen.connect(edits.select_elements)
        lanes.retimed.connect(self._retime)
        lanes.menu_wanted.connect(self._open_menu)
        lanes.delete_wanted.connect(self._delete)
        lanes.play_wanted.connect(edits.playback.toggle)
        timeline.easing.clicked.connect(self._open_easings)
        timeline.effect_menu.key_chosen.connect(self._set_key)
        timeline.effect_menu.delete_chosen.connect(self._delete)
        edits.preview.film_changed.connect(self._show_film)
        edits.preview.reading_finished.connect(self._choose_again_after_undo)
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
            self._lanes.show_animation(film, text.script)
        else:
            self._lanes.show_animation(film)
        self._lanes.show_frame(self._edits.playback.frame)

    def _show_selection(self) -> None:
        self._lanes.show_selected(self._edits.selection.indexes)
        self._enable_easings()

    def _enable_easings(self) -> None:
        self._timeline.easing.setEnabled(
            bool(self._lanes.effects() or self._lanes.chosen_effects())
        )

    def _choose_again_after_undo(self, reading: Reading) -> None:
        text = self._edits.state.text
        if isinstance(reading.intention, Restore) and isinstance(text, UpToDate):
            bars = self._chosen_by_text.get(hash(text.script.text))
            if bars and not self._lanes.chosen:
                self._lanes.choose_bars(bars)

    def _choose_element(self, index: int, is_adding: bool) -> None:
        edits = self._edits
        if is_adding:
            edits.select(edits.selection.toggled(edits.animation.tree, index))
        else:
            edits.select_elements((index,))

    def _show_effect(self) -> None:
        self._enable_easings()
        text = self._edits.state.text
        index = self._edits.selection.only
        number = self._lanes.chosen_effect
        if isinstance(text, UpToDate) and index is not None and number is not None:
            self._edits.go_to_line(text.script.effect_drafts(index)[number].line)

    def _retime(self, retiming: Retiming) -> None:
        self._change_bars(lambda patch, bars: writing.retime(patch, evolve(retiming, bars=bars)))

    def _open_easings(self) -> None:
        """With no effect chosen, take the one that began last before the playhead."""
        lanes = self._lanes
        button = self._timeline.easing
        if not lanes.chosen_effects():
            starts = [effect.first_frame for effect in lanes.effects()]
            earlier_starts = [start for start in starts if start < lanes.frame]
            latest_start = max(earlier_starts, default=min(starts))
            lanes.choose_effect(starts.index(latest_start))
        self._open_menu(button.mapToGlobal(button.rect().topLeft()))

    def _open_menu(self, place: QPoint) -> None:
        effects = self._lanes.chosen_effects()
        if not effects:
            self.menu_wanted.emit(place)
        elif not self._timeline.effect_menu.isVisible():
            self._timeline.effect_menu.fill(effects)
            self._timeline.effect_menu.popup(place)

    def _set_key(self, attribute: str, value: object) -> None:
        self._change_bars(lambda patch, bars: writing.set_key(patch, bars, attribute, value))

    def _delete(self) -> None:
        def delete(patch: ScriptPatch, bars: frozenset[Bar]) -> None:
            tell_of_kept(self._notices, patch.script, writing.delete(patch, bars))

        if self._lanes.chosen:
            self._change_bars(delete)
        else:
            self.delete_wanted.emit()

    def _change_bars(self, make: Callable[[ScriptPatch, frozenset[Bar]], object]) -> None:
        """Patch the chosen bars. If the text is still being read, they are found again in it."""
        chosen = self._lanes.chosen
        shown_bars = self._lanes.film_bars

        def change(patch: ScriptPatch) -> None:
            bars = found_again(chosen, shown_bars, FilmBars(patch.script.animation))
            if len(bars) == len(chosen):
                self._chosen_by_text[hash(patch.script.text)] = bars
                if len(self._chosen_by_text) > MOST_REMEMBERED:
                    del self._chosen_by_text[next(iter(self._chosen_by_text))]
                make(patch, bars)

        self._edits.change(change)
