"""A film's scenes as a command or a dialog offers them."""

from collections.abc import Sequence

from attrs import frozen

from funfair.models.documents.background import Opacity
from funfair.models.documents.formats import WrongCallError
from funfair.models.i18n.translation import tr
from funfair.models.text.file_names import plain_words
from funfair.models.text.lines import normal_name
from funfair.models.text.problems import quoted, suggestion

_MOST_LISTED = 20


@frozen(kw_only=True)
class FilmScene:
    """One scene of a film.

    Attributes:
        number: Its place among the scenes, from 1.
        frames: The film's frames that show it. There are none if the film ends before it.
        fade_in: How many of those frames it takes to appear.
    """

    number: int
    name: str | None
    frames: range
    fade_in: int = 0
    background_opacity: Opacity = Opacity.SOLID

    @property
    def title(self) -> str:
        """Its name, or else its number in words."""
        return self.name or tr("Scene {}").format(self.number)

    def file_stem(self, film_stem: str) -> str:
        """Return a name for a file of this scene alone. The number sets like names apart."""
        words = plain_words(self.name or "")
        return f"{film_stem}-{self.number}-{words}" if words else f"{film_stem}-{self.number}"


def scene_asked(scenes: Sequence[FilmScene], asked: str | int) -> FilmScene:
    """Return the scene with a name or, failing that, a number. An `int` is only a number.

    Raises:
        WrongCallError: There is no such scene, or the film ends before it.
    """
    if not scenes:
        raise WrongCallError(tr("--scene doesn't apply to a file that has no scenes"))
    wanted = normal_name(str(asked))
    matches = [scene for scene in scenes if str(scene.number) == str(asked).strip()]
    if isinstance(asked, str):
        named = [scene for scene in scenes if scene.name and normal_name(scene.name) == wanted]
        matches = named or matches
    if not matches:
        raise WrongCallError(_no_such_scene(scenes, str(asked)))
    scene = matches[0]
    if not scene.frames:
        raise WrongCallError(tr("the film ends before the scene {}").format(quoted(str(asked))))
    return scene


def _no_such_scene(scenes: Sequence[FilmScene], asked: str) -> str:
    listed = []
    for scene in scenes[:_MOST_LISTED]:
        listed.append(f"{scene.number} {quoted(scene.name)}" if scene.name else str(scene.number))
    if len(scenes) > _MOST_LISTED:
        listed.append(f"… {len(scenes)}")
    hint = suggestion(asked, [scene.name for scene in scenes if scene.name])
    message = tr("there is no scene {name}: the scenes are {scenes}{hint}")
    return message.format(name=quoted(asked), scenes=", ".join(listed), hint=hint)
