"""The files that open in the Animation Player."""

from typing import Any

from funfair.models.animation.animation import Animation
from funfair.models.animation.reading.reader import read_animation
from funfair.models.documents.formats import FileFormat, InspectRequest, WrongCallError
from funfair.models.i18n.translation import tr


def _report(animation: Animation, request: InspectRequest) -> dict[str, Any]:
    request.refuse(tr("an animation"), "keys")
    try:
        return animation.report(1 if request.frame is None else request.frame)
    except IndexError as error:
        raise WrongCallError(str(error)) from None


FORMATS = (
    FileFormat(role="animation", read=read_animation, read_in=read_animation, report=_report),
)
