"""The Animation Player tab."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve
from PySide6.QtCore import QObject, QSize
from PySide6.QtGui import QGuiApplication

from funfair.controllers.animation.arriving.artwork import ArtworkController
from funfair.controllers.animation.help import help_sections
from funfair.controllers.animation.media_files import MediaFiles
from funfair.controllers.animation.media_watcher import MediaWatcher
from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.animation.preview import PreviewController
from funfair.controllers.animation.transport import TransportController
from funfair.controllers.editing.edited_file import EditedFile
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.controllers.tab import Tab
from funfair.models.animation.editing.line_edits import LineEdit
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.studio_state import Mode
from funfair.models.animation.editing.text_states import Reading
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.translating import translated
from funfair.models.documents.background import Background, Opacity
from funfair.models.documents.document import Document, Imported
from funfair.models.documents.formats import ExportError
from funfair.models.i18n.translation import tr
from funfair.models.storage.shipped import shipped_text
from funfair.models.text.decoding import TextFile
from funfair.views.animation.artwork_drops import ArtworkDrops
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.page import AnimationPage
from funfair.views.input.keyboard import Keystroke
from funfair.views.shell.commands import Command, Commands
from funfair.views.shell.dialogs import HelpSections

if TYPE_CHECKING:
    from funfair.controllers.animation.studio.editor import AnimationEditor
    from funfair.views.animation.reference import ReferenceDialog

FIRST_EXAMPLE = "welcome.txt"
NEW_ANIMATION = """\
duration: 6s
speed: 30
size: 640, 400
background: #fff8ec
"""


class AnimationTab(Tab):
    """Plays animation files. The studio is built the first time that Edit is pressed."""

    page: AnimationPage

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        page = AnimationPage()
        self.page = page
        self.studio: AnimationEditor | None = None
        self._text = NEW_ANIMATION
        self._play_on_return = True
        self._reference: ReferenceDialog | None = None
        self.playback = PlaybackController(
            self, page.stage, AnimationRenderer(read_animation(self._text).value), services.sounds
        )
        self.transport_controller = TransportController(
            self.playback,
            page.transport,
            page.stage,
            services.preferences,
            self._offer_key_to_studio,
        )
        self.file = EditedFile(
            self, self, "animation", services.files, services.notices, services.questions
        )
        self._media = MediaFiles(
            services.notices, services.files, page, self.file, lambda: self.preview.state.film
        )
        self.file.prepare_save = lambda path: self._media.take_along(self.text(), path)
        self.file.text_mended.connect(self._mend_text)
        self._folder: Path | None = None
        self.preview = PreviewController(
            self, self.playback, self.text, self._media.folder, lambda: self.file.original
        )
        self.artwork = ArtworkController(
            services, page, self.file, self.preview, self._media, self._add
        )
        ArtworkDrops(page).dropped.connect(self.artwork.take_data)
        self._media_watcher = MediaWatcher(self)
        self._media_watcher.changed.connect(self.preview.files_changed)
        self.file.saved.connect(self._follow_folder)
        self.file.saved.connect(self._recheck_problems)
        self.preview.updated.connect(self._show_reading)
        self.file.changed.connect(self._show_name)
        page.edit.clicked.connect(self.set_editing)
        page.export.clicked.connect(self._export)
        page.problems.chosen.connect(self._go_to_problem)
        self.file.begin(TextFile(self._text), None)
        self._show_reading()
        if (recovered := self.file.recover()) is not None:
            self._folder = self._media.folder()
            self.replace_text(recovered.file.text)
            self.set_editing(True)

    @property
    def editing(self) -> bool:
        """Whether the studio is showing."""
        return self.preview.state.mode is Mode.STUDIO

    def show_welcome(self) -> None:
        if not self.file.modified:  # recovered work must not be replaced
            self._text = translated(shipped_text("animation", FIRST_EXAMPLE))
            self.preview.show_film(AnimationRenderer(read_animation(self._text).value))
            self.transport_controller.set_looping(True)
            self.playback.is_unasked = True
            self.file.begin(TextFile(self._text), None, FIRST_EXAMPLE)

    def text(self) -> str:
        """Return the animation's text, edits and all."""
        return self._text if self.studio is None else self.studio.editor.text()

    def last_good_text(self) -> str:
        """Return the text as it is: the studio can show any text, readable or not."""
        return self.text()

    def replace_text(self, text: str) -> bool:
        """Show a text from the disk. Any text can be shown, so this returns True."""
        self._load_text(text)
        self.preview.files_changed()
        return True

    def work_name(self) -> str:
        """Return the file's name, for questions and notices."""
        return self.file.name

    def may_save(self) -> bool:
        """Return True: even a text with problems may be saved."""
        self._finish_input()
        return True

    def place_to_save(self) -> Path | None:
        """Return the animation's own file, if it has one yet."""
        return self.file.path

    def input_files(self) -> tuple[Path, ...]:
        """Return the files that the animation's pictures and sounds came from."""
        return self.preview.state.film.inputs

    def set_editing(self, editing: bool) -> None:
        """Open the studio, or go back to the plain player."""
        if self.studio is None:
            self.studio = self._build_studio()
        self.page.show_editing(editing)
        self.studio.set_active(editing)
        self.take_focus()
        self.changed.emit()

    def take_focus(self) -> None:
        """Give the keyboard to the text while editing, and otherwise to the player."""
        if self.studio is not None and self.editing:
            self.studio.take_focus()
        else:
            super().take_focus()

    def open(self, document: Document) -> bool:
        self._finish_input()
        was_modified = self.file.modified
        if not self.file.may_discard():
            return False
        self.playback.is_unasked = False
        self.artwork.close_film()
        self._load_text(self._media.begin(document))
        self.file.begin(document.file, document.path, document.name)
        self.file.sources = list(document.value.inputs) if document.example else []
        self._folder = self._media.folder()
        self.transport_controller.set_looping(self.services.preferences.loop)
        if document.imported is None:
            self.preview.show_document(document, self._opened)
        else:
            self._show_imported(document, document.imported)
        if was_modified:
            self.file.look_at_disk()  # the answer may have been to save this very file
        return True

    def take_dropped(self, path: Path) -> bool:
        return self.artwork.take_file(path)

    def commands(self) -> Commands:
        commands: dict[Command, Callable[[], object]] = {
            Command.NEW: self._new,
            Command.SAVE: self.file.save,
            Command.SAVE_AS: self.file.save_as,
            Command.EXPORT: self._export,
            Command.COPY_FRAME: self._copy_frame,
            Command.PASTE: self.artwork.paste,
            Command.EDIT: lambda: self.set_editing(not self.editing),
            Command.PAUSE: self.playback.toggle,
            Command.RESTART: self._restart,
            Command.REFERENCE: self._show_reference,
        }
        if self.studio is not None and self.editing:
            commands.update(self.studio.commands())
        return commands

    def subtitle(self) -> str:
        return self.file.title()

    def enter(self) -> None:
        """Play on, if the film was playing when the user left."""
        self.artwork.queue.resume()
        if self._play_on_return:
            self._play_on_return = False
            self.playback.play_on()

    def leave(self) -> None:
        self._finish_input()
        if self.playback.playing or self.playback.is_resting:
            self._play_on_return = True
        self.playback.pause()

    def has_unsaved_work(self) -> bool:
        return self.file.modified

    def may_close(self) -> bool:
        self._finish_input()
        return self.file.may_discard()

    def close(self) -> None:
        super().close()
        self.artwork.close_film()
        self._media.abandon()
        self._media_watcher.watch([])
        self.preview.forget_text()
        self.file.close()

    def help(self) -> HelpSections:
        return help_sections()

    def _build_studio(self) -> "AnimationEditor":
        # Imported late, since playing doesn't need it.
        from funfair.controllers.animation.studio.editor import AnimationEditor

        studio = AnimationEditor(
            self.services.notices,
            self.services.questions,
            self.services.preferences,
            self.page,
            self.playback,
            self.transport_controller,
            self.preview,
            self._media,
            self.artwork,
        )
        studio.editor.load_text(self._text)
        if self.file.path is None and self.file.name == FIRST_EXAMPLE:
            studio.editor.go_to_line(_line_of_first_words(self._text))
        studio.editor.edited.connect(self.file.touch)
        studio.script_panel.save.clicked.connect(self.file.save)
        studio.script_panel.reference.clicked.connect(self._show_reference)
        return studio

    def _finish_input(self) -> None:
        if self.studio is not None:
            self.studio.finish_input()

    def _offer_key_to_studio(self, stroke: Keystroke) -> bool:
        return self.studio is not None and self.studio.take_key(stroke)

    def _show_reference(self) -> None:
        from funfair.views.animation.reference import ReferenceDialog

        if self._reference is None:
            self._reference = ReferenceDialog(self.page)
        self._reference.present()

    def _follow_folder(self) -> None:
        """After a save in another folder, read the media from there."""
        if self._folder != self._media.folder():
            self._folder = self._media.folder()
            self.preview.files_changed()

    def _recheck_problems(self) -> None:
        """A file that has been saved as UTF-8 loses the warning about its encoding."""
        if self.preview.problems:
            self.preview.read()

    def _opened(self) -> None:
        if self.page.isVisible():
            self.playback.play()
        if self.editing:
            self.preview.read()

    def _show_imported(self, document: Document, imported: Imported) -> None:
        """Show a film that was made from a drawing: unsaved, at rest, and in the studio."""
        self.file.detach(imported.name)
        self.file.sources = [] if imported.source is None else [imported.source]
        self.transport_controller.stop_at(1)
        self._play_on_return = False
        self.preview.show_document(document, self.preview.read)
        self.set_editing(True)
        self.artwork.report(imported.source, imported.notes)

    def _add(self, patch: ScriptPatch) -> None:
        """Add what was dropped or pasted, and show it selected in the studio."""
        self.playback.pause()
        self._play_on_return = False
        self._open_studio().edits.apply(patch)
        self.page.stage.setFocus()

    def _mend_text(self, text: str) -> None:
        """Take the text that was saved, whose lines are the same but for some files' names."""
        if self.studio is None:
            self._text = text
            return
        pairs = enumerate(zip(self.text().split("\n"), text.split("\n"), strict=True), 1)
        edits = [LineEdit(line, 1, (new,)) for line, (old, new) in pairs if old != new]
        self.studio.editor.apply_edits(edits)

    def _open_studio(self) -> "AnimationEditor":
        if not self.editing:
            self.set_editing(True)
        assert self.studio is not None
        return self.studio

    def _new(self) -> None:
        if self.open(self.services.files.read_document(TextFile(NEW_ANIMATION), None)):
            self.transport_controller.stop_at(1)
            self._play_on_return = False
            self._go_to_line(NEW_ANIMATION.count("\n") + 1)

    def _load_text(self, text: str) -> None:
        self._text = text
        self.preview.forget_text()
        if self.studio is not None:
            self.studio.load_text(text)

    def _show_name(self) -> None:
        self.page.name.setText(self.file.title())
        self.changed.emit()

    def _show_reading(self) -> None:
        animation = self.preview.state.film
        self.page.show_facts(animation)
        self.page.show_problems(self.preview.problems)
        self._media_watcher.watch(self._media.paths_named_by(animation.elements))
        self._media.fetch_left_aside()

    def _go_to_problem(self, row: int) -> None:
        self._go_to_line(self.preview.problems[row].line)

    def _go_to_line(self, line: int) -> None:
        self.set_editing(True)
        assert self.studio is not None
        self.studio.show_line(line)

    def _export(self) -> None:
        if not self.page.isVisible():  # the user went to another tab while the text was read
            return
        self.preview.finish_typing()
        has_written = self.studio is not None and self.studio.finish_input()
        if has_written or isinstance(self.preview.state.text, Reading):
            self.preview.with_script(lambda _: self._export())  # once the film shows that input
            return
        animation = self.preview.state.film
        name = Path(self.file.name).stem
        animation = evolve(animation, inputs=(*animation.inputs, *self.file.sources))
        self.services.shell.export(
            animation.with_own_file(self.file.path), name, self.playback.frame
        )

    def _copy_frame(self) -> None:
        from funfair.views.animation.frames import AnimationFrames  # not needed to play

        source = AnimationFrames(self.playback.scene.renderer.animation)
        if source.background_opacity is not Opacity.SOLID:
            source.background = Background.SEE_THROUGH
        source.seek(self.playback.scene.renderer.frame)
        try:
            image = source.image(QSize(*source.size))
        except ExportError as error:
            self.services.notices.tell(
                tr("The picture was not copied: {}.").format(error), Topic.EXPORT
            )
            return
        QGuiApplication.clipboard().setImage(image)
        self.services.notices.tell(tr("The picture is on the clipboard."), Topic.EXPORT, good=True)

    def _restart(self) -> None:
        self.playback.seek(1)
        self.playback.play()


def _line_of_first_words(text: str) -> int:
    """Return the number of the first line that gives a `text:`."""
    lines_above = text[: text.index("\ntext:")].split("\n")
    return len(lines_above) + 1
