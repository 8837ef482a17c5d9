"""Keeps an animation's pictures in its folder, wherever it is saved."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QWidget

from funfair.controllers.editing.edited_file import EditedFile
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.values.pictures import PictureFolder
from funfair.models.i18n.translation import tr
from funfair.models.storage.files import reason, write_atomically
from funfair.models.text.values import BadValueError
from funfair.views.shell import dialogs


class PictureFiles:
    """Copies pictures to where the text can name them. It never replaces a file.

    Attributes:
        example_folder: Where the pictures of a shipped film are, until it is saved.
    """

    def __init__(self, services: Services, parent: QWidget, file: EditedFile) -> None:
        self.example_folder: Path | None = None
        self._services = services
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
            answer = self._services.questions.ask(
                question, {"save": tr("Save…"), "cancel": tr("Cancel")}
            )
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
        names = (f"{path.stem}{number if number > 1 else ''}{path.suffix}" for number in count(1))
        name = next(it for it in names if not _holds_another(folder / it, data))
        return name if self._copy(data, folder / name) else None

    def bring_along(self, elements: Iterable[Element]) -> None:
        """Copy the pictures that some elements show into the folder, where it lacks them."""
        folder = (self.folder() or Path()).resolve()
        images = (it.shape for it in elements if isinstance(it.shape, Image))
        for name, data in {it.file: it.picture.data for it in images if it.picture}.items():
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
        self._services.notices.tell(text, Topic.PICTURES)


def _holds_another(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size != len(data) or path.read_bytes() != data
    except OSError:
        return path.is_symlink() or path.is_dir()
