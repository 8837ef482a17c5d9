"""The studio's selection, and the one way in which gestures change the text."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QRectF, Signal

from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.animation.preview import PreviewController
from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.patch import Patch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.selection import Selection
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.studio.places import Places
from funfair.views.animation.studio.text.text_editor import TextEditor

_MOST_MARKED = 200
_MOST_REMEMBERED = 200


class EditController(QObject):
    """Keeps the selection and the text's caret on the same element, and applies patches.

    Attributes:
        selection_changed: Emitted when the selection, or what it means, may have changed.
    """

    selection_changed = Signal()

    def __init__(
        self,
        page: AnimationPage,
        editor: TextEditor,
        playback: PlaybackController,
        preview: PreviewController,
    ) -> None:
        super().__init__(preview)
        self.playback = playback
        self.preview = preview
        self._selection = Selection()
        self._tree = self.animation.tree
        self._page = page
        self._editor = editor
        self._is_moving_caret = False
        # By the hash of a text, so that Undo and Redo bring its selection back with it.
        self._earlier: dict[int, Selection] = {}
        # After an edit of our own: the first lines of what to select, or None for no change.
        self._is_own_edit = False
        self._lines_to_select: list[int] | None = None
        editor.edited.connect(self._text_edited)
        editor.cursorPositionChanged.connect(self._follow_caret)

    @property
    def animation(self) -> Animation:
        """What is on the stage."""
        return self.playback.scene.renderer.animation

    @property
    def selection(self) -> Selection:
        """What is selected; nothing, from when the stage has a new reading until it is taken."""
        return self._selection if self._tree is self.animation.tree else Selection()

    @property
    def animating(self) -> bool:
        """Whether a gesture writes an effect. In frame 1 there has been no time for one."""
        return self._page.animate.isChecked() and self.playback.frame > 1

    def places(self) -> Places:
        """Return where things are on the stage just now."""
        stage = self._page.stage
        view = stage.viewportTransform().inverted()[0].mapRect(QRectF(stage.viewport().rect()))
        return Places(self.playback.scene.renderer, stage.pixel, view)

    def select(self, selection: Selection) -> None:
        """Select elements, and bring the text of the first into view."""
        script = self.preview.script
        if script and selection.indexes and selection != self.selection:
            self.go_to_line(script.drafts[selection.indexes[0]].line)
        self._take(selection)

    def select_elements(self, indexes: Iterable[int]) -> None:
        """Select some siblings, entering their group."""
        self.select(Selection.of(self.animation.tree, indexes))

    def go_to_line(self, line: int, select_value: bool = False) -> None:
        """Move the caret, and leave the selection as it is."""
        self._is_moving_caret = True
        self._editor.go_to_line(line, select_value)
        self._is_moving_caret = False

    def change(self, make: Callable[[Patch], object], of: Iterable[int] = ()) -> None:
        """Make a patch of the current text and apply it, as one undo step.

        `of` are elements that were picked from the picture: the text must still have them there.
        """
        shown = {index: self.animation.elements[index] for index in of}

        def apply(script: Script) -> None:
            if all(script.elements[it : it + 1] == (shown[it],) for it in shown):
                patch = Patch(script)
                make(patch)
                self._apply(patch)

        self.preview.with_script(apply)

    def take_reading(self) -> None:
        """Find the selection again, in an animation that has just been read."""
        script = self.preview.script
        tree = self.animation.tree
        is_own = self._is_own_edit
        lines = self._lines_to_select
        self._is_own_edit = False
        self._lines_to_select = None
        old = self._selection
        old_tree = self._tree
        if script and lines is not None:
            indexes = [it for it in map(script.element_at, lines) if it is not None]
            self.select(
                Selection.of(tree, indexes)
                if indexes
                else Selection((), old.group).found_in(tree, old_tree)
            )
        elif is_own and lines is None:  # it added no element, and took none away
            self._take(old)
        else:
            earlier = self._earlier.get(hash(script.text)) if script else None
            self._take(earlier or old.found_in(tree, old_tree))
            self._follow_caret()
        if is_own:
            self._remember()

    def forget(self) -> None:
        """Select nothing, as another text is about to be shown."""
        self._is_own_edit = False
        self._lines_to_select = None
        self._earlier.clear()
        self._take(Selection())

    def _apply(self, patch: Patch) -> None:
        self._remember()
        self._is_moving_caret = True
        self._editor.apply_edits(patch.edits())
        self._is_moving_caret = False
        if self.preview.script is None:  # as it is once the text has changed
            # An edit that waited may follow a reading that the shut studio never took.
            self._is_own_edit = self._tree is self.animation.tree
            self._lines_to_select = patch.chosen_lines()
            self.preview.read()

    def _remember(self) -> None:
        if script := self.preview.script:
            self._earlier[hash(script.text)] = self.selection
            if len(self._earlier) > _MOST_REMEMBERED:
                del self._earlier[next(iter(self._earlier))]

    def _text_edited(self) -> None:
        self._is_own_edit = False
        self._lines_to_select = None
        self.preview.text_changed()

    def _follow_caret(self) -> None:
        is_users_doing = self._editor.hasFocus() and not self._is_moving_caret
        if is_users_doing and (script := self.preview.script):
            index = script.element_at(self._editor.current_line())
            self._take(Selection.of(script.tree, () if index is None else (index,)))

    def _take(self, selection: Selection) -> None:
        self._selection = selection
        self._tree = self.animation.tree
        script = self.preview.script
        self._editor.mark_lines(
            map(script.span, selection.indexes[:_MOST_MARKED]) if script else ()
        )
        self.selection_changed.emit()
