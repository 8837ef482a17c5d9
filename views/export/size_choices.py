"""The export dialog's choices that decide how large the file is."""

from attrs import evolve
from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from funfair.models.export import file_size
from funfair.models.export.fitting import Settings
from funfair.models.export.frame_rate import LEAST_FPS, MOST_FPS
from funfair.models.export.quality import BEST_QUALITY, LEAST_QUALITY, USUAL_QUALITY
from funfair.models.i18n.translation import tr
from funfair.views.export.export_format import ExportFormat, VideoFormat
from funfair.views.export.number_box import ExportDecimalBox, ExportNumberBox
from funfair.views.widgets.controls import ComboBox, label
from funfair.views.widgets.decimal_box import DECIMALS

_PERCENT = 100
_SCALE_RANGE = (1, 1600)
_SCALE_STEP = 25
_STEP = 5
_USUAL_MEGABYTES = (1, 2, 5, 8, 10, 16, 25, 50)
_FIRST_OTHER_MEGABYTES = 3


class SizeChoices(QObject):
    """The scale, the frame rate, the quality, and any size to fit under.

    Under a limit the three boxes are disabled, and show what the fit has picked. What the user
    had put in them is kept: it is the best that the fit may pick.

    Attributes:
        changed: Emitted when the user has changed any of them.
    """

    changed = Signal()

    def __init__(self, parent: QWidget, film_fps: float) -> None:
        super().__init__(parent)
        self._film_fps = film_fps
        self._wanted = Settings(scale=1, fps=None, quality=USUAL_QUALITY)
        self.scale = ExportNumberBox(tr("Scale"), *_SCALE_RANGE, _PERCENT)
        self.scale.setSuffix(tr("%", "percent sign"))
        self.scale.setSingleStep(_SCALE_STEP)
        self.scale.valueChanged.connect(self._choose_scale)
        self.fps = ExportDecimalBox(tr("Frame rate"), min(LEAST_FPS, film_fps), film_fps, film_fps)
        self.fps.setSingleStep(_STEP)
        self.fps.valueChanged.connect(self._choose_fps)
        self.quality = ExportNumberBox(tr("Quality"), LEAST_QUALITY, BEST_QUALITY, USUAL_QUALITY)
        self.quality.setSingleStep(_STEP)
        self.quality.valueChanged.connect(self._choose_quality)
        self.quality_name = label(tr("Quality"))
        self.limit = ComboBox()
        self.limit.setAccessibleName(tr("Fit under"))
        self.limit.addItem(tr("No limit"))
        for megabytes in _USUAL_MEGABYTES:
            max_bytes = megabytes * file_size.MEGABYTE
            self.limit.addItem(file_size.limit_in_words(max_bytes), max_bytes)
        self.limit.addItem(tr("Other size"))
        self.limit.currentIndexChanged.connect(self._choose_limit)
        self.megabytes = ExportDecimalBox(
            tr("Megabytes to fit under"),
            file_size.LEAST_LIMIT_MEGABYTES,
            file_size.MOST_LIMIT_MEGABYTES,
            _FIRST_OTHER_MEGABYTES,
        )
        self.megabytes.setSuffix(tr("{} MB").format(""))
        self.megabytes.valueChanged.connect(self._choose_limit)

    @property
    def max_bytes(self) -> int | None:
        """The size that the file must be under, if there is one."""
        if self._is_other_size:
            return round(self.megabytes.value() * file_size.MEGABYTE)
        usual: int | None = self.limit.currentData()
        return usual

    @property
    def _is_other_size(self) -> bool:
        return self.limit.currentIndex() == self.limit.count() - 1

    def wanted(self, chosen: ExportFormat) -> Settings:
        """Return the user's own settings, without those that a format lacks."""
        return Settings(
            self._wanted.scale,
            self._wanted.fps if chosen.has_frame_rate else None,
            None if chosen.default_quality is None else self._wanted.quality,
        )

    def show_format(self, chosen: ExportFormat) -> None:
        """Offer what applies to a format."""
        self.quality.setVisible(chosen.default_quality is not None)
        self.quality_name.setVisible(chosen.default_quality is not None)
        can_repeat_frames = isinstance(chosen, VideoFormat)
        with QSignalBlocker(self.fps):
            self.fps.setMaximum(max(self._film_fps, MOST_FPS if can_repeat_frames else 0))
        self._show_wanted()

    def show_settings(self, settings: Settings) -> None:
        """Put some settings in the boxes, without taking them for the user's own."""
        with QSignalBlocker(self.scale), QSignalBlocker(self.fps), QSignalBlocker(self.quality):
            self.scale.setValue(round(settings.scale * _PERCENT))
            self.fps.setValue(settings.fps or self._film_fps)
            self.quality.setValue(settings.quality or USUAL_QUALITY)

    def _show_wanted(self) -> None:
        self.show_settings(self._wanted)
        for box in (self.scale, self.fps, self.quality):
            box.setEnabled(self.max_bytes is None)
        self.megabytes.setVisible(self._is_other_size)

    def _choose_scale(self, percent: int) -> None:
        self._wanted = evolve(self._wanted, scale=percent / _PERCENT)
        self.changed.emit()

    def _choose_fps(self, fps: float) -> None:
        is_the_films = fps == round(self._film_fps, DECIMALS)
        self._wanted = evolve(self._wanted, fps=None if is_the_films else fps)
        self.changed.emit()

    def _choose_quality(self, quality: int) -> None:
        self._wanted = evolve(self._wanted, quality=quality)
        self.changed.emit()

    def _choose_limit(self) -> None:
        self._show_wanted()
        self.changed.emit()
