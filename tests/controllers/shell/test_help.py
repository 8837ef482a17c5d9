import pytest
from PySide6.QtWidgets import QApplication, QLabel

ROOM = (1366, 768 - 80)  # a small laptop's screen, less a panel and the title bar
WITH_EDITORS = ["animation", "crab", "gravity", "noisettes"]


@pytest.mark.parametrize(
    ("name", "editing"),
    [("get_home", False), *((name, editing) for name in WITH_EDITORS for editing in (False, True))],
)
def test_f1_gives_help_that_fits_a_small_screen(app, name, editing):
    tab = app.go_to(name)
    if editing:
        playing_help = tab.help()
        app.press("F5")
        assert name == "animation" or tab.help() != playing_help
    app.press("F1")
    QApplication.processEvents()
    dialog = QApplication.activeModalWidget()
    labels = {label.text(): label for label in dialog.findChildren(QLabel)}
    assert tab.help()
    for _, text in tab.help():
        assert labels[text].height() >= labels[text].heightForWidth(labels[text].width())
    assert dialog.width() <= ROOM[0]
    assert dialog.height() <= ROOM[1]
    dialog.accept()
