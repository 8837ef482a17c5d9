"""In play, nothing repaints but the stage and the figures that have changed."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtGui import QColor, QRegion
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QApplication, QLabel, QWidget
from screens import open_a_replay, open_text, start_a_gravity_level

from funfair.models.storage.shipped import shipped_text
from funfair.views.style.theme import look
from funfair.views.widgets.tally import Tally

FRAMES = 45
SECONDS_A_FRAME = 1 / 20


class PaintedArea(QObject):
    """Gathers all that is painted in a window, in the window's own pixels."""

    def __init__(self, window):
        super().__init__()
        self.window = window
        self.region = QRegion()
        self.widgets = set()

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and isinstance(watched, QWidget):
            self.widgets.add(watched)
            self.region |= event.region().translated(watched.mapTo(self.window, QPoint()))
        return False


def area_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def what_it_shows(widget):
    shown = [widget.accessibleDescription()]
    if isinstance(widget, QLabel | QAbstractButton):
        shown += [widget.text(), widget.isEnabled()]
    elif isinstance(widget, QAbstractSlider):
        shown.append(widget.sliderPosition())
    elif isinstance(widget, Tally):
        shown.append(widget.tokens)
    return shown


def settle():
    for _ in range(4):  # a new text, a new layout and a repaint each take a turn of the event loop
        QApplication.processEvents()


def play_gravity(app):
    app.go_to("gravity")
    start_a_gravity_level(app)
    app.hold("Up")


def race_at_gravity(app):
    open_a_replay(app)
    app.click("Race")
    app.hold("Up")


def watch_a_replay(app):
    open_a_replay(app)
    app.click("Watch")


def play_crab(app):
    app.go_to("crab")
    app.click("New game")
    app.hold("Left")


def play_get_home(app):
    app.go_to("get_home")
    app.click("Journey")
    app.press("Space")


def play_a_film(app):
    open_text(app, shipped_text("animation", "walk.txt"))


@pytest.mark.every_version
@pytest.mark.parametrize(
    "start", [play_gravity, race_at_gravity, watch_a_replay, play_crab, play_get_home, play_a_film]
)
def test_only_the_stage_and_changed_figures_repaint(app, qapp, start):
    start(app)
    app.run(0.1)
    app.window.repaint()  # the driver puts off a window's first picture until it is asked for
    settle()
    stage = QRegion(area_of(app.tab.page.stage))
    widgets = [widget for widget in app.window.findChildren(QWidget) if widget.isVisible()]
    painted = PaintedArea(app.window)
    frames_with_a_picture = 0
    qapp.installEventFilter(painted)
    try:
        for frame in range(FRAMES):
            before = [(what_it_shows(widget), area_of(widget)) for widget in widgets]
            painted.region = QRegion()
            app.run(SECONDS_A_FRAME, step=SECONDS_A_FRAME)
            settle()
            allowed = QRegion(stage)
            for widget, (shown, area) in zip(widgets, before, strict=True):
                if what_it_shows(widget) != shown:
                    allowed |= QRegion(area) | QRegion(area_of(widget))
            assert (painted.region - allowed).isEmpty(), (frame, list(painted.region - allowed))
            frames_with_a_picture += painted.region.intersects(stage)
    finally:
        qapp.removeEventFilter(painted)
    assert frames_with_a_picture > FRAMES / 2


@pytest.mark.every_version
def test_nothing_under_the_clock_repaints(app, qapp):
    play_gravity(app)
    app.run(0.1)
    app.window.repaint()
    settle()
    painted = PaintedArea(app.window)
    qapp.installEventFilter(painted)
    app.run(SECONDS_A_FRAME, step=SECONDS_A_FRAME)
    settle()
    qapp.removeEventFilter(painted)
    page = app.tab.page
    beside_the_stage = {widget for widget in painted.widgets if not page.stage.isAncestorOf(widget)}
    assert beside_the_stage == {page.time.figure}


@pytest.mark.every_version
def test_the_clock_has_the_colour_of_its_well_in_each_theme(app):
    play_gravity(app)
    figure = app.tab.page.time.figure
    for theme in ("dark", "light"):
        app.services.preferences.theme = theme
        app.controller.preference_applier.apply()
        corner = app.window.grab(area_of(figure)).toImage().pixelColor(0, 0)
        assert corner == QColor(look.theme.window)
