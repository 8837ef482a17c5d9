"""Chooses between the whole film and one of its scenes."""

from collections.abc import Iterable

from PySide6.QtWidgets import QComboBox

from funfair.models.documents.film_scenes import FilmScene
from funfair.models.i18n.translation import tr
from funfair.views.widgets.controls import ComboBox

_LETTERS = 16


class SceneBox(ComboBox):
    """Lists the whole film, and then each scene that is played."""

    def __init__(self, scenes: Iterable[FilmScene]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Scene"))
        # A long name must not widen the dialog.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(_LETTERS)
        self._choices: list[FilmScene | None] = [None]
        self.addItem(tr("The whole film"))
        for scene in scenes:
            if scene.frames:
                self._choices.append(scene)
                self.addItem(scene.title)

    @property
    def chosen(self) -> FilmScene | None:
        """The scene, or None for the whole film."""
        return self._choices[self.currentIndex()]
