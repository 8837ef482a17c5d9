"""The part of the timeline that keeps what is selected and chosen, and answers the keys."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.selection import ElementFinder
from funfair.models.animation.editing.timeline.bars import Bar
from funfair.models.animation.editing.timeline.finding import found_again
from funfair.models.animation.editing.timeline.retiming import Grip, Retiming
from funfair.models.animation.effects.effect import Effect
from funfair.models.i18n.translation import tr
from funfair.views.animation.timeline.labels import descriptions_of
from funfair.views.animation.timeline.scroller import ZOOM_STEP, TimelineScroller
from funfair.views.input.keyboard import keyboard
from funfair.views.widgets.controls import ENTER_KEYS

_FRAMES_PER_SHIFT_STEP = 10


class TimelineChooser(TimelineScroller):
    """Elements are *selected*, in the whole studio. Bars are *chosen*, on the timeline alone.

    Its `show_` methods emit nothing.

    Attributes:
        element_chosen: Emitted with an index, and whether to toggle it rather than select it alone.
        owners_chosen: Emitted with the indexes of the elements whose bars are being chosen.
        effect_chosen: Emitted when `chosen` has been set.
        retimed: Emitted with a `Retiming`.
        chosen: The chosen bars, which may be in any rows. Each has a ring round it.
    """

    frame_chosen = Signal(int)
    element_chosen = Signal(int, bool)
    owners_chosen = Signal(list)
    effect_chosen = Signal()
    retimed = Signal(Retiming)
    delete_wanted = Signal()
    play_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.selected: Sequence[int] = ()
        self.chosen: frozenset[Bar] = frozenset()
        self._awaits_new_film = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Elements and their effects"))

    @property
    def chosen_effect(self) -> int | None:
        """The number of an effect of the one selected element, if that alone is chosen."""
        if len(self.chosen) != 1:
            return None
        (bar,) = self.chosen
        return bar.number if self.selected == [bar.element] else None

    def is_row_held(self) -> bool:
        """Return whether the pointer is down on a row, which must then not move from under it."""
        return False

    def show_animation(self, animation: Animation, script: Script | None = None) -> None:
        """Show an animation, and keep the same things selected and chosen in it."""
        old_bars = self.film_bars
        finder = ElementFinder(animation.tree, self.animation.tree)
        found = (finder.new_index_of(index) for index in self.selected)
        self.selected = sorted(index for index in found if index is not None)
        super().show_animation(animation, script)
        self.chosen = found_again(self.chosen, old_bars, self.film_bars)
        if len(self.selected) == 1 and not self.order.is_unfolded(self.selected[0]):
            self.folds.open_if_crowded(animation.tree, self.selected[0])
            if self.selected[0] in self.folds.unfolded():
                self.reveal_element(self.selected[0])
        if self._awaits_new_film:
            self._awaits_new_film = False
            self._reveal_scene()
        self._describe()

    def reset_view(self) -> None:
        """Also let go of the chosen bars, and go to the playhead's scene, in the next film too."""
        self.chosen = frozenset()
        self._awaits_new_film = True
        super().reset_view()
        self._reveal_scene()

    def showEvent(self, event: QShowEvent) -> None:
        """Open on the playhead's scene. A window that is only restored stays as it was."""
        super().showEvent(event)
        if not event.spontaneous():
            QTimer.singleShot(0, self, self._reveal_scene)  # once the layout has given a height

    def show_frame(self, frame: int) -> None:
        """Move the playhead, and follow it out of the view or into another scene."""
        if frame != self.frame:
            self.frame = frame
            if not self.is_row_held():
                self.reveal_frame(frame)
            self.viewport().update()
        if not self.is_row_held():
            self._follow_scene()

    def show_selected(self, indexes: Sequence[int]) -> None:
        """Mark some rows, and bring the first into view, with its lanes if its effects overlap."""
        if list(indexes) == self.selected:
            return
        self.selected = list(indexes)
        self.chosen = frozenset()
        if not self.is_row_held():
            self.folds.close_for_selection()
        if len(indexes) == 1:
            self.folds.open_if_crowded(self.animation.tree, indexes[0])
        if indexes:
            self.folds.reveal(self.animation.tree, indexes[0])
        self.show_folds()
        if indexes and not self.is_row_held():
            self.reveal_element(indexes[0])
        self._describe()

    def effects(self) -> tuple[Effect, ...]:
        """Return the effects of the selected element, if there is just one."""
        if len(self.selected) != 1:
            return ()
        return self.animation.elements[self.selected[0]].effects

    def chosen_effects(self) -> list[Effect]:
        """Return the effects among the chosen bars."""
        effects = (self.film_bars.effect(bar) for bar in self.chosen)
        return [effect for effect in effects if effect is not None]

    def choose_effect(self, number: int | None) -> None:
        """Choose one of `effects` by its index, or none."""
        self.choose_bars(() if number is None else [Bar(self.selected[0], number)])

    def choose_bars(self, bars: Iterable[Bar]) -> None:
        """Choose some bars, and have their elements selected."""
        chosen = frozenset(bars)
        owners = sorted({bar.element for bar in chosen})
        if owners and owners != self.selected:
            self.owners_chosen.emit(owners)
        self.chosen = chosen
        self._describe()
        self.viewport().update()
        self.effect_chosen.emit()

    def choose_frame(self, frame: int) -> None:
        """Move the playhead, and report it."""
        self.show_frame(frame)
        self.frame_chosen.emit(frame)

    def toggle_folds(self, indexes: Sequence[int]) -> None:
        """Unfold some elements, or fold them if they all are unfolded."""
        foldable = [index for index in indexes if self.order.is_unfolded(index) is not None]
        self.set_unfolded(foldable, not all(self.order.is_unfolded(index) for index in foldable))
        self._describe()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Do by keyboard all that the pointer can."""
        rows_per_page = self.verticalScrollBar().pageStep()
        has_shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        match event.key():
            case Qt.Key.Key_Left:
                self._step(-_FRAMES_PER_SHIFT_STEP if has_shift else -1, event)
            case Qt.Key.Key_Right:
                self._step(_FRAMES_PER_SHIFT_STEP if has_shift else 1, event)
            case Qt.Key.Key_Home:
                self.choose_frame(1)
            case Qt.Key.Key_End:
                self.choose_frame(self.animation.frames)
            case Qt.Key.Key_Up:
                self._choose_row(-1, has_shift)
            case Qt.Key.Key_Down:
                self._choose_row(1, has_shift)
            case Qt.Key.Key_PageUp:
                self._choose_row(-rows_per_page, has_shift)
            case Qt.Key.Key_PageDown:
                self._choose_row(rows_per_page, has_shift)
            case key if key in ENTER_KEYS:
                self._choose_next_bar(has_shift)
            case Qt.Key.Key_Plus | Qt.Key.Key_Equal:
                self.zoom_by(ZOOM_STEP)
            case Qt.Key.Key_Minus:
                self.zoom_by(1 / ZOOM_STEP)
            case Qt.Key.Key_F:
                self.toggle_folds(self.selected)
                if self.selected:
                    self.reveal_element(self.selected[0])
            case Qt.Key.Key_Escape:
                self.choose_bars(())
            case Qt.Key.Key_Space if not keyboard.is_repeat(event):
                self.play_wanted.emit()
            case Qt.Key.Key_Delete | Qt.Key.Key_Backspace if not keyboard.is_repeat(event):
                self.delete_wanted.emit()
            case _:
                event.ignore()

    def _follow_scene(self) -> None:
        """Open the playhead's scene, and scroll to it unless the scroll bar is held."""
        scene = self.animation.shot_at(self.frame).scene
        if scene == self.folds.scene:
            return
        self.folds.enter_scene(scene)
        self.show_folds()
        if not self.verticalScrollBar().isSliderDown():
            self._reveal_scene()

    def _reveal_scene(self) -> None:
        """Scroll to the playhead's scene, or to the selected element if that is on now."""
        index = self.folds.scene
        if self.selected and self.frame in self.film_bars.frames_on(self.selected[0]):
            index = self.selected[0]
        if index is not None and (row := self.order.row_of(index)) is not None:
            self.reveal_rows(row, self.order.last_row_with(index))

    def _describe(self) -> None:
        """Tell a screen reader what is chosen, or else what is selected."""
        parts = []
        if self.chosen:
            parts = descriptions_of(self.film_bars, self.chosen)
        elif self.selected:
            parts.append(self.places.label_of_element(self.selected[0]))
            is_unfolded = self.order.is_unfolded(self.selected[0])
            if is_unfolded is not None:
                parts.append(tr("unfolded") if is_unfolded else tr("folded"))
        self.setAccessibleDescription("; ".join(parts))

    def _choose_row(self, step: int, is_adding: bool) -> None:
        """Select the element some rows from the selection, or add it. Lanes are passed over."""
        indexes = self.order.indexes
        if not indexes:
            return
        from_row = None
        if self.selected:
            end_of_selection = self.selected[-1] if step > 0 else self.selected[0]
            from_row = self.order.row_of(end_of_selection)
        if from_row is not None and step > 0:
            from_row = self.order.last_row_of(from_row)
        row = 0 if from_row is None else min(max(from_row + step, 0), len(indexes) - 1)
        index = indexes[row]
        if not (is_adding and index in self.selected):
            self.element_chosen.emit(index, is_adding)

    def _choose_next_bar(self, is_adding: bool) -> None:
        """Go through one selected element's bars in turn, or choose all those of several."""
        bars = [bar for index in self.selected for bar in self.film_bars.of_element(index)]
        if not bars:
            return
        if len(self.selected) > 1:
            self.choose_bars(bars)
            return
        places_chosen = [place for place, bar in enumerate(bars) if bar in self.chosen]
        after = max(places_chosen, default=-1) + 1
        in_turn = bars[after:] + bars[:after]
        bar = next((bar for bar in in_turn if bar not in self.chosen), bars[0])
        self.choose_bars(self.chosen | {bar} if is_adding else [bar])
        self._reveal_bar(bar)

    def _reveal_bar(self, bar: Bar) -> None:
        self.reveal_frame(self.places.nearest_frame(self.film_bars.times(bar).first))
        if len(self.order.clusters(bar.element)) < len(self.film_bars.of_effects(bar.element)):
            self.set_unfolded([bar.element], unfolded=True)
        for row, lane in self.order.lanes.items():
            if self.order.indexes[row] == bar.element and bar.number in lane.numbers:
                self.reveal_rows(row, row)

    def _step(self, step: int, event: QKeyEvent) -> None:
        """Move the chosen bars, or with Alt stretch them. With none, move the playhead."""
        if self.chosen:
            has_alt = event.modifiers() & Qt.KeyboardModifier.AltModifier
            self.retimed.emit(Retiming(self.chosen, Grip.END if has_alt else Grip.WHOLE, step))
        else:
            self.choose_frame(self.places.nearest_frame(self.frame + step))
