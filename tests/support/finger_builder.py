"""Works the sandbox with a finger, and no key or mouse."""

from builder import EASY, PATIENCE
from hand import MOST_SWIPES, Hand, at
from PySide6.QtCore import QPoint, Qt

from funfair.app.tabs import TABS
from funfair.views.style.theme import look

WAY_IN = {
    "gravity": ("Sandbox",),
    "crab": ("My Levels", "Make a level"),
    "noisettes": ("Levels", "My Levels", "Make a puzzle"),
}


def tap_into_editor(hand, game):
    """Go from the fairground to a game's empty editor, and return the editor."""
    app = hand.app
    assert app.is_on_fairground
    hand.tap(app.tab.view.stalls[[spec.name for spec in TABS].index(game)])
    app.qtbot.waitUntil(lambda: look.for_fingers)
    for name in WAY_IN[game]:
        hand.tap(name)
    assert app.tab.current is app.tab.editor
    return app.tab.editor


class FingerBuilder:
    def __init__(self, app, game):
        self.app = app
        self.game = game
        self.hand = Hand(app)
        self.editor = tap_into_editor(self.hand, game)
        self.page = self.editor.page
        self.stage = self.page.stage

    @property
    def items(self):
        return self.editor.level.items

    @property
    def selected(self):
        return self.editor.selection.indexes

    def point(self, place, across=0, down=0):
        """Return a place in the level on the screen, or a point some pixels from it."""
        return self.hand.in_scene(*place) + QPoint(across, down)

    def pick(self, tool):
        """Swipe the palette until a tool is in view, and tap it."""
        palette = self.page.palette_list
        (item,) = palette.findItems(tool, Qt.MatchFlag.MatchExactly)
        view = palette.viewport()
        for _ in range(MOST_SWIPES):
            middle = palette.visualItemRect(item).center()
            if view.rect().contains(middle):
                break
            reach = view.height() // 2 - 4
            self.hand.swipe(view, down=reach if middle.y() < 0 else -reach)
        self.hand.tap(at(palette, middle.x(), middle.y()))
        assert palette.currentItem() is item

    def place(self, kind, *places):
        self.pick(kind)
        for place in places:
            self.hand.tap(self.point(place))
        if self.page.done.isVisible():
            self.hand.tap("Done")

    def build_easy_level(self):
        for kind, place in EASY[self.game].items():
            self.place(kind, place)

    def step(self, name):
        button = self.app.button(name)
        self.hand.swipe_to(button)
        self.hand.tap(button)

    def grips(self):
        return self.editor.scene.grips(self.editor.selected_items(), self.stage.pixel)

    def wait_for_prover(self):
        self.app.qtbot.waitUntil(lambda: not self.editor.proving.prover.busy, timeout=PATIENCE)
