"""The field of a colour or a gradient."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

from funfair.models.animation.header import WHITE
from funfair.models.animation.values.colors import BLACK, NO_COLOR, Rgba, hex_of, mix_colors
from funfair.models.animation.values.gradients import Gradient, LinearGradient, RadialGradient
from funfair.models.animation.values.paints import PAINT, Paint, is_clear
from funfair.models.i18n.translation import tr
from funfair.views.animation.properties.field import Field, Suggestion
from funfair.views.animation.properties.swatches import swatch
from funfair.views.shell import dialogs
from funfair.views.widgets.controls import Button

_SWATCH = QSize(72, 18)
# A gradient that is made of a plain colour runs this share of the way to black.
_SHADE = 0.45
_ACROSS = 90


class PaintField(Field):
    """A swatch that asks for a colour, and a menu with none and the gradients.

    A click on a gradient opens the menu instead, so that it is never replaced by accident.
    """

    def _make_controls(self) -> None:
        self.button = Button("", on_click=self._click, role="swatch")
        self.button.setIconSize(_SWATCH)
        self._add_control(self.button, tr("Swatch: {}").format(self.label))
        self._add_menu()

    def _paints(self) -> list[Paint]:
        """Return the blocks' different paints, the first block's first."""
        return [PAINT.parse(text or "none") for text in dict.fromkeys(self.shown.texts)]

    def _show_value(self) -> None:
        paint = self._paints()[0]
        words = ""
        if self.shown.is_mixed:
            words = tr("Mixed")
        elif self.shown.is_left_out:
            words = tr("The film's") if self.key.attribute == "background" else tr("As it is")
        elif is_clear(paint):
            words = tr("None")
        self.button.setText(words)
        self.button.setIcon(QIcon() if words else swatch(paint, _SWATCH.width() / _SWATCH.height()))
        name = tr("Gradient") if isinstance(paint, Gradient) else hex_of(paint)
        self.button.setAccessibleDescription(words or name)

    def _click(self) -> None:
        if any(isinstance(paint, Gradient) for paint in self._paints()):
            self.menu.popup(self.button.mapToGlobal(self.button.rect().bottomLeft()))
        else:
            self._choose_plain_color()

    def _fill_menu(self) -> None:
        paint = self._paints()[0]
        if isinstance(paint, Gradient) and not self.shown.is_mixed:
            for number, (_, color) in enumerate(paint.stops):
                action = self.menu.addAction(swatch(color), tr("Colour {}…").format(number + 1))
                action.triggered.connect(partial(self._choose_stop, paint, number))
            self.menu.addSeparator()
        self.menu.addAction(tr("Plain Colour…")).triggered.connect(self._choose_plain_color)
        if isinstance(paint, Gradient):
            stops = paint.stops
        else:
            color = WHITE if is_clear(paint) else paint
            stops = ((0, color), (1, mix_colors(color, BLACK, _SHADE)))
        paints: dict[str, Paint] = {
            tr("None"): NO_COLOR,
            tr("Gradient Down"): LinearGradient(stops=stops),
            tr("Gradient Across"): LinearGradient(angle=_ACROSS, stops=stops),
            tr("Gradient Outwards"): RadialGradient(stops=stops),
        }
        self._offer(
            [Suggestion(name, PAINT.format(new), swatch(new)) for name, new in paints.items()]
        )

    def _choose_plain_color(self) -> None:
        paint = self._paints()[0]
        color = self._ask(paint.color_at(0) if isinstance(paint, Gradient) else paint)
        if color is not None:
            self._enter(PAINT.format(color))

    def _choose_stop(self, gradient: Gradient, number: int, _checked: bool = False) -> None:
        stops = list(gradient.stops)
        offset, old = stops[number]
        color = self._ask(old)
        if color is not None:
            stops[number] = (offset, color)
            self._enter(PAINT.format(evolve(gradient, stops=tuple(stops))))

    def _ask(self, old: Rgba) -> Rgba | None:
        """Ask for a colour. The file may change on disk while the dialog stands open."""
        before = (self._sheet.subject, self.shown.texts)
        color = dialogs.choose_color(self.window(), old)
        is_unchanged = self.isVisible() and before == (self._sheet.subject, self.shown.texts)
        return color if is_unchanged else None
