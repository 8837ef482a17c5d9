"""Elements that are about to join a film, with the pictures and sounds that they name."""

from collections.abc import Mapping
from pathlib import Path

from attrs import field, frozen

from funfair.models.animation.arriving.media_copies import MediaCopies
from funfair.models.animation.arriving.media_names import media_names_in, with_media_renamed
from funfair.models.animation.editing import pasting
from funfair.models.animation.editing.line_edits import edited
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.regrouping import put_through
from funfair.models.animation.editing.scenes.copying import paste_scenes
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.timing import make_room_for_sound
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.sound import Sound
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.media_folder import Media, MediaFolder
from funfair.models.animation.values.pictures import PictureFolder
from funfair.models.animation.values.sounds import SoundFolder
from funfair.models.animation.values.times import MOMENT
from funfair.models.animation.writing import lines_of_block
from funfair.models.pictures.picture import Picture, PixelSize
from funfair.models.sounds.recording import Recording
from funfair.models.sounds.signatures import suffixes_of_sound
from funfair.models.text.problems import Problem, ReadError
from funfair.models.text.values import BadValueError

# An `Image` or a `Sound` has this for its `file` until that has a name in the film's folder.
_UNNAMED = "unnamed"


@frozen
class Addition:
    """The text of some elements.

    Attributes:
        media: Their pictures and sounds, once checked, by the names that the text gives.
        notes: What an import kept as a picture or left out, on the lines of its drawing.
        steps_aside: Whether the elements go beside themselves, if the film has them already.
        file_names: The name that a file came with, if the text doesn't give that.
        is_on_canvas: Whether the elements are placed as they should be seen, whatever the camera.
    """

    text: str
    media: Mapping[str, bytes] = field(factory=dict)
    notes: tuple[Problem, ...] = ()
    steps_aside: bool = False
    file_names: Mapping[str, str] = field(factory=dict)
    is_on_canvas: bool = False

    def copy_media(self, folder: Path | None) -> str:
        """Put the media in a folder, and return the text that names them. Raises `OSError`."""
        if folder is None or not self.media:
            return self.text
        wanted = {name: self.file_names.get(name, name) for name in self.media}
        copies = MediaCopies(folder, {wanted[name]: self.media[name] for name in wanted})
        copies.write()
        return with_media_renamed(self.text, {name: copies.names[wanted[name]] for name in wanted})

    def patch(self, script: Script, folder: Path | None, frame: int = 1) -> ScriptPatch:
        """Return the patch that adds the elements at a frame, and copy their media over.

        Raises `OSError`; or `ReadError`, before any file is copied.
        """
        patch = self.patch_without_media(script, frame)
        try:
            Script("\n".join(edited(script.lines, patch.edits())))
        except ReadError as error:  # the film would pass a limit, on a line that it doesn't have
            raise ReadError(error.message) from None
        text = self.copy_media(folder)
        return patch if text == self.text else self._patch_of(text, script, frame)

    def patch_without_media(self, script: Script, frame: int = 1) -> ScriptPatch:
        """Return the patch that adds the text as it is, to a frame's scene. Raises `ReadError`."""
        return self._patch_of(self.text, script, frame)

    def new_length(self, script: Script) -> int | None:
        """Return the film's new number of frames, if the patch lengthens it to make room."""
        return None

    def _patch_of(self, text: str, script: Script, frame: int) -> ScriptPatch:
        if self.is_on_canvas:
            text = _where_camera_looks(text, script.animation.view_at(frame))
        first_block, _, _ = text.strip().partition("\n\n")
        is_there = self.steps_aside and first_block in _text_shown(script, frame)
        patch = ScriptPatch(script)
        if not paste_scenes(patch, text, script.animation.shot_at(frame).scene):
            pasting.paste(patch, text, frame, offset=pasting.DUPLICATE_OFFSET if is_there else 0)
        return patch


def _text_shown(script: Script, frame: int) -> str:
    """Return a film's text, less the scenes that are not on in a frame."""
    lines = script.lines[: script.end_of_scene(None) - 1]
    scene = script.animation.shot_at(frame).scene
    if scene is not None:
        lines += script.lines[script.drafts[scene].line : script.end_of_scene(scene) - 1]
    return "\n".join(lines)


def _where_camera_looks(text: str, view: Affine) -> str:
    """Rewrite elements that were placed on the canvas, so that a camera shows them there."""
    from_canvas = view.inverse()
    if from_canvas is None or view == Affine():
        return text
    script = Script(text)
    patch = ScriptPatch(script)
    put_through(patch, script.tree.drawn_members(None), from_canvas, None, Text.box)
    return "\n".join(edited(script.lines, patch.edits()))


@frozen
class SoundAddition(Addition):
    """A `Sound` that starts in a `frame` of the film, and so is written in that frame's scene.

    The scene, or else the film, is lengthened to hold its `seconds`.
    """

    frame: int = field(kw_only=True)
    seconds: float = field(kw_only=True)

    def new_length(self, script: Script) -> int | None:
        return self._make_room(ScriptPatch(script))

    def _make_room(self, patch: ScriptPatch) -> int | None:
        start_in_film = min(self.frame, patch.script.animation.frames)
        return make_room_for_sound(patch, start_in_film, self.seconds)

    def _patch_of(self, text: str, script: Script, frame: int) -> ScriptPatch:
        film = script.animation
        start_in_film = min(self.frame, film.frames)
        scene = film.shot_at(start_in_film).scene
        start = start_in_film
        if scene is not None:
            start -= film.tree.scenes[scene].frames.start - 1
        written = MOMENT.in_seconds(start, film.fps) if script.uses_seconds else str(start)
        patch = super()._patch_of(f"{text}start: {written}\n", script, start_in_film)
        self._make_room(patch)
        return patch


def sound_of(recording: Recording, file_name: str, frame: int) -> Addition:
    """Return a `Sound` that starts in a frame of the film."""
    text = "\n".join(lines_of_block(Sound(file=_UNNAMED))) + "\n"
    files = {_UNNAMED: recording.data}
    return SoundAddition(
        text, files, file_names={_UNNAMED: file_name}, frame=frame, seconds=recording.seconds
    )


def checked_pictures(files: Mapping[str, bytes]) -> dict[str, Picture]:
    """Return some files as pictures, under the rules for any film's. Raises `ReadError`."""
    return _checked(PictureFolder(None), files)


def _checked(folder: MediaFolder[Media], files: Mapping[str, bytes]) -> dict[str, Media]:
    try:
        return {name: folder.check(name, data) for name, data in files.items()}
    except BadValueError as error:
        raise ReadError(str(error)) from None


def pasted_elements(text: str, files: Mapping[str, bytes]) -> Addition:
    """Return a text with those of some files that it names. Raises `ReadError`."""
    named = {name: files[name] for name in media_names_in(text) if name in files}
    sounds = {name: data for name, data in named.items() if suffixes_of_sound(data)}
    _checked(SoundFolder(None), sounds)
    checked_pictures({name: data for name, data in named.items() if name not in sounds})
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
    return Addition(
        text, {_UNNAMED: picture.data}, file_names={_UNNAMED: file_name}, is_on_canvas=True
    )
