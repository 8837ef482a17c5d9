"""The studio's selection, and the one way in which gestures change the text."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QRectF, Signal

from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.animation.preview import PreviewController
from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.intentions import FindAgain, Restore, SelectLines
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.selection import ElementSelection
from funfair.models.animation.editing.studio_state import Mode
from funfair.models.animation.editing.text_states import Reading, UpToDate
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.studio.places import Places
from funfair.views.animation.studio.text.text_editor import TextEditor

_MOST_MARKED = 200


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
        self.state = preview.state
        self._page = page
        self._editor = editor
        self._scenes_before_patch = 0
        preview.reading_finished.connect(self._match_caret_and_selection)
        self._listen_to_editor()

    @property
    def animation(self) -> Animation:
        """The film on the stage."""
        return self.state.film

    @property
    def selection(self) -> ElementSelection:
        """The selected elements of that film."""
        return self.state.selection

    @property
    def animating(self) -> bool:
        """Whether a gesture writes an effect. In a scene's first frame there has been no time."""
        first_frame = 1
        if self.selection.indexes:
            tree = self.animation.tree
            scene = tree.elements[self.selection.indexes[0]].scene
            if scene is not None and self.playback.frame in tree.scenes[scene].frames:
                first_frame = tree.scenes[scene].frames.start
        return self._page.animate.isChecked() and self.playback.frame > first_frame

    @property
    def framed_camera(self) -> int | None:
        """The selected camera, if it films the frame on the stage and the film is paused."""
        index = self.selection.only
        if self.state.mode is Mode.PLAYER or self.playback.playing:
            return None
        return index if index == self.playback.renderer.shot.camera else None

    def posable(self) -> list[int]:
        """Return those of the selected elements that the stage has a place for just now."""
        if self.framed_camera is not None:
            return [self.framed_camera]
        return list(filter(self.places().is_on_stage, self.selection.indexes))

    def places(self) -> Places:
        """Return where the elements are on the stage just now."""
        return self.places_in(self.playback.renderer)

    def places_in(self, renderer: AnimationRenderer) -> Places:
        """Return where the stage has the elements of any film, such as a provisional one."""
        stage = self._page.stage
        to_scene, _ = stage.viewportTransform().inverted()
        view = to_scene.mapRect(QRectF(stage.viewport().rect()))
        return Places(renderer, stage.pixel, view)

    def select(self, selection: ElementSelection) -> None:
        """Select elements, and bring the text of the first into view."""
        if selection != self.selection:
            self._go_to_text_of(selection)
        self.state.select(selection)
        self.show_selection()

    def select_elements(self, indexes: Iterable[int]) -> None:
        """Select some siblings, entering their group."""
        self.select(ElementSelection.of(self.animation.tree, indexes))

    def selection_at_caret(self, script: Script) -> ElementSelection:
        """Return a selection of the element that the caret is in, if it is in one."""
        index = script.element_at(self._editor.current_line())
        return ElementSelection.of(script.tree, () if index is None else (index,))

    def select_at_caret(self) -> None:
        """Select the caret's element and show its scene, if the text's lines are known."""
        if isinstance(self.state.text, UpToDate):
            self.state.select(self.selection_at_caret(self.state.text.script))
            self.show_selection()
            index = self.selection.only
            if index is not None and not self.playback.playing:
                self._show_scene_of(index)

    def show_selection(self) -> None:
        """Tint the selection's lines, if they are known, and have the other views show it."""
        spans = []
        if isinstance(self.state.text, UpToDate):
            script = self.state.text.script
            spans = [script.span(index) for index in self.selection.indexes[:_MOST_MARKED]]
        self._editor.mark_lines(spans)
        self.selection_changed.emit()

    def go_to_line(self, line: int, select_value: bool = False) -> None:
        """Move the caret, and leave the selection as it is."""
        with self._not_listening_to_editor():
            self._editor.go_to_line(line, select_value)

    def go_to_start_of(self, index: int) -> None:
        """Go to the first frame of a scene, or of an element's, unless the film ends before it."""
        first_frame = self.animation.frames_of(index).start
        if first_frame <= self.animation.frames:
            self.playback.seek(first_frame)

    def change(self, make: Callable[[ScriptPatch], object], of: Iterable[int] = ()) -> None:
        """Make a patch of the current text and apply it, as one undo step.

        `of` are elements that were picked from the picture: the text must still have them there.
        """
        picked = {index: self.animation.elements[index] for index in of}

        def apply(script: Script) -> None:
            for index, element in picked.items():
                if index >= len(script.elements) or script.elements[index] != element:
                    return
            patch = ScriptPatch(script)
            make(patch)
            self.apply(patch)

        self.preview.with_script(apply)

    def change_at_once(self, make: Callable[[ScriptPatch], object]) -> None:
        """Patch the text without waiting for a reading, by reading it here. Raises `ReadError`."""
        patch = ScriptPatch(Script(self._editor.text(), folder=self.preview.folder()))
        make(patch)
        self.apply(patch)

    def apply(self, patch: ScriptPatch, joins_last_step: bool = False) -> None:
        """Apply a patch of the text as it is now, as an undo step or as part of the last."""
        self._scenes_before_patch = len(patch.script.tree.scenes)
        with self._not_listening_to_editor():
            has_changed = self._editor.apply_edits(patch.edits(), joins_last_step)
        if has_changed:
            self.preview.text_patched(self._editor.undo_point, patch.chosen_lines())
        else:
            self.state.patch_changed_nothing()

    def _listen_to_editor(self) -> None:
        self._editor.edited.connect(self._text_edited)
        self._editor.cursorPositionChanged.connect(self._follow_caret)

    @contextmanager
    def _not_listening_to_editor(self) -> Iterator[None]:
        """Keep the studio's own edits and caret moves from being taken for the user's."""
        self._editor.edited.disconnect(self._text_edited)
        self._editor.cursorPositionChanged.disconnect(self._follow_caret)
        try:
            yield
        finally:
            self._listen_to_editor()

    def _text_edited(self) -> None:
        if self._editor.hasFocus():
            self.preview.text_typed(self._editor.undo_point)
        else:
            self.preview.text_edited(self._editor.undo_point)

    def _match_caret_and_selection(self, reading: Reading) -> None:
        """The caret goes to what a patch selected. After the user's own edit, the caret leads."""
        if isinstance(reading.intention, SelectLines):
            self._go_to_text_of(self.selection)
            self._show_new_scene()
        elif isinstance(reading.intention, FindAgain | Restore):
            self._follow_caret()

    def _go_to_text_of(self, selection: ElementSelection) -> None:
        if selection.indexes and isinstance(self.state.text, UpToDate):
            first = self.state.text.script.drafts[selection.indexes[0]]
            self.go_to_line(first.line)

    def _follow_caret(self) -> None:
        if self._editor.hasFocus():
            self.select_at_caret()

    def _show_scene_of(self, index: int) -> None:
        """Bring an element's scene onto the stage, unless it is there."""
        if self.playback.frame not in self.animation.frames_of(index):
            self.go_to_start_of(index)

    def _show_new_scene(self) -> None:
        """Go to the scene that a patch has added, duplicated or pasted, if it has."""
        has_more_scenes = len(self.animation.tree.scenes) > self._scenes_before_patch
        if has_more_scenes and self.selection.indexes:
            self.go_to_start_of(self.selection.indexes[0])
