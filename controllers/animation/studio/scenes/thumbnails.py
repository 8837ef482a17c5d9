"""Keeps the thumbnails of the cards in view up to date, away from the GUI thread."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage

from funfair.controllers.animation.studio.edits import EditController
from funfair.controllers.services.jobs import Worker
from funfair.models.animation.editing.scenes.likeness import Likeness, likeness_of
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.text_states import UpToDate
from funfair.models.documents.formats import ExportError
from funfair.models.progress import Progress
from funfair.views.animation.scenes.card_list import CardList
from funfair.views.animation.scenes.thumbnails import renderer_of_all_scenes, thumbnail_of

_PAUSE_MILLISECONDS = 60


class _Thumbnail(NamedTuple):
    """A scene's picture, unless it can't be painted, and what that shows."""

    likeness: Likeness
    image: QImage | None


class ThumbnailController(QObject):
    """Looks at each card in view once for each reading, and paints it if its likeness is new."""

    def __init__(self, edits: EditController, cards: CardList) -> None:
        super().__init__(edits)
        self._state = edits.state
        self._cards = cards
        self._likenesses: dict[int, Likeness] = {}  # by row
        self._checked_rows: set[int] = set()
        self._worker = Worker(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._check_rows_in_view)
        cards.painted.connect(self._check_soon)
        edits.preview.film_changed.connect(self._take_film)

    @property
    def busy(self) -> bool:
        """Whether a thumbnail may be on its way."""
        return self._worker.busy or self._pause.isActive()

    def forget(self) -> None:
        """Take the pictures of a film that is going off the cards."""
        for row in self._likenesses:
            self._cards.show_thumbnail(row, None)
        self._likenesses.clear()
        self._checked_rows.clear()

    def _take_film(self) -> None:
        count = len(self._state.film.tree.scenes)
        self._likenesses = {row: shown for row, shown in self._likenesses.items() if row < count}
        self._checked_rows.clear()
        self._check_soon()

    def _unchecked_rows(self) -> list[int]:
        return [row for row in self._cards.rows_in_view() if row not in self._checked_rows]

    def _check_soon(self) -> None:
        if not self.busy and isinstance(self._state.text, UpToDate) and self._unchecked_rows():
            self._pause.start()

    def _check_rows_in_view(self) -> None:
        text = self._state.text
        if not isinstance(text, UpToDate):
            return
        shown = {row: self._likenesses.get(row) for row in self._unchecked_rows()}

        def show(thumbnails: Mapping[int, _Thumbnail]) -> None:
            if self._state.text is text:
                self._checked_rows.update(shown)
                for row, thumbnail in thumbnails.items():
                    self._likenesses[row] = thumbnail.likeness
                    self._cards.show_thumbnail(row, thumbnail.image)
            self._check_soon()

        self._worker.start(lambda progress: _new_thumbnails(text.script, shown, progress), show)


def _new_thumbnails(
    script: Script, shown: Mapping[int, Likeness | None], progress: Progress
) -> dict[int, _Thumbnail]:
    """Paint the scenes of those rows that no longer look like what their cards show."""
    renderer = cache(lambda: renderer_of_all_scenes(script.animation))
    scenes = list(script.tree.scenes)
    thumbnails = {}
    for number, (row, old_likeness) in enumerate(shown.items()):
        progress(number / len(shown))
        likeness = likeness_of(script, scenes[row])
        if likeness != old_likeness:
            try:
                thumbnails[row] = _Thumbnail(likeness, thumbnail_of(renderer(), likeness.frame))
            except ExportError:
                thumbnails[row] = _Thumbnail(likeness, None)
    return thumbnails
