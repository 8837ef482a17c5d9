"""The Animation Player tab."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.animation.preview import PreviewController
from funfair.controllers.animation.transport import TransportController
from funfair.controllers.editing.edited_file import EditedFile
from funfair.controllers.services.services import Services
from funfair.controllers.shell.tab import Tab
from funfair.models.animation.reader import read_animation
from funfair.models.documents.document import Document
from funfair.models.storage.shipped import shipped_text
from funfair.models.text.decoding import TextFile
from funfair.views.animation.page import AnimationPage
from funfair.views.animation.renderer import AnimationRenderer
from funfair.views.i18n import tr
from funfair.views.shell.commands import Command, Commands
from funfair.views.shell.dialogs import HelpSections

if TYPE_CHECKING:
    from funfair.controllers.animation.editor import AnimationEditor

FIRST_EXAMPLE = "balloons.txt"
NEW_ANIMATION = """\
frames: 90
speed: 30fps
size: 640, 400
background: #FFF8EC

Circle
x: 100
y: 80
r: 30
color: tomato
effect
Move
start: 1
end: 60
y: 370
easing: bounce
"""


class AnimationTab(Tab):
    """Plays animation files. The studio is built the first time that Edit is pressed."""

    page: AnimationPage

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        page = self.page = AnimationPage()
        self.studio: AnimationEditor | None = None
        self._text = shipped_text("animation", FIRST_EXAMPLE)
        self._play_on_return = True
        self.playback = PlaybackController(
            self, page.stage, AnimationRenderer(read_animation(self._text).value)
        )
        self.transport_controller = TransportController(
            self.playback, page.transport, page.stage, services.preferences
        )
        self.transport_controller.set_looping(True)  # the welcome shouldn't run down
        self.preview = PreviewController(self, self.playback, self.text)
        self.file = EditedFile(self, services, "animation", self.text, self._replace_text)
        self.preview.updated.connect(self._show_reading)
        self.file.changed.connect(self._show_name)
        page.edit.clicked.connect(self.set_editing)
        page.export.clicked.connect(self._export)
        page.problems.chosen.connect(self._go_to_problem)
        self.file.begin(TextFile(self._text), None, FIRST_EXAMPLE)
        self._show_reading()
        if (recovered := self.file.recover()) is not None:
            self._replace_text(recovered.file.text)
            self.set_editing(True)

    @property
    def editing(self) -> bool:
        """Whether the studio is showing."""
        return self.studio is not None and self.studio.active

    def text(self) -> str:
        """Return the animation's text, edits and all."""
        return self._text if self.studio is None else self.studio.editor.text()

    def set_editing(self, editing: bool) -> None:
        """Open the studio, or go back to the plain player."""
        if self.studio is None:
            from funfair.controllers.animation.editor import (
                AnimationEditor,  # not needed just to play
            )

            studio = AnimationEditor(
                self.services, self.page, self.playback, self.transport_controller, self.preview
            )
            studio.editor.load_text(self._text)
            studio.editor.edited.connect(self.file.touch)
            studio.script_panel.save.clicked.connect(self.file.save)
            self.studio = studio
        self.studio.set_active(editing)
        self.page.show_editing(editing)
        self.take_focus()
        self.changed.emit()

    def take_focus(self) -> None:
        """Give the keyboard to the text while editing, and otherwise to the player."""
        if self.studio is not None and self.editing:
            self.studio.editor.setFocus()
        else:
            super().take_focus()

    def open(self, document: Document) -> bool:
        was_modified = self.file.modified
        if not self.file.may_discard():
            return False
        self._load_text(document.file.text)
        self.file.begin(document.file, document.path, document.name)
        self.transport_controller.set_looping(self.services.preferences.loop)
        self.preview.show_document(document, self._opened)
        if was_modified:
            self.file.look_at_disk()  # the answer may have been to save this very file
        return True

    def commands(self) -> Commands:
        commands: dict[Command, Callable[[], object]] = {
            Command.NEW: self._new,
            Command.SAVE: self.file.save,
            Command.SAVE_AS: self.file.save_as,
            Command.EXPORT: self._export,
            Command.EDIT: lambda: self.set_editing(not self.editing),
            Command.PAUSE: self.playback.toggle,
            Command.RESTART: self._restart,
        }
        if self.studio is not None and self.editing:
            commands[Command.UNDO] = self.studio.editor.undo
            commands[Command.REDO] = self.studio.editor.redo
            commands[Command.FIND] = self.studio.script_panel.pane.show_find
        return commands

    def subtitle(self) -> str:
        return self.file.title()

    def enter(self) -> None:
        """Play on, if it was playing when the user left."""
        if self._play_on_return:
            self._play_on_return = False
            self.playback.play()

    def leave(self) -> None:
        self._play_on_return = self._play_on_return or self.playback.playing
        self.playback.pause()

    def has_unsaved_work(self) -> bool:
        return self.file.modified

    def may_close(self) -> bool:
        return self.file.may_discard()

    def close(self) -> None:
        super().close()
        self.preview.stop()
        self.file.close()

    def help(self) -> HelpSections:
        return [
            (
                tr("Watch"),
                tr(
                    "Open an animation with File ▸ Open, drop one on the window, or try "
                    "File ▸ Examples. Space plays and pauses. Left and Right step a frame; Home "
                    "and End go to the first and last. Up and Down change the speed. L loops, "
                    "and F fits the window."
                ),
            ),
            (
                tr("Write"),
                tr(
                    "Edit shows the text, and the picture follows as you type. Insert adds a "
                    "shape or an effect, and Ctrl+Space lists the words that fit at the cursor. "
                    "Drag a shape to move it, or a mark on the timeline to change its start."
                ),
            ),
            (tr("Share"), tr("Export makes a GIF, a video, or a picture of one frame.")),
        ]

    def _opened(self) -> None:
        if self.page.isVisible():
            self.playback.play()
        if self.editing:
            self.preview.read()

    def _new(self) -> None:
        if self.open(self.services.read_document(TextFile(NEW_ANIMATION), None)):
            self.set_editing(True)

    def _load_text(self, text: str) -> None:
        self._text = text
        if self.studio is not None:
            self.studio.editor.load_text(text)

    def _replace_text(self, text: str) -> bool:
        self._load_text(text)
        self.preview.text_changed()
        return True

    def _show_name(self) -> None:
        self.page.name.setText(self.file.title())
        self.changed.emit()

    def _show_reading(self) -> None:
        self.page.show_facts(self.playback.scene.renderer.animation)
        self.page.show_problems(self.preview.problems)

    def _go_to_problem(self, row: int) -> None:
        line = self.preview.problems[row].line
        self.set_editing(True)
        assert self.studio is not None
        self.studio.editor.select_lines(line, line)

    def _export(self) -> None:
        animation, name = self.playback.scene.renderer.animation, Path(self.file.name).stem
        self.services.export(animation, name, self.playback.frame)

    def _restart(self) -> None:
        self.playback.seek(1)
        self.playback.play()
