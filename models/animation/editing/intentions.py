"""What should be selected once a changed text has been read. Each change says which it wants."""

from attrs import frozen

from funfair.models.animation.editing.selection import Selection


@frozen
class FindAgain:
    """After typing: the elements that were selected, wherever they now are."""


@frozen
class Restore:
    """After Undo or Redo: the selection that this text had before."""

    selection: Selection


@frozen
class KeepIndexes:
    """After a patch that added, removed and reordered no element: the same indexes."""


@frozen
class SelectLines:
    """After any other patch: the elements that begin on some lines of the new text."""

    lines: tuple[int, ...]


Intention = FindAgain | Restore | KeepIndexes | SelectLines
