"""Works the animation studio with real touch events, and no key or mouse."""

from hand import Hand, at
from PySide6.QtCore import QSize
from studio_driver import Studio

from funfair.controllers.services.preferences import Preferences
from funfair.views.style.theme import LARGE

TABLET = QSize(1200, 800)
NETBOOK = QSize(1024, 560)


class TouchedStudio(Studio):
    """The studio at finger size, paused on the first frame of a film."""

    def __init__(self, launch, path, text, size=TABLET):
        preferences = Preferences()
        preferences.control_size = LARGE
        preferences.settings.sync()
        app = launch("animation", size)
        path.write_text(text)
        app.open(path)
        self.hand = Hand(app)
        self.hand.tap("Edit")
        super().__init__(app)
        self.hand.tap("First frame")
        self.parts = app.tab.studio
        self.settle()

    def on_stage(self, x, y):
        return self.hand.in_scene(x, y)

    def on_row(self, frame, row):
        places = self.lanes.places
        return at(self.lanes, places.x_of(frame), places.top_of(row) + 20)

    def on_ruler(self, frame):
        return at(self.lanes, self.lanes.places.x_of(frame), 35)

    def tap(self, *targets):
        for target in targets:
            self.hand.tap(target)
            self.settle()

    def slide(self, *targets):
        self.hand.drag(*targets)
        self.settle()
