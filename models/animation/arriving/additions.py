"""Elements that are about to join a film, with the pictures that they show."""

from collections.abc import Mapping
from pathlib import Path

from attrs import field, frozen

from funfair.models.animation.arriving.picture_copies import PictureCopies
from funfair.models.animation.arriving.picture_names import picture_names_in, with_pictures_renamed
from funfair.models.animation.editing import arranging
from funfair.models.animation.editing.line_edits import edited
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.values.pictures import PictureFolder
from funfair.models.animation.writing import lines_of_block
from funfair.models.pictures.picture import Picture, PixelSize
from funfair.models.text.problems import Problem, ReadError
from funfair.models.text.values import BadValueError

# An `Image` has this for its file until its picture has been given a name in the film's folder.
_UNNAMED = "picture"


@frozen
class Addition:
    """The text of some elements.

    Attributes:
        pictures: Their pictures' files, once checked, by the names that the text gives.
        notes: What an import kept as a picture or left out, on the lines of its drawing.
        steps_aside: Whether the elements go beside themselves, if the film has them already.
        file_names: The name that a picture came with, if the text doesn't give that.
    """

    text: str
    pictures: Mapping[str, bytes] = field(factory=dict)
    notes: tuple[Problem, ...] = ()
    steps_aside: bool = False
    file_names: Mapping[str, str] = field(factory=dict)

    def copy_pictures(self, folder: Path | None) -> str:
        """Put the pictures in a folder, and return the text that names them. Raises `OSError`."""
        if folder is None or not self.pictures:
            return self.text
        wanted = {name: self.file_names.get(name, name) for name in self.pictures}
        copies = PictureCopies(folder, {wanted[name]: self.pictures[name] for name in wanted})
        copies.write()
        return with_pictures_renamed(
            self.text, {name: copies.names[wanted[name]] for name in wanted}
        )

    def patch(self, script: Script, folder: Path | None) -> ScriptPatch:
        """Return the patch that adds the elements to a film, and copy their pictures to its folder.

        Raises `OSError`; or `ReadError`, before any picture is copied.
        """
        patch = self.patch_without_pictures(script)
        try:
            Script("\n".join(edited(script.lines, patch.edits())))
        except ReadError as error:  # the film would pass a limit, on a line that it doesn't have
            raise ReadError(error.message) from None
        text = self.copy_pictures(folder)
        return patch if text == self.text else self._patch_of(text, script)

    def patch_without_pictures(self, script: Script) -> ScriptPatch:
        """Return the patch that adds the text as it is. Raises `ReadError`."""
        return self._patch_of(self.text, script)

    def _patch_of(self, text: str, script: Script) -> ScriptPatch:
        first_block, _, _ = text.strip().partition("\n\n")
        is_there = self.steps_aside and first_block in script.text
        patch = ScriptPatch(script)
        arranging.paste(patch, text, offset=arranging.DUPLICATE_OFFSET if is_there else 0)
        return patch


def checked_pictures(files: Mapping[str, bytes]) -> dict[str, Picture]:
    """Return some files as pictures, under the rules for any film's. Raises `ReadError`."""
    folder = PictureFolder(None)
    try:
        return {name: folder.check(name, data) for name, data in files.items()}
    except BadValueError as error:
        raise ReadError(str(error)) from None


def pasted_elements(text: str, files: Mapping[str, bytes]) -> Addition:
    """Return a text with those of some files that it names. Raises `ReadError`."""
    named = {name: files[name] for name in picture_names_in(text) if name in files}
    checked_pictures(named)
    return Addition(text, named, steps_aside=True)


def image_of(picture: Picture, file_name: str, canvas: PixelSize) -> Addition:
    """Return an `Image` in the middle of a canvas: at its own size, or as large as fits."""
    canvas_width, canvas_height = canvas
    width, height = picture.size
    factor = min(canvas_width / width, canvas_height / height, 1)
    image = Image(
        file=_UNNAMED,
        x=round((canvas_width - width * factor) / 2),
        y=round((canvas_height - height * factor) / 2),
        width=round(width * factor, 2),
    )
    text = "\n".join(lines_of_block(image, always=("x", "y"))) + "\n"
    return Addition(text, {_UNNAMED: picture.data}, file_names={_UNNAMED: file_name})
