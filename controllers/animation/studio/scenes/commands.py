"""The commands that change scenes and time. Each is one undo step."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject

from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.animation.studio.kept_templates import tell_of_kept
from funfair.controllers.services.notices import Notices, Topic
from funfair.models.animation.editing.lengths import set_length
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.scenes.adding import add_scene
from funfair.models.animation.editing.scenes.copying import duplicate_scenes
from funfair.models.animation.editing.scenes.deleting import delete_scenes
from funfair.models.animation.editing.scenes.finding import played_frames
from funfair.models.animation.editing.scenes.naming import rename_scene
from funfair.models.animation.editing.scenes.ordering import move_scene
from funfair.models.animation.editing.scenes.splicing import splice_time
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.text_states import Unreadable
from funfair.models.animation.editing.timing import one_second
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.text.problems import ReadError
from funfair.models.text.values import BadValueError
from funfair.views.animation.studio.text.text_editor import TextEditor
from funfair.views.animation.timeline.labels import label_of

_Change = Callable[[ScriptPatch], int | None]
"""Fills in a patch, and may return a frame for the playhead to go to."""


class _Written(NamedTuple):
    """The revision of the text that a command made, and the frame that it asked for."""

    revision: int
    frame: int | None


class SceneCommands(QObject):
    """Acts on the scenes that are selected by the time that the text has been read."""

    def __init__(self, notices: Notices, edits: EditController, editor: TextEditor) -> None:
        super().__init__(edits)
        self._notices = notices
        self._edits = edits
        self._editor = editor
        self._written: _Written | None = None
        edits.preview.reading_finished.connect(self._place_playhead)
        edits.preview.updated.connect(self._take_back_if_unreadable)

    def selected_scenes(self) -> list[int]:
        """Return the indexes of the scenes among the selected elements."""
        scenes = self._edits.animation.tree.scenes
        return [index for index in self._edits.selection.indexes if index in scenes]

    def present_scene(self) -> int | None:
        """Return the first selected scene, or else the one at the playhead, or else the last."""
        film = self._edits.animation
        playing = film.shot_at(self._edits.playback.frame).scene
        if playing is None:
            playing = next(reversed(film.tree.scenes), None)
        return next(iter(self.selected_scenes()), playing)

    def go_to(self, scene: int) -> None:
        """Select a scene, and go to its first frame."""
        self._edits.go_to_start_of(scene)
        self._edits.select_elements((scene,))

    def add(self) -> None:
        """Add an empty scene after the one at the playhead."""

        def add(patch: ScriptPatch) -> None:
            script = patch.script
            add_scene(patch, script.animation.shot_at(self._edits.playback.frame).scene)
            if script.elements and not script.tree.scenes:
                self._tell(tr("The film so far is now the first scene, and this is the second."))

        self._edits.playback.pause()
        self._change(add)

    def duplicate(self) -> None:
        """Write the scenes again."""
        self._change_scenes(duplicate_scenes)

    def delete(self) -> None:
        """Take the scenes out, and go to what followed them."""

        def delete(patch: ScriptPatch, scenes: Sequence[int]) -> int:
            tell_of_kept(self._notices, patch.script, delete_scenes(patch, scenes))
            return patch.script.tree.scenes[scenes[0]].frames.start

        self._change_scenes(delete)

    def move(self, steps: int) -> None:
        """Move the scene later past some others, or earlier."""
        self._change_scenes(lambda patch, scenes: move_scene(patch, scenes[0], steps))

    def rename(self, name: str) -> None:
        """Give the scene a name."""
        self._change_scenes(lambda patch, scenes: rename_scene(patch, scenes[0], name))

    def set_length(self, frames: int) -> None:
        """Make the scene last some frames."""

        def change(patch: ScriptPatch, scenes: Sequence[int]) -> None:
            set_length(patch, scenes[0], frames)

        self._change_scenes(change)

    def lengthen(self, seconds: int) -> None:
        """Make the scene some seconds longer, or shorter if it has them to lose."""

        def lengthen(patch: ScriptPatch, scenes: Sequence[int]) -> None:
            film = patch.script.animation
            frames = len(film.tree.scenes[scenes[0]].frames) + seconds * one_second(film)
            if frames > 0:
                set_length(patch, scenes[0], frames)

        self._change_scenes(lengthen)

    def splice(self, frame: int, frames: int) -> None:
        """Insert some frames before a frame; below 0, remove them from it on."""

        def splice(patch: ScriptPatch) -> int:
            if squeezed := splice_time(patch, frame, frames):
                message = tr_n(
                    "{count} effect or sound ({name}) was in that time. It now comes at the cut.",
                    "{count} effects or sounds ({name}…) were in that time. "
                    "They now come at the cut.",
                    len(squeezed),
                )
                name = label_of(patch.script.elements[squeezed[0]].shape)
                self._tell(message.format(count=len(squeezed), name=name))
            shot_frames = patch.script.animation.shot_at(frame).frames
            return min(frame, shot_frames[-1] + frames)

        self._change(splice)

    def _change_scenes(self, make: Callable[[ScriptPatch, Sequence[int]], int | None]) -> None:
        def change(patch: ScriptPatch) -> int | None:
            present = self.present_scene()
            if present is None:
                return None
            return make(patch, self.selected_scenes() or [present])

        self._change(change)

    def _change(self, make: _Change) -> None:
        def apply(script: Script) -> None:
            patch = ScriptPatch(script)
            try:
                frame = make(patch)
            except (BadValueError, ReadError) as error:
                self._refuse(str(error))
                return
            revision = self._edits.state.revision
            self._edits.apply(patch)
            if self._edits.state.revision != revision:
                self._written = _Written(self._edits.state.revision, frame)

        self._edits.preview.with_script(apply)

    def _take_written(self) -> _Written | None:
        """Return the last command's edit, once, if the text is still as that left it."""
        written = self._written
        self._written = None
        return written if written and written.revision == self._edits.state.revision else None

    def _place_playhead(self) -> None:
        """Go to the frame that a command asked for, or else into the scene that it selected."""
        written = self._take_written()
        if written is None:
            return
        playback = self._edits.playback
        scenes = self.selected_scenes()
        if written.frame is not None:
            playback.seek(written.frame)
        elif scenes and playback.frame not in played_frames(self._edits.animation, scenes[0]):
            self._edits.go_to_start_of(scenes[0])

    def _take_back_if_unreadable(self) -> None:
        """Undo a command that has taken the film over a limit, such as too many scenes."""
        if isinstance(self._edits.state.text, Unreadable) and self._take_written():
            reason = self._edits.preview.problems[0].message
            self._editor.undo()
            self._refuse(reason)

    def _refuse(self, reason: str) -> None:
        self._tell(tr("Nothing was changed: {}.").format(reason))

    def _tell(self, text: str) -> None:
        self._notices.tell(text, Topic.STUDIO)
