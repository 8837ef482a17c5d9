"""Keeps an animation's pictures and sounds in its folder, wherever it is saved."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from funfair.controllers.editing.edited_file import EditedFile
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.user_files import UserFiles
from funfair.models.animation.animation import Animation
from funfair.models.animation.arriving.media_copies import MediaCopies
from funfair.models.animation.arriving.media_names import media_names_in, with_media_renamed
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.sound import Sound
from funfair.models.animation.values.pictures import PictureFolder
from funfair.models.animation.values.sounds import SoundFolder
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import tr
from funfair.models.pictures.picture import Picture
from funfair.models.sounds.recording import Recording
from funfair.models.storage.files import reason
from funfair.models.text.values import BadValueError
from funfair.views.shell import dialogs

_MOST_TOLD = 3


class MediaFiles:
    """Copies media (pictures and sounds) to where the text names them, and never replaces a file.

    The media of a film that has no file yet are kept aside, beside its recovery copy.
    """

    def __init__(
        self,
        notices: Notices,
        files: UserFiles,
        parent: QWidget,
        file: EditedFile,
        film: Callable[[], Animation],
    ) -> None:
        self._notices = notices
        self._files = files
        self._parent = parent
        self._file = file
        self._film = film
        self._example_folder: Path | None = None
        self._names_taken_along: set[str] = set()
        self._decoder = Worker(parent)

    def begin(self, document: Document) -> str:
        """Let go of the last film's media, and keep aside those of a film with no file.

        Returns the film's text, with the names that its media have been given.
        """
        self.abandon()
        self._file.recovery.discard_all()
        self._names_taken_along = set()
        self._example_folder = document.folder
        media = _files_of(document.value.elements)
        if document.imported is not None:
            media = dict(document.imported.pictures)
        if document.path is not None or not media:
            return document.file.text
        try:
            aside = self._file.recovery.make_folder_aside()
            copies = MediaCopies(aside, media, is_trusted=True)
            copies.write()
        except OSError as error:
            self._file.recovery.discard_all()
            if document.imported is not None:  # a shipped film's are read where they are
                self._tell(tr("The pictures and sounds can't be kept: {}.").format(reason(error)))
            return document.file.text
        return with_media_renamed(document.file.text, copies.names)

    def abandon(self) -> None:
        """Drop a chosen sound that is still being decoded, since its film is going."""
        if self._decoder.busy:
            self._decoder.cancel()
            self._notices.withdraw(Topic.ADDING)

    def folder(self) -> Path | None:
        """Return the folder that the text's media are read from."""
        if self._file.path is not None:
            return self._file.path.parent
        return self._file.recovery.folder_aside() or self._example_folder

    def folder_to_add_to(self) -> Path:
        """Return the folder for a new file, which is `folder` from now on. Raises `OSError`."""
        if self._file.path is not None:
            return self._file.path.parent
        return self._file.recovery.make_folder_aside()

    def paths_named_by(self, elements: Iterable[Element]) -> set[Path]:
        """Return where some elements look for their media, whether or not they find them."""
        folder = self.folder()
        if folder is None:
            return set()
        names = _named_files(elements)
        return {folder / name for name in names if "\0" not in name}

    def files_named_in(self, text: str) -> dict[str, bytes]:
        """Return the files that a text names and the film shows. The disk is not looked at."""
        names = media_names_in(text)
        shown = _files_of(self._film().elements) if names else {}
        return {name: shown[name] for name in names if name in shown}

    def has_all(self, files: Mapping[str, bytes]) -> bool:
        """Return whether the film shows each of some files already, by the same name."""
        shown = _files_of(self._film().elements)
        folder = self.folder()
        if folder is None or any(shown.get(name) != data for name, data in files.items()):
            return False
        return all((folder / name).is_file() for name in files)  # one may have gone this moment

    def choose_picture(self) -> str | None:
        """Ask for a picture, bring it into the folder, and return its name from there."""
        chosen = self._ask_for_file(tr("Pictures (*.png *.jpg *.jpeg *.svg)"))
        if chosen is None:
            return None
        try:
            return self._bring_in(chosen, read_picture_file(chosen).data)
        except BadValueError as error:
            self._tell(f"{error}.")
            return None

    def choose_sound(self, take: Callable[[str], object]) -> None:
        """Ask for a sound. Once it is decoded and in the folder, give `take` its name there."""
        chosen = self._ask_for_file(sound_filter())
        if chosen is None:
            return

        def decoded(outcome: Recording | BadValueError) -> None:
            self._notices.withdraw(Topic.ADDING)
            if isinstance(outcome, BadValueError):
                self._tell(f"{outcome}.")
            elif name := self._bring_in(chosen, outcome.data):
                take(name)

        self._notices.tell(tr("Adding {}…").format(chosen.name), Topic.ADDING, good=True)
        self._decoder.start(lambda _: read_sound_file(chosen), decoded, (BadValueError,))

    def _ask_for_file(self, kinds: str) -> Path | None:
        start = self._file.path.parent if self._file.path else self._files.last_folder()
        return dialogs.choose_file_to_open(self._parent, start, kinds)

    def _bring_in(self, chosen: Path, data: bytes) -> str | None:
        name = name_from(self.folder(), chosen)
        try:
            copies = MediaCopies(self.folder_to_add_to(), {name: data})
            copies.write()
        except OSError as error:
            self._tell(tr("{} was not copied: {}.").format(chosen.name, reason(error)))
            return None
        self._file.sources.append(chosen)
        return copies.names[name]

    def take_along(self, text: str, path: Path) -> str | None:
        """Copy a text's media to where it is about to be saved, and return the text to save.

        A file is renamed if another there has its name. None means that one can't be
        copied, and that a save would leave it behind.
        """
        if path.absolute().parent == self.folder() or not path.parent.is_dir():
            return text
        copies = MediaCopies(path.parent, self._media_named_in(text), is_trusted=True)
        try:
            copies.write()
        except OSError as error:
            message = tr(
                "{file} was not saved, as its pictures or sounds can't be copied there: {reason}."
            )
            self._notices.tell(message.format(file=path, reason=reason(error)), Topic.NOT_SAVED)
            return None
        self._names_taken_along.update(copies.names)
        message = tr("{old} is another file in this folder, so the copy is now {new}.")
        renamed = [(old, new) for old, new in copies.names.items() if old != new]
        self._tell(" ".join(message.format(old=old, new=new) for old, new in renamed[:_MOST_TOLD]))
        return with_media_renamed(text, copies.names)

    def fetch_left_aside(self) -> None:
        """Copy in any file that is still aside, as one is that Undo brings back after a save."""
        aside = self._file.recovery.folder_aside()
        if aside is None or self._file.path is None:
            return
        named = _named_files(self._film().elements)
        missing = {name for name, data in named.items() if data is None}
        media = _read_all(aside, missing - self._names_taken_along)
        self._names_taken_along.update(media)
        try:
            MediaCopies(self._file.path.parent, media, is_trusted=True).write()
        except OSError as error:
            self._tell(tr("The pictures and sounds can't be kept: {}.").format(reason(error)))

    def _media_named_in(self, text: str) -> dict[str, bytes]:
        """Return a text's media. The film on the stage may not have caught up with the text."""
        names = media_names_in(text)
        found = _files_of(self._film().elements)
        found |= _read_all(self.folder(), [name for name in names if name not in found])
        return {name: found[name] for name in names if name in found}

    def _tell(self, text: str) -> None:
        self._notices.tell(text, Topic.MEDIA)


def read_picture_file(path: Path) -> Picture:
    """Return the picture in a file that the user chose. Raises `BadValueError`."""
    real = Path(os.path.realpath(path))
    return PictureFolder(real.parent).read(real.name)


def read_sound_file(path: Path) -> Recording:
    """Return the sound in a file that the user chose. Raises `BadValueError`."""
    real = Path(os.path.realpath(path))
    return SoundFolder(real.parent).read(real.name)


def sound_filter() -> str:
    """Return the kinds of file that a dialog offers for a sound."""
    return tr("Sounds (*.wav *.ogg *.oga *.opus *.mp3 *.flac)")


def name_from(folder: Path | None, path: Path) -> str:
    """Return a file's name from a folder that holds it, or else its name alone."""
    if folder is not None:
        with suppress(ValueError):
            return Path(os.path.realpath(path)).relative_to(os.path.realpath(folder)).as_posix()
    return path.name


def _named_files(elements: Iterable[Element]) -> dict[str, bytes | None]:
    """Return the bytes of each file that some elements name, or None if it was refused."""
    files: dict[str, bytes | None] = {}
    for element in elements:
        shape = element.shape
        if isinstance(shape, Image | Sound) and shape.file:
            contents = shape.picture if isinstance(shape, Image) else shape.recording
            if contents is not None:
                files[shape.file] = contents.data
            else:
                files.setdefault(shape.file, None)
    return files


def _files_of(elements: Iterable[Element]) -> dict[str, bytes]:
    return {name: data for name, data in _named_files(elements).items() if data is not None}


def _read_all(folder: Path | None, names: Iterable[str]) -> dict[str, bytes]:
    """Return those of some pictures and sounds that a folder has."""
    pictures = PictureFolder(folder)
    sounds = SoundFolder(folder)
    files = {}
    for name in names:
        try:
            files[name] = pictures.read(name).data
        except BadValueError:
            with suppress(BadValueError):
                files[name] = sounds.read(name).data
    return files
