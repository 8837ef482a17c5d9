"""The page "Send levels, race a friend" of the manual, between two homes."""

from builder import Builder
from librarian import Librarian
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from funfair.views.shell.preferences import PreferencesDialog

NAMES = ["One", "Two", "Three", "Four", "Five"]


def drop(app, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    app.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *held))


def fall_to_the_orb(app, after=0):
    app.press("Space")
    app.run(after)
    app.hold("Right")
    app.run(2, step=0.25)
    app.release("Right")


def test_five_levels_go_to_a_friend_and_a_race_comes_back(launch, monkeypatch, tmp_path):
    def at_home_of(name):
        monkeypatch.setenv("FUNFAIR_HOME", str(tmp_path / name))
        app = launch()
        app.services.files.choose_file_to_save = lambda _, suggested: tmp_path / suggested
        return app

    ada = at_home_of("ada")
    maker = Builder(ada, "gravity")
    maker.save_open_rooms(NAMES, step=50)
    maker.my_levels()
    library = Librarian(ada, "gravity")
    assert library.titles() == NAMES
    library.click("Make a pack")
    library.type(library.sheet.names.name, "First five")
    library.type(library.sheet.names.author, "Ada")
    library.click("Prove and save")
    ada.window.close()

    bo = at_home_of("bo")
    bo.press("Ctrl+,")
    QTest.keyClicks(bo.window.findChild(PreferencesDialog).signature, "Bo")
    bo.window.findChild(PreferencesDialog).accept()
    bo.activate()
    friend = Librarian(bo, "gravity")
    drop(bo, tmp_path / "gravity-first-five.pack")
    friend.settle()
    assert friend.player.page.sheet.card.title == "First five"
    assert friend.sheet.status.text() == "Proven: it can be finished."
    friend.click("Add to Packs")
    friend.click("Play")
    for name in NAMES:
        assert friend.player.levels.level.name == name
        fall_to_the_orb(bo, after=0.25)
        if name == "Five":
            bo.click("Save replay")
        bo.press("Return")
    assert friend.sheet.facts.text() == "by Ada · 5 levels · 5 won"
    bo.window.close()

    ada = at_home_of("ada")
    (sent,) = tmp_path.glob("gravity-five-bo-1.*s.replay")
    ada.open(sent)
    assert ada.card.text.startswith("Five\nBo won in")
    ada.click("Race")
    fall_to_the_orb(ada)
    assert ada.card.title == "You win!"
    ada.click("Send your answer")
    assert len(list(tmp_path.glob("gravity-five-ada-1.*s.replay"))) == 1
