"""The states of an animation's text: how far the film on the stage has caught up with it."""

from attrs import frozen

from funfair.models.animation.editing.intentions import Intention
from funfair.models.animation.editing.script import Script


@frozen
class Unread:
    """Nothing has asked for the text's line numbers. Playing a film doesn't need them."""


@frozen
class Opening:
    """A file's film is being made ready to draw. The stage still shows the one before."""


@frozen
class Changed:
    """The text has changed, and the studio will take its film when the typing pauses."""

    intention: Intention


@frozen
class Reading:
    """One revision of the text is being read, or will be as soon as an older reading has ended."""

    revision: int
    intention: Intention


@frozen
class UpToDate:
    """The stage shows this very text. Only in this state are its line numbers known."""

    script: Script


@frozen
class Unreadable:
    """The text can't be read. The stage shows the last film that could."""


TextState = Unread | Opening | Changed | Reading | UpToDate | Unreadable
