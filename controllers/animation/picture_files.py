"""Keeps an animation's pictures in its folder, wherever it is saved."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from funfair.controllers.editing.edited_file import EditedFile
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.questions import Questions
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.values.pictures import PictureFolder
from funfair.models.i18n.translation import tr
from funfair.models.storage.files import reason, write_atomically
from funfair.models.text.values import BadValueError
from funfair.views.shell import dialogs


class PictureFiles:
    """Copies pictures to where the text can name them, and never replaces a file.

    Attributes:
        example_folder: Where the pictures of a shipped film are, until it is saved.
    """

    def __init__(
        self, notices: Notices, questions: Questions, parent: QWidget, file: EditedFile
    ) -> None:
        self.example_folder: Path | None = None
        self._notices = notices
        self._questions = questions
        self._parent = parent
        self._file = file

    def folder(self) -> Path | None:
        """Return the folder that the text's pictures are read from."""
        return self._file.path.parent if self._file.path else self.example_folder

    def paths_named_by(self, elements: Iterable[Element]) -> set[Path]:
        """Return where some elements look for their pictures, whether or not they find them."""
        folder = self.folder()
        if folder is None:
            return set()
        shapes = (element.shape for element in elements)
        names = {shape.file for shape in shapes if isinstance(shape, Image) and shape.file}
        return {folder / name for name in names if "\0" not in name}

    def choose(self) -> str | None:
        """Ask for a picture, bring it into the folder, and return its name from there."""
        if self._file.path is None:
            question = tr("Pictures are kept beside the animation, so save it first.")
            answer = self._questions.ask(question, {"save": tr("Save…"), "cancel": tr("Cancel")})
            if answer == "cancel" or not self._file.save():
                return None
        folder = (self.folder() or Path()).resolve()
        kinds = tr("Pictures (*.png *.jpg *.jpeg *.svg)")
        chosen = dialogs.choose_file_to_open(self._parent, folder, kinds)
        if chosen is None:
            return None
        path = chosen.resolve()
        try:
            data = PictureFolder(path.parent).read(path.name).data
        except BadValueError as error:
            self._tell(f"{error}.")
            return None
        if path.is_relative_to(folder):
            return path.relative_to(folder).as_posix()
        name = _free_name(folder, path, data)
        return name if self._copy(data, folder / name) else None

    def bring_along(self, elements: Iterable[Element]) -> None:
        """Copy the pictures that some elements show into the folder, where it lacks them."""
        folder = (self.folder() or Path()).resolve()
        images = [element.shape for element in elements if isinstance(element.shape, Image)]
        data_by_name = {image.file: image.picture.data for image in images if image.picture}
        for name, data in data_by_name.items():
            path = (folder / (name or "")).resolve()
            if not path.is_relative_to(folder) or _holds_another(path, data):
                self._tell(
                    tr("{} is another file in this folder, and is left as it is.").format(name)
                )
            else:
                self._copy(data, path)

    def _copy(self, data: bytes, path: Path) -> bool:
        try:
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, data)
        except OSError as error:
            self._tell(tr("{} was not copied: {}.").format(path.name, reason(error)))
            return False
        return True

    def _tell(self, text: str) -> None:
        self._notices.tell(text, Topic.PICTURES)


def _free_name(folder: Path, picture: Path, data: bytes) -> str:
    """Return a picture's name, numbered if another file in a folder has it: `cat2.png`."""
    name = picture.name
    number = 1
    while _holds_another(folder / name, data):
        number += 1
        name = f"{picture.stem}{number}{picture.suffix}"
    return name


def _holds_another(path: Path, data: bytes) -> bool:
    """Return whether something other than these bytes is at a path."""
    try:
        return path.stat().st_size != len(data) or path.read_bytes() != data
    except OSError:
        return path.is_symlink() or path.is_dir()
