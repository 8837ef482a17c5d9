"""Puts a frame of a film on the clipboard."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from funfair.controllers.services.notices import Notices, Topic
from funfair.models.animation.animation import Animation
from funfair.models.documents.background import Background, Opacity
from funfair.models.documents.formats import ExportError
from funfair.models.i18n.translation import tr
from funfair.views.animation.frames import AnimationFrames


def copy_frame(film: Animation, frame: int, notices: Notices) -> None:
    """Copy a frame at the film's own size, and say whether that was done."""
    source = AnimationFrames(film)
    if source.background_opacity is not Opacity.SOLID:
        source.background = Background.SEE_THROUGH
    source.seek(frame)
    try:
        image = source.image(QSize(*source.size))
    except ExportError as error:
        notices.tell(tr("The picture was not copied: {}.").format(error), Topic.EXPORT)
        return
    QGuiApplication.clipboard().setImage(image)
    notices.tell(tr("The picture is on the clipboard."), Topic.EXPORT, good=True)
