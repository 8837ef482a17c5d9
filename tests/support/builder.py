"""Works the sandbox as a user would."""

from contextlib import contextmanager

from attrs import evolve
from endless_provers import ENDLESS
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.controllers.play.screens import Screen

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 60_000

# Holding Right wins either of these.
EASY = {
    "gravity": {"Start": (100, 300), "Orb": (400, 300)},
    "crab": {"Start": (200, 600), "Otter": (1100, 300), "Burrow": (400, 600)},
}
OBSTACLE = {"gravity": "Wall", "crab": "Rock"}


class Builder:
    def __init__(self, app, game):
        self.app, self.game = app, game
        app.services.seeds.new_seed = lambda: 1
        self.tab = app.controller.show_tab(game)
        if self.tab.current is self.tab.player:
            app.press("F5")
        self.editor, self.player = self.tab.editor, self.tab.player
        self.page, self.proving = self.editor.page, self.editor.proving
        self.settle()

    @property
    def level(self):
        return self.editor.level

    @property
    def last(self):
        return self.level.items[-1]

    @property
    def editing(self):
        return self.tab.current is self.editor

    def settle(self):
        workers = (
            self.editor.checker,
            self.proving.prover,
            self.proving.tracer,
        )
        self.app.qtbot.waitUntil(lambda: not any(it.busy for it in workers), timeout=PATIENCE)
        QApplication.processEvents()

    def click_row(self, rows, text):
        (item,) = rows.findItems(text, Qt.MatchFlag.MatchStartsWith)
        rows.scrollToItem(item)
        QTest.mouseClick(rows.viewport(), LEFT, pos=rows.visualItemRect(item).center())

    def pick(self, tool):
        self.click_row(self.page.palette_list, tool)

    def place(self, kind, x, y):
        self.pick(kind)
        self.app.click_scene(x, y)
        self.settle()
        self.pick("Select")

    def place_obstacle(self, x=600, y=400):
        self.place(OBSTACLE[self.game], x, y)

    def build_easy_level(self):
        for kind, place in EASY[self.game].items():
            self.place(kind, *place)

    def shift_click(self, x, y):
        stage = self.page.stage
        place = stage.mapFromScene(QPointF(x, y))
        QTest.mouseClick(stage.viewport(), LEFT, Qt.KeyboardModifier.ShiftModifier, place)

    def type(self, attribute, text, enter=True):
        QApplication.processEvents()
        field = self.page.properties.fields[attribute]
        QTest.mouseClick(field, LEFT)
        assert field.hasFocus()
        self.app.press("Ctrl+A")
        QTest.keyClicks(field, text)
        if enter:
            self.app.press("Return")
            self.page.stage.setFocus()

    def rename(self, name, enter=True):
        self.page.stage.setFocus()
        self.app.press("Esc")
        self.type("name", name, enter)
        assert not enter or self.level.name == name

    def prove(self):
        self.app.click("Prove it")
        self.settle()

    def pause(self):
        """Stop editing for long enough that it proves the level by itself."""
        self.app.run(0.25)
        self.settle()

    @contextmanager
    def endless_search(self):
        """Known proofs are still tried, but a search never ends."""
        adapter = self.proving._adapter
        self.proving._adapter = evolve(adapter, prover=ENDLESS[self.game])
        yield
        self.proving._adapter = adapter

    def problems(self):
        self.settle()
        rows = self.page.problems
        return [rows.item(row).text() for row in range(rows.count())]

    def win(self):
        """Win the easy level, which is on the stage."""
        app = self.app
        if self.game == "gravity":
            app.hold("Right")
        else:
            app.click_scene(*EASY["crab"]["Burrow"])
        for _ in range(120):
            app.run(0.25, step=0.25)
            if self.player.play.screen is Screen.RESULT:
                break
        app.release("Right")
        assert self.player.play.game.status == "won"

    def save_open_rooms(self, names, step):
        """Save a level of each name, with only a start and an orb that lies ever further right."""
        for number, name in enumerate(names):
            self.app.click("New")
            self.app.click("Empty map")
            self.place("Start", 100, 300)
            self.place("Orb", 300 + step * number, 300)
            self.rename(name)
            self.app.click("Save")

    def my_levels(self):
        """Go to My Levels, and return the tiles of the saved levels."""
        app = self.app
        if self.editing:
            app.click("Back to the game")
        if self.game == "gravity":
            app.press("Ctrl+L")
        else:
            self.player.show_title()
        app.click("My Levels")
        return self.player.page.sheet.card.body.buttons[1:]
