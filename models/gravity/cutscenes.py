"""The story's cutscenes, which are ordinary animation files."""

from funfair.models.animation.animation import Animation
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.translating import translated
from funfair.models.gravity.catalogue import scene_text


def read_cutscene(name: str) -> Animation:
    """Return a cutscene, with its words in the user's language."""
    return read_animation(translated(scene_text(name), comments=False)).value
