"""The files that open in the Animation Player."""

from typing import Any

from funfair.models.animation.animation import Animation
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.values.asked_times import frame_asked
from funfair.models.documents.formats import FileFormat, InspectRequest
from funfair.models.i18n.translation import tr


def _report(animation: Animation, request: InspectRequest) -> dict[str, Any]:
    request.refuse(tr("an animation"), "keys")
    time = 1 if request.frame is None else request.frame
    return animation.report(frame_asked(time, animation.frames, animation.fps))


FORMATS = (
    FileFormat(role="animation", read=read_animation, read_in=read_animation, report=_report),
)
