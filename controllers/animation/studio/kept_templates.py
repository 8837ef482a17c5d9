"""Explains why an element that was deleted is still in the text."""

from collections.abc import Sequence

from funfair.controllers.services.notices import Notices, Topic
from funfair.models.animation.editing.script import Script
from funfair.models.i18n.translation import tr
from funfair.views.animation.timeline.labels import label_of


def tell_of_kept(notices: Notices, script: Script, kept: Sequence[int]) -> None:
    """Name the first of the elements that stay as templates, if any do."""
    if kept:
        message = tr("Another element uses {}, so it stays as a template, which is not drawn.")
        notices.tell(message.format(label_of(script.elements[kept[0]].shape)), Topic.STUDIO)
