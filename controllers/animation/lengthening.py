"""Words the notice that a film was lengthened to hold something new."""

from funfair.models.animation.editing.script import Script
from funfair.models.i18n.translation import local_number, tr
from funfair.models.text.values import plain_number


def lengthening(script: Script, frames: int) -> str:
    """Return the notice that a script's film now has some frames."""
    seconds = plain_number(round(frames / script.animation.fps, 1))
    return tr("To make room, the film now lasts {} s.").format(local_number(seconds))
